#pragma once

#include <vector>

#include <vantage/games/game.hpp>

#include "core/random.hpp"

namespace vantage::viewer {

/// Units that walk straight on and turn at obstacles. Finding paths for thousands would cost far more than their fog.
class Crowd {
public:
    /// Scatters them over the open ground, and deals them out to the owners in turn.
    Result<> add(Game& game, std::span<const PlayerId> owners, int count);

    /// One that something else has moved, as an order does, leaves the crowd.
    Result<> walk(Game& game);

private:
    struct Drifter {
        EntityId id;
        Position position;
        Vec2 stride;
    };

    Vec2 any_stride(const Game& game);

    Random random_{1};
    std::vector<Drifter> drifters_;
};

}  // namespace vantage::viewer
