#pragma once

#include <utility>

#include <vantage/games/game.hpp>

#include "ground.hpp"
#include "obstacles.hpp"

namespace vantage::tiled {

/// Trees are tiles. Clearing a tree's blocker fells it, and opens the ground that it closed.
class Rules : public GameRules {
public:
    Rules(const Map& map, const Ground& ground, MapFeatures features);

    void set_obstacles(Obstacles obstacles) { obstacles_ = std::move(obstacles); }

    Result<> follow_entity(Game& game, EntityId id, std::uint32_t type) const override;
    void follow_blockers(Game& game, CellRect cells) const override;
    Image paint_ground(const Map& map, const Game& game, const Projection& projection,
                       bool with_objects) const override;
    bool has_tiles() const override { return has_tiles_; }
    bool is_tree_tile(Cell cell) const override { return trees_.test(cell); }
    MapFeatures features(const Game& /*game*/) const override { return features_; }
    std::string_view how_to_add_a_start() const override {
        return R"(for each player, put a point of the class "start" on an object layer)";
    }

private:
    MapFeatures features_;
    bool has_tiles_;  ///< False where the backdrop has upright walls and trees, or tiles of many fog cells.
    Obstacles obstacles_;
    BitPlane trees_;
    BitPlane solid_trees_;  ///< The trees that block both sight and movement.
};

}  // namespace vantage::tiled
