#include <cmath>

#include <vantage/terrain.hpp>

#include "support/results.hpp"

namespace vantage {
namespace {

/// One cell from (-10, -10) to (0, 0), whose corners are 100 high but for the one of greatest x and least y.
HeightGrid one_raised_corner() {
    HeightGrid heights{
        .samples = Grid<std::uint16_t>{{2, 2}}, .scale = 0.5F, .offset = 100, .spacing = 10, .origin = {-10, -10}};
    heights.samples[{1, 0}] = 80;
    return heights;
}

TEST(HeightGrid, ACellIsTwoFlatTrianglesAndNotASaddle) {
    const HeightGrid heights = one_raised_corner();
    EXPECT_FLOAT_EQ(heights.height_at({0, -10}), 140);
    EXPECT_FLOAT_EQ(heights.height_at({-2.5F, -7.5F}), 120);
    EXPECT_FLOAT_EQ(heights.height_at({-5, -5}), 100);
    EXPECT_FLOAT_EQ(heights.height_at({-7.5F, -2.5F}), 100);
}

TEST(HeightGrid, TheEdgeCarriesOnBeyondTheSamples) {
    const HeightGrid heights = one_raised_corner();
    EXPECT_FLOAT_EQ(heights.height_at({1e30F, -1e30F}), 140);
    EXPECT_FLOAT_EQ(heights.height_at({-5, -500}), 120);
    EXPECT_FLOAT_EQ(heights.height_at({std::nanf(""), std::nanf("")}), 100);
}

TEST(HeightGrid, LookUpsTakeWorldCoordinatesWhateverTheBorder) {
    const HeightGrid heights{.samples = Grid<std::uint16_t>{{8, 6}}, .spacing = 10, .origin = {-20, -20}};
    EXPECT_EQ(heights.cell_at({0, 19}), (Cell{2, 3}));
    EXPECT_EQ(heights.cell_at({-99, 99}), (Cell{0, 4}));
    EXPECT_EQ(heights.position_of({2, 3}), (Vec2{0, 10}));
}

TEST(HeightGrid, OneSampleOrNoneIsLevelGround) {
    EXPECT_FLOAT_EQ((HeightGrid{.samples = Grid<std::uint16_t>{{1, 1}, 7}}).height_at({3, 4}), 7);
    EXPECT_FLOAT_EQ((HeightGrid{.offset = 5}).height_at({3, 4}), 5);
}

}  // namespace
}  // namespace vantage
