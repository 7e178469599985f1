#pragma once

#include <algorithm>
#include <cmath>

#include <vantage/geometry.hpp>

// The little arithmetic in three dimensions that drawing needs. The engine needs none.

namespace vantage::viewer {

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

constexpr Vec3 operator*(Vec3 a, float factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 at_height(Vec2 point, float z) {
    return {point.x, point.y, z};
}

inline float distance_between(Vec2 a, Vec2 b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

inline Vec2 nearest_in(Rect area, Vec2 point) {
    return {std::clamp(point.x, area.min.x, area.max.x), std::clamp(point.y, area.min.y, area.max.y)};
}

inline Rect box_between(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

/// The point must be one of a map that has been started, which are all in range.
inline Position position_of(Vec2 point) {
    return Position::from_floats({point.x, point.y}).value();
}

}  // namespace vantage::viewer
