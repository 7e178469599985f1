#include "corners.hpp"

#include <algorithm>

namespace vantage::warcraft3 {

Body sealed_body(const Game& game, const EntityDef& def) {
    Body body = def.body;
    if (!body.blocks_sight || def.state.is_dead) return body;

    const GridFrame& grid = game.world.grid();
    const CellRect cells = game.world.cells_under(def);
    if (cells.empty()) return body;
    const auto is_blocked = [&](Cell cell) {
        return grid.size.contains(cell) && game.world.sight_grid().blocker_top(cell).has_value();
    };
    const auto is_solid = [&](Cell cell) {
        return is_blocked(cell) && !game.passability.is_open_at(grid.centre_of(cell));
    };

    // The least step of a length adds to a footprint's east or north side alone. The second adds to the other side.
    const auto hairs_for = [](int direction) { return direction > 0 ? 1 : 2; };
    int wider = 0;
    int deeper = 0;
    for (const auto [east, north] : {Cell{1, 1}, Cell{1, -1}, Cell{-1, 1}, Cell{-1, -1}}) {
        const Cell corner{east > 0 ? cells.max.x - 1 : cells.min.x, north > 0 ? cells.max.y - 1 : cells.min.y};
        const Cell beside{corner.x + east, corner.y};
        const Cell ahead{corner.x, corner.y + north};
        if (!is_blocked({beside.x, ahead.y}) || is_solid(beside) || is_solid(ahead)) continue;
        if (!is_blocked(beside)) wider = std::max(wider, hairs_for(east));
        if (!is_blocked(ahead)) deeper = std::max(deeper, hairs_for(north));
    }
    body.width = Fixed::from_raw(body.width.raw() + wider);
    body.depth = Fixed::from_raw(body.depth.raw() + deeper);
    return body;
}

}  // namespace vantage::warcraft3
