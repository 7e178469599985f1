#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include <vantage/map.hpp>

#include "shapes.hpp"

namespace vantage {
namespace {

TEST(Measures, AnOblongIsTheSameInEveryShape) {
    const Volume::Polygon turned{{{{100, 0}, {124, 32}, {116, 38}, {92, 6}}}};
    for (const Volume::Shape& shape : {Volume::Shape{Rect{{88, 14}, {128, 24}}},
                                       {turned},
                                       {Volume::Brushes{box_brush({88, 14, -9}, {128, 24, 9})}}}) {
        const Measures measures = measure({.shape = shape, .bottom = 1, .top = 3});
        EXPECT_NEAR(measures.area, 400, 1e-3);
        EXPECT_NEAR(measures.cubic_size.value(), 800, 1e-3);
        EXPECT_NEAR(measures.elongation, 4, 1e-5);
        EXPECT_EQ(measures.centre, (Vec2{108, 19}));
        EXPECT_EQ(measures.middle, 2);
    }
}

TEST(Measures, RoundShapesAgreeWithPolygonsOfManySides) {
    const auto outline = [](double stretch, double gap) {
        std::vector<Vec2> ring;
        for (int i = 0; i < 2000; ++i) {
            const double turn = (i + 0.5) * std::numbers::pi / 1000;
            ring.push_back({static_cast<float>(10 * stretch * std::cos(turn) + std::copysign(gap / 2, std::cos(turn))),
                            static_cast<float>(10 * std::sin(turn))});
        }
        return Volume::Polygon{{ring}};
    };
    const std::vector<std::pair<Volume::Shape, Volume::Shape>> pairs{
        {Volume::Ellipse{{}, {30, 10}}, outline(3, 0)}, {Volume::Capsule{{0, -20}, {0, 20}, 10}, outline(1, 40)}};
    for (const auto& [round, polygon] : pairs) {
        EXPECT_NEAR(measure({.shape = round}).area, measure({.shape = polygon}).area, 0.01);
        EXPECT_NEAR(measure({.shape = round}).elongation, measure({.shape = polygon}).elongation, 1e-4);
        EXPECT_FALSE(measure({.shape = round}).cubic_size);
    }
}

TEST(Measures, HolesAndCrossingsFollowTheEvenOddRule) {
    EXPECT_NEAR(measure({.shape = Volume::Polygon{{square_ring(0, 9), square_ring(3, 6)}}}).area, 72, 1e-9);
    EXPECT_NEAR(measure({.shape = Volume::Polygon{{{{0, 0}, {10, 10}, {0, 10}, {10, 0}}}}}).area, 50, 0.01);
}

TEST(Measures, WhereBrushesOverlapTheyCountOnce) {
    const Measures measures =
        measure({.shape = Volume::Brushes{box_brush({0, 0, 0}, {4, 4, 4}), box_brush({2, 2, 2}, {6, 6, 6})}});
    EXPECT_NEAR(measures.area, 28, 1e-6);
    EXPECT_NEAR(measures.cubic_size.value(), 120, 1e-6);
}

TEST(Measures, ManyPartsInAPatternAreAllCounted) {
    Volume::Brushes steps;
    Volume::Polygon strips;
    for (int i = 0; i < 3000; ++i) {
        const float y = 16.0F * static_cast<float>(i);
        if (i < 400) steps.push_back(box_brush({0, y, 0}, {100, y + 2, 10}));
        strips.rings.push_back({{0, y}, {100, y}, {100, y + 2}, {0, y + 2}});
    }
    EXPECT_NEAR(measure({.shape = steps}).cubic_size.value(), 800'000, 1);
    EXPECT_NEAR(measure({.shape = strips}).area, 600'000, 1);
}

TEST(Measures, ManyLongPartsSideBySideAreEstimatedClosely) {
    Volume::Brushes fence;
    double size = 0;
    for (int i = 0; i < 300; ++i) {
        const auto x = static_cast<float>(i);
        fence.push_back(box_brush({2 * x, 0, 0}, {2 * x + 1, 1000, 10 + x}));
        size += 1000 * (10 + x);
    }
    EXPECT_NEAR(measure({.shape = fence}).cubic_size.value(), size, size / 100);
}

TEST(Measures, ASlopingBrushIsExact) {
    Volume::Brush corner = box_brush({0, 0, 0}, {6, 6, 6});
    corner.planes.push_back({1, 1, 1, -6});
    const Measures measures = measure({.shape = Volume::Brushes{corner}});
    EXPECT_NEAR(measures.area, 18, 1e-5);
    EXPECT_NEAR(measures.cubic_size.value(), 36, 1e-4);
}

TEST(Measures, WhatHoldsNothingHasNoSize) {
    EXPECT_EQ(measure({.shape = Rect{{5, 5}, {0, 9}}}).area, 0);
    EXPECT_EQ(measure({.shape = Volume::Polygon{{{{0, 0}, {1, 1}, {2, 2}}}}}).area, 0);
}

TEST(Surroundings, DetailCountsThingsAndTheFacesThatLookIn) {
    Map map;
    map.walls = {box_brush({0, 0, -16}, {200, 100, 0}), box_brush({10, 10, 0}, {20, 20, 30})};
    map.spawns = {{.position = {50, 50, 8}},
                  {.position = {500, 50, 8}},
                  {.position = {50, 50, 8}, .kind = Spawn::Kind::waypoint}};
    const Volume room{.shape = Volume::Brushes{box_brush({0, 0, 0}, {200, 100, 64})}};

    // The floor, five faces of the crate, and one thing.
    const Surroundings surroundings = surroundings_of(map, {&room, 1}).at(0);
    EXPECT_NEAR(surroundings.detail, 7 / 2.0, 1e-6);
    EXPECT_FALSE(surroundings.light);
}

TEST(Surroundings, LightFallsOffEvenlyAndAddsUp) {
    Map map;
    map.lights = {{{0, 0, 100}, 300, 300}, {{150, 0, 0}, 100, 200}, {{0, 900, 0}, 300, 300}};
    const Volume room{.shape = Rect{{-8, -8}, {8, 8}}, .bottom = -8, .top = 8};
    EXPECT_NEAR(surroundings_of(map, {&room, 1}).at(0).light.value(), 200 + 25, 1e-9);
}

TEST(CellAttributes, AreReadByCell) {
    CellAttributes painted{
        .origin = {-16, 0}, .cell_size = {16, 8}, .cells = Grid<std::uint32_t>{{2, 1}}, .sets = {{}, {{"mud", "1"}}}};
    painted.cells[{1, 0}] = 1;
    EXPECT_TRUE(painted.at({-0.5F, 7})->empty());
    EXPECT_EQ(painted.at({0, 7})->at("mud"), "1");
    EXPECT_EQ(painted.at({0, 8}), nullptr);
    EXPECT_EQ(painted.at({NAN, 0}), nullptr);
}

}  // namespace
}  // namespace vantage
