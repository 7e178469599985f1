#include <cmath>

#include <vantage/geometry.hpp>

#include "core/direction.hpp"
#include "support/results.hpp"

namespace vantage {
namespace {

using testing::HasSubstr;

TEST(Direction, IsAsAccurateAsTheLibraryAndHasTheSameBitsEverywhere) {
    for (int i = -20'000; i <= 20'000; ++i) {
        const double radians = i % 2 == 0 ? i * 0.001 : i * 49.3;
        ASSERT_NEAR(direction_of(radians).cos, std::cos(radians), 1e-15) << radians;
        ASSERT_NEAR(direction_of(radians).sin, std::sin(radians), 1e-15) << radians;
    }
    EXPECT_EQ(direction_of(0).cos, 1);
    EXPECT_EQ(direction_of(2).sin, 0x1.d18f6ead1b446p-1);
    EXPECT_LE(std::abs(direction_of(1e300).sin), 1);
    EXPECT_TRUE(std::isnan(direction_of(std::numeric_limits<double>::infinity()).sin));
}

TEST(Fixed, RoundsDownOnBothSidesOfZero) {
    EXPECT_EQ(must(Fixed::from_float(1.999)).raw(), 511);
    EXPECT_EQ(must(Fixed::from_float(-0.001)).raw(), -1);
    EXPECT_EQ(must(Fixed::from_float(-3)), Fixed{-3});
}

TEST(Fixed, RefusesWhatItCannotHold) {
    EXPECT_THAT(refusal(Fixed::from_float(8388608)), HasSubstr("8388607"));
    EXPECT_THAT(refusal(Fixed::from_float(std::nan(""))), HasSubstr("nan"));
    EXPECT_THAT(refusal(Position::from_floats({0, 0, -1e9F})), HasSubstr("range"));
}

TEST(Fixed, HugeWholeNumbersDoNotWrapIntoRange) {
    EXPECT_GT(Fixed{1 << 24}, Fixed{8'000'000});
    EXPECT_LT(Fixed{-(1 << 24)}, Fixed{-8'000'000});
    EXPECT_GT(Fixed{std::int64_t{1} << 32}, Fixed{8'000'000});
    EXPECT_LT(Fixed{-(std::int64_t{1} << 32)}, Fixed{-8'000'000});
    EXPECT_GT(Fixed{~0U}, Fixed{8'000'000});
    EXPECT_EQ(Fixed{std::size_t{7}}, Fixed{7});
}

TEST(GridFrame, PointsJustBeforeTheOriginAreOffTheGrid) {
    const GridFrame frame{.size = {4, 4}, .cell_size = 32, .origin = {-64, 100}};
    EXPECT_EQ(frame.cell_at({-64, 100}), (Cell{0, 0}));
    EXPECT_EQ(frame.cell_at({-65, 99}), (Cell{-1, -1}));
    EXPECT_EQ(frame.cell_at({-96, 67}), (Cell{-1, -2}));
    EXPECT_EQ(frame.cell_at({-1, 132}), (Cell{1, 1}));
    EXPECT_EQ(frame.centre_of({1, 2}), (Position{-16, 180}));
}

TEST(CellRect, AnEmptyRectangleAddsNothingToAnother) {
    CellRect area;
    area.include(CellRect::around({10, 10}, 1));
    area.include({});
    area.include(CellRect::around({20, 9}, 0));
    EXPECT_EQ(area, (CellRect{{9, 9}, {21, 12}}));
    EXPECT_FALSE(area.overlaps({{21, 0}, {30, 30}}));
}

TEST(Fixed, ArithmeticRoundsTowardsZeroAndSaturates) {
    constexpr Fixed half = Fixed::from_raw(128);
    EXPECT_EQ(Fixed{3} + half - 1, Fixed::from_raw(640));
    EXPECT_EQ(Fixed{3} * half, Fixed::from_raw(384));
    EXPECT_EQ(Fixed{1} / 3, Fixed::from_raw(85));
    EXPECT_EQ(-Fixed{1} / 3, Fixed::from_raw(-85));
    EXPECT_EQ(Fixed{8'000'000} * 2, Fixed::from_raw(INT32_MAX));
    EXPECT_EQ(-Fixed::from_raw(INT32_MIN), Fixed::from_raw(INT32_MAX));

    Position at{10, 20, 30};
    at += (Position{4, 0, 2} - Position{0, 8, 0}) / 2;
    EXPECT_EQ(at * half, (Position{6, 8, Fixed{31} / 2}));
}

}  // namespace
}  // namespace vantage
