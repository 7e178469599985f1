#pragma once

#include <stdexcept>
#include <type_traits>
#include <utility>

#include <vantage/result.hpp>

namespace vantage {

/// The value of a call that must succeed. Otherwise the test or the benchmark ends, with the reason.
template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error{result.error().text()};
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace vantage
