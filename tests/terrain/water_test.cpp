#include "core/random.hpp"
#include "support/results.hpp"
#include "support/terrain.hpp"

namespace vantage {
namespace {

TEST(Water, CoversOnlyGroundStrictlyBelowItsSurface) {
    Terrain terrain = shaped_terrain({10, 10}, [](int x, int) { return x; });
    terrain.waters = {pool({{-5, -5}, {105, 55}}, 30)};
    EXPECT_FLOAT_EQ(terrain.water_depth_at({10, 20}), 20);
    EXPECT_FLOAT_EQ(terrain.water_depth_at({30, 20}), 0);
    EXPECT_FLOAT_EQ(terrain.water_depth_at({10, 60}), 0);
}

TEST(Water, AGridWetsOnlyFloodedSamplesBelowTheirLevel) {
    Terrain terrain = shaped_terrain({4, 1}, [](int x, int) { return x; });
    const GridSize size = terrain.heights.samples.size();
    terrain.water_grid.levels.samples = Grid<std::uint16_t>{size, 25};
    terrain.water_grid.flooded = BitPlane{size, true};
    terrain.water_grid.flooded.set({1, 0}, false);

    const Grid<float> depths = terrain.water_depths();
    EXPECT_THAT(std::vector(depths.row(0).begin(), depths.row(0).end()), testing::ElementsAre(25, 0, 5, 0, 0));
    for (int x = 0; x < size.width; ++x) {
        EXPECT_EQ(terrain.water_depth_at(terrain.heights.position_of({x, 0})), (depths[{x, 0}])) << x;
    }
    EXPECT_FLOAT_EQ(terrain.water_depth_at({22, 0}), 3);
}

TEST(Water, TheHighestSurfaceCountsInEitherOrder) {
    Terrain terrain = flat_terrain({10, 10});
    terrain.waters = {pool({{0, 0}, {50, 50}}, 15), pool({{0, 0}, {50, 50}}, 18), pool({{0, 0}, {50, 50}}, 12)};
    EXPECT_FLOAT_EQ(terrain.water_depth_at({20, 20}), 8);
}

TEST(Water, AnOutlineHoldsItsGreatestEdgesAndNotItsLeast) {
    Terrain terrain = flat_terrain({10, 10});
    terrain.waters = {pool({{20, 20}, {50, 50}}, 11)};
    EXPECT_EQ(terrain.water_depth_at({50, 50}), 1);
    EXPECT_EQ(terrain.water_depth_at({20, 30}), 0);
    EXPECT_EQ(terrain.water_depth_at({30, 20}), 0);
}

TEST(Water, TheGridOfDepthsAgreesWithLookUpsForAnyOutline) {
    Random random{1};
    Terrain terrain = shaped_terrain({20, 20}, [&](int, int) { return random.below(20); });
    for (int corners = 0; corners < 9; ++corners) {
        Water& water = terrain.waters.emplace_back(Water{.surface = static_cast<float>(random.between(5, 20))});
        const auto coordinate = [&] { return static_cast<float>(5 * random.between(-10, 50)); };
        for (int i = 0; i < corners; ++i) water.outline.push_back({coordinate(), coordinate()});
    }

    const Grid<float> depths = terrain.water_depths();
    int wet = 0;
    for (int y = 0; y <= 20; ++y) {
        for (int x = 0; x <= 20; ++x) {
            ASSERT_EQ((depths[{x, y}]), terrain.water_depth_at(terrain.heights.position_of({x, y}))) << x << ',' << y;
            wet += depths[{x, y}] > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(wet, 50);
}

}  // namespace
}  // namespace vantage
