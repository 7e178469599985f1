#include "play.hpp"

#include <filesystem>
#include <system_error>
#include <utility>

#include <vantage/files.hpp>
#include <vantage/games/generic.hpp>
#include <vantage/png.hpp>
#include <vantage/sandbox.hpp>

#include "core/errors.hpp"

namespace vantage::cli {

Result<Match> start_match(const PictureOptions& picture, const GameOptions& options, Diagnostics& warnings) {
    std::error_code is_missing;
    if (std::filesystem::equivalent(picture.map.path, picture.out, is_missing)) {
        return fail(Problem{"--out names the map itself, which the picture would replace", picture.out});
    }
    auto opened = picture.map.path.empty() ? OpenedMap{sandbox::built_in_map(picture.seed), generic::start_game}
                                           : open_map(picture.map, warnings);
    VANTAGE_TRY(opened);
    auto game = opened->start(opened->map, options, warnings);
    VANTAGE_TRY(game);
    return Match{std::move(opened->map), std::move(*game)};
}

Result<std::string> save_picture(const PictureOptions& picture, const Image& image) {
    const auto bytes = encode_png(image);
    VANTAGE_TRY(bytes);
    VANTAGE_TRY(write_file(picture.out, *bytes));
    return printable(std::filesystem::absolute(picture.out).string());
}

double fraction_of(const BitPlane& plane) {
    return static_cast<double>(plane.count()) / static_cast<double>(plane.size().cell_count());
}

}  // namespace vantage::cli
