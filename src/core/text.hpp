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

/// Whether text is a word of lower-case ASCII, in either case.
inline bool is_word(std::string_view text, std::string_view word) {
    return std::ranges::equal(text, word, {},
                              [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; });
}

}  // namespace vantage
