#pragma once

#include <vantage/games/game.hpp>

#include "support/results.hpp"
#include "support/terrain.hpp"

namespace vantage {

/// Rules under which heights hide nothing.
inline GameDef plain_rules() {
    return {.cell_size = 20, .players = 2, .scout = {.sight = 200, .speed = 70}};
}

/// What player 0 sees now.
inline const View& look(Game& game) {
    must(game.world.connect(0));
    game.step();
    return *must(game.world.view(0));
}

}  // namespace vantage
