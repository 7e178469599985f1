#include <vantage/grid.hpp>

#include "core/random.hpp"
#include "support/results.hpp"

namespace vantage {
namespace {

TEST(BitPlane, CellsOffTheGridAreNeverSet) {
    const BitPlane plane{{17, 5}, true};
    EXPECT_EQ(plane.count(), 85U);
    EXPECT_TRUE(plane.test({16, 4}));
    for (const Cell cell : {Cell{17, 4}, Cell{-1, 0}, Cell{0, 5}, Cell{0, -1000}}) EXPECT_FALSE(plane.test(cell));
}

TEST(BitPlane, RectanglesAgreeWithSingleCells) {
    Random random{1};
    const GridSize size{50, 21};
    BitPlane by_area{size};
    BitPlane by_cell{size};
    for (int round = 0; round < 500; ++round) {
        const Cell corner{random.between(-9, 55), random.between(-9, 25)};
        const CellRect area{corner, {corner.x + random.below(40), corner.y + random.below(12)}};
        const bool value = random.one_in(3);
        bool any = false;
        for (int y = area.min.y; y < area.max.y; ++y) {
            for (int x = area.min.x; x < area.max.x; ++x) {
                any = any || by_cell.test({x, y});
                if (size.contains({x, y})) by_cell.set({x, y}, value);
            }
        }
        ASSERT_EQ(by_area.any(area), any);
        by_area.fill(area, value);
        ASSERT_TRUE(by_area == by_cell);
    }
}

TEST(BitPlane, AUnionKeepsTheCellsOfBoth) {
    BitPlane first{{40, 3}};
    BitPlane second{{40, 3}};
    first.set({0, 0});
    second.set({39, 2});
    first |= second;
    EXPECT_TRUE(first.test({0, 0}) && first.test({39, 2}));
    EXPECT_EQ(first.count(), 2U);
}

}  // namespace
}  // namespace vantage
