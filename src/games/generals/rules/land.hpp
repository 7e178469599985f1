#pragma once

#include <algorithm>
#include <cmath>

#include <vantage/footprint.hpp>

#include "core/direction.hpp"

namespace vantage::generals {

inline constexpr double ground_cell_size = 10;

/// Axes that lie along an object and across it. The second points to the object's left.
struct Frame {
    Vec2 origin;
    double cos = 1;
    double sin = 0;

    /// The game works in floats.
    static Frame turned(Vec2 origin, float angle) {
        const Direction facing = direction_of(std::isfinite(angle) ? angle : 0);
        return {origin, static_cast<float>(facing.cos), static_cast<float>(facing.sin)};
    }

    Vec2 to_world(double along, double across) const {
        return {static_cast<float>(origin.x + along * cos - across * sin),
                static_cast<float>(origin.y + along * sin + across * cos)};
    }
    double along(Vec2 point) const { return (double{point.x} - origin.x) * cos + (double{point.y} - origin.y) * sin; }
    double across(Vec2 point) const { return (double{point.y} - origin.y) * cos - (double{point.x} - origin.x) * sin; }
};

/// What a footprint needs to know of the map. None of it changes during a match.
struct Land {
    GridFrame grid;
    CellRect playable;
    BitPlane walkable;  ///< The terrain alone, without bridges or objects.
    BitPlane decks;     ///< The cells that the map's bridges open. What stands under a bridge must not close them.

    /// A point that is off the grid gives a cell just beyond its edge.
    Cell cell_at(Vec2 point) const {
        const auto index = [](double length, int count) {
            return static_cast<int>(std::fmin(std::fmax(std::floor(length / ground_cell_size), -1), count));
        };
        return {index(point.x - grid.origin.x.to_double(), grid.size.width),
                index(point.y - grid.origin.y.to_double(), grid.size.height)};
    }

    /// The playable cells under the bounding box of a turned rectangle.
    CellRect cells_around(const Frame& frame, double half_length, double half_width) const {
        const Vec2 half{static_cast<float>(half_length * std::abs(frame.cos) + half_width * std::abs(frame.sin)),
                        static_cast<float>(half_length * std::abs(frame.sin) + half_width * std::abs(frame.cos))};
        const Cell last = cell_at(frame.origin + half);
        return playable.intersection({cell_at(frame.origin - half), {last.x + 1, last.y + 1}});
    }
};

}  // namespace vantage::generals
