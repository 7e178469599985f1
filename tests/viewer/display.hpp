#pragma once

#include <array>
#include <csignal>
#include <functional>

#include <sys/prctl.h>
#include <unistd.h>

#include "cli/program.hpp"
#include "files/file_part.hpp"

namespace vantage::viewer {

/// An X server of the test's own, whose screen is a file.
class Display {
public:
    static constexpr GridSize size{800, 500};

    explicit Display(const Shell& shell) : shell_{shell} {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) throw std::runtime_error{"cannot make a pipe"};
        const std::string command =
            fmt::format("exec Xvfb -displayfd {} -screen 0 {}x{}x24 -fbdir '{}' -nocursor -noreset -nolisten tcp",
                        ends[1], size.width, size.height, shell.path().string());
        server_ = fork();
        if (server_ < 0) throw std::runtime_error{"cannot start a process"};
        if (server_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGTERM);
            execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
            _exit(127);
        }
        close(ends[1]);
        for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) name_ += digit;
        close(ends[0]);
        if (name_ == ":") throw std::runtime_error{"Xvfb did not start; see scripts/install-packages"};
    }
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display() {
        kill(server_, SIGTERM);
        waitpid(server_, nullptr, 0);
    }

    /// For a program that is to use it.
    std::string environment() const {
        return fmt::format(
            "DISPLAY={} SDL_VIDEODRIVER=x11 XDG_CONFIG_HOME='{}' ASAN_OPTIONS=exitcode=99:detect_leaks=0", name_,
            shell_.path().string());
    }

    /// Real keys and clicks, in the words of xdotool.
    void send(std::string_view input) const {
        if (std::system(fmt::format("DISPLAY={} xdotool {}", name_, input).c_str()) != 0)
            throw std::runtime_error{"xdotool failed"};
    }

    /// The file is an XWD picture, which ends with its pixels.
    Color pixel(Cell at) const {
        const std::filesystem::path file = shell_ / "Xvfb_screen0";
        const std::uint64_t first = std::filesystem::file_size(file) - 4 * size.cell_count();
        const auto bgr = must(read_file_part(file, first + 4 * (at.y * size.width + at.x), 3));
        return {std::to_integer<std::uint8_t>(bgr[2]), std::to_integer<std::uint8_t>(bgr[1]),
                std::to_integer<std::uint8_t>(bgr[0])};
    }

private:
    const Shell& shell_;
    std::string name_ = ":";
    pid_t server_ = 0;
};

}  // namespace vantage::viewer
