#pragma once

#include <gtest/gtest.h>

#include "../../examples/thread_pool.hpp"

namespace vantage {

/// Real threads, which count their calls and hold the library to its side of the bargain.
struct LentThreads {
    explicit LentThreads(int size) : pool{size}, count{size} {}

    Threads threads() {
        return {count, [this](int tasks, const Threads::Task& task) {
                    EXPECT_TRUE(tasks >= 2 && tasks <= count) << tasks;
                    ++calls;
                    pool.parallel_for(tasks, task);
                }};
    }

    ThreadPool pool;
    int count;
    int calls = 0;
};

}  // namespace vantage
