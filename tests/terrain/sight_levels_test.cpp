#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "support/results.hpp"
#include "support/terrain.hpp"

namespace vantage {
namespace {

constexpr GridSize strip_of_land{80, 12};
constexpr SightLevelsDef fog_of_forty{.grid = {.size = {20, 3}, .cell_size = 40}};

/// Marks each cell within a sight radius of 8 along the middle row: '#' if it is above the eye at `from`, and so hidden
/// and opaque.
std::string above_eye(const Terrain& terrain, int from, const SightLevelsDef& def = fog_of_forty) {
    const SightLevels levels{terrain, def};
    const int eye = levels.eye_at({from, 1}, 8);
    std::string row;
    for (int x = from; x <= from + 8; ++x) row += levels.ground()[{x, 1}] > eye ? '#' : '.';
    return row;
}

TEST(SightLevels, LevelGroundIsAllOnOneLevel) {
    const SightLevels levels{flat_terrain(strip_of_land), fog_of_forty};
    EXPECT_THAT(levels.ground().values(), testing::Each(0));
    EXPECT_EQ(levels.eye_at({-5, 99}, 8), 2) << "an eye is two of the thinnest bands high, even off the grid";
}

TEST(SightLevels, AGentleSlopeHidesNothingHoweverHighItClimbs) {
    const Terrain slope = shaped_terrain(strip_of_land, [](int x, int) { return 0.19 * x; });
    for (int from = 0; from < 12; ++from) EXPECT_EQ(above_eye(slope, from), ".........") << from;
}

TEST(SightLevels, RollingGroundHidesNothing) {
    const Terrain downs = shaped_terrain(strip_of_land, [](int x, int) { return 20 + 15 * std::sin(x / 90.0); });
    for (int from = 0; from < 12; ++from) EXPECT_EQ(above_eye(downs, from), ".........") << from;
}

TEST(SightLevels, ARidgeThinnerThanACellStillHides) {
    const Terrain wall = shaped_terrain(strip_of_land, [](int x, int) { return x == 220 ? 25 : 0; });
    EXPECT_EQ(above_eye(wall, 1), "....#....");
}

TEST(SightLevels, ARidgeOnAGentleSlopeHides) {
    const Terrain hill = shaped_terrain(strip_of_land, [](int x, int) { return 0.1 * x + (x == 220 ? 40 : 0); });
    EXPECT_EQ(above_eye(hill, 1).substr(0, 5), "....#");
}

TEST(SightLevels, ARidgeHidesThoughAGentleClimbBehindTheObserverIsHigher) {
    const Terrain land =
        shaped_terrain(strip_of_land, [](int x, int) { return x == 460 ? 30 : std::max(0.0, 0.19 * (320 - x)); });
    EXPECT_EQ(above_eye(land, 9), "..#......");
}

TEST(SightLevels, ABumpBelowTheEyeHidesNothing) {
    const Terrain bump = shaped_terrain(strip_of_land, [](int x, int) { return x == 220 ? 9 : 0; });
    EXPECT_EQ(above_eye(bump, 1), ".........");
}

TEST(SightLevels, APlateauIsHiddenFromItsFootAndSeesAllFromItsBrow) {
    const Terrain mesa = shaped_terrain(strip_of_land, [](int x, int) { return x >= 230 && x <= 400 ? 50 : 0; });
    EXPECT_EQ(above_eye(mesa, 4), ".######..");
    EXPECT_EQ(above_eye(mesa, 6), ".........");
}

TEST(SightLevels, ADeckIsAsHighAsItsBanks) {
    const Terrain gorge = shaped_terrain(strip_of_land, [](int x, int) { return x > 70 && x < 240 ? 0 : 60; });
    const std::array decks{Deck{{50, 60}, {260, 60}, 20}};
    SightLevelsDef bridged = fog_of_forty;
    bridged.decks = decks;
    EXPECT_EQ(above_eye(gorge, 3), "...######");
    EXPECT_EQ(above_eye(gorge, 3, bridged), ".........");
}

}  // namespace
}  // namespace vantage
