#pragma once

#include <functional>

namespace vantage {

inline constexpr int max_threads = 256;

/// The host's threads, lent to a call that has much to do. The library starts none of its own, and its results do not
/// depend on how many there are. docs/threads.md is the guide.
struct Threads {
    using Task = std::function<void(int index)>;

    int count = 1;  ///< From 1 to max_threads: how many tasks can run at once, on the calling thread too.

    /// Runs `task(0)` to `task(tasks - 1)`, once each, in any order and on any threads, and returns when all have.
    /// There are from 2 to `count` of them, and none waits for another. It must not throw.
    std::function<void(int tasks, const Task& task)> parallel_for;
};

}  // namespace vantage
