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
            if (sensor.sees_over_obstacles) return;
            const CellRect reach = sensor.reach();
            if (std::ranges::any_of(ground_changes_, [&](const CellRect& change) { return reach.overlaps(change); })) {
                stale_[owner].include(reach);
            }
        });
    }
    ground_changes_.clear();
}

inline int Coverage::make_plane(PlayerId owner, Layer layer) {
    PlayerSet& owners = owners_[static_cast<int>(layer)];
    if (!owners.contains(owner)) [[unlikely]] {
        owners = owners | PlayerSet::of(owner);
        planes_[index_of(owner, layer)] = BitPlane{size_};
    }
    return index_of(owner, layer);
}

inline void Coverage::collect(PlayerId owner, const Sensor& sensor, bool wants_range) {
    const auto add_disc = [&](Layer layer, Cell centre, int radius) {
        revealers_.push_back({.cell = centre, .radius = radius, .viewer = make_plane(owner, layer), .is_air = true});
    };
    if (sensor.detection != Sensor::none) add_disc(Layer::detection, sensor.cell, sensor.detection);
    if (sensor.radar != Sensor::none) add_disc(Layer::radar, sensor.cell, sensor.radar);
    if (sensor.sight == Sensor::none) return;

    const int sight = make_plane(owner, Layer::sight);
    if (sensor.looks_from_rim) planes_[sight].fill(sensor.footprint, true);
    sensor.for_each_viewpoint([&](Cell viewpoint) {
        revealers_.push_back(sensor.revealer_at(viewpoint, sight));
        if (wants_range) add_disc(Layer::range, viewpoint, sensor.sight);
    });
}

const std::array<CellRect, max_players>& Coverage::update(Truth& truth, PlayerSet owners, PlayerSet in_use,
                                                          StepStats& stats) {
    apply_ground_changes(truth, in_use);

    revealers_.clear();
    for (const PlayerId owner : owners) {
        const CellRect area = updated_[owner] = std::exchange(stale_[owner], {}).intersection(size_.cells());
        if (area.empty()) continue;

        // A sensor that reaches into the area is cast whole. Outside it, that only sets bits that are set already.
        for (int layer = 0; layer < layer_count; ++layer) planes_[owner * layer_count + layer].fill(area, false);
        truth.for_each_sensor(owner, [&](const Sensor& sensor, const Entity* /*entity*/) {
            if (sensor.reach().overlaps(area)) collect(owner, sensor, truth.flyers_seen_in_range);
        });
    }

    if (!revealers_.empty()) cannot_fail(truth.sight_grid.cast(revealers_, planes_));
    stats.revealers_cast += revealers_.size();
    return updated_;
}

bool Coverage::covers(PlayerSet owners, Layer layer, const CellRect& area) const {
    for (const PlayerId owner : owners& owners_of(layer)) {
        if (plane(owner, layer).any(area)) return true;
    }
    return false;
}

}  // namespace vantage
