#pragma once

#include <string_view>

#include <vantage/games/game.hpp>
#include <vantage/map.hpp>

// Plain rules for a map that belongs to no particular game. Higher ground and trees hide what is behind them.

namespace vantage::generic {

// The types of spawn that these rules know. Others are left out, with a warning.
inline constexpr std::string_view tree = "tree";          ///< Blocks the way, and sight from near its own level.
inline constexpr std::string_view resource = "resource";  ///< A neutral building that the preview marks.
inline constexpr std::string_view outpost = "outpost";    ///< Likewise.

/// Each player gets a base at that player's start. Lengths follow the spacing of the height samples: a fog cell is 2
/// of those wide, and a scout sees 60 far.
Result<Game> start_game(const Map& map, const GameOptions& options, Diagnostics& warnings);

/// Opens a tree of that game to sight and to walkers. It takes time in proportion to the map.
Result<> fell(const Map& map, Game& game, EntityId id);

}  // namespace vantage::generic
