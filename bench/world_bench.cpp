#include <utility>
#include <vector>

#include <benchmark/benchmark.h>

#include <vantage/world.hpp>

#include "heap.hpp"
#include "replay.hpp"

// An iteration is one step, with every view built. Moving the entities is included.

namespace vantage::bench {
namespace {

constexpr int cell_size = 64;

Position centre_of(Cell cell) {
    return {cell.x * cell_size + cell_size / 2, cell.y * cell_size + cell_size / 2};
}

EntityDef unit_for(const Revealer& revealer) {
    return {.state = {.position = centre_of(revealer.cell), .owner = revealer.viewer},
            .senses = {.sight = revealer.radius * cell_size},
            .body = {.is_air = revealer.is_air}};
}

EntityDef tree_in(Cell cell, bool is_known_from_start) {
    return {.state = {.position = centre_of(cell), .kind = EntityKind::scenery},
            .body = {.blocks_sight = true},
            .is_known_from_start = is_known_from_start};
}

/// A workload as a world, with all its viewers connected.
class Match {
public:
    enum class Trees { ground, entities };

    Match(const Workload& workload, Trees trees)
        : world{must(World::create({.grid = {workload.size(), cell_size},
                                    .levels = workload.levels,
                                    .blockers = trees == Trees::ground ? workload.blockers : BitPlane{}}))} {
        for (const Revealer& revealer : workload.revealers) units_.push_back(must(world.spawn(unit_for(revealer))));
        workload.for_each_cell([&](Cell cell) {
            if (trees == Trees::ground || !workload.blockers.test(cell)) return;
            tree_entities.emplace_back(cell, must(world.spawn(tree_in(cell, true))));
        });
        for (PlayerId player = 0; player < workload.viewers; ++player) must(world.connect(player));
        world.step();
    }

    void move_and_step(const std::vector<Position>& positions) {
        for (std::size_t i = 0; i < units_.size(); ++i) must(world.move(units_[i], positions[i]));
        world.step();
    }

    void count_work(benchmark::State& state) const {
        state.counters["revealers_cast"] = static_cast<double>(world.stats().revealers_cast);
        state.counters["tiles_composed"] = static_cast<double>(world.stats().fog_tiles_composed);
    }

    World world;
    std::vector<std::pair<Cell, EntityId>> tree_entities;  ///< Known to all from the start.

private:
    std::vector<EntityId> units_;
};

void time_steps(benchmark::State& state, std::string_view name, Match::Trees trees, int bystanders) {
    const Workload workload{name};
    Replay<Position> replay{workload, [](const Revealer& revealer) { return centre_of(revealer.cell); }};
    const double heap_before = heap_mebibytes();
    Match match{workload, trees};

    // Unconnected players, with armies of 200 deep in the woods, where nobody sees them.
    std::vector<Cell> thickets;
    workload.for_each_cell([&](Cell cell) {
        const auto is_tree = [&](int dx, int dy) { return workload.blockers.test({cell.x + dx, cell.y + dy}); };
        if (bystanders > 0 && is_tree(-2, 0) && is_tree(2, 0) && is_tree(0, -2) && is_tree(0, 2))
            thickets.push_back(cell);
    });
    for (int i = 0; i < 200 * bystanders; ++i) {
        const Revealer soldier{.cell = thickets[i % 8], .radius = 20, .viewer = workload.viewers + i % bystanders};
        must(match.world.spawn(unit_for(soldier)));
    }

    match.move_and_step(replay.next());
    for ([[maybe_unused]] const auto iteration : state) match.move_and_step(replay.next());
    match.count_work(state);
    state.counters["heap_MiB"] = heap_mebibytes() - heap_before;
}

void time_idle_steps(benchmark::State& state) {
    Match match{Workload{"forest"}, Match::Trees::ground};
    for ([[maybe_unused]] const auto iteration : state) match.world.step();
    match.count_work(state);
}

/// A tree somewhere in `forest` falls, and another grows in its place, a step for each. The map repeats that forest
/// `scale` times each way.
void time_felling(benchmark::State& state, int scale) {
    const Workload forest{"forest"};
    Workload workload = forest;
    workload.levels = Grid<std::uint8_t>{{forest.size().width * scale, forest.size().height * scale}};
    workload.blockers = BitPlane{workload.size()};
    workload.for_each_cell([&](Cell cell) {
        const Cell original{cell.x % forest.size().width, cell.y % forest.size().height};
        workload.levels[cell] = forest.levels[original];
        workload.blockers.set(cell, forest.blockers.test(original));
    });

    Match match{workload, Match::Trees::entities};
    std::erase_if(match.tree_entities, [&](const auto& tree) { return !forest.size().contains(tree.first); });
    Random random{1};
    for ([[maybe_unused]] const auto iteration : state) {
        auto& [cell, tree] = match.tree_entities[random.next() % match.tree_entities.size()];
        must(match.world.remove(tree));
        match.world.step();
        tree = must(match.world.spawn(tree_in(cell, false)));
        match.world.step();
    }
    match.count_work(state);
}

[[maybe_unused]] const bool has_world_benchmarks = [] {
    const auto add = [](const char* name, auto... run) {
        return benchmark::RegisterBenchmark(name, run...)->Unit(benchmark::kMicrosecond);
    };
    add("world/forest/vantage", time_steps, "forest", Match::Trees::ground, 0);
    add("world/horde/vantage", time_steps, "horde", Match::Trees::ground, 0);
    add("scenery/forest/vantage", time_steps, "forest", Match::Trees::entities, 0);
    add("bystanders/forest/vantage", time_steps, "forest", Match::Trees::ground, 56);
    add("idle/forest/vantage", time_idle_steps);

    // A fixed count, so that the same trees fall on both maps.
    add("fell/small/vantage", time_felling, 1)->Iterations(400);
    add("fell/large/vantage", time_felling, 4)->Iterations(400);
    return true;
}();

}  // namespace
}  // namespace vantage::bench
