#pragma once

#include <cstdint>
#include <span>

#include <vantage/image.hpp>
#include <vantage/map.hpp>
#include <vantage/projection.hpp>

// What lies under a minimap. Each is a picture of the projection's size, and opaque wherever that shows the world.

namespace vantage {

/// What is pictured with the ground.
struct GroundDetails {
    std::span<const Segment> roads;
    std::span<const Deck> decks;
    std::span<const Prop> props;
};

/// Ground and water, lit from the top left.
Image shade_terrain(const Terrain& terrain, const Projection& projection, const GroundDetails& details = {});

/// For a world that has no map: higher levels are paler, and blockers dark. Either may be empty, as in a WorldDef.
/// Every player will see it, so pass only the blockers that are no secret.
Image shade_levels(const GridFrame& grid, const Grid<std::uint8_t>& levels, const BitPlane& blockers,
                   const Projection& projection);

}  // namespace vantage
