#pragma once

#include <optional>

#include <vantage/geometry.hpp>
#include <vantage/result.hpp>

namespace vantage {

inline constexpr int max_minimap_size = 4096;  ///< Pixels.

/// Fits an area of the world into a square picture: centred, and letterboxed unless it is square too.
class Projection {
public:
    /// `size` is the picture's side, from 1 to max_minimap_size.
    static Result<Projection> create(Rect area, int size, bool y_points_up = true);

    int size() const { return size_; }
    bool y_points_up() const { return scale_.y < 0; }

    /// The pixels that show the area: all but the letterbox.
    Rect shown() const { return shown_; }

    /// Pixels for each world unit.
    float scale() const { return scale_.x; }

    Vec2 to_picture(Vec2 point) const {
        const Vec2 offset = point - top_left_;
        return shown_.min + Vec2{offset.x * scale_.x, offset.y * scale_.y};
    }

    /// Nothing for a place on the letterbox or off the picture.
    std::optional<Vec2> to_world(Vec2 place) const;

private:
    Projection() = default;

    int size_ = 0;
    Vec2 scale_;     ///< Its y is negative where y points up.
    Vec2 top_left_;  ///< In the world.
    Rect shown_;
};

}  // namespace vantage
