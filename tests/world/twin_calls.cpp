#include "support/must.hpp"
#include "twin_worlds.hpp"

// The calls on the twin worlds that concern players, marks and the ground.

namespace vantage {
namespace {

Hooks hooks_that_hide_health(bool are_said_to_be_pure) {
    return {.customize =
                [](PlayerId recipient, EntityId /*id*/, EntityState& state) {
                    if (state.owner != recipient && state.type % 4 == 0) state.health = 0;
                },
            .is_priority = [](PlayerId /*recipient*/, const EntityState& state) { return state.type % 3 == 0; },
            .are_pure = are_said_to_be_pure};
}

/// Shares the work out, but does it all on the calling thread.
Threads pretended_threads(int count) {
    return {count, [](int tasks, const auto& run) {
                for (int task = tasks - 1; task >= 0; --task) run(task);
            }};
}

}  // namespace

void TwinWorlds::change_both_openly() {
    const PingDef ping{anywhere(), 1};
    const bool has_ping = random_.one_in(4);
    const bool is_reloaded = random_.one_in(8);
    const bool loses_a_camp = random_.one_in(20);
    story_.is_night = random_.one_in(4);
    story_.are_diagonals_sealed ^= random_.one_in(6);
    story_.shares.clear();
    if (random_.one_in(12)) story_.shares.insert({1, victim});

    story_.relations[{random_.between(1, 2), victim}] = static_cast<Relation>(random_.between(1, 3));
    story_.relations[{victim, random_.between(1, 2)}] = static_cast<Relation>(random_.between(1, 3));

    for (Twin& twin : twins_) {
        World& world = twin.world;
        if (random_.one_in(8)) world = World{world};
        if (is_reloaded) world = must(World::load(world.save())).world;
        if (is_reloaded || world.step_count() == 0) world.set_hooks(hooks_that_hide_health(random_.one_in(2)));
        world.set_night(story_.is_night);
        world.set_diagonals_sealed(story_.are_diagonals_sealed);
        must(world.share_vision(1, victim, story_.feeds(1, victim)));
        for (const auto& [pair, relation] : story_.relations)
            must(world.set_relation(pair.first, pair.second, relation));
        if (has_ping) {
            must(world.ping(victim, ping));
            must(world.add_route({.owner = victim, .points = {ping.position}}));
        }
        if (loses_a_camp && !twin.camps.empty()) {
            must(world.remove_camp(twin.camps.back()));
            twin.camps.pop_back();
        }
    }
}

/// There is at most one in a step, and it comes last, so the victim never sees a world that is half made.
std::function<void(TwinWorlds::Twin&)> TwinWorlds::plan_a_call_that_acts_at_once() {
    if (!std::exchange(story_.minds[victim].is_connected, true)) {
        if (random_.one_in(2)) return [](Twin& twin) { must(twin.world.connect(victim)); };
        story_.disconnect(victim);
        return [](Twin& /*twin*/) {};
    }
    if (!story_.has_fog || random_.one_in(30)) {
        return [is_on = story_.has_fog = !story_.has_fog](Twin& twin) { twin.world.set_fog_enabled(is_on); };
    }
    switch (random_.below(14)) {
        case 0: story_.disconnect(victim); return [](Twin& twin) { must(twin.world.disconnect(victim)); };
        case 1: story_.reset(victim); return [](Twin& twin) { must(twin.world.reset_exploration(victim)); };
        case 2: return [is_on = story_.has_mask = !story_.has_mask](Twin& twin) { twin.world.set_mask_enabled(is_on); };
        case 3:
        case 4:
        case 5: break;
        default: return [](Twin& /*twin*/) {};
    }
    if (!std::exchange(story_.modifiers, {}).empty()) {
        return [](Twin& twin) { must(twin.world.remove_modifier(twin.modifier.value())); };
    }
    const FogState state = random_.one_in(2) ? FogState::visible : FogState::unexplored;
    const ModifierDef def{
        victim, Circle{anywhere(), 16}, state, false, random_.one_in(2), {}, static_cast<CloakSet>(random_.below(4))};
    story_.modifiers[{}] = {def};
    return [def](Twin& twin) { twin.modifier = must(twin.world.add_modifier(def)); };
}

/// None of this is the victim's business, and it differs from one world to the other.
void TwinWorlds::meddle_with_other_players(World& world) {
    const PlayerId other = random_.between(1, 2);
    for (const PlayerId viewer : {other, observer})
        must(random_.one_in(2) ? world.connect(viewer) : world.disconnect(viewer));
    if (random_.one_in(4)) must(world.reset_exploration(other));
    must(world.ping(other, {anywhere()}));
    must(world.set_player_value(other, random_.below(9)));
    must(world.set_relation(other, 3 - other, static_cast<Relation>(random_.between(1, 3))));
    must(world.share_vision(other, 3 - other, random_.one_in(2)));
    must(world.share_vision(victim, other, random_.one_in(2)));
    const ModifierId modifier = must(world.add_modifier({.player = other, .area = Circle{anywhere(), 30}, .steps = 2}));
    if (random_.one_in(2)) must(world.remove_modifier(modifier));

    const IconId icon = must(world.add_icon({.place = anywhere(), .recipients = std::vector{other}}));
    const std::vector<EntityId> ids = world.entity_ids();
    const EntityId entity = ids[random_.next() % ids.size()];
    must(random_.one_in(2) ? world.remove_icon(icon)
                           : world.set_icon(icon, {.place = entity, .recipients = std::vector{other}}));
    const RouteId route = must(world.add_route({.owner = other, .shared_with = {3 - other}}));
    must(world.set_route(route, std::array{anywhere()}));
    must(random_.one_in(2) ? world.remove_route(route) : world.append_to_route(route, anywhere()));

    must(world.reveal(entity, other, random_.below(3)));
    must(world.track(entity, random_.one_in(2)));
    must(world.set_threads(pretended_threads(random_.between(1, 3))));
    world.set_secret(random_.next());
}

constexpr std::uint64_t secret_fact = 7;

/// The changes last one step.
void TwinWorlds::change_ground_in_secret(Twin& twin, Model& trial) {
    World& world = twin.world;

    // Smoke under the ground, anywhere at all.
    const std::optional<HeightRule>& rule = story_.world.height_rule;
    const int ground = rule ? -5 : random_.between(-5, 5);
    if (!rule) must(world.set_heights(Grid<Fixed>{grid.size, ground}));
    Volume buried = any_volume("blocks_sight", 60);
    twin.secret_volumes.push_back(must(world.add_volume(buried)));
    buried.top = static_cast<float>(ground - random_.below(2));
    must(world.set_volume(twin.secret_volumes.back(), buried));

    // Undergrowth above every entity.
    Volume canopy = any_volume("conceals", 60);
    canopy.bottom = 100;
    twin.secret_volumes.push_back(must(world.add_volume(canopy)));

    // Anything in a cell that no light touches. The probe flies as high as can be, so that only shadows can hide it.
    const Cell cell = grid.cell_at(anywhere());
    trial.world.levels[cell] = 0;
    trial.world.blockers.set(cell);
    const EntityDef probe{.state = {grid.centre_of(cell) + Position{0, 0, 9999}}, .body = {.is_air = true}};
    if (is_lit(trial, probe)) return;
    const Vec2 centre = grid.centre_of(cell).xy();
    twin.secret_cell = cell;
    ++secrets_.ground;
    if (!trial.sees_now(victim, probe))  // A modifier may show it.
        must(world.set_ground_fact({secret_fact, random_.next(), CellRect::around(cell, 0)}));
    switch (random_.below(3)) {
        case 0:
            if (!rule) return must(world.set_level(cell, 3));
            // Radar that terrain blocks can tell of ground that is out of sight.
            if (!rule->terrain_blocks_radar)
                must(world.set_heights(cell, Grid<Fixed>{{1, 1}, random_.between(-5, 50)}));
            return;
        case 1: return must(world.set_blocker(cell, !story_.world.blockers.test(cell)));
        default:
            twin.secret_volumes.push_back(must(world.add_volume(
                {.shape = Volume::Ellipse{centre, {3, 3}}, .attributes = {{"blocks_sight", "true"}}})));
    }
}

void TwinWorlds::restore_ground(Twin& twin) const {
    for (const VolumeId id : std::exchange(twin.secret_volumes, {})) must(twin.world.remove_volume(id));
    if (const std::optional<Cell> cell = std::exchange(twin.secret_cell, std::nullopt)) {
        must(story_.world.height_rule ? twin.world.set_heights(story_.world.heights)
                                      : twin.world.set_level(*cell, story_.world.levels[*cell]));
        must(twin.world.set_ground_fact({secret_fact, 0, CellRect::around(*cell, 0)}));
        must(twin.world.set_blocker(*cell, story_.world.blockers.test(*cell)));
    }
}

}  // namespace vantage
