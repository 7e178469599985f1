#include "in_order.hpp"

#include <algorithm>
#include <condition_variable>
#include <csignal>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace vantage::check {
namespace {

#ifndef _WIN32
/// Threads that begin while one lives never take a signal that would end the process. write_file() holds those back in
/// its own thread only, so another that took one would leave the draft behind.
class EndingsBlocked {
public:
    EndingsBlocked() {
        sigset_t endings;
        sigemptyset(&endings);
        for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ}) sigaddset(&endings, signal);
        pthread_sigmask(SIG_BLOCK, &endings, &before_);
    }
    EndingsBlocked(const EndingsBlocked&) = delete;
    EndingsBlocked& operator=(const EndingsBlocked&) = delete;
    ~EndingsBlocked() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};
#endif

class Crew {
public:
    explicit Crew(const Batch& batch) : batch_{batch}, slots_(results_ahead * batch.threads) {}

    void run() {
        // Leaving this scope, by an exception too, asks the threads to stop and waits for them.
        std::vector<std::jthread> threads;
        try {
#ifndef _WIN32
            const EndingsBlocked inherited;
#endif
            while (threads.size() < std::min<std::size_t>(batch_.threads, batch_.count)) {
                threads.emplace_back([this](const std::stop_token& stop) { serve(stop); });
            }
        } catch (const std::system_error&) {
            if (threads.empty()) throw;  // Under a cap on memory, fewer threads give the same results.
        }
        for (std::size_t number = 0; number < batch_.count; ++number) {
            const Slot slot = collect();
            if (slot.error) std::rethrow_exception(slot.error);
            slot.rest();
        }
    }

private:
    struct Slot {
        std::function<void()> rest;
        std::exception_ptr error;
    };

    void serve(const std::stop_token& stop) {
        std::unique_lock lock{mutex_};
        const auto has_room = [&] { return begun_ < collected_ + slots_.size(); };
        while (changed_.wait(lock, stop, has_room) && !stop.stop_requested() && begun_ < batch_.count) {
            const std::size_t number = begun_++;
            lock.unlock();
            Slot slot;
            try {
                slot.rest = batch_.work(number);
            } catch (...) {
                slot.error = std::current_exception();
            }
            lock.lock();
            slots_[number % slots_.size()] = std::move(slot);
            ++done_;
            changed_.notify_all();
        }
    }

    Slot collect() {
        std::unique_lock lock{mutex_};
        Slot& next = slots_[collected_ % slots_.size()];
        while (!next.rest && !next.error) {
            const std::size_t done = done_;
            lock.unlock();
            if (batch_.on_progress) batch_.on_progress(done);
            lock.lock();
            changed_.wait(lock, [&] { return done_ != done; });
        }
        ++collected_;
        changed_.notify_all();
        return std::exchange(next, {});
    }

    const Batch& batch_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<Slot> slots_;  ///< A ring.
    std::size_t begun_ = 0;
    std::size_t done_ = 0;
    std::size_t collected_ = 0;
};

}  // namespace

void run_in_order(const Batch& batch) {
    Crew{batch}.run();
}

}  // namespace vantage::check
