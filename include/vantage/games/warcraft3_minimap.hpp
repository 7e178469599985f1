/// @file
/// The minimap markers of Warcraft III, and their colours. Link `vantage::games_warcraft3`.
///
/// The calls that take a World are for the server. Those that take an Onlooker are for the client.

#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <vantage/minimap_style.hpp>
#include <vantage/world.hpp>

namespace vantage::warcraft3 {

/// The kind of minimap marker that an entity has. The rules choose it from the object data, and store it as
/// EntityState::variant().
enum class Marker : std::uint8_t {
    none,              ///< Scenery, the dead, and types that hide their marker.
    unit,              ///< A dot in marker_color().
    building,          ///< A larger square in marker_color().
    hero,              ///< The hero icon.
    gold_mine,         ///< A type with the ability `Agld`.
    entangled_mine,    ///< A type with `Aegm`.
    haunted_mine,      ///< A type with `Abgm`.
    neutral_building,  ///< A shop or the like.
};

/// A bit of EntityState::flags. If it is set, the entity's marker, if any, is drawn as `alternative_picture`.
inline constexpr std::uint16_t alternative_icon_flag = 1 << 12;

/// The states of the ally-colour filter, which replaces team colours with the colours of relations: nowhere, on the
/// minimap, or on models too. It is stored as View::player_value, and a filter in the player's MinimapPreferences
/// overrides it. Greater values count as the last state.
enum AllyFilter : std::uint8_t { filter_off, filter_minimap, filter_minimap_and_world };

/// Returns the hooks that the rules set on the world. They remove the marker from dead entities, and give markers
/// priority when a message is full. They go on working if you set hooks of your own, for example to hide a marker
/// from one recipient.
///
/// Hooks are not saved. A match that was saved with your own Hooks::customize builds no view after Game::restore()
/// until you call World::set_hooks() again, so that a hidden marker is not shown by mistake.
Hooks marker_hooks();

/// Sets the ally-colour filter for one player or, with nullopt, for all players and the observer. `filter` is clamped
/// to the range of AllyFilter.
Result<> set_ally_filter(World& world, std::optional<PlayerId> player, int filter);

/// Sets or clears an entity's `alternative_icon_flag`.
Result<> use_alternative_icon(World& world, EntityId id, bool is_used = true);

/// The colour of a minimap marker. The viewer's own markers are white, and neutral ones are black. Other markers have
/// their team colour or, if the filter is on, red for enemies and teal for the rest. Pass Game::player_colors as
/// `player_colors`.
Color marker_color(const Onlooker& onlooker, PlayerId owner, std::span<const Color> player_colors);

/// The colour of a model in the world: its team colour, or marker_color() if the filter is `filter_minimap_and_world`.
Color model_color(const Onlooker& onlooker, PlayerId owner, std::span<const Color> player_colors);

}  // namespace vantage::warcraft3
