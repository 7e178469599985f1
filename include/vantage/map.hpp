#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <vantage/geometry.hpp>
#include <vantage/terrain.hpp>

namespace vantage {

/// A place where a player can begin.
struct Start {
    Vec2 position;
};

/// What a map file holds, as plain data. Nothing in it is alive: a game's rules start a World from it.
/// All text is UTF-8, and all coordinates are the map's own world units.
struct Map {
    std::string name;
    Terrain terrain;
    std::vector<Start> starts;
};

}  // namespace vantage
