#pragma once

#include <vector>

#include <vantage/games/warcraft3.hpp>

// How a match is pictured.

namespace vantage::warcraft3 {

/// For each of the 24 slots.
std::vector<Color> team_colors();

/// Plain contacts, but for heroes, mines, shops and stumps. Anyone past the end of `player_colors` is neutral.
ContactRule contacts(std::vector<Color> player_colors, Rect shown);

/// What blocks sight is drawn with the ground, unless its type keeps it off the minimap.
void add_props(std::vector<Prop>& props, const DestructableType& type, const EntityDef& def);

/// The map's own lobby icons, or if it has none, the mines and shops that were spawned.
std::vector<PreviewMark> preview_marks(const Map& map, const World& world);

}  // namespace vantage::warcraft3
