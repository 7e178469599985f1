#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "entities.hpp"
#include "footprints.hpp"
#include "map_facts.hpp"
#include "style.hpp"

namespace vantage::warcraft3 {
namespace {

/// It begins a third of the way through the day, at 8:00.
DayCycle day_cycle_of(const Constants& constants, int steps_per_second) {
    const int length = std::max(whole_number(double{constants.day_seconds} * steps_per_second, 1'000'000'000), 1);
    const auto step_at = [&](double hour) { return whole_number(hour * length / constants.day_hours, length); };
    return {.length = length, .dawn = step_at(constants.dawn), .dusk = step_at(constants.dusk), .start = length / 3};
}

int reveal_steps(const Constants& constants, const Game& game) {
    return whole_number(double{constants.reveal_seconds} * game.steps_per_second);
}

Fixed reveal_radius(float radius, const Game& game) {
    return whole_number(radius, whole_number(game.world.grid().cell_size.to_double() * max_sight_radius));
}

bool is_type_id(std::string_view text) {
    return text.size() == 4 && std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; });
}

}  // namespace

Rules::Rules(GameData data, Game& game, std::shared_ptr<const MapFacts> facts)
    : data_{std::make_shared<const GameData>(std::move(data))},
      facts_{facts ? std::move(facts) : std::make_shared<const MapFacts>()} {
    game.day = day_cycle_of(data_->constants, game.steps_per_second);
    if (game.world.step_count() == 0 && game.day->is_night_at(0)) game.world.set_night(true);
    if (game.player_colors.empty()) game.player_colors = team_colors();
    set_artwork(game, {});
    game.rules->configure(game.world);
}

void Rules::configure(World& world) const {
    world.set_diagonals_sealed(true);

    // marker_hooks() sets neither flag itself, since a host may pass it on with hooks of its own.
    Hooks own = hooks();
    own.are_pure = true;
    own.are_of_rules = true;
    world.set_hooks(std::move(own));
}

void Rules::set_artwork(Game& game, Artwork artwork) {
    artwork_ = std::make_shared<const Artwork>(std::move(artwork));
    set_style(game, data(), artwork_);
    game.rules = std::make_shared<Rules>(*this);
}

Footprint Rules::footprint_of(const Game& game, const EntityState& state) const {
    Footprint footprint = cells_closed_by(state, data(), *facts_, game.passability.grid);
    if (const auto links = facts_->way_gates.find(state); !links.empty() && !state.is_dead)
        footprint.links = links.front();
    return footprint;
}

Result<> Rules::check_kill(const EntityState& state) const {
    const DestructableType* const type = destructable_type(data(), state);
    if (type == nullptr || !type->is_blocker()) return {};
    return fail("{} is a pathing blocker, which cannot be destroyed; remove it instead", type_id(state.type));
}

Result<> Rules::kill(Game& game, EntityId id) const {
    const auto living = game.world.entity(id);
    VANTAGE_TRY(living);
    if (!is_unit_or_building(living->state)) return game.kill(id, 0);

    // What lingers is the sight that it dies with.
    const Senses last_look{.sight = reveal_radius(data_->constants.dying_reveal_radius, game),
                           .eye = living->senses.eye,
                           .ignores_obstacles = living->senses.ignores_obstacles};
    VANTAGE_TRY(game.world.set_senses(id, last_look));
    VANTAGE_TRY(game.kill(id, reveal_steps(data_->constants, game)));
    return game.world.set_senses(id, living->senses);
}

Result<> Rules::reveal_attacker(Game& game, EntityId attacker, PlayerId attacked) const {
    const auto def = game.world.entity(attacker);
    VANTAGE_TRY(def);
    if (attacked == nobody || attacked == def->state.owner || def->body.is_off_map) return {};

    const Circle around{def->state.position, reveal_radius(data_->constants.attack_reveal_radius, game)};
    VANTAGE_TRY(game.world.add_modifier({.player = attacked,
                                         .area = around,
                                         .steps = reveal_steps(data_->constants, game),
                                         .is_only_if_unseen = true}));
    return {};
}

std::optional<EntityDef> Rules::entity_for(const Game& game, const Placement& placement) const {
    std::optional<EntityDef> def;
    if (const auto unit = data_->units.find(placement.type); unit != data_->units.end()) {
        def = unit_for(data(), unit->second, placement);
    } else if (const auto type = data_->destructables.find(placement.type); type != data_->destructables.end()) {
        def = destructable_for(game.world, type->second, placement);
    }
    if (def) facts_->set_facing(def->state, placement.facing);
    return def;
}

Result<std::uint32_t> Rules::type_named(std::string_view name) const {
    if (is_type_id(name)) return type_number(name);
    return fail(R"(a type is an id of four letters, such as "hfoo", and not "{}")", excerpt(name, 40));
}

std::string Rules::name_of_type(std::uint32_t type) const {
    const std::string id = type_id(type);
    return is_type_id(id) ? id : "";
}

std::optional<MarkerVariants> Rules::marker_variants() const {
    const auto number = [](Marker marker) { return static_cast<int>(marker); };
    return MarkerVariants{number(Marker::unit), number(Marker::building), number(Marker::none), number(Marker::hero)};
}

Color Rules::model_color(const Onlooker& onlooker, PlayerId owner, std::span<const Color> player_colors) const {
    return warcraft3::model_color(onlooker, owner, player_colors);
}

SharedPicture Rules::picture_of(PreviewMark::Kind kind) const {
    return artwork_->picture(kind == PreviewMark::Kind::resource ? gold_mine_picture : neutral_building_picture);
}

Result<> Rules::load_picture(Game& game, std::uint32_t number, std::string_view path, Diagnostics& warnings) const {
    Artwork changed = artwork();
    changed.load_picture(number, path, warnings);
    Rules{*this}.set_artwork(game, std::move(changed));
    return {};
}

Result<> Rules::set_alternative_icon(Game& game, EntityId id, bool is_on) const {
    return use_alternative_icon(game.world, id, is_on);
}

}  // namespace vantage::warcraft3
