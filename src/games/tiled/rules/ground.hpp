#pragma once

#include <cstdint>

#include <vantage/map.hpp>
#include <vantage/result.hpp>

namespace vantage::tiled {

/// What a map's tiles and volumes say of each fog cell.
struct Ground {
    GridFrame grid;
    Grid<std::uint8_t> levels;
    BitPlane blockers;        ///< Of tiles. A volume that blocks sight is smoke, which the world sees to.
    BitPlane open;            ///< Before any collision shapes.
    Passability passability;  ///< With them, on a grid that is a whole number of times finer.

    /// The cells of `passability` that are open but for the shapes of spawns.
    std::vector<SpawnCell> spawn_cells;
};

Result<Ground> survey(const Map& map);

}  // namespace vantage::tiled
