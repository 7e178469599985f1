#include <algorithm>
#include <cmath>
#include <numbers>

#include <vantage/draw_list.hpp>

#include "paint.hpp"

namespace vantage {
namespace {

/// How far a point is outside a shape that is centred on the origin.
float distance_outside(Shape shape, float radius, Vec2 point) {
    const float x = std::abs(point.x);
    const float y = std::abs(point.y);
    if (shape == Shape::square) return std::max(x, y) - radius;
    if (shape == Shape::diamond) return (x + y - radius) / std::numbers::sqrt2_v<float>;
    return length_of(point) - radius;
}

}  // namespace

void Canvas::draw(const DrawImage& command) const {
    if (command.image == nullptr || command.image->empty()) return;
    const Image& source = *command.image;
    const Rect area = command.area;
    const Vec2 step{static_cast<float>(source.size().width) / area.width(),
                    static_cast<float>(source.size().height) / area.height()};
    for_each_pixel(area, [&](Color& pixel, Vec2 centre) {
        const Vec2 at{(centre.x - area.min.x) * step.x - 0.5F, (centre.y - area.min.y) * step.y - 0.5F};
        // Weighted by opacity, or the colour of clear texels would bleed into their neighbours.
        const Rgb weighted = interpolate(source, at, [](Color texel) { return to_rgb(texel) * opacity_of(texel); });
        pixel = to_color(to_rgb(pixel) * (1 - interpolate(source, at, opacity_of)) + weighted);
    });
}

void Canvas::draw(const DrawShape& shape) const {
    const float radius = shape.size / 2;
    for_each_pixel(square_around(shape.centre, radius + 2 * shape.outline_width + 1), [&](Color& pixel, Vec2 centre) {
        const float distance = distance_outside(shape.shape, radius, centre - shape.centre);
        const float filled = coverage(distance) * opacity_of(shape.fill);
        const float outlined =
            (coverage(distance - shape.outline_width) - coverage(distance)) * opacity_of(shape.outline);
        // The two share the pixel side by side. One over the other would let the ground show through their seam.
        pixel = to_color(to_rgb(pixel) * (1 - filled - outlined) + to_rgb(shape.fill) * filled +
                         to_rgb(shape.outline) * outlined);
    });
}

void Canvas::draw(const DrawLine& line) const {
    const Vec2 span = line.to - line.from;
    const float length_squared = span.x * span.x + span.y * span.y;
    const auto paint = [&](Color& pixel, Vec2 centre) {
        const Vec2 offset = centre - line.from;
        const float along = confine((offset.x * span.x + offset.y * span.y) / length_squared, 0, 1);
        const float distance = length_of(offset - span * along);
        const float covered = coverage(distance - line.width / 2) - coverage(distance + line.width / 2);
        blend(pixel, to_rgb(line.color), covered * opacity_of(line.color));
    };

    // Row by row, so that a long slanting line costs its length and not the area of its box.
    const float reach = line.width / 2 + 1;
    const auto x_at = [&](float y) { return line.from.x + span.x * confine((y - line.from.y) / span.y, 0, 1); };
    const auto [top, bottom] = std::minmax(line.from.y, line.to.y);
    const CellRect rows = pixels_in({{0, top - reach}, {0, bottom + reach}}, clip);
    for (int row = rows.min.y; row < rows.max.y; ++row) {
        const auto y = static_cast<float>(row);
        const auto [left, right] = std::minmax({x_at(y - reach), x_at(y + 1 + reach)});
        for_each_pixel({{left - reach, y}, {right + reach, y + 1}}, paint);
    }
}

Image rasterize(const DrawList& list) {
    Image image{list.size, list.background};
    const Canvas canvas{image, pixels_in(list.clip, list.size.cells())};
    for (const DrawCommand& command : list.commands) {
        std::visit([&](const auto& alternative) { canvas.draw(alternative); }, command);
    }
    return image;
}

}  // namespace vantage
