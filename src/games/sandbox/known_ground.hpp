#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <vantage/games/game.hpp>
#include <vantage/paths.hpp>

namespace vantage::sandbox {

/// A footprint, in a form that is quick to compare.
struct Obstacle {
    std::uint64_t hash = 0;
    CellRect surroundings;  ///< The fog cells in which a player could learn of it.
    PlayerId owner = nobody;
};

/// The true obstacles at one moment.
struct GroundSurvey {
    GroundSurvey() = default;
    explicit GroundSurvey(const Game& game);

    BitPlane open;
    std::vector<Obstacle> obstacles;  ///< By hash.
};

/// Game::ground_known_to() for one side, kept up to date, less the cells that its units have walked up against.
///
/// That call takes time in proportion to the map, so it is made only when the side looks at something that it is wrong
/// about. Copies share a path finder until they learn something.
class KnownGround {
public:
    /// What a side knows that has seen nothing.
    explicit KnownGround(const Game& game);

    const BitPlane& open() const { return ground_.open; }

    /// The first call after open() has changed takes time in proportion to the map.
    PathFinder& paths();

    /// Call it for each new survey. The side learns nothing by this.
    void compare_with(const Game& game, const GroundSurvey& truth);

    /// Learns what the side's view shows. Returns whether the ground changed.
    bool look(const Game& game, const GroundSurvey& truth, const View& view);

    /// Learns of a player's own buildings, which it knows before it has any view.
    void learn_own(const Game& game, const GroundSurvey& truth, PlayerId player);

    /// Learns that a cell is closed. Returns whether that is news.
    bool touch(Cell cell);

private:
    bool learn(const Game& game, const View& view);

    Passability ground_;
    std::shared_ptr<PathFinder> paths_;
    std::vector<Obstacle> believed_;  ///< By hash.
    std::vector<Obstacle> mistakes_;  ///< Believed but not true, or true but not believed.
    std::vector<Cell> touched_;
    bool has_looked_ = false;  ///< Until then, the view may remember what no sight now shows.
};

}  // namespace vantage::sandbox
