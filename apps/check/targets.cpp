#include "targets.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <set>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include <vantage/code_page.hpp>
#include <vantage/files.hpp>
#include <vantage/search_path.hpp>

#include "core/byte_reader.hpp"
#include "files/file_part.hpp"
#include "files/folded_name.hpp"
#include "open/left_out.hpp"

#ifdef VANTAGE_FORMAT_GENERALS
#include <vantage/formats/generals_data.hpp>
#endif
#ifdef VANTAGE_FORMAT_TILED
#include <vantage/formats/tiled.hpp>
#endif

namespace vantage::check {
namespace {

namespace fs = std::filesystem;

bool has_ending(const fs::path& path, std::initializer_list<std::string_view> endings) {
    return std::ranges::count(endings, folded_name(path.extension().string())) > 0;
}

std::vector<std::byte> first_bytes(const fs::path& path, std::size_t count) {
    std::error_code error;
    if (!fs::is_regular_file(path, error)) return {};  // A pipe can be read only once.
    return read_file_part(path, 0, count).value_or(std::vector<std::byte>{});
}

/// Content alone cannot say: a damaged map may hold anything, and a backup or a file of scripts begins as a map does.
bool is_meant_as_map(const fs::path& path) {
    if (has_ending(path, {".map", ".w3m", ".w3x", ".tmx", ".tmj", ".big"})) return true;
#ifdef VANTAGE_FORMAT_TILED
    if (has_ending(path, {".json", ".xml"})) {
        // A tileset in JSON has the size of its tiles, as a map does, but no layers.
        const std::vector<std::byte> start = first_bytes(path, 64 << 10);
        std::string narrow{as_text(start)};
        std::erase(narrow, '\0');  // In UTF-16, one goes with each letter.
        const bool has_layers = narrow.find(R"("layers")") != std::string::npos;
        return tiled::is_map(start) && (has_layers || has_ending(path, {".xml"}));
    }
#else
    if (has_ending(path, {".json", ".xml"})) return !check_not_left_out(path, as_text(first_bytes(path, 64 << 10)));
#endif
    return false;
}

bool is_part_of_unpacked_map(const fs::path& path) {
    const std::string name = folded_name(path.filename().string());
    return name == "war3map.w3i" || name == "war3map.w3e";
}

/// Such as a link to "..", by which a search would leave the folder that was asked for.
bool leads_above_itself(const fs::path& path) {
    std::error_code error;
    if (!fs::is_symlink(path, error)) return false;
    const fs::path end = fs::canonical(path, error);
    return !error && std::ranges::mismatch(end, fs::canonical(path.parent_path(), error)).in1 == end.end();
}

bool is_worth_a_visit(const fs::path& path) {
    if (path.filename().string().starts_with('.')) return false;
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::is_directory(status)) return !leads_above_itself(path);
    return !fs::is_other(status) && is_meant_as_map(path);
}

/// A member's whole path, as a part of a file's name that any system allows, and that no other member's gives.
std::string flattened(std::string_view member) {
    constexpr std::string_view reserved = R"(%+:*?"<>|)";
    const bool is_utf8 = CodePage::open("UTF-8").value().decode(member) == member;
    std::string flat;
    for (const unsigned char letter : member) {
        if (letter == '/' || letter == '\\') {
            flat += '+';
        } else if (letter < ' ' || (letter >= 0x80 && !is_utf8) ||
                   reserved.find(static_cast<char>(letter)) != std::string_view::npos) {
            flat += fmt::format("%{:02X}", letter);
        } else {
            flat += static_cast<char>(letter);
        }
    }
    return flat;
}

class MapSearch {
public:
    void add(const fs::path& root) {
        for (waiting_ = {root}; !waiting_.empty();) {
            const fs::path path = std::move(waiting_.back());
            waiting_.pop_back();
            std::error_code error;
            const fs::path real = fs::canonical(path, error);
            if (!seen_.insert(error ? path.string() : real.string()).second) continue;
            fs::is_directory(path, error) ? add_folder(path) : add_file(path);
        }
    }

    std::vector<Target> targets;

private:
    void add_folder(const fs::path& folder) {
        std::vector<fs::path> entries;
        std::error_code error;
        for (fs::directory_iterator entry{folder, error}; !error && entry != end(entry); entry.increment(error)) {
            entries.push_back(entry->path());
        }
        if (error) {
            targets.push_back(
                {.path = folder.string(), .problem = Problem{"cannot read the folder: " + error.message()}});
        } else if (has_ending(folder, {".w3m", ".w3x"}) || std::ranges::any_of(entries, is_part_of_unpacked_map)) {
            targets.push_back({folder.string()});
        } else {
            std::ranges::sort(entries, std::greater{});
            std::ranges::copy_if(entries, std::back_inserter(waiting_), is_worth_a_visit);
        }
    }

    void add_file(const fs::path& path) {
#ifdef VANTAGE_FORMAT_GENERALS
        if (generals::is_archive(first_bytes(path, 4))) {
            SearchPath archive;
            Diagnostics none;
            const auto maps =
                generals::add_data(archive, path, none).and_then([&] { return archive.list("", ".map"); });
            if (!maps) targets.push_back({.path = path.string(), .problem = maps.error()});
            for (const StoredFile& map : maps.value_or(std::vector<StoredFile>{})) {
                if (map.member) targets.push_back({path.string(), map.member->name});
            }
            return;
        }
#endif
        targets.push_back({path.string()});
    }

    std::vector<fs::path> waiting_;  ///< The next is last.
    std::set<std::string> seen_;
};

}  // namespace

std::string Target::label() const {
    return member.empty() ? path : path + ": " + member;
}

std::string Target::acceptances_path() const {
    // A folder may be named as "map.w3x/", or as ".".
    fs::path map = path;
    if (std::error_code error; map.filename().empty() || map.filename() == "." || map.filename() == "..") {
        map = fs::canonical(map, error);
    }
    return fmt::format("{}{}{}.accepted", map.string(), member.empty() ? "" : ".", flattened(member));
}

std::vector<Target> find_targets(std::span<const std::string> paths) {
    MapSearch search;
    for (const std::string& path : paths) search.add(path);
    return std::move(search.targets);
}

Diagnostics paths_without_maps(std::span<const std::string> paths) {
    // Each is searched by itself, since its maps may also be another's.
    Diagnostics warnings;
    for (const std::string& path : paths) {
        if (find_targets({&path, 1}).empty()) warnings.push_back({"there is no map in it", path});
    }
    return warnings;
}

}  // namespace vantage::check
