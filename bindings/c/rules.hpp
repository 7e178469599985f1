#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "objects.hpp"

// Where a game's rules have a say. A build may leave any game out.

namespace vantage::c {

/// For a world that has no map. `game` is one of the VANTAGE_GAME constants; with no colours, it has its own.
void adopt_rules(WorldObject& self, int game, std::vector<Color> colors = {});

void settle(WorldObject& self, std::span<const EntityId> spawned);
void kill(WorldObject& self, EntityId id, int lingering_steps);
void change(WorldObject& self, EntityId id, const EntityDef& def);
void remove(WorldObject& self, EntityId id);
void restore(WorldObject& self, World loaded);
EntityDef entity_of_type(const WorldObject& self, std::string_view type);

using ColorRule = Color (*)(const Onlooker& onlooker, PlayerId owner, std::span<const Color> player_colors);
ColorRule model_color_rule(const WorldObject& self);

}  // namespace vantage::c
