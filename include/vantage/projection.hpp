#pragma once

#include <optional>

#include <vantage/geometry.hpp>
#include <vantage/result.hpp>

namespace vantage {

inline constexpr int max_minimap_size = 4096;  ///< In pixels.

/// Maps a rectangle of the world to a square picture. A rectangle that is not square is centred between letterbox bars.
class Projection {
public:
    /// `area` is in world units. `size` is the picture's side in pixels, from 1 to max_minimap_size. Fails if the size
    /// is out of range or the area is empty.
    static Result<Projection> create(Rect area, int size, bool y_points_up = true);

    int size() const { return size_; }
    bool y_points_up() const { return scale_.y < 0; }

    /// The part of the picture that shows the world, in pixels. It excludes the letterbox bars.
    Rect shown() const { return shown_; }

    /// Pixels per world unit.
    float scale() const { return scale_.x; }

    /// Converts a point in the world to pixels from the picture's top left corner.
    Vec2 to_picture(Vec2 point) const {
        const Vec2 offset = point - top_left_;
        return shown_.min + Vec2{offset.x * scale_.x, offset.y * scale_.y};
    }

    /// Converts pixels to a point in the world. Returns nullopt on the letterbox bars or outside the picture.
    std::optional<Vec2> to_world(Vec2 place) const;

private:
    Projection() = default;

    int size_ = 0;
    Vec2 scale_;     ///< The y component is negative if the world's y points up.
    Vec2 top_left_;  ///< In world units.
    Rect shown_;
};

}  // namespace vantage
