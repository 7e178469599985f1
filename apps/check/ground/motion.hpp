#pragma once

#include <numbers>

#include "field.hpp"

namespace vantage::check {

/// A mirroring or a turn of the walking cells.
class Motion {
public:
    /// `degrees` is the direction of the line, anticlockwise from +x.
    static Motion mirror(Vec2 centre, double degrees) {
        const Vec2 twice = direction(2 * degrees);
        return {centre, twice, {twice.y, -twice.x}, 0, degrees};
    }

    /// By one of so many equal parts of a circle.
    static Motion turn(Vec2 centre, int parts) {
        const Vec2 east = direction(360.0 / parts);
        return {centre, east, {-east.y, east.x}, parts, 0};
    }

    Vec2 centre() const { return centre_; }
    bool is_mirror() const { return parts_ == 0; }
    double degrees() const { return degrees_; }
    Vec2 axis() const { return direction(degrees_); }

    /// How many times it takes to bring everything back.
    int order() const { return is_mirror() ? 2 : parts_; }

    Motion shifted(Vec2 by) const { return {centre_ + by, east_, north_, parts_, degrees_}; }

    Vec2 of(Vec2 at) const { return centre_ + east_ * (at.x - centre_.x) + north_ * (at.y - centre_.y); }

    Vec2 undone(Vec2 at) const {
        const Vec2 away = at - centre_;
        return centre_ + Vec2{east_.x * away.x + east_.y * away.y, north_.x * away.x + north_.y * away.y};
    }

private:
    Motion(Vec2 centre, Vec2 east, Vec2 north, int parts, double degrees)
        : centre_{centre}, east_{east}, north_{north}, parts_{parts}, degrees_{degrees} {}

    /// Rounded, so that right angles take cells exactly onto cells.
    static Vec2 direction(double degrees) {
        const auto rounded = [](double part) { return static_cast<float>(std::round(part * 1e6) / 1e6); };
        const double radians = degrees * std::numbers::pi / 180;
        return {rounded(std::cos(radians)), rounded(std::sin(radians))};
    }

    Vec2 centre_;
    Vec2 east_;  ///< What a step along +x becomes.
    Vec2 north_;
    int parts_;
    double degrees_;
};

}  // namespace vantage::check
