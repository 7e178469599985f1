#include <algorithm>
#include <cmath>
#include <utility>

#include <vantage/games/game.hpp>

#include "core/errors.hpp"
#include "ground.hpp"
#include "workload.hpp"

namespace vantage {
namespace {

/// For the level rule. Flat ground at 0 needs none.
Grid<Fixed> ground_heights(const GridFrame& grid, const HeightGrid& heights) {
    const auto is_zero = [](std::uint16_t sample) { return sample == 0; };
    const bool is_flat = heights.offset == 0 && std::ranges::all_of(heights.samples.values(), is_zero);
    return is_flat ? Grid<Fixed>{} : heights_on(grid, heights);
}

/// How far the host has raised the ground of a cell above the map's.
Fixed deformation_at(const Game& game, Position position) {
    const GridFrame& grid = game.world.grid();
    const Cell cell = grid.cell_at(position);
    if (!game.world.height_rule() || !grid.size.contains(cell)) return 0;
    const float of_map =
        game.detail.surface.samples.empty() ? 0 : game.detail.surface.height_at(grid.centre_of(cell).xy());
    return game.world.heights()[cell] - Fixed::from_float(of_map).value_or(0);
}

/// `def` is null for an entity that has been removed.
Result<> follow_change(Game& game, EntityId id, const EntityDef* def, std::uint32_t old_type) {
    VANTAGE_TRY(follow_with_ground(game, id, def));
    return game.rules->follow_entity(game, id, old_type);
}

std::uint32_t type_of(const Game& game, EntityId id) {
    return game.world.entity(id).map([](const EntityDef& def) { return def.state.type; }).value_or(0);
}

}  // namespace

bool DayCycle::is_night_at(std::uint64_t step) const {
    const int time = time_at(step);
    return dawn <= dusk ? time < dawn || time >= dusk : time < dawn && time >= dusk;
}

Result<GridFrame> fog_grid(const Terrain& terrain, Fixed cell_size, Fixed overhang) {
    if (cell_size <= 0) return fail("the fog's cell size must be positive, not {}", cell_size.to_double());
    const Vec2 margin{overhang.to_float(), overhang.to_float()};
    const Rect area{terrain.playable.min - margin, terrain.playable.max + margin};
    const double width = std::ceil(area.width() / cell_size.to_double());
    const double height = std::ceil(area.height() / cell_size.to_double());
    if (!(width >= 1 && height >= 1 && width <= max_grid_side && height <= max_grid_side)) {
        return fail("the playable area is {} by {} units, or {} by {} fog cells; each side must have from 1 to {}",
                    area.width(), area.height(), width, height, max_grid_side);
    }
    const auto origin = Position::from_floats({area.min.x, area.min.y});
    VANTAGE_TRY(origin);
    return GridFrame{{static_cast<int>(width), static_cast<int>(height)}, cell_size, *origin};
}

Result<Game> Game::create(const Terrain& terrain, const GameDef& def, const GameOptions& options) {
    if (options.steps_per_second < 1 || options.steps_per_second > 1000) {
        return fail("a game takes from 1 to 1000 steps a second, not {}", options.steps_per_second);
    }
    const bool uses_heights = def.levels.empty() && (def.heights_hide || options.sight == SightRule::terrain);
    const Fixed own_size = options.cell_size.value_or(def.cell_size);
    if (own_size != def.cell_size && !uses_heights) {
        return fail("this map's game has fog cells of {} units, and offers no other size", def.cell_size.to_double());
    }
    const auto own_grid = fog_grid(terrain, own_size, def.overhang);
    VANTAGE_TRY(own_grid);
    const bool is_fine = uses_heights && def.fine_cell_size && !options.cell_size;
    const auto grid = is_fine ? fog_grid(terrain, *def.fine_cell_size, def.overhang) : own_grid;
    VANTAGE_TRY(grid);
    VANTAGE_TRY(check_waters(terrain));
    auto passability = classify_passability(terrain, def.decks, def.cliff_margin);
    VANTAGE_TRY(passability);

    HeightGrid surface = uses_heights ? sight_surface(terrain, def.decks) : HeightGrid{};
    auto world =
        World::create({.grid = *grid,
                       .players = def.players + options.extra_players,
                       .levels = def.levels,
                       .blockers = def.blockers,
                       .kernel = options.kernel,
                       .position_precision = options.position_precision,
                       .volumes = {def.volumes.begin(), def.volumes.end()},
                       .heights = uses_heights ? heights_on(*grid, surface) : ground_heights(*grid, terrain.heights),
                       .height_rule = uses_heights ? std::optional{HeightRule{def.eye_height}} : std::nullopt});
    VANTAGE_TRY(world);
    Game game{.world = std::move(*world),
              .passability = std::move(*passability),
              .heights = terrain.heights,
              .decks = def.decks,
              .steps_per_second = options.steps_per_second,
              .scout = def.scout,
              .player_colors = def.player_colors,
              .style = {.contact_of = plain_contacts(def.player_colors)},
              .detail = {.own_grid = *own_grid,
                         .first_grid = *grid,
                         .has_plain_discs = !uses_heights && def.levels.empty(),
                         .map_id = detail::MapId{},
                         .surface = std::move(surface)}};
    if (def.rules) game.rules = def.rules;
    game.rules->configure(game.world);
    return game;
}

void Game::step() {
    const std::uint64_t now = world.step_count();
    if (day && day->is_night_at(now + 1) != day->is_night_at(now)) world.set_night(day->is_night_at(now + 1));
    world.step();
    track_bare_ground(*this);
}

Result<> Game::set_time(int steps_after_midnight) {
    if (!day) return fail("this game has no clock");
    if (steps_after_midnight < 0 || steps_after_midnight >= day->length) {
        return fail("a time of day is from 0 to {} steps, not {}", day->length - 1, steps_after_midnight);
    }
    const auto elapsed = static_cast<int>(world.step_count() % day->length);
    day->start = steps_after_midnight - elapsed + (steps_after_midnight < elapsed ? day->length : 0);
    world.set_night(day->is_night_at(world.step_count()));
    return {};
}

Position Game::on_ground(Position position, Fixed lift) const {
    const double ground = heights.samples.empty() ? 0 : heights.height_at(position.xy());
    const double z = std::clamp<double>(ground + (lift + deformation_at(*this, position)).to_double(),
                                        1 - max_coordinate, max_coordinate - 1);
    return {position.x, position.y, Fixed::from_float(z).value_or(lift)};
}

Result<EntityId> Game::spawn(const EntityDef& def) {
    Result<EntityId> id = world.spawn(def);
    if (id) VANTAGE_TRY(follow_change(*this, *id, &def, def.state.type));
    return id;
}

Result<> Game::move(EntityId id, Position position) {
    const std::vector<bool>& matter = detail.ground_history.do_moves_matter;
    if (id.index >= matter.size() || !matter[id.index]) return world.move(id, position);
    auto def = world.entity(id);
    VANTAGE_TRY(def);
    def->state.position = position;
    return set_entity(id, *def);
}

Result<> Game::set_entity(EntityId id, const EntityDef& def) {
    const std::uint32_t type = type_of(*this, id);
    VANTAGE_TRY(world.set_entity(id, def));
    return follow_change(*this, id, &def, type);
}

Result<> Game::remove(EntityId id) {
    const std::uint32_t type = type_of(*this, id);
    VANTAGE_TRY(world.remove(id));
    return follow_change(*this, id, nullptr, type);
}

Result<> Game::set_blocker(Cell cell, bool is_blocked) {
    VANTAGE_TRY(world.set_blocker(cell, is_blocked));
    rules->follow_blockers(*this, CellRect::around(cell, 0));
    return {};
}

Result<> Game::kill(EntityId id, std::optional<int> lingering_steps) {
    const Result<EntityDef> living = world.entity(id);
    VANTAGE_TRY(living);
    VANTAGE_TRY(rules->check_kill(living->state));
    if (!lingering_steps) return rules->kill(*this, id);
    VANTAGE_TRY(world.kill(id, *lingering_steps));
    const EntityDef dead = *world.entity(id);
    return follow_change(*this, id, &dead, dead.state.type);
}

}  // namespace vantage
