#include <algorithm>

#include "screen.hpp"

namespace vantage {
namespace {

std::ptrdiff_t pixels_of(Color color, const Image& image) {
    return std::ranges::count(image.values(), color);
}

TEST(Layers, GoBackdropFogCampsContactsRoutesIconsCameraBorderPings) {
    Screen screen;
    screen.style.camp_of = always(block_of({1, 0, 0}));
    screen.style.contact_of = always(block_of({2, 0, 0}));
    screen.style.route_of = [](const Onlooker&, const Route&) { return RouteLook{{3, 0, 0}, 0.03F}; };
    screen.style.icon_of = always(block_of({4, 0, 0}));
    screen.style.camera = {{5, 0, 0}};
    screen.style.ping_of = [](const Onlooker&, const Ping&) { return PingLook{.color = {7, 0, 0}}; };
    constexpr Position edge{0, 100};
    std::optional<Camera> camera;
    const auto top = [&] {
        Minimap minimap = screen.minimap();
        minimap.set_camera(camera);
        return rasterize(minimap.compose(screen.view))[{0, 100}].r;
    };

    EXPECT_EQ(top(), 0);
    screen.view.camps = {{1, edge}};
    EXPECT_EQ(top(), 1);
    screen.add(EntityKind::building, 1, edge);
    EXPECT_EQ(top(), 2);
    screen.view.routes = {{.points = {{0, 50}, {0, 150}}}};
    EXPECT_EQ(top(), 3);
    screen.view.icons = {{1, edge}};
    EXPECT_EQ(top(), 4);
    camera = Camera::over({{0, 50}, {90, 150}});
    EXPECT_EQ(top(), 5);
    screen.style.border = {{6, 0, 0}};
    EXPECT_EQ(top(), 6);
    screen.view.pings = {{1, edge}};
    EXPECT_EQ(top(), 7);
}

TEST(Layers, AHigherLayerCoversOnesOwnAndOtherwiseTheViewsOrderHolds) {
    Screen screen;
    screen.style.contact_of = [](const Onlooker&, const Sighting& sighting) {
        Contact contact = block_of({static_cast<std::uint8_t>(sighting.state.owner + 10), 0, 0});
        contact.layer = sighting.state.kind == EntityKind::unit ? 255 : 254;
        return contact;
    };
    screen.add(EntityKind::unit, 2);
    screen.add(EntityKind::unit, 1);
    screen.add(EntityKind::building, 0);
    EXPECT_EQ(screen.at({100, 100}).r, 11);
}

TEST(Layers, PicturesAndShapesOfOneLayerKeepTheViewsOrderHoweverManyThereAre) {
    const Picture picture{Image{{1, 1}, {255, 255, 255}}};
    Screen screen;
    screen.style.contact_of = [&](const Onlooker&, const Sighting& sighting) {
        Contact contact = block_of({static_cast<std::uint8_t>(sighting.state.health), 0, 0}, 2);
        if (sighting.state.health % 3 == 0) contact.picture = &picture;
        return contact;
    };
    // Each covers half of the one before.
    for (int x = 1; x < 200; ++x) screen.add(EntityKind::unit, 1, {x, 9}).state.health = x;
    const Image image = screen.draw();
    for (int x = 1; x < 200; ++x) EXPECT_EQ((image[{x - 1, 9}].r), x);
}

TEST(Layers, AContactHasExactlyItsSizeAndItsOutline) {
    Screen screen;
    Contact contact = block_of(first_color, 10);
    contact.outline = second_color;
    contact.outline_width = 2.0F / 256;
    screen.style.contact_of = always(contact);
    screen.add(EntityKind::unit, 1);
    EXPECT_EQ(pixels_of(first_color, screen.draw()), 10 * 10);
    EXPECT_EQ(pixels_of(second_color, screen.draw()), 14 * 14 - 10 * 10);
}

TEST(Layers, APictureKeepsItsProportionsAndTakesItsTint) {
    const Picture picture{Image{{64, 32}, {255, 100, 255}}};
    Screen screen;
    screen.style.contact_of = always({.size = 20.0F / 256, .fill = {200, 255, 0}, .picture = &picture});
    screen.add(EntityKind::unit, 1);
    const Image image = screen.draw();
    EXPECT_EQ(pixels_of({200, 100, 0}, image), 20 * 10);
    EXPECT_EQ((image[{90, 95}]), (Color{200, 100, 0}));
}

TEST(Layers, APictureLastsAsLongAsTheLastMinimapThatDrawsIt) {
    SharedPicture picture = std::make_shared<Picture>(Image{{1, 1}});
    const std::weak_ptr<const Picture> texture_key = picture->weak_from_this();
    std::optional<Minimap> minimap;
    {
        Screen screen;
        screen.style.icon_of = [held = std::move(picture)](const Onlooker&, const Icon&) {
            return Contact{.picture = held.get()};
        };
        minimap = screen.minimap();
    }
    EXPECT_FALSE(texture_key.expired());
    minimap.reset();
    EXPECT_TRUE(texture_key.expired());
}

TEST(Layers, APulseFollowsTheClock) {
    Screen screen;
    screen.style.contact_of = [](const Onlooker& onlooker, const Sighting&) {
        return block_of({255, 255, 255, onlooker.pulse(0.6F)});
    };
    screen.add(EntityKind::unit, 1);
    Minimap minimap = screen.minimap();
    for (const auto& [seconds, shade] : {std::pair{0.0, 255}, {0.25, 204}, {0.5, 153}, {86400.0, 255}}) {
        minimap.set_time(seconds);
        EXPECT_EQ((rasterize(minimap.compose(screen.view))[{100, 100}].r), shade) << seconds;
    }
}

TEST(Layers, TheFilterIsTheViewsUnlessThePlayerHasChosenOne) {
    Screen screen;
    screen.add(EntityKind::building, 1);
    screen.view.relations[1] = Relation::allied;
    screen.view.player_value = 1;
    EXPECT_EQ(screen.at({100, 100}), (Color{60, 160, 255}));
    screen.preferences.filter = 0;
    EXPECT_EQ(screen.at({100, 100}), second_color);
}

TEST(Layers, TheCampFilterHidesCampsAlone) {
    Screen screen;
    screen.view.icons = {{1, {30, 30}}};
    const Image without = screen.draw();
    screen.view.camps = {{1, {100, 100}, 12}};
    EXPECT_NE(screen.draw(), without);
    screen.preferences.shows_camps = false;
    EXPECT_EQ(screen.draw(), without);
}

TEST(Layers, APlainIconHasItsTintAndAShapeForItsNumber) {
    Screen screen;
    std::vector<Image> seen;
    for (std::uint32_t picture = 0; picture < 5; ++picture) {
        screen.view.icons = {{1, {100, 100}, picture, {9, 200, 90}}};
        const Image image = screen.draw();
        EXPECT_EQ((image[{100, 100}]), (Color{9, 200, 90}));
        EXPECT_EQ(std::ranges::count(seen, image), 0);
        seen.push_back(image);
    }
}

TEST(Layers, ARouteJoinsItsWaypointsInOrder) {
    Screen screen;
    screen.style.route_of = [](const Onlooker&, const Route&) {
        return RouteLook{first_color, 2.0F / 256, block_of(second_color, 4)};
    };
    screen.view.routes = {{.points = {{20, 20}, {120, 20}, {120, 120}}}, {}};
    const Image image = screen.draw();
    EXPECT_EQ(pixels_of(second_color, image), 3 * 16);
    EXPECT_EQ(pixels_of(first_color, image), 2 * 96 * 2);
    EXPECT_EQ((image[{70, 70}]), Color{});
}

TEST(Layers, ABlipMarksTheMiddleOfItsCell) {
    Screen screen;
    screen.style.blip = block_of(first_color, 2);
    screen.view.blips = {{2, 3}};
    EXPECT_EQ(screen.at({40, 56}), first_color);
}

TEST(Layers, AnEmptyRuleLeavesEverythingOut) {
    Screen screen;
    screen.style = {{}, {}, {}, {}, {}, {}};
    const Image bare = screen.draw();
    screen.add(EntityKind::unit, 1);
    screen.view.blips = {{1, 1}};
    screen.view.camps = {{1, {9, 9}}};
    screen.view.icons = {{1, {9, 9}}};
    screen.view.pings = {{1, {9, 9}}};
    screen.view.routes = {{.points = {{1, 1}, {50, 50}}}};
    EXPECT_EQ(screen.draw(), bare);
}

TEST(Layers, TheCameraIsAnOutlineThroughItsFourCorners) {
    const Screen screen;
    Minimap minimap = screen.minimap();
    minimap.set_camera(Camera{{{{40, 40}, {160, 40}, {130, 100}, {70, 100}}}, {100, 80}});
    const Image image = rasterize(minimap.compose(screen.view));
    for (const Cell on : {Cell{100, 40}, {100, 100}, {55, 70}, {145, 70}}) EXPECT_EQ(image[on], (Color{255, 255, 255}));
    for (const Cell off : {Cell{100, 39}, {100, 41}, {100, 70}, {40, 100}}) EXPECT_EQ(image[off], Color{});
}

TEST(Layers, TheBorderRunsJustInsideTheLetterbox) {
    Minimap minimap{must(Projection::create({{0, 0}, {256, 127}}, 256)), {}, {.border = {first_color, 2.0F / 256}}};
    const Image image = rasterize(minimap.compose(Screen{}.view));
    EXPECT_EQ(pixels_of(first_color, image), 256 * 127 - 252 * 123);
    EXPECT_EQ(pixels_of(MinimapStyle{}.letterbox, image), 256 * 129);
}

}  // namespace
}  // namespace vantage
