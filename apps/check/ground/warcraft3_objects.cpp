#include <array>

#include <vantage/games/warcraft3.hpp>

#include "field.hpp"

namespace vantage::check {
namespace {

// In pathing cells. A bridge's own shape is in a picture among the game's files, which we never see.
constexpr int longest_half_of_bridge = 24;
constexpr int half_width_of_bridge = 3;

/// The ends of the shortest way through a cell from one bank to another, along an axis or a diagonal.
std::optional<std::array<Cell, 2>> span_through(Cell middle, const BitPlane& land) {
    const auto bank_towards = [&](Cell step) -> std::optional<Cell> {
        Cell cell = middle;
        for (int i = 0; i < longest_half_of_bridge; ++i) {
            cell = cell + step;
            if (land.test(cell)) return cell;
        }
        return std::nullopt;
    };
    const auto length = [](const auto& ends) { return analysis::dot(ends[1] - ends[0], ends[1] - ends[0]); };
    std::optional<std::array<Cell, 2>> shortest;
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
        const auto from = bank_towards(step);
        const auto to = bank_towards(Cell{} - step);
        if (!from || !to) continue;
        if (const std::array ends{*from, *to}; !shortest || length(ends) < length(*shortest)) shortest = ends;
    }
    return shortest;
}

/// One with no bank in reach is taken for a piece of a longer way, which the other pieces complete.
void lay_bridge(Cell middle, const BitPlane& land, BitPlane& decks) {
    if (land.test(middle)) return;
    const auto ends = span_through(middle, land);
    if (!ends) return decks.fill(CellRect::around(middle, longest_half_of_bridge / 2), true);
    const auto [from, to] = *ends;
    const Cell step{std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
    for (Cell cell = from; cell != to; cell = cell + step) {
        decks.fill(CellRect::around(cell, half_width_of_bridge), true);
    }
}

bool is_gold_mine(const EntityState& state) {
    using enum warcraft3::Marker;
    const auto marker = static_cast<warcraft3::Marker>(state.variant());
    return marker == gold_mine || marker == entangled_mine || marker == haunted_mine;
}

}  // namespace

void add_warcraft3_objects(Field& field, const warcraft3::Rules& rules) {
    const auto& types = rules.data().destructables;
    BitPlane decks{field.grid.size};
    field.resources.clear();
    for (const EntityId id : field.game.world.entity_ids()) {
        const EntityState state = field.game.world.entity(id)->state;
        if (state.is_dead || !field.map.terrain.playable.contains(state.position.xy())) continue;
        const Vec2 at = field.in_cells(state.position.xy());
        if (state.kind != EntityKind::scenery) {
            if (is_gold_mine(state)) field.resources.push_back(at);
            continue;
        }
        // What has a footprint of a known size and can be walked on is a floor plate.
        const auto type = types.find(warcraft3::type_id(state.type));
        if (type != types.end() && type->second.is_walkable && type->second.footprint.width == 0) {
            lay_bridge(cell_of(at), field.cleared, decks);
        }
    }
    field.open |= decks;
    field.cleared |= decks;
}

}  // namespace vantage::check
