#pragma once

#include <vantage/map.hpp>
#include <vantage/minimap.hpp>

namespace vantage {

/// The part of Terrain::previewed that has floors, with a margin. Stray walls far from the level are left outside.
Rect floor_plan_area(const Map& map);

/// Pictures Map::walls from above with the roofs taken off: at each place the highest floor, paler where it is higher.
/// The spawns tell it which side of the walls is indoors. A disc marks each start.
Image draw_floor_plan(const Map& map, const Projection& projection);

}  // namespace vantage
