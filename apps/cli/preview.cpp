#include <vantage/games/pictures.hpp>

#include "core/errors.hpp"
#include "play.hpp"

namespace vantage::cli {

Result<> preview(const PictureOptions& options, Diagnostics& warnings) {
    const auto match = start_match(options, {}, warnings);
    VANTAGE_TRY(match);
    const auto image = draw_preview(match->map, match->game, options.size);
    VANTAGE_TRY(image);
    const auto path = save_picture(options, *image);
    VANTAGE_TRY(path);
    fmt::print("The preview is in {}\n", *path);
    return {};
}

}  // namespace vantage::cli
