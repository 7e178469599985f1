#pragma once

#include <ostream>
#include <stdexcept>
#include <string>

#include <gmock/gmock.h>

#include <vantage/geometry.hpp>
#include <vantage/result.hpp>

#include "must.hpp"

namespace vantage {

inline void PrintTo(const Problem& problem, std::ostream* out) {
    *out << problem.text();
}

inline void PrintTo(Cell cell, std::ostream* out) {
    *out << '(' << cell.x << ", " << cell.y << ')';
}

/// The message of a call that must fail. Otherwise the test ends.
template <class T>
std::string refusal(const Result<T>& result) {
    if (result) throw std::runtime_error{"the call succeeded, but should have been refused"};
    return result.error().text();
}

}  // namespace vantage
