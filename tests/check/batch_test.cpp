#include <atomic>
#include <csignal>
#include <latch>
#include <new>
#include <stdexcept>

#include <gtest/gtest.h>

#include "check/in_order.hpp"
#include "check/verdict.hpp"

namespace vantage::check {
namespace {

TEST(Batch, ResultsKeepTheirOrderAndFewWaitBehindASlowOne) {
    constexpr std::size_t room = 3 * results_ahead;
    std::latch others_done{room - 1};
    std::atomic<std::size_t> begun = 0;
    std::size_t taken = 0;
    run_in_order({.count = 500, .threads = 3, .work = [&](std::size_t number) -> std::function<void()> {
                      ++begun;
                      if (number == 0) others_done.wait();
                      if (number > 0 && number < room) others_done.count_down();
                      return [&, number] {
                          EXPECT_EQ(number, taken++);
                          EXPECT_LE(begun.load(), taken + room);
                      };
                  }});
    EXPECT_EQ(taken, 500U);
}

#ifndef _WIN32
TEST(Batch, OnlyTheCallingThreadTakesASignalThatEndsTheProcess) {
    const auto blocked_count = [] {
        sigset_t blocked;
        pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
        int count = 0;
        for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) count += sigismember(&blocked, signal);
        return count;
    };
    const int before = blocked_count();
    run_in_order({.count = 6, .threads = 3, .work = [&](std::size_t /*number*/) -> std::function<void()> {
                      EXPECT_EQ(blocked_count(), 4);
                      return [&] { EXPECT_EQ(blocked_count(), before); };
                  }});
}
#endif

TEST(Batch, AnExceptionEndsItInItsTurn) {
    std::size_t taken = 0;
    const Batch batch{.count = 500, .threads = 3, .work = [&](std::size_t number) -> std::function<void()> {
                          if (number == 7) throw std::runtime_error{"seven"};
                          return [&] { ++taken; };
                      }};
    EXPECT_THROW(run_in_order(batch), std::runtime_error);
    EXPECT_EQ(taken, 7U);
}

TEST(Batch, AnExceptionWithinOneMapIsAFinding) {
    const Target target{"no-such.map"};
    const Verdict starved = verdict_on(target, {}, [](Inspection&) { throw std::bad_alloc{}; });
    ASSERT_EQ(starved.findings.size(), 1U);
    EXPECT_EQ(starved.file, "no-such.map");
    EXPECT_EQ(starved.findings[0].rule->name, "not-checked");
    EXPECT_EQ(starved.findings[0].message, "there was not enough memory to check it");

    const Verdict failed = verdict_on(target, {}, [](Inspection&) { throw std::length_error{"long"}; });
    EXPECT_EQ(failed.findings.at(0).message, "the check failed: long");
    EXPECT_EQ(verdict_on(target, {}).findings.at(0).rule->name, "unreadable");
}

}  // namespace
}  // namespace vantage::check
