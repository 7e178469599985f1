#include "corners.hpp"

namespace vantage::warcraft3 {

Body sealed_body(const World& world, const EntityDef& def) {
    Body body = def.body;
    if (!body.blocks_sight || def.state.is_dead) return body;

    const GridFrame& grid = world.grid();
    const CellRect cells = world.cells_under(def);
    if (cells.empty()) return body;
    const auto is_blocked = [&](Cell cell) {
        return grid.size.contains(cell) && world.sight_grid().blocker_top(cell).has_value();
    };
    const auto leaks = [&](int east, int north) {
        const Cell corner{east > 0 ? cells.max.x - 1 : cells.min.x, north > 0 ? cells.max.y - 1 : cells.min.y};
        return is_blocked({corner.x + east, corner.y + north}) && !is_blocked({corner.x + east, corner.y}) &&
               !is_blocked({corner.x, corner.y + north});
    };

    // The least step of a length adds to a footprint's east side alone. The second adds to its west side.
    const int hairs = leaks(-1, -1) || leaks(-1, 1) ? 2 : static_cast<int>(leaks(1, -1) || leaks(1, 1));
    body.width = Fixed::from_raw(body.width.raw() + hairs);
    return body;
}

}  // namespace vantage::warcraft3
