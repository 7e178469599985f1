#pragma once

#include <cstdlib>
#include <iostream>
#include <type_traits>
#include <utility>

#include <vantage/result.hpp>

/// A call that fails says why, and changes nothing. Here, that would be the end.
template <class T>
T or_exit(vantage::Result<T> result) {
    if (!result) {
        std::cerr << result.error().text() << '\n';
        std::exit(EXIT_FAILURE);
    }
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}
