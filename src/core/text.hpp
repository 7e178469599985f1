#pragma once

#include <algorithm>
#include <string_view>

namespace vantage {

/// Without the spaces, tabs and line ends around it.
inline std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text = text.substr(0, text.find_last_not_of(spaces) + 1);
    return text.substr(std::min(text.find_first_not_of(spaces), text.size()));
}

}  // namespace vantage
