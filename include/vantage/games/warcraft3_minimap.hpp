#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <vantage/minimap_style.hpp>
#include <vantage/world.hpp>

// Markers and their colours in Warcraft III. See docs/warcraft3-minimap.md.

namespace vantage::warcraft3 {

/// What a minimap shows for an entity: its EntityState::variant().
enum class Marker : std::uint8_t {
    none,
    unit,
    building,
    hero,
    gold_mine,
    entangled_mine,
    haunted_mine,
    neutral_building,
};

/// In EntityState::flags: its marker, if it has one, is drawn as the alternative picture.
inline constexpr std::uint16_t alternative_icon_flag = 1 << 12;

/// The states of the ally-colour filter, which is a player's value. Any greater value counts as the last.
enum AllyFilter : std::uint8_t { filter_off, filter_minimap, filter_minimap_and_world };

// ---- On the server.

/// The dead have no marker, and markers go first when a message is full. A host that sets hooks of its own, say to
/// hide a marker from one recipient, calls these from them.
Hooks marker_hooks();

/// For one player, or else for all of them and the observer. It is clamped to an AllyFilter.
Result<> set_ally_filter(World& world, std::optional<PlayerId> player, int filter);

Result<> use_alternative_icon(World& world, EntityId id, bool is_used = true);

// ---- On the client. `player_colors` are the Game's.

/// White for the viewer's own. Others have their team's colour, or under the filter that of their relation.
Color marker_color(const Onlooker& onlooker, PlayerId owner, std::span<const Color> player_colors);

/// For a model in the world: its team's colour, or marker_color() under filter_minimap_and_world.
Color model_color(const Onlooker& onlooker, PlayerId owner, std::span<const Color> player_colors);

}  // namespace vantage::warcraft3
