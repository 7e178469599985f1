#include "viewer.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace vantage {
namespace {

std::size_t place_among(std::span<const Sighting> sightings, SightingId id) {
    return std::ranges::lower_bound(sightings, id, {}, &Sighting::id) - sightings.begin();
}

}  // namespace

std::size_t Viewer::place_of_fixture(SightingId id) const {
    return place_among(std::span{view.sightings}.first(fixtures.size()), id);
}

const EntityId* Viewer::entity_behind(SightingId id) const {
    if (const std::size_t i = place_of_fixture(id); i < fixtures.size() && view.sightings[i].id == id) {
        return &fixtures[i].entity;
    }
    const std::span of_units = std::span{view.sightings}.subspan(fixtures.size());
    const std::size_t i = place_among(of_units, id);
    return i < units.size() && of_units[i].id == id ? &units[i] : nullptr;
}

void Viewer::doubt(std::size_t place) {
    KnownFixture& known = fixtures[place];
    if (!std::exchange(known.is_doubted, true)) doubts.push_back({view.sightings[place].id, known.presence});
}

void Viewer::detach(Slot slot) {
    if (sighting_of_slot[slot] == SightingId::none) return;
    const std::size_t place = place_of_fixture(std::exchange(sighting_of_slot[slot], SightingId::none));
    view.sightings[place].is_remembered = true;
    doubt(place);
}

void Viewer::forget_units() {
    for (std::size_t i = 0; i < units.size(); ++i) pending_events.left.push_back({unit_sightings()[i].id, units[i]});
    units.clear();
    view.sightings.resize(fixtures.size());
    view.blips.clear();
    is_all_stale = true;
}

void Viewer::forget_everything() {
    for (std::size_t i = 0; i < fixtures.size(); ++i) {
        pending_events.left.push_back({view.sightings[i].id, fixtures[i].entity});
    }
    forget_units();
    fixtures.clear();
    view.sightings.clear();
    sighting_of_slot.clear();
    doubts.clear();
    landmarks_learnt = 0;
    explored.fill(false);
}

}  // namespace vantage
