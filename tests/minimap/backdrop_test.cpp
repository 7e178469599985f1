#include <array>
#include <cmath>
#include <cstdlib>

#include <vantage/minimap.hpp>

#include "support/pictures.hpp"
#include "support/results.hpp"
#include "support/terrain.hpp"

namespace vantage {
namespace {

constexpr GridSize forty_cells{40, 40};

/// One pixel for each cell, unless a size is given.
Image shade_whole(const Terrain& terrain, const GroundDetails& details = {}, int size = 40) {
    return shade_terrain(terrain, must(Projection::create(terrain.playable, size, terrain.y_points_up)), details);
}

bool is_blue(Color color) {
    return color.b > color.r + 30;
}

TEST(Backdrop, ShowsTheCliffsBetweenTiersButNotTheirRampsAndLeavesVoidsBlack) {
    Terrain terrain = flat_terrain({4, 4});
    const GridSize size = terrain.heights.samples.size();
    terrain.tiers.levels = Grid<std::uint8_t>{size};
    for (int y = 0; y < size.height; ++y) terrain.tiers.levels[{2, y}] = 1;
    terrain.cliffs.set({1, 3});
    terrain.voids = BitPlane{size};
    terrain.voids.set({3, 0});

    const Image image = shade_whole(terrain);
    const Color level_ground = image[{5, 5}];
    EXPECT_LT(brightness(image[{13, 5}]), brightness(level_ground) - 60);
    EXPECT_EQ((image[{13, 15}]), level_ground);
    EXPECT_EQ((image[{35, 35}]), (Color{0, 0, 0}));
    EXPECT_EQ((image[{35, 25}]), level_ground);
}

TEST(Backdrop, LevelGroundHasTheColourOfItsCover) {
    Terrain terrain = flat_terrain(forty_cells);
    terrain.surfaces = {{"other", {}}, {"clay", {180, 90, 40}}};
    terrain.cover = Cover{Grid<std::uint16_t>{terrain.heights.samples.size(), 1}};
    const Color pixel = shade_whole(terrain)[{20, 20}];
    EXPECT_NEAR(pixel.r, 180, 6);
    EXPECT_NEAR(pixel.g, 90, 3);
    EXPECT_NEAR(pixel.b, 40, 3);
}

TEST(Backdrop, WaterIsWhereTheMapSaysAndDarkerWhereDeeper) {
    Terrain terrain = shaped_terrain(forty_cells, [](int x, int) { return x / 10; });
    terrain.waters = {pool({{-5, -5}, {405, 100}}, 30)};
    const Image image = shade_whole(terrain);
    EXPECT_TRUE(is_blue(image[{3, 36}]));
    EXPECT_FALSE(is_blue(image[{3, 3}]));
    EXPECT_FALSE(is_blue(image[{36, 36}]));
    EXPECT_LT(brightness(image[{3, 36}]), brightness(image[{22, 36}]));
}

TEST(Backdrop, LightComesFromTheTopLeftWhicheverWayYPoints) {
    Terrain hill = shaped_terrain(
        forty_cells, [](int x, int y) { return std::max(0, 120 - std::abs(x - 200) - std::abs(y - 200)); });
    for (const bool y_points_up : {false, true}) {
        hill.y_points_up = y_points_up;
        const Image image = shade_whole(hill);
        EXPECT_GT(brightness(image[{17, 17}]), brightness(image[{17, 22}]));
        EXPECT_GT(brightness(image[{17, 17}]), brightness(image[{22, 17}]));
        EXPECT_LT(brightness(image[{28, 28}]), brightness(image[{11, 11}]) - 50) << "level ground in the hill's shadow";
    }
}

TEST(Backdrop, ASmallPictureAveragesDetailAway) {
    Terrain terrain = flat_terrain(forty_cells);
    terrain.surfaces = {{"dark", {0, 0, 0}}, {"pale", {200, 200, 200}}};
    Grid<std::uint16_t> stripes{terrain.heights.samples.size()};
    for (int y = 0; y <= 40; ++y) {
        for (int x = 0; x <= 40; ++x) stripes[{x, y}] = static_cast<std::uint16_t>(x % 2);
    }
    terrain.cover = Cover{stripes};
    EXPECT_NEAR((shade_whole(terrain, {}, 10)[{4, 4}].b), 100, 3);
}

TEST(Backdrop, RoadsDecksAndPropsShowWhereTheyAre) {
    const Terrain terrain = flat_terrain(forty_cells);
    const std::array roads{Segment{"", {0, 350}, {200, 350}}, Segment{"", {200, 350}, {400, 350}}};
    const std::array decks{Deck{{0, 200}, {400, 200}, 40}};
    const std::array props{Prop{{105, 55}, 30, {0, 0, 200}}};
    const Image image = shade_whole(terrain, {roads, decks, props});
    const Color bare = shade_whole(terrain)[{0, 0}];
    EXPECT_NE((image[{10, 5}]), bare);
    EXPECT_EQ((image[{10, 5}]), (image[{20, 5}])) << "the joint of the road";
    EXPECT_GT(brightness(image[{10, 20}]), brightness(bare));
    EXPECT_EQ((image[{10, 34}]), (Color{0, 0, 200}));
    EXPECT_EQ((image[{30, 34}]), bare);
}

TEST(Backdrop, AWorldWithoutAMapShowsItsLevelsAndBlockers) {
    const GridFrame grid{.size = {3, 3}, .cell_size = 32, .origin = {-32, 64}};
    Grid<std::uint8_t> levels{grid.size};
    levels[{1, 0}] = 1;
    BitPlane blockers{grid.size};
    blockers.set({2, 0});
    const Projection projection = must(Projection::create(grid.bounds(), 3, false));
    const Image image = shade_levels(grid, levels, blockers, projection);
    EXPECT_GT(brightness(image[{1, 0}]), brightness(image[{0, 0}]));
    EXPECT_LT(brightness(image[{2, 0}]), brightness(image[{0, 0}]));
    EXPECT_THAT(shade_levels(grid, {}, {}, projection).values(), testing::Each(image[{0, 0}]));
}

}  // namespace
}  // namespace vantage
