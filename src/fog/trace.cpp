#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "sight_grid_state.hpp"

namespace vantage {
namespace {

using Verdict = SightLine::Verdict;

/// Turns and mirrors the grid so that the target is `depth` ahead and `across` to the side, with 0 <= across <= depth.
struct Octant {
    Octant(Cell from, Cell target) : origin{from} {
        const Cell offset{target.x - from.x, target.y - from.y};
        forward = {offset.x < 0 ? -1 : 1, 0};
        sideways = {0, offset.y < 0 ? -1 : 1};
        depth = std::abs(offset.x);
        across = std::abs(offset.y);
        if (depth < across) {
            std::swap(forward, sideways);
            std::swap(depth, across);
        }
    }

    Cell cell_at(int ahead, int aside) const {
        return {origin.x + ahead * forward.x + aside * sideways.x, origin.y + ahead * forward.y + aside * sideways.y};
    }

    Cell origin;
    Cell forward;
    Cell sideways;
    int depth = 0;
    int across = 0;
};

/// The cell that takes the last of the light that the target needs, if any does.
std::optional<Cell> find_obstacle(const Obstacles& obstacles, const Octant& octant, int eye, bool needs_centre) {
    // Follow only the light within the target's span. Every shadow is wider than that, so it stays in one piece.
    const Slope centre{octant.across, octant.depth};
    Beam light{std::max(lower_edge(octant.depth, octant.across), Slope{0, 1}),
               std::min(upper_edge(octant.depth, octant.across), Slope{1, 1})};
    for (int depth = 1; depth < octant.depth; ++depth) {
        const int under_centre = depth * octant.across / octant.depth;
        for (const int across : {under_centre, under_centre + 1}) {
            const Slope from = lower_edge(depth, across);
            const Slope to = upper_edge(depth, across);
            const Cell cell = octant.cell_at(depth, across);
            if (to <= light.from || light.to <= from || !obstacles.is_opaque(cell, eye)) continue;

            light = from <= light.from ? Beam{to, light.to} : Beam{light.from, from};
            if (light.to <= light.from || (needs_centre && (centre < light.from || light.to < centre))) return cell;
        }
    }
    return std::nullopt;
}

}  // namespace

SightLine SightGrid::trace(const Revealer& revealer, Cell target, std::optional<int> assumed_top) const {
    const Obstacles& obstacles = state_->obstacles;
    if (!size().contains(revealer.cell) || !size().contains(target)) return {Verdict::out_of_range};

    const Octant octant{revealer.cell, target};
    const std::int64_t radius = revealer.radius;
    if (radius < 0 || octant.depth * octant.depth + octant.across * octant.across > radius * radius) {
        return {Verdict::out_of_range};
    }
    if (revealer.is_air || octant.depth == 0) return {Verdict::visible};

    const int eye = revealer.eye.value_or(obstacles.levels()[revealer.cell]);
    if (obstacles.is_higher(target, eye)) return {Verdict::on_higher_ground};
    const bool needs_centre = !obstacles.is_opaque(target, eye) && !(assumed_top >= eye);
    const std::optional<Cell> obstacle = find_obstacle(obstacles, octant, eye, needs_centre);
    if (!obstacle) return {Verdict::visible};
    return {obstacles.is_higher(*obstacle, eye) ? Verdict::behind_higher_ground : Verdict::behind_blocker, *obstacle};
}

}  // namespace vantage
