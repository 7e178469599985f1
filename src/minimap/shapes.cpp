#include "shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "lanes.hpp"

namespace vantage {
namespace {

/// How far a point is outside a shape that is centred on the origin. Corners are mitred.
float distance_outside(Shape shape, float radius, Vec2 point) {
    constexpr float root_3 = std::numbers::sqrt3_v<float>;
    const float x = std::abs(point.x);
    const float y = std::abs(point.y);
    switch (shape) {
        case Shape::square: return std::max(x, y) - radius;
        case Shape::diamond: return (x + y - radius) / std::numbers::sqrt2_v<float>;
        case Shape::triangle: return std::max(point.y, (root_3 * x - point.y) / 2) - radius / root_3;
        case Shape::cross: return std::max(std::max(x, y) - radius, std::min(x, y) - radius / 3);
        case Shape::disc: break;
    }
    return length_of(point) - radius;
}

/// No pixel whose centre is further along either axis is touched. A triangle's tip reaches furthest.
float reach_of(const DrawShape& shape) {
    return shape.size * (shape.shape == Shape::triangle ? 0.58F : 0.5F) + 2 * shape.outline_width + 1;
}

ShapeCover cover_of(const DrawShape& shape, Vec2 offset) {
    const float distance = distance_outside(shape.shape, shape.size / 2, offset);
    const auto part = [](float outside) { return static_cast<int>(std::lround(255 * coverage(outside))); };
    if (distance < -0.5F) return {255, 0};
    if (distance > 0.5F + shape.outline_width) return {};
    const int fill = part(distance);
    return {static_cast<std::uint8_t>(fill),
            static_cast<std::uint8_t>(std::max(part(distance - shape.outline_width) - fill, 0))};
}

class ShapeBrush {
public:
    explicit ShapeBrush(const DrawShape& shape)
        : fill_{opaque_lanes(shape.fill)},
          outline_{opaque_lanes(shape.outline)},
          fill_alpha_{shape.fill.a},
          outline_alpha_{shape.outline.a} {}

    void paint(Color& pixel, ShapeCover cover) const {
        share_pixel(pixel, fill_, part_of(cover.fill, fill_alpha_), outline_, part_of(cover.outline, outline_alpha_));
    }

private:
    Lanes fill_;
    Lanes outline_;
    unsigned fill_alpha_;
    unsigned outline_alpha_;
};

}  // namespace

void Canvas::draw(const DrawShape& shape) const {
    const ShapeBrush brush{shape};
    for_each_pixel(square_around(shape.centre, reach_of(shape)),
                   [&](Color& pixel, Vec2 centre) { brush.paint(pixel, cover_of(shape, centre - shape.centre)); });
}

/// Null for a shape that is too large to be worth it.
Stamps::Kind* Stamps::kind_of(const DrawShape& shape) {
    const auto is_it = [&](const Kind& kind) {
        return kind.size == shape.size && kind.shape == shape.shape && kind.outline_width == shape.outline_width;
    };
    if (is_it(kinds_[last_used_])) return &kinds_[last_used_];

    const float reach = reach_of(shape);
    if (!(reach > 0 && reach < 12)) return nullptr;
    last_used_ = std::ranges::find_if(kinds_, is_it) - kinds_.begin();
    if (last_used_ == kinds_.size()) {
        last_used_ = kinds_made_++ % kinds_.size();
        kinds_[last_used_] = {shape.shape, shape.size, shape.outline_width, static_cast<int>(reach) + 1};
    }
    return &kinds_[last_used_];
}

std::vector<Stamps::Dot> Stamps::cut(const DrawShape& shape, int reach, Cell phase) const {
    const Vec2 centre = Vec2{static_cast<float>(phase.x), static_cast<float>(phase.y)} * (1.0F / phases);
    std::vector<Dot> dots;
    dots.reserve(4 * reach * reach);
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const ShapeCover cover = cover_of(shape, pixel_centre({x, y}) - centre);
            if (cover.fill == 0 && cover.outline == 0) continue;
            dots.push_back(
                {y * canvas_.image.size().width + x, static_cast<std::int8_t>(x), static_cast<std::int8_t>(y), cover});
        }
    }
    return dots;
}

void Stamps::draw(const DrawShape& shape) {
    constexpr Rect within_reason{{0, 0}, {1e6F, 1e6F}};
    Kind* const kind = within_reason.contains(shape.centre) ? kind_of(shape) : nullptr;
    if (kind == nullptr) {
        canvas_.draw(shape);
        return;
    }

    const auto nearest_phase = [](float at) { return (static_cast<unsigned>(at * (2 * phases)) + 1) / 2; };
    const unsigned x = nearest_phase(shape.centre.x);
    const unsigned y = nearest_phase(shape.centre.y);
    const Cell pixel{static_cast<int>(x / phases), static_cast<int>(y / phases)};
    const Cell phase{static_cast<int>(x % phases), static_cast<int>(y % phases)};
    std::vector<Dot>& stamp = kind->stamps[phase.y * phases + phase.x];
    if (stamp.empty()) stamp = cut(shape, kind->reach, phase);

    const ShapeBrush brush{shape};
    const CellRect box = CellRect::around(pixel, kind->reach);
    if (box.intersection(canvas_.clip) == box) {
        Color* const middle = &canvas_.image[pixel];
        for (const Dot dot : stamp) brush.paint(middle[dot.offset], dot.cover);
        return;
    }
    for (const Dot dot : stamp) {
        const Cell at{pixel.x + dot.x, pixel.y + dot.y};
        if (canvas_.clip.contains(at)) brush.paint(canvas_.image[at], dot.cover);
    }
}

}  // namespace vantage
