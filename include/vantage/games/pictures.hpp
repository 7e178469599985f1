#pragma once

#include <vantage/games/game.hpp>
#include <vantage/map.hpp>
#include <vantage/minimap.hpp>

// Pictures of a map that has been started. Each is `size` pixels square.

namespace vantage {

/// A minimap of the playable area, in the game's colours.
Result<Minimap> make_minimap(const Map& map, const Game& game, int size);

/// The lobby picture: the whole map without fog, the game's marks, and the starts, each with its player's number.
Result<Image> draw_preview(const Map& map, const Game& game, int size);

}  // namespace vantage
