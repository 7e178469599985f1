#pragma once

#include <cstdint>
#include <string_view>

#include <vantage/grid.hpp>

namespace vantage::charts {

/// How much of each pixel one line of UTF-8 text covers. The line is `height` pixels high, with room for accents and
/// tails. Control characters are spelt out, and a letter that the font lacks is a box.
Grid<std::uint8_t> set_type(std::string_view text, int height);

}  // namespace vantage::charts
