#include "overlooking.hpp"

#include <algorithm>

#include <vantage/analysis.hpp>

#include "core/errors.hpp"

namespace vantage::check {
namespace {

constexpr int onlookers_range = AnalysisDef{}.sight_radius;  ///< Fog cells.

/// A copy of a part of the game's, since casting sight changes a grid.
SightGrid part_of(const SightGrid& whole, CellRect area) {
    auto part = SightGrid::create({area.max.x - area.min.x, area.max.y - area.min.y}, whole.kernel());
    for_each_cell(area, [&](Cell cell) {
        cannot_fail(part->set_level(cell - area.min, whole.levels()[cell]));
        if (const auto top = whole.blocker_top(cell)) cannot_fail(part->add_blocker(cell - area.min, *top));
    });
    return std::move(*part);
}

std::optional<std::uint8_t> eye_in(const Game& game, Cell fog_cell) {
    if (!game.levels) return std::nullopt;
    return static_cast<std::uint8_t>(game.levels->eye_at(fog_cell, game.raises_eyes ? onlookers_range : 0));
}

}  // namespace

std::vector<Cell> overlooked_cells(const Field& field, const BitPlane& reached, std::span<const Cell> base,
                                   std::span<const Cell> home) {
    const GridFrame& fog = field.game.world.grid();
    CellRect area;
    for (const Cell cell : home) area.include(CellRect::around(field.fog_cell_over(cell), onlookers_range));
    area = area.intersection(fog.size.cells());
    SightGrid sight = part_of(field.game.world.sight_grid(), area);

    BitPlane inside{sight.size()};
    for (const Cell cell : base) {
        if (const Cell over = field.fog_cell_over(cell); area.contains(over)) inside.set(over - area.min);
    }
    std::vector<Revealer> onlookers;
    for_each_cell(area, [&](Cell cell) {
        if (inside.test(cell - area.min) || !inside.any(CellRect::around(cell - area.min, onlookers_range))) return;
        const Vec2 at = field.in_cells(fog.centre_of(cell).xy());
        const Vec2 nudge{0.25F, 0.25F};  // The middle of a fog cell is often the corner of four walking cells.
        if (!reached.any({cell_of(at - nudge), cell_of(at + nudge) + Cell{1, 1}})) return;
        onlookers.push_back({.cell = cell - area.min, .radius = onlookers_range, .eye = eye_in(field.game, cell)});
    });

    BitPlane seen{sight.size()};
    cannot_fail(sight.cast(onlookers, {&seen, 1}));
    std::vector<Cell> cells;
    std::ranges::copy_if(home, std::back_inserter(cells),
                         [&](Cell cell) { return seen.test(field.fog_cell_over(cell) - area.min); });
    return cells;
}

}  // namespace vantage::check
