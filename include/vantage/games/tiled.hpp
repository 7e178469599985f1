#pragma once

#include <cstdint>

#include <vantage/games/game.hpp>
#include <vantage/map.hpp>

// The rules for a map that was made in Tiled. See docs/tiled.md.

namespace vantage::tiled {

/// The EntityState::type of a scout.
inline constexpr std::uint32_t scout_type = 0;

/// Levels, blockers and walkable ground come from the attributes of cells and volumes, and each spawn that is not a
/// start becomes an entity. The types of those number the spawns' classes from 1, in the order of their first use.
Result<Game> start_game(const Map& map, const GameOptions& options, Diagnostics& warnings);

}  // namespace vantage::tiled
