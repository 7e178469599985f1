#include "perception.hpp"

namespace vantage {

bool Perception::sees(const Presence& thing) const {
    if (view_.player == observer || view_.player == thing.owner) return true;
    const bool is_in_sight = view_.visible.any(thing.footprint) ||
                             (thing.is_air && truth_.flyers_seen_in_range && is_in_range(thing.footprint));
    return is_in_sight && can_make_out(thing);
}

bool Perception::can_make_out(const Presence& thing) const {
    return !thing.is_invisible || feeders_.contains(thing.owner) ||
           coverage_.covers(feeders_, Layer::detection, thing.footprint);
}

bool Perception::is_in_range(const CellRect& footprint) const {
    return any_cell(footprint, [&](Cell cell) {
        return coverage_.covers(feeders_, Layer::range, CellRect::around(cell, 0)) && !is_forced(cell);
    });
}

bool Perception::would_see(const Presence& thing) const {
    if (sees(thing)) return true;
    if (!thing.blocker_top) return false;

    bool is_lit = false;
    for (const PlayerId owner : feeders_) {
        truth_.for_each_sensor(owner, [&](const Sensor& sensor, const Entity* /*entity*/) {
            is_lit = is_lit || any_cell(thing.footprint.intersection(sensor.reach()), [&](Cell cell) {
                         const SightLine line = sensor.trace(truth_.sight_grid, cell, thing.blocker_top);
                         return line.verdict == SightLine::Verdict::visible && !is_forced(cell);
                     });
        });
    }
    return is_lit;
}

bool Perception::gets_blip_from(const Entity& entity) const {
    if (entity.def.state.is_dead ||
        !coverage_.covers(feeders_, Layer::radar, CellRect::around(entity.sensor.cell, 0))) {
        return false;
    }
    const Presence thing = entity.presence();
    return can_make_out(thing) && !sees(thing);
}

}  // namespace vantage
