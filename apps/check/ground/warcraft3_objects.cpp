#include <vantage/games/warcraft3.hpp>

#include "bridges.hpp"

namespace vantage::check {
namespace {

constexpr std::uint32_t way_gate = warcraft3::type_number("nwgt");

bool is_gold_mine(const EntityState& state) {
    using enum warcraft3::Marker;
    const auto marker = static_cast<warcraft3::Marker>(state.variant());
    return marker == gold_mine || marker == entangled_mine || marker == haunted_mine;
}

/// What can be walked on and has a footprint of a known size is a plate or a platform, and opens nothing.
bool is_bridge(const EntityState& state, const warcraft3::GameData& data) {
    const auto type = data.destructables.find(warcraft3::type_id(state.type));
    return type != data.destructables.end() && type->second.is_walkable && type->second.footprint.width == 0;
}

}  // namespace

void add_warcraft3_objects(Field& field, const warcraft3::Rules& rules) {
    std::vector<Cell> bridges;
    field.resources.clear();
    for (const EntityId id : field.game.world.entity_ids()) {
        const EntityState state = field.game.world.entity(id)->state;
        if (state.is_dead || !field.map.terrain.playable.contains(state.position.xy())) continue;
        const Vec2 at = field.in_cells(state.position.xy());
        if (state.kind == EntityKind::scenery) {
            if (is_bridge(state, rules.data())) bridges.push_back(cell_of(at));
        } else if (is_gold_mine(state)) {
            field.resources.push_back(at);
        } else if (state.type == way_gate) {
            field.portals.push_back(at);
        }
    }
    lay_bridges(field, bridges);
}

}  // namespace vantage::check
