#pragma once

#include <cstdlib>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include <vantage/files.hpp>

#include "support/pictures.hpp"
#include "support/results.hpp"
#include "support/scratch.hpp"

namespace vantage {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs the real program in a folder of its own.
class Shell : public ScratchFolder {
public:
    /// Both are as typed at a shell. The environment is such as "NAME=value". The program takes the shell's place, and
    /// writes to `name`.out and `name`.err.
    std::string command_line(std::string_view arguments, std::string_view environment, std::string_view name) const {
        // A sanitizer's usual exit status would pass for a refusal.
        return fmt::format(
            "cd '{0}' && exec env ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 {1} '{2}' >{3}.out 2>{3}.err "
            "</dev/null {4}",
            path().string(), environment, VANTAGE_PROGRAM, name, arguments);
    }

    Outcome vantage(std::string_view arguments, std::string_view environment = {}) const {
        const int status = std::system(command_line(arguments, environment, "").c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, text(".out"), text(".err")};
    }

    /// Ends the test, with the program's message, unless it succeeds.
    Outcome succeed(std::string_view arguments, std::string_view environment = {}) const {
        Outcome outcome = vantage(arguments, environment);
        if (outcome.status != 0) throw std::runtime_error{fmt::format("vantage {}: {}", arguments, outcome.err)};
        return outcome;
    }

    std::string text(std::string_view name) const { return text_of(must(read_file(*this / name, 1 << 26))); }
    Image picture(std::string_view name) const { return decode_png(bytes_of(text(name))); }
};

}  // namespace vantage
