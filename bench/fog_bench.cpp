#include <functional>
#include <string>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <vantage/fog.hpp>

#include "baselines.hpp"
#include "heap.hpp"
#include "replay.hpp"

// An iteration is one update: clear, reveal, and merge into what is explored.

namespace vantage::bench {
namespace {

void time_fog(benchmark::State& state, const Workload& workload, std::optional<Kernel> kernel) {
    Replay<Revealer> replay{workload, std::identity{}};
    const double heap_before = heap_mebibytes();
    Fog fog = workload.make_fog(kernel);
    must(fog.update(replay.next()));
    for ([[maybe_unused]] const auto iteration : state) must(fog.update(replay.next()));
    state.counters["heap_MiB"] = heap_mebibytes() - heap_before;
    state.SetLabel(std::string{name_of(fog.grid().kernel())});
}

/// Also counts where the baseline disagrees with Vantage, so that a broken one cannot pass unnoticed.
void time_baseline(benchmark::State& state, std::string_view name, void (ByteFog::*update)(std::span<const Revealer>)) {
    const Workload workload{name};
    Replay<Revealer> replay{workload, std::identity{}};
    ByteFog baseline{workload};
    std::span<const Revealer> revealers;
    for ([[maybe_unused]] const auto iteration : state) (baseline.*update)(revealers = replay.next());

    Fog fog = workload.make_fog();
    must(fog.update(revealers));
    int differences = 0;
    for (int viewer = 0; viewer < workload.viewers; ++viewer) {
        workload.for_each_cell([&](Cell cell) {
            if (baseline.is_visible(viewer, cell) != fog.visible(viewer).test(cell)) ++differences;
        });
    }
    state.counters["cells_differing"] = differences;
    if (update == &ByteFog::update_by_recursion && differences != 0) state.SkipWithError("it disagrees with Vantage");
}

void add_engines(std::string_view name) {
    const auto add = [name](std::string_view engine, auto run) {
        benchmark::RegisterBenchmark(fmt::format("fog/{}/{}", name, engine).c_str(), run)
            ->Unit(benchmark::kMicrosecond);
    };
    add("vantage", [name](benchmark::State& state) { time_fog(state, Workload{name}, {}); });
    for (const Kernel kernel : available_kernels()) {
        add(name_of(kernel), [name, kernel](benchmark::State& state) { time_fog(state, Workload{name}, kernel); });
    }
    add("bytegrid", [name](benchmark::State& state) { time_baseline(state, name, &ByteFog::update_by_recursion); });
    add("libtcod", [name](benchmark::State& state) { time_baseline(state, name, &ByteFog::update_with_libtcod); });
    add("floor", [name](benchmark::State& state) {
        Workload airborne{name};
        for (Revealer& revealer : airborne.revealers) revealer.is_air = true;
        time_fog(state, airborne, {});
    });
}

[[maybe_unused]] const bool has_fog_benchmarks = [] {
    for (const std::string_view name : workload_names) add_engines(name);
    return true;
}();

}  // namespace
}  // namespace vantage::bench
