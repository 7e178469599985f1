#include <algorithm>
#include <span>

#include "view_builder.hpp"

// Units move all the time and leave no trace, so each is looked for afresh.

namespace vantage {

/// Puts the units in sight at the front of the scratch slots, and returns how many there are.
std::size_t ViewBuilder::find_units() {
    const Entities& entities = truth_.entities;
    const std::size_t unit_count = entities.plain_units().size() + entities.other_units().size();
    stats_.entities_tested += unit_count;
    if (scratch_.slots.size() < unit_count) scratch_.slots.resize(unit_count);

    // No branch, since it could not be predicted.
    Slot* end = scratch_.slots.data();
    const BitPlane::Word* visible = viewer_.view.visible.words().data();
    const PlayerId player = viewer_.player();
    for (const Probe& probe : entities.plain_units()) {
        const int is_seen = (visible[probe.word] & probe.bit) | static_cast<int>(probe.owner == player);
        *end = probe.slot;
        end += is_seen != 0 ? 1 : 0;
    }

    for (const Slot slot : entities.other_units()) {
        if (perception_.sees(entities[slot].presence())) *end++ = slot;
    }
    return end - scratch_.slots.data();
}

void ViewBuilder::update_units() {
    const Entities& entities = truth_.entities;
    const std::size_t seen_count = find_units();
    const std::span seen{scratch_.slots.data(), seen_count};
    std::uint8_t* const is_unclaimed = scratch_.is_marked.data();
    for (const Slot slot : seen) is_unclaimed[slot] = 1;

    // Those still in sight keep their sightings, in the same order.
    Sighting* const sightings = viewer_.unit_sightings();
    const std::span units{viewer_.units};
    std::size_t kept = 0;
    for (std::size_t i = 0; i < units.size(); ++i) {
        const EntityId id = units[i];
        if (is_unclaimed[id.index] == 0 || entities[id.index].generation != id.generation) {
            viewer_.pending_events.left.push_back({sightings[i].id, id});
            continue;
        }
        is_unclaimed[id.index] = 0;
        units[kept] = id;
        sightings[kept].id = sightings[i].id;
        describe(id, entities[id.index].def.state, sightings[kept++]);
    }
    viewer_.units.resize(kept);
    viewer_.view.sightings.resize(viewer_.fixtures.size() + kept);

    scratch_.newcomers.clear();
    for (const Slot slot : seen) {
        if (is_unclaimed[slot] == 0) continue;
        is_unclaimed[slot] = 0;
        add_newcomer(entities.id_of(slot), entities[slot].def.state, entities[slot].serial);
    }
    number_newcomers();
    for (const Newcomer& newcomer : scratch_.newcomers) {
        viewer_.view.sightings.push_back(newcomer.sighting);
        viewer_.units.push_back(newcomer.entity);
    }
}

}  // namespace vantage
