#include <vantage/minimap.hpp>

#include "support/allocations.hpp"
#include "support/pictures.hpp"
#include "support/results.hpp"

namespace vantage {
namespace {

constexpr Color sand{200, 180, 120};
constexpr Color first_color{0, 0, 250};
constexpr Color second_color{250, 0, 0};

/// Player 0's minimap of a square world, with one pixel for each unit and 16 for each cell.
struct Screen {
    View view{0, {.size = {16, 16}, .cell_size = 16}};
    MinimapStyle style{
        .contact_of = plain_contacts({first_color, second_color}), .explored = {0, 0, 0, 127}, .border = {}};
    bool y_points_up = false;

    void show(CellRect cells, FogState state) {
        view.explored.fill(cells, state != FogState::unexplored);
        view.visible.fill(cells, state == FogState::visible);
    }

    Sighting& add(EntityKind kind, PlayerId owner, Position position = {100, 100}) {
        return view.sightings.emplace_back(Sighting{.state = {.position = position, .owner = owner, .kind = kind}});
    }

    Minimap minimap() const {
        return {must(Projection::create({{0, 0}, {256, 256}}, 256, y_points_up)), Image{{1, 1}, sand}, style};
    }
    Image draw() const { return rasterize(minimap().compose(view)); }
    Color at(Cell pixel) const { return draw()[pixel]; }
};

TEST(Minimap, FogIsBlackThenHalfDarkThenClear) {
    Screen screen;
    screen.show({{4, 0}, {8, 16}}, FogState::explored);
    screen.show({{8, 0}, {16, 16}}, FogState::visible);
    EXPECT_EQ(screen.at({56, 50}), (Color{0, 0, 0}));  // Each of these is in the last cell before an edge.
    EXPECT_EQ(screen.at({119, 50}), (Color{100, 90, 60}));
    EXPECT_EQ(screen.at({136, 50}), sand);
    EXPECT_EQ(screen.at({255, 255}), sand);
}

TEST(Minimap, TheFogsEdgeIsSoftAndCentredOnTheCellsEdge) {
    Screen screen;
    screen.show({{8, 0}, {16, 16}}, FogState::visible);
    const Image image = screen.draw();
    for (int x = 123; x < 133; ++x) EXPECT_LT((image[{x, 9}].r), (image[{x + 1, 9}].r)) << x;
    EXPECT_NEAR((image[{127, 9}].r + image[{128, 9}].r), sand.r, 1);
}

TEST(Minimap, FogAndContactsTurnOverTogether) {
    Screen screen;
    screen.y_points_up = true;
    screen.show({{0, 0}, {4, 4}}, FogState::visible);
    screen.add(EntityKind::building, 1, {20, 30});
    EXPECT_EQ(screen.at({20, 226}), second_color);
    EXPECT_EQ(screen.at({40, 226}), sand);
    EXPECT_EQ(screen.at({20, 30}), (Color{0, 0, 0}));
}

TEST(Minimap, GroundBeyondTheFogGridIsUnexplored) {
    Screen screen;
    screen.view = {0, {.size = {8, 8}, .cell_size = 16}};
    screen.show({{0, 0}, {8, 8}}, FogState::visible);
    EXPECT_EQ(screen.at({127, 127}), sand);
    EXPECT_EQ(screen.at({128, 127}), (Color{0, 0, 0}));
}

TEST(Minimap, TheLetterboxHoldsNeitherFogNorContacts) {
    Screen screen;
    screen.add(EntityKind::building, 1, {100, 127});
    Minimap minimap{must(Projection::create({{0, 0}, {256, 128}}, 256, false)), {}, screen.style};
    const Image image = rasterize(minimap.compose(screen.view));
    EXPECT_EQ((image[{100, 191}]), second_color);
    EXPECT_EQ((image[{100, 192}]), screen.style.letterbox);
    EXPECT_EQ((image[{100, 63}]), screen.style.letterbox);
}

TEST(Minimap, UnitsCoverBuildingsAndOnesOwnCoverOthers) {
    Screen screen;
    screen.add(EntityKind::unit, 1);
    screen.add(EntityKind::building, 0);
    EXPECT_EQ(screen.at({100, 100}), second_color);
    screen.add(EntityKind::unit, 0);
    screen.add(EntityKind::unit, 1);
    EXPECT_EQ(screen.at({100, 100}), first_color);
}

TEST(Minimap, ARememberedBuildingShowsDimlyOverTheFog) {
    Screen screen;
    screen.add(EntityKind::building, 1).is_remembered = true;
    EXPECT_EQ(screen.at({100, 100}), (Color{150, 0, 0}));
}

TEST(Minimap, SceneryAndTheDeadLeaveNoMark) {
    Screen screen;
    const Image bare = screen.draw();
    screen.add(EntityKind::scenery, nobody);
    screen.add(EntityKind::unit, 1).state.is_dead = true;
    EXPECT_EQ(screen.draw(), bare);
}

TEST(Minimap, AnOwnerWithNoColourIsGrey) {
    for (const PlayerId owner : {nobody, 2, 63}) {
        Screen screen;
        screen.add(EntityKind::unit, owner);
        EXPECT_EQ(screen.at({100, 100}), (Color{205, 205, 200}));
    }
}

TEST(Minimap, AHostsOwnContactIsNeverSmallerThanAPixel) {
    Screen screen;
    screen.style.contact_of = [](const Onlooker&, const Sighting&) { return Contact{.size = 0, .fill = {9, 99, 9}}; };
    screen.add(EntityKind::scenery, nobody, must(Position::from_floats({10.5F, 10.5F})));
    EXPECT_EQ(screen.at({10, 10}), (Color{9, 99, 9}));
}

TEST(Minimap, ComposingAgainKeepsNothingOfTheLastView) {
    Screen busy;
    busy.show({{0, 0}, {9, 9}}, FogState::visible);
    busy.add(EntityKind::unit, 1);
    Minimap minimap = busy.minimap();
    minimap.compose(busy.view);
    const Screen quiet;
    EXPECT_EQ(rasterize(minimap.compose(quiet.view)), quiet.draw());
}

TEST(Minimap, ComposingAViewOfAKnownSizeAllocatesNothing) {
    Screen screen;
    for (int i = 0; i < 1000; ++i) screen.add(EntityKind::unit, i % 3);
    Minimap minimap = screen.minimap();
    minimap.compose(screen.view);
    screen.show({{0, 0}, {9, 9}}, FogState::visible);

    const std::size_t before = allocation_count();
    minimap.compose(screen.view);
    EXPECT_EQ(allocation_count(), before);
}

TEST(Minimap, EveryPlayerHasAColourOfItsOwn) {
    const std::vector<Color> colors = default_player_colors();
    ASSERT_EQ(colors.size(), max_players);
    for (const Color color : colors) EXPECT_EQ(std::ranges::count(colors, color), 1);
}

}  // namespace
}  // namespace vantage
