// vantage-fuzz-seeds           Runs every seed through its target. This is an ordinary test.
// vantage-fuzz-seeds FOLDER    Writes FOLDER/TARGET/seeds/ and FOLDER/TARGET/dictionary.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>

#include <fmt/format.h>

#include "target.hpp"

namespace vantage::fuzz {
namespace {

namespace fs = std::filesystem;

/// The short string literals of a source file, but for its #include lines. Any key or tag is among them.
void add_literals(const fs::path& file, std::set<std::string>& literals) {
    const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~' && letter != '\\'; };
    std::ifstream in{file};
    for (std::string line; std::getline(in, line);) {
        if (line.starts_with('#')) continue;
        for (std::size_t open = line.find('"'); open != std::string::npos;) {
            const std::size_t close = line.find('"', open + 1);
            if (close == std::string::npos) break;
            const std::string text = line.substr(open + 1, close - open - 1);
            if (text.size() > 1 && text.size() < 40 && std::ranges::all_of(text, is_plain)) literals.insert(text);
            open = line.find('"', close + 1);
        }
    }
}

std::set<std::string> dictionary_of(const Target& target) {
    std::set<std::string> words{"\\x0A@@\\x0A", R"(\xEF\xBB\xBF)"};
    for (const std::string_view source : target.sources) {
        const fs::path path = fs::path{VANTAGE_SOURCE} / source;
        require(fs::exists(path), fmt::format("{} exists", source));
        if (!fs::is_directory(path)) {
            add_literals(path, words);
            continue;
        }
        for (const auto& entry : fs::recursive_directory_iterator{path}) {
            if (entry.path().extension() == ".cpp") add_literals(entry.path(), words);
        }
    }
    return words;
}

void write_seeds(const Target& target, const fs::path& folder) {
    fs::remove_all(folder / "seeds");
    fs::create_directories(folder / "seeds");
    for (int number = 0; const std::string& seed : target.seeds()) {
        std::ofstream{folder / "seeds" / std::to_string(number++), std::ios::binary} << seed;
    }
    std::ofstream dictionary{folder / "dictionary"};
    for (const std::string& word : dictionary_of(target)) dictionary << '"' << word << "\"\n";
}

bool accepts_its_seeds(const Target& target) {
    const Inputs seeds = target.seeds();
    std::size_t accepted = 0;
    for (std::size_t number = 0; number < seeds.size(); ++number) {
        if (target.run(seeds[number])) {
            ++accepted;
        } else {
            fmt::print(stderr, "{}: seed {} is refused\n", target.name, number);
        }
    }
    fmt::print(stderr, "{}: {} seeds, {} words\n", target.name, accepted, dictionary_of(target).size());
    return accepted > 0 && accepted == seeds.size();
}

}  // namespace
}  // namespace vantage::fuzz

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): that fails the test, with the reason.
    using namespace vantage::fuzz;
    const Targets targets = all_targets();
    if (count < 2) return std::ranges::count_if(targets, accepts_its_seeds) == std::ssize(targets) ? 0 : 1;
    for (const Target& target : targets) write_seeds(target, std::filesystem::path{arguments[1]} / target.name);
    return 0;
}
