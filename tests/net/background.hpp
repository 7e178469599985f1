#pragma once

#include <chrono>
#include <csignal>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/program.hpp"
#include "table.hpp"

namespace vantage::net {

/// The real program, running beside the test in a shell's folder. It never outlives the test.
class Background {
public:
    /// While waiting for it, the test does `meanwhile`.
    Background(
        const Shell& shell, std::string_view arguments, std::string_view environment = {},
        std::function<void()> meanwhile = [] { std::this_thread::sleep_for(Duration{5}); })
        : shell_{shell}, name_{fmt::format(".{}", ++count)}, meanwhile_{std::move(meanwhile)} {
        shell.put(name_ + ".out", "");
        shell.put(name_ + ".err", "");
        const std::string line = shell.command_line(arguments, environment, name_);
        process_ = fork();
        if (process_ < 0) throw std::runtime_error{"cannot start a process"};
        if (process_ > 0) return;
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
        _exit(127);
    }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() {
        if (has_ended()) return;
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }

    std::string out() const { return shell_.text(name_ + ".out"); }
    std::string err() const { return shell_.text(name_ + ".err"); }

    /// Returns false if it ended without printing that so many times, to either stream.
    bool prints(std::string_view text, int times = 1) {
        const auto has_printed = [&] {
            const std::string all = out() + err();
            int found = 0;
            for (std::size_t at = all.find(text); at != std::string::npos; at = all.find(text, at + 1)) ++found;
            return found >= times;
        };
        repeat_until([&] { return has_printed() || has_ended(); }, meanwhile_);
        return has_printed();
    }

    Outcome finish() {
        repeat_until([&] { return has_ended(); }, meanwhile_);
        return {WIFEXITED(*status_) ? WEXITSTATUS(*status_) : -1, out(), err()};
    }

    /// It keeps its port, and says no more.
    void pause() const { kill(process_, SIGSTOP); }

    Outcome interrupt(int signal) {
        if (!has_ended()) kill(process_, signal);
        return finish();
    }

private:
    static inline int count = 0;

    bool has_ended() {
        if (int status = 0; !status_ && waitpid(process_, &status, WNOHANG) == process_) status_ = status;
        return status_.has_value();
    }

    const Shell& shell_;
    std::string name_;
    std::function<void()> meanwhile_;
    pid_t process_ = 0;
    std::optional<int> status_;
};

}  // namespace vantage::net
