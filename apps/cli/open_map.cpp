#include "open_map.hpp"

#include <algorithm>
#include <filesystem>
#include <memory>

#include <vantage/search_path.hpp>

#include "core/errors.hpp"

#ifdef VANTAGE_FORMAT_GENERALS
#include <vantage/formats/generals.hpp>
#include <vantage/games/generals.hpp>
#endif

namespace vantage::cli {

#ifdef VANTAGE_FORMAT_GENERALS
namespace {

namespace fs = std::filesystem;

/// MAP is a file, the folder of the same name that holds one, or a name within the game data.
Result<StoredFile> locate_map(const fs::path& path, const SearchPath& game_data, bool has_data) {
    std::error_code error;
    Result<std::optional<StoredFile>> found;
    if (fs::is_directory(path, error)) {
        SearchPath folder;
        folder.add_folder(path);
        const std::string name = fs::canonical(path, error).filename().string() + ".map";
        found = folder.find(name);
        if (found && !*found)
            return fail(Problem{fmt::format("this is a folder, and it holds no {}", name), path.string()});
    } else if (!fs::exists(path, error)) {
        found = game_data.find(path.string());
        if (found && !*found && has_data)
            return fail(Problem{"there is no such file, here or in the game data", path.string()});
    }
    VANTAGE_TRY(found);
    return found->value_or(StoredFile{path});  // If it is not there, reading it says why.
}

std::string stem_of(const StoredFile& file) {
    const std::string name = file.member ? file.member->name : file.path.filename().string();
    return fs::path{name.substr(name.find_last_of("/\\") + 1)}.stem().string();
}

void add_within(Diagnostics& warnings, const Diagnostics& found, const StoredFile& file) {
    for (const Problem& warning : found) warnings.push_back(warning.within(file.label()));
}

/// Their INI files are another language, with macros.
bool is_of_a_later_game(const Map& map) {
    return std::ranges::any_of(map.source.chunks, [](const Source::Chunk& chunk) {
        return chunk.name == "HeightMapData" && chunk.version >= 5;
    });
}

Result<OpenedMap> open_generals(const MapRequest& request, const StoredFile& file, std::span<const std::byte> bytes,
                                const SearchPath& search, Diagnostics& warnings) {
    auto code_page = CodePage::open(request.encoding.empty() ? generals::default_encoding : request.encoding);
    if (!code_page) return fail(code_page.error().within("--encoding"));
    Diagnostics found;
    auto map = generals::read_map(bytes, *code_page, found);
    if (!map) return fail(map.error().within(file.label()));
    add_within(warnings, found, file);
    if (map->name.empty()) map->name = stem_of(file);

    // A slip in an INI file must not hide what the map itself holds, so its problems wait until a game starts.
    Diagnostics data_warnings;
    const bool is_later = is_of_a_later_game(*map);
    const auto data = std::make_shared<const Result<generals::GameData>>(
        is_later ? generals::GameData::known_by_name()
                 : generals::read_game_data(search, file, *code_page, data_warnings));
    if (*data) map->terrain.water_color = (*data)->water_color.value_or(map->terrain.water_color);

    const bool lacks_data = request.data.empty();
    const auto start = [=](const Map& opened, const GameOptions& options, Diagnostics& start_warnings) -> Result<Game> {
        start_warnings.insert(start_warnings.end(), data_warnings.begin(), data_warnings.end());
        VANTAGE_TRY(*data);
        Diagnostics noted;
        auto match = generals::start_match(opened, **data, options, noted);
        for (Problem& warning : noted) {
            if (warning.what.find("game data") == std::string::npos) continue;
            if (is_later) warning.what += "; the INI files of this map's game are not read";
            if (lacks_data && !is_later) warning.what += "; see --data";
        }
        add_within(start_warnings, noted, file);
        if (!match) return fail(match.error().within(file.label()));
        return std::move(match->game);
    };
    return OpenedMap{std::move(*map), start};
}

}  // namespace

Result<OpenedMap> open_map(const MapRequest& request, Diagnostics& warnings) {
    SearchPath search;
    for (const std::string& path : request.data) VANTAGE_TRY(generals::add_data(search, path, warnings));

    const auto file = locate_map(request.path, search, !request.data.empty());
    VANTAGE_TRY(file);
    const auto bytes = file->read(generals::max_map_size);
    VANTAGE_TRY(bytes);

    if (generals::is_map(*bytes)) return open_generals(request, *file, *bytes, search, warnings);
    if (generals::is_archive(*bytes)) {
        return fail(Problem{"this is an archive; give it as --data, and a name such as Maps/Name/Name.map as the map",
                            file->label()});
    }
    return fail(Problem{bytes->empty() ? "the file is empty"
                                       : "this is not a map that Vantage knows; it reads those of Generals, Zero Hour "
                                         "and the later SAGE games, which begin with CkMp, EAR or ZL1 to ZL9",
                        file->label()});
}

#else

Result<OpenedMap> open_map(const MapRequest& request, Diagnostics& /*warnings*/) {
    return fail(Problem{"this build of Vantage leaves out every map format", request.path});
}

#endif

}  // namespace vantage::cli
