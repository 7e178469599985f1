#include "apps.hpp"

namespace vantage::viewer {
namespace {

struct Drawing : Apps {
    const std::vector<Volume>& volumes() const { return desk().session.editor()->document().volumes; }

    /// The cursor is then in its name.
    void open_form_of(const Volume& volume) const {
        must(desk().session.editor()->insert(0, volume));
        desk().edit_volume(0);
        desk().work.form->wants_focus = true;
        frames(4);
    }

    const Rect yard{{0, 0}, {20, 20}};
};

TEST_F(Drawing, APolygonOutlastsAReloadAndIsNotDroppedUnasked) {
    press(SDLK_v);
    click_ground({100, 100});
    click_ground({200, 100});
    press(SDLK_r, KMOD_LCTRL);
    ASSERT_EQ(desk().session.readings(), 2);

    press(SDLK_q, KMOD_LCTRL);
    EXPECT_THAT(desk().session.question().value().text, testing::HasSubstr("half drawn"));
    press(SDLK_ESCAPE);
    EXPECT_FALSE(desk().session.is_closed());

    click_ground({200, 200});
    press(SDLK_RETURN);
    ASSERT_EQ(volumes().size(), 1);
    EXPECT_NEAR(measure(volumes()[0]).area, 5000, 200);
}

TEST_F(Drawing, GivingUpAShapeStillAsksAboutTheRest) {
    must(desk().session.editor()->insert(0, {.shape = yard}));
    desk().work.corners = {{1, 1}};
    desk().session.ask_to_close();
    desk().session.accept();
    EXPECT_THAT(desk().session.question().value().text, testing::HasSubstr("Save the markup"));
}

TEST_F(Drawing, TypingOutlastsAReloadAndEscape) {
    open_form_of({.shape = yard});
    type("Ya");
    press(SDLK_r, KMOD_LCTRL);
    ASSERT_EQ(desk().session.readings(), 2);
    type("rd");
    press(SDLK_ESCAPE);
    type("s");
    EXPECT_EQ(volumes()[0].name, "Yard");
    EXPECT_TRUE(desk().work.form);
}

TEST_F(Drawing, AFileWithFewerVolumesClosesTheFormAndKeepsTheUndo) {
    open_form_of({.shape = yard});
    desk().work.deleted = {1, Volume{.name = "Gone", .shape = yard}};
    desk().session.save();
    folder.put("meadow.tmx.markup.json", R"({"vantage_markup": 1, "volumes": []})");
    press(SDLK_r, KMOD_LCTRL);
    EXPECT_FALSE(desk().work.form);
    EXPECT_THAT(desk().notice, testing::HasSubstr("the form is closed"));

    ASSERT_TRUE(desk().work.deleted);
    desk().undo_deletion();
    EXPECT_EQ(volumes().at(0).name, "Gone");
}

TEST_F(Drawing, NoFieldSpoilsACharacter) {
    const std::string tree = "Oak \U0001F333";
    open_form_of({.name = tree, .shape = yard});
    type("x");
    press(SDLK_TAB);
    frames(2);
    type("\u68EE\U0001F333");
    EXPECT_EQ(volumes()[0].name, tree);
    EXPECT_EQ(volumes()[0].category, "\u68EE");
    EXPECT_THAT(desk().notice, testing::HasSubstr("cannot be typed"));
}

}  // namespace
}  // namespace vantage::viewer
