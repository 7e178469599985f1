#include <utility>

#include <vantage/games/game.hpp>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "ground.hpp"

namespace vantage {
namespace {

/// A save of version 1 has no heights, and where terrain hid, it has levels in their place.
Result<> give_heights(World& loaded, const Game& game) {
    const auto& rule = game.world.height_rule();
    if (loaded.height_rule())
        return rule ? Result<>{} : fail("the world was saved with terrain sight, and must be restored so");
    if (!rule) return loaded.heights().empty() ? loaded.set_heights(game.world.heights()) : Result<>{};
    if (game.detail.surface.samples.empty())
        return fail("the world was saved without heights, and must be restored so");
    return loaded.use_height_rule(heights_on(loaded.grid(), game.detail.surface), {rule->target_height});
}

}  // namespace

Footprint GameRules::footprint_of(const Game& /*game*/, const EntityState& /*state*/) const {
    return {};
}

Result<> GameRules::follow_entity(Game& /*game*/, EntityId /*id*/, std::uint32_t /*type*/) const {
    return {};
}

void GameRules::follow_blockers(Game& /*game*/, CellRect /*cells*/) const {}

void GameRules::configure(World& world) const {
    Hooks own = hooks();
    own.are_of_rules = true;
    world.set_hooks(std::move(own));
}

Result<> GameRules::check_kill(const EntityState& /*state*/) const {
    return {};
}

Result<> GameRules::kill(Game& game, EntityId id) const {
    VANTAGE_TRY(game.world.kill(id));
    VANTAGE_TRY(settle(game, {&id, 1}));
    return follow_entity(game, id, game.world.entity(id)->state.type);
}

Result<> GameRules::reveal_attacker(Game& /*game*/, EntityId /*attacker*/, PlayerId /*attacked*/) const {
    return fail("an attack reveals nothing under this game's rules");
}

Result<> GameRules::settle(Game& game, std::span<const EntityId> ids) const {
    for (const EntityId id : ids) VANTAGE_TRY(game.world.entity(id));
    return follow_with_ground(game, ids);
}

Result<> GameRules::restore(Game& game, World loaded) const {
    if (loaded.grid() != game.detail.first_grid && loaded.grid() != game.detail.own_grid) {
        return fail("the world was saved on another map, or with other fog cells");
    }
    VANTAGE_TRY(give_heights(loaded, game));
    VANTAGE_TRY(loaded.set_threads(game.world.threads()));
    configure(loaded);
    game.world = std::move(loaded);
    return restore_ground(game);
}

std::optional<EntityDef> GameRules::entity_for(const Game& /*game*/, const Placement& /*placement*/) const {
    return std::nullopt;
}

Result<std::uint32_t> GameRules::type_named(std::string_view name) const {
    return fail(R"(this game's types have only numbers, so none is named "{}")", excerpt(name, 40));
}

std::string GameRules::name_of_type(std::uint32_t /*type*/) const {
    return {};
}

bool GameRules::is_hero_type(std::uint32_t /*type*/) const {
    return false;
}

Color GameRules::model_color(const Onlooker& onlooker, PlayerId owner, std::span<const Color> player_colors) const {
    return plain_color({onlooker.view, onlooker.filter >= 2 ? 1U : 0U}, owner, player_colors);
}

Image GameRules::paint_ground(const Map& map, const Game& game, const Projection& projection, bool with_objects) const {
    if (!with_objects) return shade_terrain(map.terrain, projection, {.roads = map.roads});
    return shade_terrain(map.terrain, projection, {.roads = map.roads, .decks = game.decks, .props = game.props});
}

SharedPicture GameRules::picture_of(PreviewMark::Kind /*kind*/) const {
    return nullptr;
}

Result<> GameRules::load_picture(Game& /*game*/, std::uint32_t /*number*/, std::string_view /*path*/,
                                 Diagnostics& /*warnings*/) const {
    return fail("this game's minimap loads no pictures");
}

Result<> GameRules::set_alternative_icon(Game& /*game*/, EntityId /*id*/, bool /*is_on*/) const {
    return fail("this game has no alternative icons");
}

bool GameRules::is_tree_tile(Cell /*cell*/) const {
    return false;
}

MapFeatures GameRules::features(const Game& game) const {
    MapFeatures found;
    for (const PreviewMark& mark : game.preview_marks) {
        const auto position = Position::from_floats({mark.position.x, mark.position.y});
        if (position && mark.kind == PreviewMark::Kind::resource) found.resources.push_back({*position});
    }
    return found;
}

std::string GameRules::name_of_start(PlayerId player) const {
    return fmt::format("Player {} start", player + 1);
}

}  // namespace vantage
