#pragma once

#include <span>

#include <vantage/games/game.hpp>
#include <vantage/map.hpp>

// Whatever a parser accepts must be fit to use. These use it as a host would, and check the promises of its type.

namespace vantage::fuzz {

void exercise(std::span<const Volume> volumes);
void exercise(const Map& map);
void exercise(const View& view);
void exercise(World& world);
void exercise(const Map& map, Game& game);

/// A few bytes may rightly ask for millions of cells. The fuzzer's time is better spent on what is small.
bool is_small(GridSize size);
bool is_small(const Terrain& terrain, Fixed fog_cell_size);

}  // namespace vantage::fuzz
