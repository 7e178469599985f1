#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <vantage/formats/generals_data.hpp>
#include <vantage/games/game.hpp>
#include <vantage/map.hpp>

// The rules of Command & Conquer Generals. See docs/generals.md.

namespace vantage::generals {

// The bits of EntityState::flags that a map can set. The variant is a RadarPriority.
inline constexpr std::uint16_t disabled_flag = 1;
inline constexpr std::uint16_t unpowered_flag = 2;
inline constexpr std::uint16_t indestructible_flag = 4;
inline constexpr std::uint16_t stealthy_flag = 8;  ///< It blinks on the radar of whoever sees it.

/// The values of Ping::kind. The first four are the PlainPingKinds of the same meaning.
enum PingKind : std::uint8_t {
    information_ping = scripted_ping,
    beacon_ping = signal_ping,
    construction_ping = alert_ping,
    under_attack_ping = attack_ping,
    upgrade_ping,
    infiltration_ping,
    stealth_found_ping,
};

/// The eight that players choose from.
std::vector<Color> lobby_colors();

/// The game's radar. start_match() gives it to the game; call it yourself for a world that has no map.
MinimapStyle radar_style(std::vector<Color> player_colors);

/// A game, and how its entities relate to the map that it started from.
struct Match {
    Game game;
    std::vector<std::string> types;                 ///< The name of each EntityState::type.
    std::vector<std::optional<EntityId>> entities;  ///< What each of Map::spawns became, if anything.
    std::size_t outside_count = 0;  ///< Things that lie outside the playable area, and so became nothing.
};

/// Lays the bridges, classifies passability, and then spawns everything else with its owner and its properties.
/// Types that `data` lacks become scenery, and are counted in one warning.
Result<Match> start_match(const Map& map, const GameData& data, const GameOptions& options, Diagnostics& warnings);

}  // namespace vantage::generals
