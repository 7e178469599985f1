#include "stage.hpp"

#include <utility>

#include <vantage/games/pictures.hpp>

#include "core/errors.hpp"

#ifdef VANTAGE_NET
#include "match/remote_match.hpp"
#endif

namespace vantage::viewer {
namespace {

Result<std::unique_ptr<Match>> start_or_join(const ViewerDef& def, Game game, Stage& stage) {
#ifdef VANTAGE_NET
    if (def.server) {
        return RemoteMatch::join(std::move(game), {*def.server, def.token.value(), sandbox::hash_of(stage.opened.map)});
    }
#endif
    auto local = LocalMatch::start(std::move(game), *stage.habits, {def.seed, def.scouts}, stage.warnings);
    if (local) stage.local = local->get();
    return local;
}

}  // namespace

bool is_client([[maybe_unused]] const ViewerDef& def) {
#ifdef VANTAGE_NET
    return def.server.has_value();
#else
    return false;
#endif
}

Vec2 Stage::home() const {
    const auto start = game().starts.find(view().player);
    if (start != game().starts.end()) return start->second.xy();
    for (const Sighting& sighting : view().sightings) {
        if (sighting.state.owner == view().player) return sighting.state.position.xy();
    }
    return (land->area.min + land->area.max) * 0.5F;
}

Result<std::unique_ptr<Stage>> open_stage(const ViewerDef& def, const markup_file::Document& markup,
                                          std::string_view markup_path) {
    auto stage = std::make_unique<Stage>();
    auto opened = open_map_or_built_in(def.map, def.seed, stage->warnings);
    VANTAGE_TRY(opened);
    stage->opened = std::move(*opened);
    Map& map = stage->opened.map;
    stage->own_volumes = map.volumes.size();
    if (const Result<> added = markup_file::add_to(map.volumes, markup); !added) {
        return fail(added.error().within(markup_path));
    }

    // Positions are as coarse as a server's, so that the bytes that are counted are those that it would send.
    auto game = stage->opened.start(map, {.sight = def.sight, .cell_size = def.cell_size, .position_precision = 1},
                                    stage->warnings);
    VANTAGE_TRY(game);
    stage->habits.emplace(stage->opened);
    auto land = landscape_of(map, *game);
    auto minimap = make_minimap(map, *game, minimap_pixels);
    VANTAGE_TRY(land);
    VANTAGE_TRY(minimap);
    stage->land = std::move(*land);
    stage->minimap = std::move(*minimap);

    auto match = start_or_join(def, std::move(*game), *stage);
    VANTAGE_TRY(match);
    stage->match = std::move(*match);
    stage->cast.emplace(stage->game(), *stage->habits, *stage->land);
    return stage;
}

}  // namespace vantage::viewer
