#pragma once

#include <cstdint>

#include <vantage/view.hpp>

namespace vantage::viewer {

enum class Model : std::uint8_t { walker, flyer, detector, building, tree, rock, block, cloud };
inline constexpr int model_count = 8;

/// One shape in the world. A model lies within 1 of its upright axis, from a height of 0 to 1.
struct Figure {
    Vec3 foot;
    Vec3 along;   ///< What the model's x becomes. It slopes for a bridge.
    Vec2 across;  ///< What its y becomes.
    float height = 1;
    Color color;

    /// How much of the fog covers it, from 0 to 1. What a view holds is never hidden altogether.
    float veil = 1;
    float is_memory = 0;  ///< 0 or 1.

    Model model = Model::walker;
    Vec3 stride;  ///< How far it came in the last step.

    // Both are none for what is part of the map.
    SightingId sighting = SightingId::none;
    PlayerId viewer = nobody;  ///< Whose sighting that is.
};

/// One that is as wide as it is deep.
inline Figure round_figure(Model model, Vec3 foot, float radius, float height, Color color) {
    return {
        .foot = foot, .along = {radius, 0, 0}, .across = {0, radius}, .height = height, .color = color, .model = model};
}

}  // namespace vantage::viewer
