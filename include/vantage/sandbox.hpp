#pragma once

#include <cstdint>
#include <memory>

#include <vantage/games/game.hpp>
#include <vantage/map.hpp>

// A stand-in for a host game: a map to play on, and units that walk over it.

namespace vantage::sandbox {

inline constexpr int steps_per_second = GameOptions{}.steps_per_second;

/// A valley for four players, with plateaus, ramps, forests and a river. It is the same when turned half way round.
/// Start it with generic::start_game().
Map built_in_map(std::uint64_t seed);

struct ScoutsDef {
    std::uint64_t seed = 1;
    int per_player = 6;
};

/// Units that leave each start and keep walking, over open ground alone, to places that their side has not been to.
/// Their ways depend on the seed and the ground, and never on what they see.
class Scouts {
public:
    /// Spawns them. A game without starts gets scouts for player 0, in the middle of its largest open ground.
    static Result<Scouts> create(Game& game, const ScoutsDef& def, Diagnostics& warnings);

    Scouts(Scouts&& other) noexcept;
    Scouts& operator=(Scouts&& other) noexcept;
    ~Scouts();

    /// Moves every scout as far as it goes in one step. The host then steps the game.
    Result<> walk(Game& game);

private:
    struct State;
    explicit Scouts(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace vantage::sandbox
