// The cost of a step follows what has changed. Changes are kept as one bounding box in each block of 128 by 128 cells,
// so two skirmishes in opposite corners cost nothing for the ground between them. No unit's sight is cached, since
// casting it again is quicker.
//
// 1. Coverage casts each owner's sight again, once for all who receive it, inside the boxes where a source, a blocker
//    or the ground changed.
// 2. FogComposer combines those planes and the modifiers for each viewer, inside the same boxes.
// 3. ViewBuilder tests every unit with one bit test, if any unit or the viewer's fog changed. It reviews a building or
//    scenery only if that, or the fog over it, changed. With hooks that are not pure, it describes everything in sight.

#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "fog/limits.hpp"
#include "world_state.hpp"

namespace vantage {
namespace {

Hooks chained(const Hooks& first, const Hooks& second) {
    const auto is_pure = [](const Hooks& hooks) { return hooks.are_pure || !(hooks.customize || hooks.is_priority); };
    Hooks both{.customize = first.customize ? first.customize : second.customize,
               .is_priority = first.is_priority ? first.is_priority : second.is_priority,
               .are_pure = is_pure(first) && is_pure(second)};
    if (first.customize && second.customize) {
        both.customize = [a = first.customize, b = second.customize](PlayerId recipient, EntityId id,
                                                                     EntityState& state) {
            a(recipient, id, state);
            b(recipient, id, state);
        };
    }
    if (first.is_priority && second.is_priority) {
        both.is_priority = [a = first.is_priority, b = second.is_priority](PlayerId recipient,
                                                                           const EntityState& state) {
            return a(recipient, state) || b(recipient, state);
        };
    }
    return both;
}

}  // namespace

Result<World> World::create(const WorldDef& def) {
    return create_truth(def).map([](Truth truth) { return World{std::make_unique<State>(std::move(truth))}; });
}

World::World(std::unique_ptr<State> state) : state_{std::move(state)} {}
World::World(const World& other) : state_{std::make_unique<State>(*other.state_)} {}
World& World::operator=(const World& other) {
    return *this = World{other};
}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World::State::State(const State& other)
    : truth{other.truth},
      coverage{other.coverage},
      hooks_of_host{other.hooks_of_host},
      hooks_of_rules{other.hooks_of_rules},
      hooks{other.hooks},
      missing_hooks{other.missing_hooks},
      has_held_views_back{other.has_held_views_back},
      threads{other.threads},
      tracker{other.tracker},
      hasher{other.hasher},
      unit_revision{other.unit_revision},
      last_occupant_count{other.last_occupant_count},
      stats{other.stats},
      last_stats{other.last_stats} {
    std::ranges::transform(other.viewers, viewers.begin(),
                           [](const std::unique_ptr<Viewer>& viewer) { return viewer ? viewer->copy() : nullptr; });
    list_connected();
    scratches.emplace_back(truth.grid.size);
}

void World::step() {
    State& state = *state_;
    ++state.truth.step_count;
    state.truth.lottery.note_step(state.truth.entities.digest());
    state.truth.index_remains();
    state.expire_modifiers();
    state.fade_afterglows();
    state.expire_reveals();
    state.clear_fallen_camps();
    state.list_incidents();
    state.refresh(state.connected, true);
    state.incidents.clear();
    state.truth.effects.clear();
    state.truth.killed.clear();
    state.truth.ground_facts.finish_step();
    state.truth.remains.clear();
    state.truth.remains_by_id.clear();
    state.remove_spent_icons();
    state.tracker.update(state.truth.markup, state.truth.entities);
    state.truth.markup.trim();

    for (Viewer* viewer : state.connected) {
        viewer->expire_pings(state.truth.step_count);
        std::swap(viewer->events, viewer->pending_events);
        viewer->clear_pending_events();
    }
    state.last_stats = std::exchange(state.stats, {});
}

void World::State::refresh(std::span<Viewer* const> wanted, bool is_step) {
    if (missing_hooks != HookOwner::none) {
        has_held_views_back = true;
        return;
    }
    const auto sharers_of = [&](std::span<Viewer* const> some) {
        PlayerSet sharers;
        for (const Viewer* viewer : some) sharers = sharers | truth.players[viewer->player()].sharers;
        return sharers;
    };
    const PlayerSet owners = sharers_of(wanted);
    const PlayerSet in_use = sharers_of(connected);
    const PlayerSet changed = coverage.update(truth, owners, in_use, threads, stats);
    count_occupants(in_use);
    if (is_step) discard_needless_modifiers();
    for (Viewer* viewer : connected) {
        for (const PlayerId owner : truth.players[viewer->player()].sharers& changed)
            viewer->stale_fog.add(coverage.changes_of(owner));
    }
    if (!is_step) truth.index_remains();
    build_views(wanted, is_step);
    truth.remains_by_id.clear();
}

void World::State::build_views(std::span<Viewer* const> wanted, bool is_step) {
    const auto build = [&](std::size_t index, int worker) {
        ViewBuilder builder{truth, coverage, hooks, scratches[worker], *wanted[index]};
        builder.build(unit_revision);
        if (is_step) builder.show_effects(incidents);
    };
    const auto has_work = [&](const Viewer* viewer) {
        return viewer->is_all_stale || !viewer->stale_fog.empty() || viewer->unit_revision != unit_revision;
    };
    if (threads.count > 1 && std::ranges::count_if(wanted, has_work) > 1) {
        while (std::ssize(scratches) < workers_for(threads, wanted.size())) scratches.emplace_back(truth.grid.size);
        spread(threads, wanted.size(), build);
    } else {
        for (std::size_t index = 0; index < wanted.size(); ++index) build(index, 0);
    }
    for (ViewScratch& scratch : scratches) {
        stats.fog_tiles_composed += std::exchange(scratch.stats.fog_tiles_composed, 0);
        stats.entities_tested += std::exchange(scratch.stats.entities_tested, 0);
    }
}

Result<> World::set_level(Cell cell, int level) {
    Truth& truth = state_->truth;
    VANTAGE_TRY(check_cell(truth.grid.size, cell));
    if (!truth.uses_heights() && truth.sight_grid.levels()[cell] == level) return {};
    const int before = truth.sight_grid.levels()[cell];
    VANTAGE_TRY(truth.sight_grid.set_level(cell, level));
    state_->hasher.change_cell(QuickHasher::Ground::level, cell, before, level);
    state_->coverage.invalidate_ground(CellRect::around(cell, 0));
    return {};
}

const BitPlane& World::ground_blockers() const {
    return state_->truth.ground_blockers;
}

Result<> World::set_blocker(Cell cell, bool is_blocked) {
    Truth& truth = state_->truth;
    VANTAGE_TRY(check_cell(truth.grid.size, cell));
    if (truth.ground_blockers.test(cell) == is_blocked) return {};
    VANTAGE_TRY(is_blocked ? truth.sight_grid.add_blocker(cell) : truth.sight_grid.remove_blocker(cell));
    truth.ground_blockers.set(cell, is_blocked);
    state_->hasher.change_cell(QuickHasher::Ground::blocker, cell, 0, 1);
    state_->coverage.invalidate_ground(CellRect::around(cell, 0));
    return {};
}

void World::set_diagonals_sealed(bool are_sealed) {
    Truth& truth = state_->truth;
    if (truth.sight_grid.are_diagonals_sealed() == are_sealed) return;
    truth.sight_grid.set_diagonals_sealed(are_sealed);
    if (SightGrid* smoke = truth.smoke.alone()) smoke->set_diagonals_sealed(are_sealed);
    state_->coverage.invalidate_ground(truth.grid.size.cells());
}

void World::set_disc_shape(DiscShape shape) {
    Truth& truth = state_->truth;
    if (truth.sight_grid.uses_heights() || truth.sight_grid.disc_shape() == shape) return;
    truth.sight_grid.set_disc_shape(shape);
    if (SightGrid* smoke = truth.smoke.alone()) smoke->set_disc_shape(shape);
    state_->coverage.invalidate_ground(truth.grid.size.cells());
}

Fixed World::position_precision() const {
    return state_->truth.position_precision;
}

void World::set_secret(std::uint64_t secret) {
    state_->truth.lottery.secret = secret;
}

void World::set_hooks(Hooks hooks) {
    if (!hooks.are_of_rules || state_->missing_hooks == HookOwner::rules) {
        state_->missing_hooks = HookOwner::none;
        state_->has_held_views_back = false;
    }
    Hooks& replaced = hooks.are_of_rules ? state_->hooks_of_rules : state_->hooks_of_host;
    replaced = std::move(hooks);
    state_->hooks = chained(state_->hooks_of_host, state_->hooks_of_rules);
    for (Viewer* viewer : state_->connected) viewer->is_all_stale = true;
}

Result<> World::set_threads(Threads threads) {
    VANTAGE_TRY(check_threads(threads));
    state_->threads = std::move(threads);
    return {};
}

const Threads& World::threads() const {
    return state_->threads;
}

const GridFrame& World::grid() const {
    return state_->truth.grid;
}

const SightGrid& World::sight_grid() const {
    return state_->truth.sight_grid;
}

int World::player_count() const {
    return state_->truth.player_count;
}

std::uint64_t World::step_count() const {
    return state_->truth.step_count;
}

StepStats World::stats() const {
    return state_->last_stats;
}

}  // namespace vantage
