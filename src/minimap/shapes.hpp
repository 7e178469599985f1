#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "paint.hpp"

namespace vantage {

/// How much of a pixel a shape and its outline each cover, as parts of 255.
struct ShapeCover {
    std::uint8_t fill = 0;
    std::uint8_t outline = 0;
};

/// Draws small shapes to the nearest quarter of a pixel. A minimap has thousands of a few kinds, so what each kind
/// covers is worked out once for each such place.
class Stamps {
public:
    explicit Stamps(const Canvas& canvas) : canvas_{canvas} {}

    void draw(const DrawShape& shape);

private:
    static constexpr int phases = 4;  ///< Places within a pixel, each way.

    struct Dot {
        std::int32_t offset = 0;  ///< In the image's values.
        std::int8_t x = 0;
        std::int8_t y = 0;
        ShapeCover cover;
    };

    struct Kind {
        Shape shape = Shape::disc;
        float size = -1;
        float outline_width = 0;
        int reach = 0;  ///< Pixels.
        std::array<std::vector<Dot>, std::size_t{phases} * phases> stamps;
    };

    Kind* kind_of(const DrawShape& shape);
    std::vector<Dot> cut(const DrawShape& shape, int reach, Cell phase) const;

    Canvas canvas_;
    std::array<Kind, 16> kinds_;
    std::size_t last_used_ = 0;
    std::size_t kinds_made_ = 0;
};

}  // namespace vantage
