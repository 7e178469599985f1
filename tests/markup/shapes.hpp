#pragma once

#include <vantage/volume.hpp>

namespace vantage {

inline Volume::Brush box_brush(Vec3 min, Vec3 max) {
    return {{{1, 0, 0, -max.x},
             {-1, 0, 0, min.x},
             {0, 1, 0, -max.y},
             {0, -1, 0, min.y},
             {0, 0, 1, -max.z},
             {0, 0, -1, min.z}}};
}

inline std::vector<Vec2> square_ring(float min, float max) {
    return {{min, min}, {max, min}, {max, max}, {min, max}};
}

}  // namespace vantage
