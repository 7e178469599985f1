#include "play.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include <unistd.h>

#include <vantage/files.hpp>
#include <vantage/png.hpp>
#include <vantage/search_path.hpp>

#include "core/errors.hpp"

namespace vantage::cli {

namespace fs = std::filesystem;

Result<> check_output_path(const std::string& path, const std::string& what) {
    std::error_code is_missing;
    const fs::file_status old = fs::status(path, is_missing);
    const fs::path folder = fs::path{path}.has_parent_path() ? fs::path{path}.parent_path() : ".";
    if (fs::is_directory(old)) return fail(Problem{"this is a folder; name a file for " + what, path});
    if (!fs::is_directory(folder, is_missing)) return fail(Problem{"there is no such folder for " + what, path});
    if (access(fs::exists(old) ? path.c_str() : folder.c_str(), W_OK) != 0) {
        return fail(Problem{"cannot write: " + std::generic_category().message(errno), path});
    }
    return {};
}

Result<> check_picture_path(const std::string& path) {
    if (path.empty()) return {};
    VANTAGE_TRY(check_output_path(path, "the picture"));
    std::error_code is_missing;
    if (!fs::is_regular_file(path, is_missing) || folded_name(path).ends_with(".png")) return {};

    constexpr std::string_view signature = "\x89PNG";
    const auto start = read_file_part(path, 0, signature.size());
    VANTAGE_TRY(start);
    if (start->empty() || std::ranges::equal(*start, std::as_bytes(std::span{signature}))) return {};
    return fail(Problem{"this is not a PNG, so the picture will not replace it", path});
}

Result<OpenedMap> open_chosen_map(const PictureOptions& picture, Diagnostics& warnings) {
    VANTAGE_TRY(check_picture_path(picture.out));
    return open_map_or_built_in(picture.map, picture.seed, warnings);
}

Result<Match> start_match(OpenedMap opened, const PictureOptions& picture, const GameOptions& options,
                          Diagnostics& warnings) {
    auto game = opened.start(opened.map, options, warnings);
    VANTAGE_TRY(game);
    if (picture.draws_backdrop) game->picture = {};
    return Match{std::move(opened.map), std::move(*game)};
}

Result<Match> start_match(const PictureOptions& picture, const GameOptions& options, Diagnostics& warnings) {
    auto opened = open_chosen_map(picture, warnings);
    VANTAGE_TRY(opened);
    return start_match(std::move(*opened), picture, options, warnings);
}

Result<std::string> save_picture(const PictureOptions& picture, const Image& image) {
    const auto bytes = encode_png(image);
    VANTAGE_TRY(bytes);
    VANTAGE_TRY(write_file(picture.out, *bytes));
    return printable(std::filesystem::absolute(picture.out).string());
}

Result<Position> playable_position(Vec2 point, const Terrain& terrain) {
    const Rect area = terrain.playable;
    if (area.contains(point)) return Position::from_floats({point.x, point.y});
    return fail("--at {},{} is outside the playable area, which runs from {},{} up to {},{}", point.x, point.y,
                area.min.x, area.min.y, area.max.x, area.max.y);
}

double fraction_of(const BitPlane& plane) {
    return static_cast<double>(plane.count()) / static_cast<double>(plane.size().cell_count());
}

}  // namespace vantage::cli
