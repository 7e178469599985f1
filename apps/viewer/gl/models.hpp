#pragma once

#include <vector>

#include "scene/figure.hpp"

namespace vantage::viewer {

struct ModelVertex {
    Vec3 position;
    float shade = 1;  ///< Times the figure's colour. If it is negative, the vertex has the colour of wood.
};

/// Three for each triangle.
std::vector<ModelVertex> vertices_of(Model model);

}  // namespace vantage::viewer
