#pragma once

#include <vantage/games/game.hpp>

namespace vantage::warcraft3 {

/// Light passes between two cells that meet only at a corner. Where a blocker meets another so, this makes its body a
/// hair wider and deeper, which takes in the cells on both sides of that corner. One would not do, since a unit can
/// stand in it, and its own cell casts no shadow.
Body sealed_body(const Game& game, const EntityDef& def);

}  // namespace vantage::warcraft3
