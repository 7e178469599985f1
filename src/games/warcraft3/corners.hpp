#pragma once

#include <vantage/world.hpp>

namespace vantage::warcraft3 {

/// Light passes between two cells that meet only at a corner. Where a blocker meets
/// another so, this makes its body a hair wider, which takes in the next column of cells.
Body sealed_body(const World& world, const EntityDef& def);

}  // namespace vantage::warcraft3
