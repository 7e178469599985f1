#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include <vantage/geometry.hpp>
#include <vantage/image.hpp>

// What to draw, in a form that suits any renderer. Places and lengths are in pixels from the top left corner, so the
// centre of the first pixel is (0.5, 0.5). docs/minimap.md says how each command looks.

namespace vantage {

/// Artwork for a marker, ready to be drawn at any size. It never changes, and lasts while any style holds it.
/// A renderer that keeps a texture for each can tell from weak_from_this() when to free that.
class Picture : public std::enable_shared_from_this<Picture> {
public:
    /// Use it as `std::make_shared<Picture>(image)`.
    explicit Picture(const Image& image);

    /// The mipmaps, with premultiplied alpha: the image, then each half as large, rounding down, as far as one texel.
    /// An empty image has none.
    std::span<const Image> levels() const { return levels_; }

private:
    std::vector<Image> levels_;
};

using SharedPicture = std::shared_ptr<const Picture>;

/// An image, stretched over an area.
struct DrawImage {
    const Image* image = nullptr;
    Rect area;
};

/// Artwork, stretched over an area.
struct DrawPicture {
    const Picture* picture = nullptr;
    Rect area;
    Color tint{255, 255, 255};  ///< Multiplies each channel, and alpha too.
};

/// FogBytes, stretched over an area with soft edges between the three states. What is visible is left as it is.
struct DrawFog {
    const Grid<std::uint8_t>* bytes = nullptr;
    Vec2 from;  ///< The outer corner of cell (0, 0).
    Vec2 to;    ///< The opposite corner of the grid. It is above `from` where y points up.
    Color unexplored;
    Color explored;
};

/// A triangle points up, and a cross is upright.
enum class Shape : std::uint8_t { disc, square, diamond, triangle, cross };

struct DrawShape {
    Shape shape = Shape::disc;
    Vec2 centre;
    float size = 1;  ///< Its width.
    Color fill;
    Color outline;
    float outline_width = 0;  ///< The outline lies outside the shape.
};

/// Many shapes in order, ready for one instanced draw call.
struct DrawShapes {
    std::span<const DrawShape> shapes;
};

/// It has round ends.
struct DrawLine {
    Vec2 from;
    Vec2 to;
    float width = 1;
    Color color;
};

using DrawCommand = std::variant<DrawImage, DrawFog, DrawShape, DrawShapes, DrawLine, DrawPicture>;

/// It points to pictures, fog and shapes that it does not own.
struct DrawList {
    GridSize size;
    Color background;                   ///< Opaque. It fills the picture first.
    Rect clip;                          ///< Commands touch only the pixels whose centres are in it.
    std::vector<DrawCommand> commands;  ///< Later ones cover earlier.
};

/// Draws a list without a GPU.
Image rasterize(const DrawList& list);

}  // namespace vantage
