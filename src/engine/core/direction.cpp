// It uses only the operations that IEEE 754 rounds exactly, and the build forbids fusing them.

#include "direction.hpp"

#include <cmath>
#include <numbers>

namespace vantage {
namespace {

/// The Taylor series of cos(x) if `first` is 1, or of sin(x) / x if it is 2. `square` is x squared, and below 1.
double series(double square, int first) {
    double sum = 1;
    for (int n = first + 18; n >= first; n -= 2) sum = 1 - sum * square / (n * (n + 1));
    return sum;
}

}  // namespace

Direction direction_of(double radians) {
    // A quarter turn in two parts. The first is short, so that its multiples are exact.
    constexpr double quarter_high = 0x1.921fb544p0;
    constexpr double quarter_low = 0x1.0b4611a626331p-34;

    if (std::abs(radians) > 1e6) radians = std::fmod(radians, 2 * std::numbers::pi);
    const double quarters = std::round(radians / quarter_high);
    const double x = radians - quarters * quarter_high - quarters * quarter_low;
    const Direction near{series(x * x, 1), x * series(x * x, 2)};
    const double turn = quarters - 4 * std::floor(quarters / 4);
    if (turn == 1) return {-near.sin, near.cos};
    if (turn == 2) return {-near.cos, -near.sin};
    if (turn == 3) return {near.sin, -near.cos};
    return near;
}

}  // namespace vantage
