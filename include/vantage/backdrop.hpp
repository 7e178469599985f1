#pragma once

#include <cstdint>
#include <span>

#include <vantage/image.hpp>
#include <vantage/map.hpp>
#include <vantage/projection.hpp>

// Background images for a minimap. Each function returns an image of the projection's size, which is opaque wherever
// the projection shows the world.

namespace vantage {

/// Optional features for shade_terrain() to draw on top of the ground.
struct GroundDetails {
    std::span<const Segment> roads;
    std::span<const Deck> decks;
    std::span<const Prop> props;
};

/// Draws the ground and water, lit from the top left.
Image shade_terrain(const Terrain& terrain, const Projection& projection, const GroundDetails& details = {});

/// Draws a backdrop for a world that has no map: higher levels are paler, and blockers are dark. `levels` and
/// `blockers` may each be empty, as in a WorldDef. Every player sees the backdrop, so leave out any blockers that are
/// secret.
Image shade_levels(const GridFrame& grid, const Grid<std::uint8_t>& levels, const BitPlane& blockers,
                   const Projection& projection);

}  // namespace vantage
