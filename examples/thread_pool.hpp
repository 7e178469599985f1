#pragma once

#include <barrier>
#include <thread>
#include <vector>

#include <vantage/threads.hpp>

/// The least that a host needs in order to lend its threads. An engine would use the job system that it has.
class ThreadPool {
public:
    /// The count includes the calling thread.
    explicit ThreadPool(int count) : count_{count}, barrier_{count} {
        for (int index = 1; index < count; ++index) workers_.emplace_back([this, index] { work(index); });
    }
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    ~ThreadPool() {
        task_ = nullptr;
        barrier_.arrive_and_wait();
        for (std::thread& worker : workers_) worker.join();
    }

    void parallel_for(int tasks, const vantage::Threads::Task& task) {
        tasks_ = tasks;
        task_ = &task;
        barrier_.arrive_and_wait();
        run_share(0);
    }

    vantage::Threads lend() {
        return {count_, [this](int tasks, const vantage::Threads::Task& task) { parallel_for(tasks, task); }};
    }

private:
    void work(int index) {
        for (barrier_.arrive_and_wait(); task_ != nullptr; barrier_.arrive_and_wait()) run_share(index);
    }

    void run_share(int first) {
        for (int index = first; index < tasks_; index += count_) (*task_)(index);
        barrier_.arrive_and_wait();
    }

    int count_;
    int tasks_ = 0;
    const vantage::Threads::Task* task_ = nullptr;
    std::barrier<> barrier_;
    std::vector<std::thread> workers_;
};
