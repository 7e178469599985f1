#include "screen.hpp"

namespace vantage {
namespace {

using testing::ElementsAre;

class Pings : public testing::Test {
protected:
    bool raise(std::uint32_t kind, Position position) { return minimap.ping(view, {0, position, nobody, kind}); }
    Image draw() { return rasterize(minimap.compose(view)); }
    bool shows(Cell pixel) { return draw()[pixel] != Color{}; }

    View view = Screen{}.view;
    Minimap minimap = Screen{}.minimap();
};

TEST_F(Pings, AnAlertLastsOneSecondHoweverLongTheViewKeepsIt) {
    minimap.set_time(50);
    view.pings = {{1, {100, 100}, nobody, alert_ping}};
    EXPECT_EQ((draw()[{100, 100}]), (Color{255, 240, 120}));
    minimap.set_time(50.95);
    EXPECT_TRUE(shows({100, 100}));
    minimap.set_time(51);
    EXPECT_EQ(draw(), Screen{}.draw());
    EXPECT_EQ(minimap.alerts().size(), 1);
}

TEST_F(Pings, OneOutlivesAViewThatWasOnlyListenedTo) {
    view.pings = {{1, {100, 100}}};
    minimap.listen(view);
    view.pings.clear();
    minimap.set_time(2);
    EXPECT_TRUE(shows({100, 100}));
}

TEST_F(Pings, RingsCloseInOnThePoint) {
    raise(scripted_ping, {100, 100});
    EXPECT_TRUE(shows({114, 100}));
    minimap.set_time(0.25);
    EXPECT_FALSE(shows({114, 100}));
    EXPECT_TRUE(shows({111, 100}));
}

TEST_F(Pings, OneRevealsNothingOfTheGroundUnderIt) {
    Minimap other{minimap.projection(), Image{{1, 1}, {0, 255, 0}}, Screen{}.style};
    view.pings = {{1, {100, 100}}};
    EXPECT_EQ(rasterize(other.compose(view)), draw());
}

TEST_F(Pings, TheSeventeenthReplacesTheOldest) {
    for (int i = 0; i < 16; ++i) raise(scripted_ping, {20 + 40 * (i % 4), 20 + 40 * (i / 4)});
    EXPECT_TRUE(shows({20, 20}));
    raise(scripted_ping, {220, 220});
    EXPECT_FALSE(shows({20, 20}));
    EXPECT_TRUE(shows({60, 20}));
    EXPECT_TRUE(shows({220, 220}));
}

TEST_F(Pings, ThoseThatHaveEndedTakeNoRoom) {
    raise(scripted_ping, {20, 20});
    for (int i = 0; i < 15; ++i) raise(alert_ping, {200, 200});
    minimap.set_time(1);
    raise(alert_ping, {200, 200});
    EXPECT_TRUE(shows({20, 20}));
}

TEST_F(Pings, TheLastEightAlertsAreRecalledNewestFirstAndRoundAgain) {
    EXPECT_EQ(minimap.recall(), std::nullopt);
    for (int x = 1; x <= 10; ++x) raise(alert_ping, {x, 0});
    minimap.set_time(1000);
    for (const float x : {10.0F, 9.0F, 8.0F, 7.0F, 6.0F, 5.0F, 4.0F, 3.0F, 10.0F}) EXPECT_EQ(minimap.recall()->x, x);
    raise(signal_ping, {11, 0});
    EXPECT_EQ(minimap.recall()->x, 11);
}

TEST_F(Pings, ScriptedOnesAreNotRecalled) {
    EXPECT_TRUE(raise(scripted_ping, {1, 1}));
    EXPECT_TRUE(raise(12345, {1, 1}));
    EXPECT_TRUE(minimap.alerts().empty());
}

TEST_F(Pings, AttacksAreRedAndAtMostOneInThirtySeconds) {
    EXPECT_TRUE(raise(attack_ping, {100, 100}));
    EXPECT_EQ((draw()[{100, 100}]), (Color{255, 0, 0}));
    minimap.set_time(29.9);
    EXPECT_FALSE(raise(attack_ping, {90000, 30}));
    EXPECT_TRUE(raise(alert_ping, {5, 5}));
    minimap.set_time(30);
    EXPECT_TRUE(raise(attack_ping, {7, 7})) << "one that was dropped does not prolong the quiet";
    EXPECT_THAT(minimap.alerts(), ElementsAre(Vec2{7, 7}, Vec2{5, 5}, Vec2{100, 100}));
}

TEST_F(Pings, NoAttackIsToldOfWithin1250UnitsOfTheCamera) {
    minimap.set_camera(Camera::over({{0, 0}, {200, 200}}));
    EXPECT_FALSE(raise(attack_ping, {100 + 749, 100 + 1000}));
    EXPECT_TRUE(raise(alert_ping, {100, 100}));
    EXPECT_TRUE(raise(attack_ping, {100 + 751, 100 + 1000}));
}

TEST_F(Pings, OneThatIsRunningFollowsAChangeOfPalette) {
    raise(attack_ping, {100, 100});
    minimap.set_preferences({.palette = Palette::color_blind});
    EXPECT_EQ((draw()[{100, 100}]), (Color{255, 130, 0}));
}

TEST_F(Pings, AResizedMinimapKeepsThem) {
    raise(alert_ping, {100, 100});
    minimap.resize(must(Projection::create({{0, 0}, {256, 256}}, 128, false)), {});
    EXPECT_EQ(draw().size(), (GridSize{128, 128}));
    EXPECT_GT((draw()[{50, 50}].r), 150);
    EXPECT_EQ(minimap.recall(), (Vec2{100, 100}));
}

}  // namespace
}  // namespace vantage
