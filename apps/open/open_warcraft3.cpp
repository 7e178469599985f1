#include <filesystem>
#include <memory>
#include <system_error>

#include <vantage/formats/warcraft3.hpp>
#include <vantage/games/warcraft3.hpp>

#include "core/errors.hpp"
#include "map_formats.hpp"

namespace vantage {
namespace {

/// What a map needs in order to start, besides the Map.
struct Warcraft3Files {
    MapRequest request;
    warcraft3::Members map;
    warcraft3::Members game;                  ///< From --data.
    std::shared_ptr<warcraft3::Rules> rules;  ///< Of the latest match.
};

warcraft3::GameData read_warcraft3_data(const Warcraft3Files& files, Diagnostics& warnings, Diagnostics& of_the_map) {
    warcraft3::GameData data = warcraft3::GameData::stock();
    Diagnostics of_the_game;
    if (!warcraft3::read_tables(files.game, data, of_the_game) && !files.request.data.empty()) {
        of_the_game.push_back({"it has no table such as Units\\UnitBalance.slk, so the built-in facts are used"});
    }
    add_within(warnings, of_the_game, "--data");
    warcraft3::read_tables(files.map, data, of_the_map);
    warcraft3::read_changes(files.map, data, of_the_map);
    return data;
}

warcraft3::Artwork read_warcraft3_artwork(const Warcraft3Files& files, Diagnostics& warnings, Diagnostics& of_the_map) {
    Diagnostics of_the_game;
    auto artwork = files.request.data.empty() ? warcraft3::Artwork{} : warcraft3::Artwork{files.game, of_the_game};
    add_within(warnings, of_the_game, "--data");
    artwork.load_map(files.map, of_the_map);
    return artwork;
}

/// The types are read only now, so that a slip in them does not trouble a command that starts no game.
Result<Game> start_warcraft3(const std::shared_ptr<Warcraft3Files>& files, const Map& map, const GameOptions& options,
                             Diagnostics& warnings) {
    Diagnostics noted;
    auto match = warcraft3::start_match(map, read_warcraft3_data(*files, warnings, noted), options, noted);
    if (match) {
        match->game.picture = warcraft3::read_minimap(files->map, noted).value_or(Image{});
        match->rules.set_artwork(match->game, read_warcraft3_artwork(*files, warnings, noted));
    }
    add_within(warnings, noted, files->request.path);
    if (!match) return fail(match.error().within(files->request.path));
    files->rules = std::make_shared<warcraft3::Rules>(std::move(match->rules));
    return std::move(match->game);
}

bool claims_warcraft3(const std::filesystem::path& path, std::span<const std::byte> start) {
    if (warcraft3::is_archive(start)) return true;

    // Anything may come before an archive. And where there is no file or folder, opening it will say why.
    std::error_code error;
    if (std::filesystem::is_other(path, error)) return false;
    const auto members = warcraft3::Members::open(path);
    if (!members) return !std::filesystem::is_regular_file(path, error);
    const auto lacks = [&](std::string_view name) {
        const auto content = members->read(name, 0);
        return content && !*content;
    };
    return !start.empty() || !lacks("war3map.w3i") || !lacks("war3map.w3e");
}

Result<OpenedMap> open_warcraft3(const MapRequest& request, Diagnostics& warnings) {
    auto code_page = open_code_page(request, warcraft3::default_encoding);
    VANTAGE_TRY(code_page);
    auto members = warcraft3::Members::open(request.path);
    VANTAGE_TRY(members);
    const auto files = std::make_shared<Warcraft3Files>(Warcraft3Files{request, std::move(*members)});
    for (const std::string& path : request.data) VANTAGE_TRY(warcraft3::add_data(files->game, path, warnings));

    Diagnostics found;
    auto map = warcraft3::read_map(files->map, *code_page, found);
    if (!map) return fail(map.error().within(request.path));
    warcraft3::read_script(files->map, *map, found);
    add_within(warnings, found, request.path);
    return OpenedMap{std::move(*map), std::bind_front(start_warcraft3, files), [files] { return files->rules; }};
}

}  // namespace

const MapFormat warcraft3_format{"those of Warcraft III, which are MPQ archives in plain files",
                                 [](const std::filesystem::path& /*folder*/) { return std::string{"war3map.w3i"}; },
                                 claims_warcraft3, open_warcraft3};

}  // namespace vantage
