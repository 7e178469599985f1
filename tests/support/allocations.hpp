#pragma once

#include <cstddef>

namespace vantage {

/// How often `new` has been called. A program that asks must also build allocations.cpp.
std::size_t allocation_count();

}  // namespace vantage
