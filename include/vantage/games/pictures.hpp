#pragma once

#include <optional>

#include <vantage/games/game.hpp>
#include <vantage/map.hpp>
#include <vantage/minimap.hpp>

// Pictures of a map that has been started. Each is `size` pixels square.

namespace vantage {

/// A minimap in the game's colours, of the playable area unless another is given. The backdrop is Game::picture if that
/// shows the same area, and otherwise is drawn from the terrain.
Result<Minimap> make_minimap(const Map& map, const Game& game, int size, std::optional<Rect> area = {});

/// The lobby picture: the whole map without fog, the game's marks, and the starts, each with its player's number.
Result<Image> draw_preview(const Map& map, const Game& game, int size);

}  // namespace vantage
