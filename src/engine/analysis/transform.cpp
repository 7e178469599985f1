#include "transform.hpp"

#include <algorithm>
#include <numbers>

#include "core/direction.hpp"

namespace vantage {
namespace analysis {
namespace {

/// What the steps along +x and +y become.
std::array<Cell, 2> axes_after(const Symmetry& symmetry) {
    const bool is_mirror = symmetry.kind == Symmetry::Kind::mirror;
    const Cell x_axis = direction_at(is_mirror ? 2 * symmetry.degrees : symmetry.degrees);
    return {x_axis, is_mirror ? Cell{x_axis.y, -x_axis.x} : Cell{-x_axis.y, x_axis.x}};
}

}  // namespace

Cell direction_at(double degrees) {
    const double radians = std::isfinite(degrees) ? degrees * std::numbers::pi / 180 : 0;
    const auto rounded = [](double part) { return static_cast<int>(std::lround(part * (1 << Transform::unit_bits))); };
    const auto [cos, sin] = direction_of(radians);
    return {rounded(cos), rounded(sin)};
}

Transform::Transform(const Symmetry& symmetry, const GridFrame& grid)
    : centre_x_{((std::int64_t{symmetry.centre.x.raw()} - grid.origin.x.raw()) << cell_bits) / grid.cell_size.raw()},
      centre_y_{((std::int64_t{symmetry.centre.y.raw()} - grid.origin.y.raw()) << cell_bits) / grid.cell_size.raw()},
      east_{axes_after(symmetry)[0]},
      north_{axes_after(symmetry)[1]} {}

}  // namespace analysis

Position Symmetry::image_of(Position point) const {
    const auto [east, north] = analysis::axes_after(*this);
    const std::int64_t x = std::int64_t{point.x.raw()} - centre.x.raw();
    const std::int64_t y = std::int64_t{point.y.raw()} - centre.y.raw();
    const auto from = [](Fixed origin, std::int64_t span) {
        const std::int64_t raw = origin.raw() + (span >> analysis::Transform::unit_bits);
        return Fixed::from_raw(static_cast<std::int32_t>(std::clamp<std::int64_t>(raw, -INT32_MAX, INT32_MAX)));
    };
    return {from(centre.x, east.x * x + north.x * y), from(centre.y, east.y * x + north.y * y), point.z};
}

}  // namespace vantage
