#include "coverage.hpp"

#include <algorithm>
#include <utility>

#include "core/errors.hpp"

namespace vantage {

Coverage::Coverage(GridSize size) : size_{size}, planes_(max_players * layer_count) {
    stale_.fill(size.cells());
}

void Coverage::invalidate_ground(const CellRect& area) {
    // Each change is held against each sensor, so past a few it is quicker to cast more than is needed.
    constexpr std::size_t most_kept_apart = 16;
    if (ground_changes_.size() < most_kept_apart) {
        ground_changes_.push_back(area);
    } else {
        ground_changes_.back().include(area);
    }
}

void Coverage::apply_ground_changes(const Truth& truth, PlayerSet in_use) {
    if (ground_changes_.empty()) return;
    for (const PlayerId owner : owners_of(Layer::sight).without(in_use)) stale_[owner] = size_.cells();
    for (const PlayerId owner : in_use) {
        truth.for_each_sensor(owner, [&](const Sensor& sensor, const Entity* /*entity*/) {
            if (sensor.is_air || (sensor.sees_over_obstacles && truth.smoke.alone() == nullptr)) return;
            const CellRect reach = sensor.reach();
            if (std::ranges::any_of(ground_changes_, [&](const CellRect& change) { return reach.overlaps(change); })) {
                stale_[owner].include(reach);
            }
        });
    }
    ground_changes_.clear();
}

BitPlane& Coverage::make_plane(PlayerId owner, Layer layer) {
    BitPlane& plane = planes_[index_of(owner, layer)];
    if (plane.empty()) plane = BitPlane{size_};
    owners_[static_cast<int>(layer)] = owners_of(layer) | PlayerSet::of(owner);
    return plane;
}

inline void Coverage::add_revealer(PlayerId owner, Layer layer, Cell cell, int radius, const Sensor& sensor) {
    if (!owners_of(layer).contains(owner)) [[unlikely]]
        make_plane(owner, layer);

    // Filled in where it lies: reading back a struct that was just written in pieces stalls the processor.
    Revealer& revealer = revealers_.emplace_back();
    revealer.cell = cell;
    revealer.radius = radius;
    revealer.viewer = index_of(owner, layer);
    revealer.is_air = layer != Layer::sight || sensor.sees_over_obstacles;
    revealer.eye = sensor.eye;
}

inline void Coverage::collect(PlayerId owner, const Sensor& sensor, const Truth& truth) {
    const bool wants_range = truth.flyers_seen_in_range;
    if (sensor.detection != Sensor::none) add_revealer(owner, Layer::detection, sensor.cell, sensor.detection, sensor);
    if (sensor.radar != Sensor::none) add_revealer(owner, Layer::radar, sensor.cell, sensor.radar, sensor);
    if (sensor.sight == Sensor::none) return;

    if (sensor.looks_from_rim) {
        make_plane(owner, Layer::sight).fill(sensor.footprint, true);
        sensor.for_each_viewpoint([&](Cell viewpoint) {
            add_revealer(owner, Layer::sight, viewpoint, sensor.sight, sensor);
            if (wants_range) add_revealer(owner, Layer::range, viewpoint, sensor.sight, sensor);
        });
        return;
    }
    if (truth.smoke.alone() != nullptr && sensor.heeds_smoke_alone()) [[unlikely]] {
        make_plane(owner, Layer::sight);
        revealers_of_smoke_alone_.push_back({sensor.cell, sensor.sight, index_of(owner, Layer::sight)});
    } else {
        add_revealer(owner, Layer::sight, sensor.cell, sensor.sight, sensor);
    }
    if (wants_range) add_revealer(owner, Layer::range, sensor.cell, sensor.sight, sensor);
}

const std::array<CellRect, max_players>& Coverage::update(Truth& truth, PlayerSet owners, PlayerSet in_use,
                                                          StepStats& stats) {
    apply_ground_changes(truth, in_use);

    revealers_.clear();
    revealers_of_smoke_alone_.clear();
    for (const PlayerId owner : owners) {
        const CellRect area = updated_[owner] = std::exchange(stale_[owner], nothing_stale).intersection(size_.cells());
        if (area.empty()) continue;

        // A sensor that reaches into the area is cast whole. Outside it, that only sets bits that are set already.
        for (int layer = 0; layer < layer_count; ++layer) planes_[owner * layer_count + layer].fill(area, false);
        truth.for_each_sensor(owner, [&](const Sensor& sensor, const Entity* /*entity*/) {
            if (sensor.reach().overlaps(area)) collect(owner, sensor, truth);
        });
    }

    if (!revealers_.empty()) cannot_fail(truth.sight_grid.cast(revealers_, planes_));
    if (!revealers_of_smoke_alone_.empty()) cannot_fail(truth.smoke.alone()->cast(revealers_of_smoke_alone_, planes_));
    stats.revealers_cast += revealers_.size() + revealers_of_smoke_alone_.size();
    return updated_;
}

bool Coverage::covers(PlayerSet owners, Layer layer, const CellRect& area) const {
    for (const PlayerId owner : owners& owners_of(layer)) {
        if (plane(owner, layer).any(area)) return true;
    }
    return false;
}

}  // namespace vantage
