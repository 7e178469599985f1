#include "truth.hpp"

#include <bit>
#include <utility>

#include "core/errors.hpp"
#include "fog/limits.hpp"

namespace vantage {
namespace {

std::int16_t radius_in_cells(const GridFrame& grid, Fixed radius) {
    return radius == Fixed{} ? Sensor::none : static_cast<std::int16_t>(grid.cells_in(radius.raw()));
}

}  // namespace

Truth::Truth(const WorldDef& def, Relief ground, SightGrid bare_grid)
    : grid{def.grid},
      player_count{def.players},
      flyers_seen_in_range{def.flyers_seen_in_range},
      position_precision{def.position_precision},
      relief{std::move(ground)},
      sight_grid{std::move(bare_grid)},
      ground_blockers{def.blockers.size() == grid.size ? def.blockers : BitPlane{grid.size}},
      entities{grid.size, flyers_seen_in_range},
      modifiers{grid},
      ground_facts{grid.size} {
    for (PlayerId id = 0; id < max_viewers_of_world; ++id) {
        players[id] = {.relations = View{id, {}}.relations, .sharers = PlayerSet::of(id)};
    }
    lay_out_ground();
}

void Truth::lay_out_ground() {
    for_each_cell(grid.size.cells(), [&](Cell cell) {
        if (ground_blockers.test(cell)) cannot_fail(sight_grid.add_blocker(cell));
    });
    if (uses_heights() && relief.rule()->terrain_blocks_radar) {
        radar_grid = *relief.make_sight_grid(sight_grid.kernel());  // As the sight grid was, so it cannot fail.
    }
}

Result<Truth> create_truth(const WorldDef& def) {
    VANTAGE_TRY(check_frame(def.grid));
    VANTAGE_TRY(check_layer("levels", def.levels.size(), def.grid.size));
    VANTAGE_TRY(check_layer("blockers", def.blockers.size(), def.grid.size));
    if (def.players < 1 || def.players > max_players)
        return fail("{} players is not from 1 to {}", def.players, max_players);
    if (const Fixed precision = def.position_precision;
        precision <= Fixed{} || !std::has_single_bit(static_cast<std::uint32_t>(precision.raw()))) {
        return fail("a position precision of {} is not a power of two, such as 0.25, 1 or 8", precision.to_double());
    }

    Result<Relief> relief = Relief::create(def.grid, def.heights, def.height_rule);
    VANTAGE_TRY(relief);
    Result<SightGrid> grid = relief->make_sight_grid(def.kernel);
    VANTAGE_TRY(grid);
    for (int y = 0; y < def.grid.size.height; ++y) {
        for (int x = 0; x < def.grid.size.width; ++x) {
            if (def.levels.empty() || def.levels[{x, y}] == 0) continue;
            if (const Result<> set = grid->set_level({x, y}, def.levels[{x, y}]); !set) {
                return fail(set.error().within(fmt::format("cell ({}, {})", x, y)));
            }
        }
    }
    Result<Markup> markup = Markup::create(def.volumes);
    VANTAGE_TRY(markup);
    Truth truth{def, std::move(*relief), std::move(*grid)};
    VANTAGE_TRY(truth.adopt(std::move(*markup)));
    return truth;
}

Result<> Truth::adopt(Markup volumes) {
    for (const VolumeId id : volumes.volume_ids()) {
        const Volume& volume = **volumes.volume(id);
        if (const Result<> checked = check_sight_attributes(volume); !checked) {
            const std::string name = volume.name.empty() ? "" : fmt::format(R"( ("{:.80}"))", volume.name);
            return fail(checked.error().within(fmt::format("volume {}{}", id.index, name)));
        }
    }
    markup = std::move(volumes);
    smoke.lay_out(markup, relief, sight_grid);
    undergrowth.lay_out(markup, grid);
    return {};
}

Result<> Truth::check_eye(const EntityDef& def) const {
    const Senses& senses = def.senses;
    if (!uses_heights() || senses.ignores_obstacles || (def.body.is_air && !senses.looks_from_altitude)) return {};
    Fixed foot = relief.z_at(nearest_cell(grid, def.state.position));
    if (def.body.is_air) foot = std::max(foot, def.state.position.z);
    return relief.check_eye(foot + senses.eye_height.value_or(*relief.rule()->target_height));
}

Sensor Truth::sensor_of(const EntityDef& def) const {
    const Senses& senses = def.senses;
    Sensor sensor{.footprint = footprint_of(grid, def.state.position, def.body),
                  .cell = nearest_cell(grid, def.state.position)};
    if (uses_heights()) {
        const Fixed eye_height = senses.eye_height.value_or(*relief.rule()->target_height);
        sensor.eye_height = static_cast<std::int16_t>(relief.height_of(eye_height));
    }
    if (def.body.is_off_map) sensor.footprint = CellRect::around(sensor.cell, 0);
    if (def.state.is_dead || def.body.is_off_map) return sensor;

    sensor.sight = radius_in_cells(grid, is_night ? senses.night_sight.value_or(senses.sight) : senses.sight);
    sensor.detection = senses.detects == 0 ? Sensor::none : radius_in_cells(grid, senses.detection);
    if (sensor.detection != Sensor::none) sensor.detects = senses.detects;
    if (def.state.owner != nobody) {
        sensor.jam = radius_in_cells(grid, senses.jam);
        sensor.shroud = radius_in_cells(grid, senses.shroud);
    }
    sensor.radar = radius_in_cells(grid, senses.radar);
    if (senses.eye) sensor.eye = static_cast<std::uint8_t>(*senses.eye);
    sensor.is_air = def.body.is_air;
    sensor.sees_over_obstacles = (def.body.is_air && !senses.looks_from_altitude) || senses.ignores_obstacles;
    sensor.looks_from_rim = blocks_sight(def) && !sensor.sees_over_obstacles;
    if (sensor.is_air && !sensor.sees_over_obstacles) {
        sensor.altitude = static_cast<std::int16_t>(relief.height_at(def.state.position.z));
    }
    if (senses.arc < 360) {
        sensor.near_sight = static_cast<std::uint8_t>(grid.cells_in(senses.near_sight.raw()));
        sensor.facing = static_cast<std::int16_t>(senses.facing % 360);
        sensor.arc = static_cast<std::int16_t>(senses.arc);
    }
    return sensor;
}

int Truth::blocker_top_of(const Presence& thing) const {
    if (!uses_heights()) return *thing.blocker_top;
    return thing.height ? relief.height_of(*thing.height) : max_height;
}

int Truth::top_of(const Presence& thing, Cell cell) const {
    if (thing.blocker_top) return blocker_top_of(thing);
    const int lift = thing.is_air ? std::max(relief.height_at(thing.position.z) - sight_grid.heights()[cell], 0) : 0;
    return std::min(lift + relief.height_of(thing.height.value_or(0)), max_height);
}

SightLine Truth::trace(const Sensor& sensor, Cell target, std::optional<int> assumed_top) const {
    if (!sensor.heeds_smoke_alone() || smoke.alone() == nullptr) return sensor.trace(sight_grid, target, assumed_top);
    if (sensor.sight == Sensor::none) return {};
    return smoke.alone()->trace({.cell = sensor.cell, .radius = sensor.sight, .cone = sensor.cone()}, target);
}

bool Truth::is_on_radar_of(const Sensor& sensor, const Entity& entity) const {
    const Cell cell = entity.sensor.cell;
    if (!sensor.has_within(sensor.radar, CellRect::around(cell, 0))) return false;
    if (!radar_grid) return true;
    const Presence thing = entity.presence();
    const int top = std::max(radar_grid->target_height(), has_top(thing) ? top_of(thing, cell) : 0);
    const Revealer radar{sensor.cell, sensor.radar, 0, sensor.sees_over_obstacles,
                         sensor.eye_at(*radar_grid, sensor.cell)};
    return radar_grid->trace(radar, cell, top).verdict == SightLine::Verdict::visible;
}

bool Truth::casts_shadow(const Presence& thing, VolumeSearch& search) const {
    return thing.blocker_top &&
           (!undergrowth.is_near(thing.footprint) || undergrowth.thickets_at(markup, thing.position, search).empty());
}

void Truth::list_afterglows(std::size_t first) {
    if (first == 0) std::ranges::for_each(afterglows_of, [](auto& places) { places.clear(); });
    for (std::size_t place = first; place < afterglows.size(); ++place) {
        for (const PlayerId user : users_of(afterglows[place].def))
            afterglows_of[user].push_back(static_cast<std::uint32_t>(place));
    }
}

void Truth::index_remains() {
    remains_by_id.clear();
    for (const Remains& one : remains) remains_by_id.emplace_back(one.id, remains_by_id.size());
    std::ranges::sort(remains_by_id);
}

Entity* Truth::remains_of(EntityId id) {
    const auto found = std::ranges::lower_bound(remains_by_id, std::pair{id, std::size_t{0}});
    return found != remains_by_id.end() && found->first == id ? &remains[found->second].entity : nullptr;
}

bool Truth::is_swept(PlayerId viewer, const Presence& thing) const {
    if (!modifiers.has_sweeps()) return false;
    bool is_found = false;
    for (const bool overrides_sight : {false, true}) {
        modifiers.for_each_over(
            thing.footprint, viewer, players[viewer].sharers, overrides_sight, [&](const Coat& coat) {
                const auto is_covered = [&](Cell cell) { return coat.paint.covers(cell); };
                is_found = is_found || (has_cloak(coat.paint.detects, thing.cloak) &&
                                        any_cell(thing.footprint.intersection(coat.paint.bounds), is_covered));
            });
    }
    return is_found;
}

const Coat* Truth::coat_on(PlayerId viewer, Cell cell, bool overrides_sight) const {
    const Coat* last = nullptr;
    modifiers.for_each_over(CellRect::around(cell, 0), viewer, players[viewer].sharers, overrides_sight,
                            [&](const Coat& coat) {
                                if (coat.paint.covers(cell) && (last == nullptr || last->newest() < coat.newest()))
                                    last = &coat;
                            });
    return last;
}

Result<> Truth::check_player(PlayerId player) const {
    if (player >= 0 && player < player_count) return {};
    if (player == observer) return fail("that is for players, and not for the observer");
    return fail("there is no player {}: they are numbered from 0 to {}", player, player_count - 1);
}

Result<> Truth::check_viewer(PlayerId player) const {
    return player == observer ? Result<>{} : check_player(player);
}

Result<> Truth::check_point(std::string_view what, Position point) const {
    if (grid.size.contains(grid.cell_at(point))) return {};
    return fail("{} at ({}, {}) is off the grid", what, point.x.to_double(), point.y.to_double());
}

}  // namespace vantage
