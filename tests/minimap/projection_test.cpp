#include <cmath>

#include <vantage/minimap.hpp>

#include "support/results.hpp"

namespace vantage {
namespace {

constexpr Rect wide_area{{-100, 50}, {300, 250}};

TEST(Projection, AWideMapIsCentredBetweenBars) {
    const Projection projection = must(Projection::create(wide_area, 100));
    EXPECT_EQ(projection.shown(), (Rect{{0, 25}, {100, 75}}));
    EXPECT_EQ(projection.to_picture({-100, 50}), (Vec2{0, 75}));
    EXPECT_EQ(projection.to_picture({300, 250}), (Vec2{100, 25}));
}

TEST(Projection, ATallMapWhoseYPointsDownIsNotFlipped) {
    const Projection projection = must(Projection::create({{0, 0}, {200, 400}}, 100, false));
    EXPECT_EQ(projection.to_picture({0, 0}), (Vec2{25, 0}));
    EXPECT_EQ(projection.to_picture({200, 400}), (Vec2{75, 100}));
}

TEST(Projection, AClickFindsThePointThatIsDrawnThere) {
    for (const bool y_points_up : {false, true}) {
        const Projection projection = must(Projection::create(wide_area, 100, y_points_up));
        EXPECT_EQ(projection.to_world(projection.to_picture({20, 90})), (Vec2{20, 90}));
    }
}

TEST(Projection, AClickOnTheLetterboxHitsNothing) {
    const Projection projection = must(Projection::create(wide_area, 100));
    EXPECT_FALSE(projection.to_world({50, 24.9F}));
    EXPECT_FALSE(projection.to_world({50, 75}));
    EXPECT_FALSE(projection.to_world({-1, 50}));
}

TEST(Projection, RefusesSizesAndAreasThatCannotBeDrawn) {
    using testing::HasSubstr;
    EXPECT_THAT(refusal(Projection::create(wide_area, 0)), HasSubstr("from 1 to 4096"));
    EXPECT_THAT(refusal(Projection::create(wide_area, 4097)), HasSubstr("4097"));
    EXPECT_THAT(refusal(Projection::create({{0, 0}, {10, 0}}, 64)), HasSubstr("10 by 0"));
    EXPECT_THAT(refusal(Projection::create({{0, 0}, {INFINITY, 5}}, 64)), HasSubstr("inf"));
}

}  // namespace
}  // namespace vantage
