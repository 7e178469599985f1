#pragma once

#include <memory>

#include "open/open_map.hpp"

namespace vantage::viewer {

/// All that the viewer knows of particular games.
class GameHabits {
public:
    /// Of the game that `opened` started last. It must outlast this.
    explicit GameHabits(const OpenedMap& opened);

    /// Of a model in the world. Filter 2 colours it by its relation, as 1 does only on the minimap.
    Color color_of(const Onlooker& onlooker, const Game& game, PlayerId owner) const;

    /// Kills a piece of scenery, and opens the ground that it closed.
    Result<> fell(Game& game, EntityId id) const;

    /// Whether the map's trees and walls are tiles, one to a fog cell, and not entities.
    bool has_tiles() const;

    /// The colour of its crown, if a tile is a tree.
    std::optional<Color> tree_on(Cell tile) const;

private:
    const Map& map_;
    std::shared_ptr<warcraft3::Rules> warcraft3_;
    std::vector<bool> tree_surfaces_;
};

}  // namespace vantage::viewer
