#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>
#include <vector>

#include <vantage/terrain.hpp>

#include "deck_cells.hpp"

// The fog hides every cell above the eye. Cutting heights into bands would therefore put a wall along each contour of
// the gentlest hill. So the levels are such bands, but the eye is lifted to the highest ground that can be reached
// within sight by gentle steps alone. What is still above it then can only be got to up something steep.

namespace vantage {
namespace {

constexpr int top_level = 15;

/// The ground in one fog cell. Water counts as ground at its surface.
struct CellHeights {
    float top;      ///< The highest point, so that a ridge thinner than a cell still makes a wall.
    float footing;  ///< The highest point to stand on, so that the foot of a cliff is not mistaken for its brow.
};

Grid<CellHeights> measure_cells(const Terrain& terrain, const SightLevelsDef& def) {
    const HeightGrid& heights = terrain.heights;
    const Grid<float> depths = terrain.water_depths();
    Grid<float> surface{heights.samples.size()};
    BitPlane closed = terrain.cliffs;
    for (int y = 0; y < surface.size().height; ++y) {
        for (int x = 0; x < surface.size().width; ++x) surface[{x, y}] = heights.height_of({x, y}) + depths[{x, y}];
    }
    for (const Deck& deck : def.decks) {
        for_each_cell_under(deck, heights, [&](Cell cell, float height) {
            surface[cell] = std::max(surface[cell], height);
            if (closed.test(cell)) closed.set(cell, false);
        });
    }

    constexpr float none = std::numeric_limits<float>::lowest();
    const float half = (def.grid.cell_size.to_float() - heights.spacing) / 2;
    const Vec2 to_corner{std::max(half, 0.0F), std::max(half, 0.0F)};
    const auto measure = [&](Vec2 centre) {
        const Cell first = heights.cell_at(centre - to_corner);
        const Cell last = heights.cell_at(centre + to_corner);
        CellHeights cell{none, none};
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                cell.top = std::max(cell.top, surface[{x, y}]);
                if (!closed.test({x, y})) cell.footing = std::max(cell.footing, surface[{x, y}]);
            }
        }
        return CellHeights{cell.top, cell.footing == none ? cell.top : cell.footing};
    };

    Grid<CellHeights> cells{def.grid.size};
    for (int y = 0; y < cells.size().height; ++y) {
        for (int x = 0; x < cells.size().width; ++x) cells[{x, y}] = measure(def.grid.centre_of({x, y}).xy());
    }
    return cells;
}

/// Passes each eye level on to the cells within `reach` gentle steps of it.
void lift_eyes(Grid<std::uint8_t>& eyes, const Grid<CellHeights>& cells, const SightLevelsDef& def) {
    const float gentle_rise = def.gentle_slope * def.grid.cell_size.to_float();
    std::vector<std::pair<Cell, std::uint8_t>> risen;
    const auto pass_on = [&](Cell from, std::uint8_t eye) {
        const CellRect around = CellRect::around(from, 1).intersection(eyes.size().cells());
        for (int y = around.min.y; y < around.max.y; ++y) {
            for (int x = around.min.x; x < around.max.x; ++x) {
                if (eyes[{x, y}] >= eye) continue;
                const float run = x != from.x && y != from.y ? std::numbers::sqrt2_v<float> : 1;
                if (std::abs(cells[from].footing - cells[{x, y}].footing) > gentle_rise * run) continue;
                eyes[{x, y}] = eye;
                risen.emplace_back(Cell{x, y}, eye);
            }
        }
    };

    for (int y = 0; y < eyes.size().height; ++y) {
        for (int x = 0; x < eyes.size().width; ++x) risen.emplace_back(Cell{x, y}, eyes[{x, y}]);
    }
    for (int step = 0; step < def.reach && !risen.empty(); ++step) {
        for (const auto& [cell, eye] : std::exchange(risen, {})) pass_on(cell, eye);
    }
}

}  // namespace

SightLevels sight_levels(const Terrain& terrain, const SightLevelsDef& def) {
    SightLevels levels{Grid<std::uint8_t>{def.grid.size}, Grid<std::uint8_t>{def.grid.size}};
    if (terrain.heights.samples.empty() || levels.ground.empty()) return levels;

    const Grid<CellHeights> cells = measure_cells(terrain, def);
    const float eye_height = def.eye_height.value_or(def.grid.cell_size.to_float() / 4);
    const float lowest = std::ranges::min(cells.values(), {}, &CellHeights::footing).footing;
    const float highest = std::ranges::max(cells.values(), {}, &CellHeights::top).top;
    const float band = (highest - lowest) / (top_level + 1);
    const auto level_of = [&](float height) {
        // Level ground has bands of no height, and fmax turns the NaN of that division into 0.
        return static_cast<std::uint8_t>(std::fmin(std::fmax((height - lowest) / band, 0.0F), float{top_level}));
    };

    std::ranges::transform(cells.values(), levels.ground.values().begin(),
                           [&](CellHeights cell) { return level_of(cell.top); });
    std::ranges::transform(cells.values(), levels.eyes.values().begin(),
                           [&](CellHeights cell) { return level_of(cell.footing + eye_height); });
    lift_eyes(levels.eyes, cells, def);
    return levels;
}

}  // namespace vantage
