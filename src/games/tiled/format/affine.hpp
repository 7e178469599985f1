#pragma once

#include <cmath>
#include <numbers>

#include <vantage/geometry.hpp>

#include "core/direction.hpp"

namespace vantage::tiled {

/// In pixels. Sums and turns are worked out in doubles, and rounded to floats once.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend Point operator*(Point a, Point b) { return {a.x * b.x, a.y * b.y}; }
};

inline Point point_of(Vec2 vector) {
    return {vector.x, vector.y};
}

inline Point point_of(GridSize size) {
    return {static_cast<double>(size.width), static_cast<double>(size.height)};
}

inline Vec2 rounded(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// A linear transform, and then a move.
struct Affine {
    Point x_axis{1, 0};
    Point y_axis{0, 1};
    Point origin;

    static Affine move(Point by) { return {.origin = by}; }
    static Affine scale(Point by) { return {{by.x, 0}, {0, by.y}}; }

    /// Clockwise on the screen. It is exact for quarter turns, so that the edges of such a shape stay on the grid.
    static Affine turn(double degrees) {
        const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
        const auto [cos, sin] = direction_of(radians);
        Point axis{cos, sin};
        if (std::fmod(degrees, 90) == 0) axis = {std::round(axis.x), std::round(axis.y)};
        return {axis, {-axis.y, axis.x}};
    }

    Point operator()(Point point) const { return origin + x_axis * point.x + y_axis * point.y; }
    Point linear(Point vector) const { return x_axis * vector.x + y_axis * vector.y; }
    double determinant() const { return x_axis.x * y_axis.y - x_axis.y * y_axis.x; }

    /// The determinant must not be 0.
    Affine inverse() const {
        const double by = determinant();
        Affine back{{y_axis.y / by, -x_axis.y / by}, {-y_axis.x / by, x_axis.x / by}};
        back.origin = back.linear(origin) * -1;
        return back;
    }

    /// The size of the bounding box of a rectangle of a size.
    Point extent_of(Point size) const {
        return {std::abs(x_axis.x * size.x) + std::abs(y_axis.x * size.y),
                std::abs(x_axis.y * size.x) + std::abs(y_axis.y * size.y)};
    }

    /// `inner` applies first.
    friend Affine operator*(const Affine& outer, const Affine& inner) {
        return {outer.linear(inner.x_axis), outer.linear(inner.y_axis), outer(inner.origin)};
    }

    bool operator==(const Affine&) const = default;
};

/// From the axes of an isometric grid, on which a cell is `tile.y` units each way, to the screen.
inline Affine isometric_view(Point tile) {
    return {{tile.x / (2 * tile.y), 0.5}, {-tile.x / (2 * tile.y), 0.5}};
}

}  // namespace vantage::tiled
