#include "model.hpp"

#include <cmath>

#include "core/random.hpp"

namespace vantage {
namespace {

bool sees_over_obstacles(const EntityDef& def) {
    return (def.body.is_air && !def.senses.looks_from_altitude) || def.senses.ignores_obstacles;
}

std::vector<Cell> all_cells(GridSize size) {
    std::vector<Cell> cells;
    cells.reserve(size.cell_count());
    for (int i = 0; i < size.width * size.height; ++i) cells.push_back({i % size.width, i / size.width});
    return cells;
}

std::uint64_t mix(std::uint64_t value) {
    return Random{value}.next();
}

void admit(std::vector<Model::Newcomer> newcomers, Model::Mind& mind) {
    for (auto& [newcomer, serial, is_own] : newcomers) {
        newcomer.sighting.id = SightingId{++mind.last_id};
        mind.known.push_back(newcomer);
        if (!is_a_unit(newcomer.as_seen)) mind.order.push_back(newcomer.sighting.id);
    }
}

/// Each newcomer in turn takes over the first memory that `matches` it, by state and then by id.
void recognize(std::vector<Model::Newcomer>& newcomers, Model::Mind& mind, auto matches) {
    std::vector<Model::Newcomer> strangers;
    for (const Model::Newcomer& newcomer : newcomers) {
        std::map<std::pair<EntityState, SightingId>, Model::Known*> memories;
        for (Model::Known& known : mind.known) {
            const auto& [id, state, is_remembered, is_priority] = known.sighting;
            if (is_remembered && matches(state, newcomer.known.sighting.state)) memories[{state, id}] = &known;
        }
        if (memories.empty()) {
            strangers.push_back(newcomer);
            continue;
        }
        const auto [key, memory] = *memories.begin();
        *memory = newcomer.known;
        memory->sighting.id = key.second;
    }
    newcomers = strangers;
}

/// The last building or piece of scenery takes the place of each that is forgotten, oldest first. Units follow.
std::vector<Sighting> list_sightings(Model::Mind& mind) {
    std::map<SightingId, Sighting> by_id;
    for (const Model::Known& known : mind.known) by_id[known.sighting.id] = known.sighting;
    for (const SightingId id : std::set(mind.order.begin(), mind.order.end())) {
        if (by_id.contains(id) && is_fixture(by_id[id].state.kind)) continue;
        *std::ranges::find(mind.order, id) = mind.order.back();
        mind.order.pop_back();
    }

    std::vector<Sighting> sightings;
    sightings.reserve(by_id.size());
    for (const SightingId id : mind.order) sightings.push_back(by_id.extract(id).mapped());
    for (const auto& [id, unit] : by_id) sightings.push_back(unit);
    return sightings;
}

}  // namespace

std::vector<Cell> Model::cells_of(const EntityDef& def) const {
    if (def.body.is_off_map) return {cell_of(def)};
    const GridFrame& grid = world.grid;
    const auto overlaps = [&](int index, Fixed origin, Fixed centre, Fixed extent) {
        const int cell_start = origin.raw() + index * grid.cell_size.raw();
        const int start = centre.raw() - extent.raw() / 2;
        return start < cell_start + grid.cell_size.raw() && cell_start < start + std::max(extent.raw(), 1);
    };
    std::vector<Cell> cells;
    for (int y = 0; y < grid.size.height; ++y) {
        if (!overlaps(y, grid.origin.y, def.state.position.y, def.body.depth)) continue;
        for (int x = 0; x < grid.size.width; ++x) {
            if (overlaps(x, grid.origin.x, def.state.position.x, def.body.width)) cells.push_back({x, y});
        }
    }
    return cells;
}

Cell Model::cell_of(const EntityDef& def) const {
    const Cell cell = world.grid.cell_at(def.state.position);
    return {std::clamp(cell.x, 0, world.grid.size.width - 1), std::clamp(cell.y, 0, world.grid.size.height - 1)};
}

bool Model::within(Cell centre, Fixed radius, Cell cell) const {
    const int cells = radius.raw() / world.grid.cell_size.raw();
    const Cell offset{cell.x - centre.x, cell.y - centre.y};
    return radius.raw() > 0 && offset.x * offset.x + offset.y * offset.y <= cells * cells;
}

bool Model::covers(const ModifierDef& def, Cell cell) const {
    if (const auto* circle = std::get_if<Circle>(&def.area))
        return within(world.grid.cell_at(circle->centre), circle->radius, cell);
    const auto [min, max] = std::get<Box>(def.area);
    const Position centre = world.grid.centre_of(cell);
    return min.x <= centre.x && centre.x < max.x && min.y <= centre.y && centre.y < max.y;
}

void Model::look_from(const EntityDef& def, const Oracle& ground, const Oracle& smoke, Picture& picture) const {
    const Fixed sight = sight_of(def.senses);
    const bool sees_over = sees_over_obstacles(def);
    std::vector<Cell> viewpoints{cell_of(def)};
    if (is_a_blocker(def) && !sees_over && sight.raw() > 0) {
        viewpoints = cells_of(def);
        const auto [first, last] = std::pair{viewpoints.front(), viewpoints.back()};
        for (const Cell cell : viewpoints) picture.sight.set(cell);
        std::erase_if(viewpoints,
                      [&](Cell c) { return c.x != first.x && c.x != last.x && c.y != first.y && c.y != last.y; });
    }

    for (const Cell viewpoint : sight.raw() > 0 ? viewpoints : std::vector<Cell>{}) {
        Revealer revealer{
            .cell = viewpoint, .radius = sight.raw() / world.grid.cell_size.raw(), .is_air = def.body.is_air};
        if (def.senses.eye) revealer.eye = static_cast<std::uint8_t>(*def.senses.eye);
        revealer.cone = {def.senses.facing, def.senses.arc, def.senses.near_sight.raw() / world.grid.cell_size.raw()};
        if (picture.terrain && !sees_over) {
            revealer.is_air = false;
            revealer.eye = eye_of(def, viewpoint);
            picture.sight |= picture.terrain->sight_of(picture.lookouts.emplace_back(revealer));
        } else {
            if (picture.terrain) revealer.eye.reset();
            picture.sight |= (sees_over ? smoke : ground).sight_of(revealer);
        }
        revealer.is_air = true;
        if (world.flyers_seen_in_range) picture.range |= smoke.sight_of(revealer);
    }
}

/// Detection and radar.
void Model::listen_from(const EntityDef& def, Picture& picture) const {
    if (def.senses.detection.raw() > 0) picture.detectors.push_back(def);
    if (def.senses.radar.raw() == 0) return;
    if (picture.terrain) {
        picture.radars.push_back({cell_of(def), def.senses.radar.raw() / world.grid.cell_size.raw(), 0,
                                  sees_over_obstacles(def), eye_of(def, cell_of(def))});
    }
    for (const Cell cell : all_cells(world.grid.size)) {
        if (within(cell_of(def), def.senses.radar, cell)) picture.radar.set(cell);
    }
}

void Model::settle(PlayerId player, Cell cell, Picture& picture) const {
    FogState state =
        minds.at(player).explored.test(cell) && !picture.shroud.test(cell) ? FogState::explored : FogState::unexplored;
    const auto apply_modifiers = [&](bool overriding) {
        for (const auto& [id, modifier] : modifiers) {
            if (modifier.def.overrides_sight != overriding || !applies(modifier.def, player) ||
                !covers(modifier.def, cell))
                continue;
            state = modifier.def.state;
            picture.forced.set(cell, overriding);
        }
    };
    apply_modifiers(false);
    if (picture.sight.test(cell) || player == observer) state = FogState::visible;
    apply_modifiers(true);
    picture.explored.set(cell, state != FogState::unexplored);
    picture.visible.set(cell, state == FogState::visible || (!has_fog && (picture.explored.test(cell) || !has_mask)));
}

bool Model::casts_shadow(const EntityDef& def) const {
    return is_a_blocker(def) && thickets_around(def).empty();
}

void Model::sense_from(PlayerId player, const EntityDef& def, const Oracle& ground, const Oracle& smoke,
                       Picture& picture) const {
    if (def.state.is_dead || def.body.is_off_map) return;
    if (senses_for(def, player)) {
        if (sight_of(def.senses).raw() > 0) picture.occupied.merge(thickets_around(def));
        look_from(def, ground, smoke, picture);
        listen_from(def, picture);
    }
    if (def.senses.shroud == 0 || feeds(def.state.owner, player) ||
        relation(def.state.owner, player) != Relation::hostile)
        return;
    for (const Cell cell : all_cells(world.grid.size)) {
        if (within(cell_of(def), def.senses.shroud, cell)) picture.shroud.set(cell);
    }
}

Model::Picture Model::picture_for(PlayerId player, const std::vector<EntityDef>& also_standing) const {
    const std::vector<Cell> cells = all_cells(world.grid.size);
    Oracle smoke{world.grid.size};
    smoke.are_diagonals_sealed = are_diagonals_sealed;
    Oracle ground = smoke;
    ground.tops = smoke_tops();
    ground.shows_sealers = also_standing.empty();
    for (const Cell cell : cells) {
        if (!ground.tops[cell].empty()) smoke.tops[cell] = {max_level};
        ground.levels[cell] = world.levels[cell];
        if (world.blockers.test(cell)) ground.tops[cell].push_back(world.height_rule ? max_height : max_level);
    }
    std::vector<EntityDef> standing;
    std::vector<EntityDef> looking;
    for (const auto& [id, thing] : things) {
        standing.push_back(thing.def);
        looking.push_back(thing.def);
    }
    for (const auto& afterglow : afterglows) looking.push_back(afterglow.def);
    std::erase_if(standing, [&](const EntityDef& def) { return !casts_shadow(def); });
    standing.insert(standing.end(), also_standing.begin(), also_standing.end());
    for (const EntityDef& def : standing) {
        for (const Cell cell : cells_of(def))
            ground.tops[cell].push_back(world.height_rule ? *top_of(def, cell) : def.body.top);
    }

    Picture picture{world.grid.size};
    if (world.height_rule) {
        picture.terrain = bare_terrain();
        picture.terrain->blockers = ground.tops;
    }
    for (const EntityDef& def : looking) sense_from(player, def, ground, smoke, picture);
    for (const auto& trail : trails) {
        if (senses_for(trail.def, player)) look_from(trail.def, ground, smoke, picture);
    }
    for (const Cell cell : cells) settle(player, cell, picture);
    return picture;
}

bool Model::is_detected(PlayerId player, const Picture& picture, const EntityDef& def) const {
    const int cloak = 1 << def.body.cloak;
    return std::ranges::any_of(cells_of(def), [&](Cell cell) {
        const auto finds = [&](const EntityDef& detector) {
            return (detector.senses.detects & cloak) != 0 && within(cell_of(detector), detector.senses.detection, cell);
        };
        const auto sweeps = [&](const auto& entry) {
            const ModifierDef& modifier = entry.second.def;
            return (modifier.detects & cloak) != 0 && applies(modifier, player) && covers(modifier, cell);
        };
        return std::ranges::any_of(picture.detectors, finds) || std::ranges::any_of(modifiers, sweeps);
    });
}

bool Model::can_make_out(PlayerId player, const Picture& picture, const EntityDef& def) const {
    if (feeds(def.state.owner, player) || is_detected(player, picture, def)) return true;

    const std::set<VolumeId> thickets = thickets_around(def);
    const auto is_occupied = [&](VolumeId thicket) { return picture.occupied.contains(thicket); };
    return !def.body.is_invisible && (thickets.empty() || std::ranges::any_of(thickets, is_occupied));
}

bool Model::is_in_sight(const Picture& picture, const EntityDef& def) const {
    return std::ranges::any_of(cells_of(def), [&](Cell cell) {
        const std::optional<int> top = picture.terrain ? top_of(def, cell) : std::nullopt;
        const auto sees_top = [&](const Revealer& lookout) {
            return top && picture.terrain->sees(lookout, cell, *top, true);
        };
        const bool is_above =
            (def.body.is_air && picture.range.test(cell)) || std::ranges::any_of(picture.lookouts, sees_top);
        return picture.visible.test(cell) || (is_above && !picture.forced.test(cell));
    });
}

bool Model::sees(PlayerId player, const Picture& picture, const EntityDef& def, EntityId id) const {
    if (player == observer || player == def.state.owner) return true;
    if (def.body.is_hidden || def.body.is_off_map) return false;
    return senses_for(def, player) || reveals.contains({id, player}) ||
           (is_in_sight(picture, def) && can_make_out(player, picture, def));
}

bool Model::sees_now(PlayerId player, const EntityDef& def, EntityId id) const {
    return sees(player, picture_for(player), def, id);
}

/// It asks what a stranger would see who had the watcher's senses and nothing else.
std::set<EntityId> Model::seen_by_itself(EntityId watcher) const {
    constexpr PlayerId stranger = max_players - 1;
    Model trial{.world = world,
                .things = things,
                .volumes = volumes,
                .are_diagonals_sealed = are_diagonals_sealed,
                .is_night = is_night};
    trial.minds[stranger];
    trial.things.at(watcher).def.senses.shared_with = PlayerSet::of(stranger);
    const Picture picture = trial.picture_for(stranger);

    const PlayerId owner = things.at(watcher).def.state.owner;
    std::set<EntityId> seen;
    for (const auto& [id, thing] : things) {
        const EntityDef& def = thing.def;
        const bool is_friend = owner != nobody && (def.state.owner == owner || def.senses.shared_with.contains(owner));
        if (!def.body.is_hidden && !def.body.is_off_map && is_in_sight(picture, def) &&
            (is_friend || trial.can_make_out(stranger, picture, def)))
            seen.insert(id);
    }
    return seen;
}

bool Model::gets_blip(PlayerId player, const Picture& picture, const EntityDef& def, EntityId id) const {
    for (const auto& [other, thing] : things) {
        const EntityDef& jammer = thing.def;
        if (def.state.owner != nobody && jammer.state.owner == def.state.owner && !jammer.state.is_dead &&
            !jammer.body.is_off_map && within(cell_of(jammer), jammer.senses.jam, cell_of(def)))
            return false;
    }
    if (picture.radar.test(cell_of(def)) && world.height_rule && world.height_rule->terrain_blocks_radar) {
        const HeightOracle ground = bare_terrain();
        const int top = std::max(ground.target_height, top_of(def, cell_of(def)).value_or(0));
        const auto has_a_line = [&](const Revealer& radar) { return ground.sees(radar, cell_of(def), top, true); };
        if (std::ranges::none_of(picture.radars, has_a_line)) return false;
    }
    const bool reflects = def.state.kind == EntityKind::unit || def.state.kind == EntityKind::building;
    return picture.radar.test(cell_of(def)) && reflects && !def.state.is_dead && !def.body.is_hidden &&
           !def.body.is_off_map && !sees(player, picture, def, id) &&
           (!def.body.is_invisible || is_detected(player, picture, def));
}

bool Model::notices_now(PlayerId player, const EntityDef& def, EntityId id) const {
    const Picture picture = picture_for(player);
    return sees(player, picture, def, id) || gets_blip(player, picture, def, id);
}

bool Model::would_see(PlayerId player, const Picture& picture, const EntityDef& memory) const {
    if (player == observer || feeds(memory.state.owner, player)) return true;
    if (is_in_sight(picture, memory) && can_make_out(player, picture, memory)) return true;
    if (world.height_rule || !casts_shadow(memory)) return false;

    // Cell by cell, so that a modifier that hides the front of a thing does not hide its back as well.
    return std::ranges::any_of(cells_of(memory), [&](Cell cell) {
        EntityDef part = memory;
        part.state.position = world.grid.centre_of(cell);
        part.body.width = part.body.depth = 0;
        return picture_for(player, {part}).visible.test(cell);
    });
}

Position Model::rounded(Position position) const {
    for (Fixed* coordinate : {&position.x, &position.y, &position.z}) {
        const double precision = world.position_precision.to_double();
        *coordinate = *Fixed::from_float(std::floor(coordinate->to_double() / precision) * precision);
    }
    return position;
}

Model::Known Model::describe(PlayerId player, EntityId id, const EntityDef& def) const {
    Known known{.sighting = {.state = def.state}, .entity = id, .as_seen = def};
    if (hooks.customize) hooks.customize(player, id, known.sighting.state);
    known.sighting.state.position = rounded(known.sighting.state.position);
    if (hooks.is_priority) known.sighting.is_priority = hooks.is_priority(player, known.sighting.state);
    return known;
}

/// Lockstep peers must agree on every bit of this.
std::uint64_t Model::lot_of(std::uint64_t number) const {
    return mix(mix(mix(secret != 0 ? secret : past + digest()) + step_count) ^ mix(number));
}

std::uint64_t Model::digest() const {
    const auto bits = [](std::int32_t value) { return std::uint64_t{static_cast<std::uint32_t>(value)}; };
    std::uint64_t sum = 0;
    for (const auto& [id, thing] : things) {
        const auto& [x, y, z] = thing.def.state.position;
        sum += ((bits(x.raw()) << 32) + bits(y.raw()) + mix(bits(thing.def.state.health))) * (2 * id.index + 1);
    }
    return sum;
}

void Model::put_in_order(PlayerId player, std::vector<Newcomer>& newcomers) const {
    std::ranges::sort(newcomers, {}, [&](const Newcomer& one) {
        const Sighting& looks = one.known.sighting;
        Values shown = one.is_own || looks.is_remembered ? Values{} : values_for(player, one.known.entity);
        for (auto& [field, value] : shown) {
            if (fields[field].type == FieldType::entity) value = SightingId::none;
        }
        return std::tuple{looks.state, looks.is_priority, !one.is_own, table_of({shown}).words(),
                          one.is_own ? one.serial : lot_of(one.serial)};
    });
}

bool Model::sees_fall(PlayerId player, const Picture& picture, const Known& known, const EntityDef& now) const {
    return !known.sighting.is_remembered && !is_a_unit(known.as_seen) && is_a_blocker(known.as_seen) &&
           now.state.is_dead && !now.body.is_invisible && !now.body.is_hidden && !now.body.is_off_map &&
           cells_of(now) == cells_of(known.as_seen) && can_make_out(player, picture, now) &&
           would_see(player, picture, known.as_seen);
}

/// For a sighting whose entity still exists, but has not stayed in sight.
void Model::lose_sight_of(PlayerId player, const Picture& picture, Known& known) const {
    const EntityDef& now = things.at(known.entity).def;
    if (known.as_seen.state.owner == player && now.state.owner != player) known.as_seen.state.owner = nobody;
    if (sees_fall(player, picture, known, now)) known.sighting.state.is_dead = known.as_seen.state.is_dead = true;
}

/// For one that keeps its id.
void Model::follow(PlayerId player, Known& known) {
    const SightingId id = known.sighting.id;
    const bool was_a_unit = is_a_unit(known.as_seen);
    known = describe(player, known.entity, things.at(known.entity).def);
    known.sighting.id = id;
    if (was_a_unit && !is_a_unit(known.as_seen)) minds.at(player).order.push_back(id);
}

std::set<EntityId> Model::things_seen(PlayerId player, const Picture& picture) const {
    std::set<EntityId> seen;
    for (const auto& [id, thing] : things) {
        if (sees(player, picture, thing.def, id)) seen.insert(id);
    }
    return seen;
}

std::vector<Model::Newcomer> Model::newcomers_of(PlayerId player, const std::set<EntityId>& entities) {
    for (Known& known : minds.at(player).known) known.is_superseded |= entities.contains(known.entity);
    std::vector<Newcomer> newcomers;
    for (const EntityId id : entities) {
        const Thing& thing = things.at(id);
        newcomers.push_back({describe(player, id, thing.def), static_cast<std::uint64_t>(thing.serial),
                             thing.def.state.owner == player});
    }
    put_in_order(player, newcomers);
    return newcomers;
}

void Model::learn_fixtures(PlayerId player, const Picture& picture, const std::set<SightingId>& dying) {
    Mind& mind = minds.at(player);
    std::set<EntityId> seen = things_seen(player, picture);
    for (Known& known : mind.known) {
        const bool is_followed = is_a_unit(known.as_seen) || !known.sighting.is_remembered;
        if (is_followed && seen.erase(known.entity) == 1) {
            follow(player, known);
        } else if (!is_a_unit(known.as_seen)) {
            if (!known.is_superseded && things.contains(known.entity)) lose_sight_of(player, picture, known);
            known.sighting.is_remembered = true;
        }
    }
    std::erase_if(seen, [&](EntityId id) { return is_a_unit(things.at(id).def); });

    std::vector<Newcomer> newcomers = newcomers_of(player, seen);
    recognize(newcomers, mind, std::equal_to{});
    recognize(newcomers, mind, [](const EntityState& a, const EntityState& b) {
        return a.position == b.position && a.type == b.type && a.kind == b.kind;
    });
    std::erase_if(mind.known, [&](const Known& known) {
        const bool is_seen_to_go = dying.contains(known.sighting.id) && !things.contains(known.entity);
        return !is_a_unit(known.as_seen) && known.sighting.is_remembered &&
               (is_seen_to_go || would_see(player, picture, known.as_seen));
    });
    admit(newcomers, mind);
}

/// Those that have stayed in sight have been followed already.
void Model::learn_units(PlayerId player, const Picture& picture, const std::set<SightingId>& dying) {
    Mind& mind = minds.at(player);
    std::set<EntityId> seen = things_seen(player, picture);
    std::erase_if(seen, [&](EntityId id) { return !is_a_unit(things.at(id).def); });
    for (Known& known : mind.known) {
        if (!is_a_unit(known.as_seen) || seen.erase(known.entity) == 1 ||
            std::exchange(known.sighting.is_remembered, true))
            continue;
        const EntityState& last = known.sighting.state;
        const bool has_grace = player != observer && !feeds(last.owner, player) && last.kind == EntityKind::unit &&
                               !last.is_dead && !dying.contains(known.sighting.id);
        known.end_of_grace = has_grace ? step_count + grace_period : 0;
    }
    std::erase_if(mind.known, [&](const Known& known) {
        return is_a_unit(known.as_seen) && known.sighting.is_remembered && step_count >= known.end_of_grace;
    });
    admit(newcomers_of(player, seen), mind);
}

void Model::refresh(PlayerId player, bool is_step) {
    Mind& mind = minds.at(player);
    const Picture picture = picture_for(player);
    const std::set<SightingId> dying = note_deaths(player, picture);

    std::vector<Newcomer> told;
    for (; player != observer && mind.landmarks_learnt < landmarks.size(); ++mind.landmarks_learnt) {
        const auto& [id, def] = landmarks[mind.landmarks_learnt];
        Known known = describe(player, id, def);
        known.sighting.is_remembered = true;
        if (def.state.owner == player && !things.contains(id) && captured.contains(id))
            known.as_seen.state.owner = nobody;
        told.push_back({known, mind.landmarks_learnt, def.state.owner == player});
    }
    put_in_order(player, told);
    admit(told, mind);
    learn_fixtures(player, picture, dying);
    learn_units(player, picture, dying);

    const View before = std::exchange(mind.view, View{player, world.grid});
    View& view = mind.view;
    view.step = step_count;
    if (before.step == step_count) view.effects = before.effects;
    view.player_value = values[player];
    for (const auto& [pair, relation] : relations) {
        if (pair.first == player) view.relations[pair.second] = relation;
    }
    view.visible = picture.visible;
    view.explored = has_mask ? picture.explored : BitPlane{world.grid.size, true};
    view.sightings = list_sightings(mind);
    show_fields(player);
    if (is_step) show_effects(player, picture);
    show_icons(player);
    show_routes(player);
    show_camps(player, picture);
    for (const auto& [key, fact] : ground_facts) {
        if (player == observer || picture.visible.any(fact.cells)) mind.ground_facts[key] = fact.value;
        if (mind.ground_facts[key] != 0) view.ground_facts.push_back({key, mind.ground_facts[key]});
    }

    mind.explored = picture.explored;
    for (const Cell cell : all_cells(world.grid.size)) {
        const auto gives_blip = [&](const auto& entry) {
            return cell_of(entry.second.def) == cell && gets_blip(player, picture, entry.second.def, entry.first);
        };
        if (picture.radar.test(cell) && std::ranges::any_of(things, gives_blip)) view.blips.push_back(cell);
    }
}

void Model::remove(EntityId id) {
    const PlayerId owner = (removed[id] = things.extract(id).mapped().def).state.owner;
    for (auto& [player, mind] : minds) {
        for (Known& known : mind.known) {
            PlayerId& believed = known.as_seen.state.owner;
            if (known.entity == id && !known.is_superseded && believed == player && owner != player) believed = nobody;
        }
    }
}

void Model::disconnect(PlayerId player) {
    Mind& mind = minds[player];
    mind.is_connected = false;
    std::erase_if(mind.known, [](const Known& known) { return is_a_unit(known.as_seen); });
    for (Known& known : mind.known) known.sighting.is_remembered = true;
    mind.icons.clear();
    mind.routes.clear();
    mind.deaths.clear();
}

void Model::reset(PlayerId player) {
    Mind& mind = minds[player];
    mind = {.is_connected = mind.is_connected, .view = mind.view, .last_id = mind.last_id, .numbered = mind.numbered};
}

void Model::pass_time() {
    ++step_count;
    past = secret != 0 ? 0 : mix(past + digest());
    clear_camps();
    const auto count_down = [](auto& items, auto timer_of) {
        for (auto it = items.begin(); it != items.end();) {
            std::optional<int>& steps_left = timer_of(*it);
            it = steps_left && (*steps_left)-- == 0 ? items.erase(it) : std::next(it);
        }
    };
    const auto of_item = [](auto& timed) -> auto& { return timed.steps_left; };
    const auto of_entry = [](auto& entry) -> auto& { return entry.second.steps_left; };
    count_down(afterglows, of_item);
    count_down(trails, of_item);
    count_down(modifiers, of_entry);
    count_down(reveals, of_entry);
}

void Model::discard_needless_modifiers() {
    std::set<ModifierId> needless;
    for (auto& [id, modifier] : modifiers) {
        ModifierDef& def = modifier.def;
        if (!std::exchange(def.is_only_if_unseen, false) || !minds[def.player].is_connected) continue;
        std::vector<Cell> cells = all_cells(world.grid.size);
        std::erase_if(cells, [&](Cell cell) { return !covers(def, cell); });
        if (cells.empty()) continue;
        const auto* circle = std::get_if<Circle>(&def.area);
        const Cell centre = circle != nullptr ? world.grid.cell_at(circle->centre)
                                              : Cell{(cells.front().x + cells.back().x + 1) / 2,
                                                     (cells.front().y + cells.back().y + 1) / 2};
        if (picture_for(def.player).sight.test(centre)) needless.insert(id);
    }
    for (const ModifierId id : needless) modifiers.erase(id);
}

void Model::finish_step() {
    effects.clear();
    removed.clear();
    for (const auto& [id, thing] : things) {
        EntityDef def = thing.def;
        def.senses.night_sight = def.senses.sight = sight_of(def.senses);
        if (def.senses.lingering_steps > 0 && !def.state.is_dead && !def.body.is_off_map)
            trails.push_back({def, def.senses.lingering_steps});
    }
}

}  // namespace vantage
