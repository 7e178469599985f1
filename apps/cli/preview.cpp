#include <algorithm>
#include <utility>

#include <vantage/games/floor_plan.hpp>
#include <vantage/games/pictures.hpp>

#include "core/errors.hpp"
#include "play.hpp"

namespace vantage::cli {
namespace {

Result<Image> draw_building(OpenedMap opened, int size) {
    Map& map = opened.map;
    for (const Volume& volume : map.volumes) {
        if (!opened.is_structure(volume)) continue;
        const auto& brushes = std::get<Volume::Brushes>(volume.shape);
        map.walls.insert(map.walls.end(), brushes.begin(), brushes.end());
    }
    const Rect extent = map.terrain.previewed;
    const float margin = std::max({extent.width(), extent.height(), 512.0F}) / 50;
    const auto projection =
        Projection::create({extent.min - Vec2{margin, margin}, extent.max + Vec2{margin, margin}}, size);
    VANTAGE_TRY(projection);
    return draw_floor_plan(map, *projection);
}

Result<Image> draw_ground(OpenedMap opened, const PictureOptions& options, Diagnostics& warnings) {
    const auto match = start_match(std::move(opened), options, {}, warnings);
    VANTAGE_TRY(match);
    return draw_preview(match->map, match->game, options.size);
}

}  // namespace

Result<> preview(const PictureOptions& options, Diagnostics& warnings) {
    auto opened = open_chosen_map(options, warnings);
    VANTAGE_TRY(opened);
    const auto image = opened->is_structure ? draw_building(std::move(*opened), options.size)
                                            : draw_ground(std::move(*opened), options, warnings);
    VANTAGE_TRY(image);
    const auto path = save_picture(options, *image);
    VANTAGE_TRY(path);
    fmt::print("The preview is in {}\n", *path);
    return {};
}

}  // namespace vantage::cli
