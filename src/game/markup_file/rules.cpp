#include "rules.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

#include "core/direction.hpp"

namespace vantage::markup_file {

std::string canonical(double number) {
    if (number == 0) return "0";
    std::array<char, 400> digits{};  // The least double has 324 decimals.
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr};
}

Vec2 axis_at(double degrees) {
    const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
    const auto tidied = [](double part) { return std::abs(part) < 1e-12 ? 0.0F : static_cast<float>(part); };
    const auto [cos, sin] = direction_of(radians);
    return {tidied(cos), tidied(sin)};
}

}  // namespace vantage::markup_file
