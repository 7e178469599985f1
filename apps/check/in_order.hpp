#pragma once

#include <cstddef>
#include <functional>

namespace vantage::check {

struct Batch {
    std::size_t count = 0;
    int threads = 1;

    /// Called on any thread, once for each number below `count`. It returns what is left to do on the calling thread,
    /// which does those in the order of their numbers. Only that part may write files, since Ctrl-C and its like go to
    /// the calling thread alone, and wait only while that one writes.
    std::function<std::function<void()>(std::size_t number)> work;

    /// Called on the calling thread, each time that it is about to wait.
    std::function<void(std::size_t done)> on_progress;
};

/// How many results may wait behind a slow one, for each thread. It is what bounds the memory.
inline constexpr std::size_t results_ahead = 16;

/// An exception from any part ends the batch when its turn comes, and is passed on.
void run_in_order(const Batch& batch);

}  // namespace vantage::check
