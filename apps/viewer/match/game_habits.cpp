#include "game_habits.hpp"

#include <vantage/games/generic.hpp>

#ifdef VANTAGE_FORMAT_TILED
#include <vantage/formats/tiled.hpp>

#include "formats_tiled/surfaces.hpp"
#endif
#ifdef VANTAGE_FORMAT_WARCRAFT3
#include <vantage/games/warcraft3.hpp>
#endif

namespace vantage::viewer {

GameHabits::GameHabits(const OpenedMap& opened)
    : map_{opened.map}, warcraft3_{opened.warcraft3_rules ? opened.warcraft3_rules() : nullptr} {
#ifdef VANTAGE_FORMAT_TILED
    for (const Surface& surface : map_.terrain.surfaces) {
        tree_surfaces_.push_back(tiled::nature_of(surface.name) == tiled::Nature::tree);
    }
#endif
}

Color GameHabits::color_of(const Onlooker& onlooker, const Game& game, PlayerId owner) const {
    const bool is_by_relation = onlooker.filter >= 2;
    if (is_by_relation && onlooker.palette == Palette::color_blind) {
        return game.style.color_blind[static_cast<int>(onlooker.view.relation_to(owner))].color;
    }
#ifdef VANTAGE_FORMAT_WARCRAFT3
    if (warcraft3_) return warcraft3::model_color(onlooker, owner, game.player_colors);
#endif
    return plain_color({onlooker.view, is_by_relation ? 1U : 0U}, owner, game.player_colors);
}

Result<> GameHabits::fell(Game& game, EntityId id) const {
#ifdef VANTAGE_FORMAT_WARCRAFT3
    if (warcraft3_) return warcraft3_->kill(game, id);
#endif
    return map_.source.format.empty() ? generic::fell(map_, game, id) : game.world.kill(id);
}

bool GameHabits::has_tiles() const {
#ifdef VANTAGE_FORMAT_TILED
    return map_.source.format == tiled::format_name;
#else
    return false;
#endif
}

std::optional<Color> GameHabits::tree_on(Cell tile) const {
    const Cover& cover = map_.terrain.cover;
    const std::size_t surface = cover.size().contains(tile) ? cover[tile] : tree_surfaces_.size();
    if (surface >= tree_surfaces_.size() || !tree_surfaces_[surface]) return std::nullopt;
    return map_.terrain.surfaces[surface].color;
}

}  // namespace vantage::viewer
