#include <array>
#include <string>

#include "support/results.hpp"
#include "support/terrain.hpp"

namespace vantage {
namespace {

std::string open_row(const Passability& passability, int y) {
    std::string row;
    for (int x = 0; x < passability.grid.size.width; ++x) row += passability.open.test({x, y}) ? '.' : '#';
    return row;
}

TEST(Passability, ShallowsCanBeWadedAndVoidsCannotBeEntered) {
    Terrain terrain = shaped_terrain({6, 1}, [](int x, int) { return x / 2; });
    terrain.waters = {pool({{-5, -5}, {65, 15}}, 20)};
    EXPECT_EQ(open_row(must(classify_passability(terrain)), 0), "####..");
    terrain.wading_depth = 10;
    terrain.voids = BitPlane{terrain.heights.samples.size()};
    terrain.voids.set({5, 0});
    EXPECT_EQ(open_row(must(classify_passability(terrain)), 0), "##...#");
}

TEST(Passability, StoredPathingDecidesInItsOwnCellsAndDecksStillCrossIt) {
    Terrain terrain = flat_terrain({4, 1});
    terrain.cliffs.set({0, 0});
    terrain.playable.max.x = 35;
    const auto flags = std::make_shared<std::array<std::byte, 16>>();
    (*flags)[1] = (*flags)[4] = (*flags)[5] = std::byte{Pathing::no_walking};
    (*flags)[2] = std::byte{Pathing::no_building};
    terrain.pathing = {{{flags, flags->data()}, {8, 2}, 1, 1, 8}, 5};
    EXPECT_EQ(open_row(must(classify_passability(terrain)), 0), ".#..##.#");
    EXPECT_EQ(open_row(must(classify_passability(terrain, std::array{Deck{{25, 5}, {25, 5}}})), 0), ".#.....#");
}

TEST(Passability, CliffsCloseTheirMarginToo) {
    Terrain terrain = flat_terrain({7, 5});
    terrain.cliffs.set({3, 2});
    EXPECT_EQ(open_row(must(classify_passability(terrain)), 2), "...#...");
    EXPECT_EQ(open_row(must(classify_passability(terrain, {}, 1)), 1), "..###..");
    EXPECT_EQ(open_row(must(classify_passability(terrain, {}, 1)), 0), ".......");
}

TEST(Passability, OneWetCornerClosesACell) {
    Terrain terrain = flat_terrain({7, 5});
    terrain.waters = {pool({{25, 15}, {35, 25}}, 11)};
    EXPECT_EQ(open_row(must(classify_passability(terrain)), 1), "..##...");
}

TEST(Passability, ADeckCrossesWaterAndCliffs) {
    Terrain terrain = shaped_terrain({7, 5}, [](int x, int) { return x == 30 || x == 40 ? 0 : 40; });
    terrain.waters = {pool({{0, -5}, {70, 55}}, 20)};
    const std::array decks{Deck{{10, 25}, {60, 25}, 10}};
    const Passability passability = must(classify_passability(terrain, decks));
    EXPECT_EQ(open_row(passability, 2), ".......");
    EXPECT_EQ(open_row(passability, 1), "..###..");
}

TEST(Passability, TheBorderIsClosed) {
    Terrain terrain = flat_terrain({7, 5});
    terrain.heights.origin = {-20, -20};
    terrain.playable = {{0, 0}, {30, 10}};
    const Passability passability = must(classify_passability(terrain));
    EXPECT_EQ(open_row(passability, 2), "##...##");
    EXPECT_TRUE(passability.is_open_at({0, 0}));
    EXPECT_FALSE(passability.is_open_at({0, 10}));
    EXPECT_FALSE(passability.is_open_at({-9999, 0}));
}

TEST(Passability, RefusesGroundThatFixedPointCannotHold) {
    Terrain terrain = flat_terrain({7, 5});
    terrain.heights.spacing = 0;
    EXPECT_THAT(refusal(classify_passability(terrain)), testing::HasSubstr("apart"));
    terrain.heights.spacing = 2e6F;
    EXPECT_THAT(refusal(classify_passability(terrain)), testing::HasSubstr("range"));
}

}  // namespace
}  // namespace vantage
