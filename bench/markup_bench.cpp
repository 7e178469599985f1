#include <algorithm>
#include <vector>

#include <benchmark/benchmark.h>

#include <vantage/markup.hpp>

#include "heap.hpp"
#include "markup/area_table.hpp"
#include "markup/figure.hpp"
#include "rtree.hpp"
#include "support/must.hpp"
#include "support/overlap.hpp"

// An iteration of a query benchmark is a million queries, with every area met before.

namespace vantage::bench {
namespace {

/// Boost.Geometry's tree of boxes, followed by the very tests and area table that Vantage has.
class TreeMarkup {
public:
    explicit TreeMarkup(const std::vector<Volume>& volumes) : tree_{boxes_of(volumes)} {
        for (const Volume& volume : volumes) shapes_.push_back({volume.bottom, volume.top, Figure{volume.shape}});
    }

    AreaId area_at(Vec3 point) {
        tree_.find(point.xy(), found_);
        std::erase_if(found_, [&](std::uint32_t number) {
            const auto& [bottom, top, figure] = shapes_[number];
            return point.z < bottom || point.z >= top || !figure.holds(point);
        });
        return areas_.intern(found_);
    }

private:
    struct TallShape {
        float bottom;
        float top;
        Figure figure;
    };

    static std::vector<Rect> boxes_of(const std::vector<Volume>& volumes) {
        std::vector<Rect> boxes;
        for (const Volume& volume : volumes) {
            const Bounds bounds = bounds_of(volume).value_or(Bounds{});
            boxes.push_back({bounds.min.xy(), bounds.max.xy()});
        }
        return boxes;
    }

    RTree tree_;
    std::vector<TallShape> shapes_;
    AreaTable areas_;
    std::vector<std::uint32_t> found_;
};

void time_queries(benchmark::State& state, auto& markup, const std::vector<Vec3>& points) {
    for (const Vec3 point : points) markup.area_at(point);
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Vec3 point : points) benchmark::DoNotOptimize(markup.area_at(point));
    }
}

void time_markup(benchmark::State& state, std::vector<Vec3> (*points)()) {
    const Markup markup = must(Markup::create(overlap::volumes()));
    time_queries(state, markup, points());
}

/// Both number their areas as they meet them, so the same ids mean the same answers.
void time_tree(benchmark::State& state, std::vector<Vec3> (*make_points)()) {
    const std::vector<Volume> volumes = overlap::volumes();
    const std::vector<Vec3> points = make_points();
    TreeMarkup tree{volumes};
    time_queries(state, tree, points);

    const Markup markup = must(Markup::create(volumes));
    if (!std::ranges::all_of(points, [&](Vec3 point) { return markup.area_at(point) == tree.area_at(point); })) {
        state.SkipWithError("it disagrees with Vantage");
    }
}

/// An iteration removes a volume and adds it again.
void time_edits(benchmark::State& state) {
    const std::vector<Volume> volumes = overlap::volumes();
    Markup markup = must(Markup::create(volumes));
    std::vector<VolumeId> ids = markup.volume_ids();
    Random random{4};
    for ([[maybe_unused]] const auto iteration : state) {
        const int which = random.below(static_cast<int>(volumes.size()));
        must(markup.remove(ids[which]));
        ids[which] = must(markup.add(volumes[which]));
        markup.trim();
    }
}

/// The most heap that a markup holds at the end of any step of 2,000 uniform queries.
void weigh_markup(benchmark::State& state, int count) {
    const std::vector<Volume> volumes = overlap::volumes(count);
    const std::vector<Vec3> points = overlap::uniform_points();
    for ([[maybe_unused]] const auto iteration : state) {
        const double before = heap_mebibytes();
        Markup markup = must(Markup::create(volumes));
        double most = 0;
        for (std::size_t asked = 0; asked < points.size();) {
            markup.area_at(points[asked]);
            if (++asked % 2000 != 0) continue;
            most = std::max(most, heap_mebibytes());
            markup.trim();
        }
        state.counters["heap_MiB"] = most - before;
    }
}

[[maybe_unused]] const bool has_markup_benchmarks = [] {
    const auto add = [](const char* name, auto... call) {
        return benchmark::RegisterBenchmark(name, call...)->Unit(benchmark::kMicrosecond);
    };
    const auto uniform = +[] { return overlap::uniform_points(); };
    add("markup/overlap/vantage", time_markup, uniform);
    add("markup/overlap/rtree", time_tree, uniform);
    add("markup/walk/vantage", time_markup, &overlap::walk_points);
    add("markup/walk/rtree", time_tree, &overlap::walk_points);
    add("markup/edit/vantage", time_edits);
    add("markup/memory/10000", weigh_markup, 10'000)->Iterations(1)->Repetitions(1);
    add("markup/memory/100000", weigh_markup, 100'000)->Iterations(1)->Repetitions(1);
    return true;
}();

}  // namespace
}  // namespace vantage::bench
