/// @file
/// Minimaps and lobby pictures of a map that has been started. Link `vantage::games_common`.

#pragma once

#include <optional>

#include <vantage/games/game.hpp>
#include <vantage/map.hpp>
#include <vantage/minimap.hpp>

namespace vantage {

/// Creates a minimap in the game's style. `size` is its side in pixels, from 1 to max_minimap_size. `area` is in world
/// units, and defaults to the playable area. The backdrop is Game::picture if that shows the same area, and otherwise
/// is drawn from the terrain.
Result<Minimap> make_minimap(const Map& map, const Game& game, int size, std::optional<Rect> area = {});

/// Draws the lobby picture: the whole map without fog, the game's preview marks, and the starts with their numbers,
/// from 1. `size` is its side in pixels, from 1 to max_minimap_size.
Result<Image> draw_preview(const Map& map, const Game& game, int size);

/// The level of each cell, for drawing. Under the height rule, it is the range of heights cut into 16 bands.
Grid<std::uint8_t> levels_to_draw(const SightGrid& sight);

}  // namespace vantage
