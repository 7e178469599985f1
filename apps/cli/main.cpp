#include <cstdio>
#include <exception>
#include <functional>
#include <memory>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "commands.hpp"

namespace vantage::cli {
namespace {

enum ExitStatus : int { success = 0, refused = 1, wrong_usage = 2 };

/// The parser, and the command that it chose.
struct CommandLine {
    CLI::App app{"Maps, fog of war and minimaps for real-time strategy games.", "vantage"};
    std::function<Result<>(Diagnostics&)> chosen;

    /// Returns the new command's parser, and the options for it to fill in.
    template <class Options>
    std::pair<CLI::App&, Options&> add(const char* name, const char* help,
                                       Result<> (*command)(const Options&, Diagnostics&)) {
        const auto options = std::make_shared<Options>();
        CLI::App* parser = app.add_subcommand(name, help);
        parser->callback([this, command, options] {
            chosen = [command, options](Diagnostics& warnings) { return command(*options, warnings); };
        });
        return {*parser, *options};
    }
};

/// Returns the MAP argument.
CLI::Option* add_map(CLI::App& parser, MapRequest& map) {
    parser.add_option("--data", map.data, "A game's data folder or archive; may be repeated")
        ->type_name("PATH")
        ->allow_extra_args(false);
    parser.add_option("--encoding", map.encoding, "The code page of the map's text")->type_name("NAME");
    return parser.add_option("MAP", map.path, "A map file")->type_name("FILE");
}

void add_info(CommandLine& line) {
    auto [parser, options] = line.add("info", "Say what a map holds", info);
    add_map(parser, options.map)->required();
    parser.add_flag("--json", options.json, "Print JSON");
}

void report(std::string_view severity, std::string_view text) {
    fmt::print(stderr, "vantage: {}: {}\n", severity, printable(text));
}

ExitStatus run_command_line(int argc, char** argv) {
    CommandLine line;
    line.app.set_version_flag("--version", "vantage " VANTAGE_VERSION);
    line.app.require_subcommand(0, 1);
    add_info(line);

    try {
        line.app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        line.app.exit(help);
        return success;
    } catch (const CLI::ParseError& error) {
        report("error", error.what());
        const auto commands = line.app.get_subcommands();
        fmt::print(stderr, "See 'vantage {}--help'.\n", commands.empty() ? "" : commands[0]->get_name() + " ");
        return wrong_usage;
    }
    if (!line.chosen) {
        fmt::print(stderr, "{}", line.app.help());
        return wrong_usage;
    }

    Diagnostics warnings;
    const Result<> outcome = line.chosen(warnings);
    const bool is_written = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    for (const Problem& warning : warnings) report("warning", warning.text());
    if (!outcome) report("error", outcome.error().text());
    if (!is_written) report("error", "cannot write to standard output");
    return outcome && is_written ? success : refused;
}

}  // namespace
}  // namespace vantage::cli

int main(int argc, char** argv) {
    try {
        return vantage::cli::run_command_line(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "vantage: error: %s\n", error.what());
        return vantage::cli::refused;
    }
}
