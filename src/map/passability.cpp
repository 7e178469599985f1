#include <algorithm>

#include <vantage/terrain.hpp>

#include "core/errors.hpp"
#include "deck_cells.hpp"

namespace vantage {
namespace {

Result<GridFrame> cells_between(const HeightGrid& heights) {
    const GridSize samples = heights.samples.size();
    const auto cell_size = Fixed::from_float(heights.spacing);
    const auto origin = Position::from_floats({heights.origin.x, heights.origin.y});
    const Vec2 far_corner = heights.position_of({samples.width, samples.height});
    VANTAGE_TRY(cell_size);
    VANTAGE_TRY(origin);
    VANTAGE_TRY(Position::from_floats({far_corner.x, far_corner.y}));
    if (*cell_size <= 0) return fail("the height samples are {} apart; the least is 1/256", heights.spacing);
    return GridFrame{{std::max(samples.width - 1, 0), std::max(samples.height - 1, 0)}, *cell_size, *origin};
}

}  // namespace

Result<Passability> classify_passability(const Terrain& terrain, std::span<const Deck> decks, int cliff_margin) {
    const auto grid = cells_between(terrain.heights);
    VANTAGE_TRY(grid);
    const auto is_playable = [&](Cell cell) {
        return grid->size.contains(cell) && terrain.playable.contains(grid->centre_of(cell).xy());
    };

    const Grid<float> depths = terrain.water_depths();
    BitPlane open{grid->size};
    BitPlane dry_cliffs{grid->size};
    for (int y = 0; y < grid->size.height; ++y) {
        for (int x = 0; x < grid->size.width; ++x) {
            if (depths[{x, y}] + depths[{x + 1, y}] + depths[{x, y + 1}] + depths[{x + 1, y + 1}] > 0) continue;
            if (terrain.cliffs.test({x, y})) dry_cliffs.set({x, y});
            if (is_playable({x, y})) open.set({x, y});
        }
    }
    for (int y = 0; y < grid->size.height; ++y) {
        for (int x = 0; x < grid->size.width; ++x) {
            if (dry_cliffs.test({x, y})) open.fill(CellRect::around({x, y}, cliff_margin), false);
        }
    }
    for (const Deck& deck : decks) {
        for_each_cell_under(deck, terrain.heights, [&](Cell cell, float) {
            if (is_playable(cell)) open.set(cell);
        });
    }
    return Passability{*grid, std::move(open)};
}

}  // namespace vantage
