#pragma once

#include <algorithm>
#include <charconv>
#include <string_view>
#include <type_traits>

#include <vantage/geometry.hpp>

#include "core/errors.hpp"
#include "core/text.hpp"

// Numbers as people type them.

namespace vantage::cli {

/// World units. Fixed holds a little more.
inline constexpr double longest_length = 8'000'000;

/// Decimal, whatever zeros it begins with. Spaces around it and a plus sign do no harm.
template <class T>
Result<T> parse_number(std::string_view text, T least, T most) {
    std::string_view digits = trimmed(text);
    if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);

    T value{};
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(end - digits.size(), end, value);
    if (error != std::errc{} || stop != end || !(value >= least && value <= most)) {
        return fail("'{}' is not a {} from {} to {}", text, std::is_integral_v<T> ? "whole number" : "number", least,
                    most);
    }
    return value;
}

inline Result<Vec2> parse_point(std::string_view text) {
    if (std::ranges::count(text, ',') != 1) {
        return fail("'{}' is not two numbers with one comma between them, such as 1200,850.5", text);
    }
    const auto x = parse_number(text.substr(0, text.find(',')), -longest_length, longest_length);
    const auto y = parse_number(text.substr(text.find(',') + 1), -longest_length, longest_length);
    VANTAGE_TRY(x);
    VANTAGE_TRY(y);
    return Vec2{static_cast<float>(*x), static_cast<float>(*y)};
}

}  // namespace vantage::cli
