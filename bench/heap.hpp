#pragma once

#include <cstdlib>
#include <limits>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace vantage::bench {

/// What the process has allocated and not freed. It is not a number where the C library cannot say.
inline double heap_mebibytes() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
#else
    return std::numeric_limits<double>::quiet_NaN();
#endif
}

}  // namespace vantage::bench
