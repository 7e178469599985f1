#pragma once

#include <sstream>

#include "program.hpp"

namespace vantage {

/// A strip of ten cells, each 10 units wide, with player 0 connected and its scout at the west end.
inline constexpr std::string_view strip = R"({"do":"grid","cell_size":10,"size":[10,1]}
{"do":"connect","player":0}
{"do":"spawn","name":"scout","owner":0,"at":[5,5],"sight":20}
)";

/// Runs the lines that do not begin with "=>", and expects the answers to be those that do.
inline void expect_dialogue(const Shell& shell, std::string_view dialogue, std::string_view opening = strip) {
    std::string script{opening};
    std::string answers;
    std::istringstream lines{std::string{dialogue}};
    for (std::string line; std::getline(lines >> std::ws, line);) {
        line.starts_with("=> ") ? answers += line.substr(3) + '\n' : script += line + '\n';
    }
    shell.put("script", script);
    EXPECT_EQ(shell.succeed("script script").out, answers);
}

}  // namespace vantage
