#pragma once

namespace vantage {

struct Direction {
    double cos = 1;
    double sin = 0;
};

/// The cosine and sine of an angle, with the same bits on every platform, as lockstep peers need. The C library's
/// differ in the last bit. For angles up to a million, each is within 1e-15 of the truth.
Direction direction_of(double radians);

}  // namespace vantage
