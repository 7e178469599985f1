#pragma once

#include <ostream>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include <gmock/gmock.h>

#include <vantage/geometry.hpp>
#include <vantage/result.hpp>

namespace vantage {

inline void PrintTo(const Problem& problem, std::ostream* out) {
    *out << problem.text();
}

inline void PrintTo(Cell cell, std::ostream* out) {
    *out << '(' << cell.x << ", " << cell.y << ')';
}

/// The value of a call that must succeed. Otherwise the test ends, with the reason.
template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error{result.error().text()};
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// The message of a call that must fail. Otherwise the test ends.
template <class T>
std::string refusal(const Result<T>& result) {
    if (result) throw std::runtime_error{"the call succeeded, but should have been refused"};
    return result.error().text();
}

}  // namespace vantage
