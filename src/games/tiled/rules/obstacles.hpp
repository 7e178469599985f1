#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include <vantage/games/game.hpp>

namespace vantage::tiled {

/// The tile objects whose shapes close the ground, for as long as they are alive and where the map has them.
///
/// They have no Footprint, since most are of the default kind, `unit`, and so are not remembered. They change the bare
/// ground instead, which players learn of by sight.
class Obstacles {
public:
    Obstacles() = default;

    /// `cells` is sorted by spawn. `entities` has the entity of each spawn, or a null id if it has none.
    Obstacles(Game& game, std::vector<SpawnCell> cells, std::span<const EntityId> entities);

    /// Opens or closes the cells of one entity.
    void follow(Game& game, EntityId id) const;

    /// Opens or closes one cell, if any obstacle has it.
    void follow(Game& game, Cell cell) const;

private:
    struct Obstacle {
        EntityId entity;
        Position place;
    };

    bool stands(const World& world, std::uint32_t spawn) const;

    std::vector<SpawnCell> by_spawn_;
    std::vector<SpawnCell> by_cell_;
    std::vector<Obstacle> of_spawn_;
    std::map<EntityId, std::uint32_t> spawn_of_;
};

}  // namespace vantage::tiled
