#include "viewer.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace vantage {
namespace {

/// The listing of a sighting, or where it would be.
auto look_up(auto& directory, SightingId id) {
    return std::ranges::lower_bound(directory, id, {}, &Listing::sighting);
}

TileIndex::Key key_of(const Sighting& sighting) {
    return static_cast<TileIndex::Key>(sighting.id);
}

}  // namespace

Viewer::Viewer(PlayerId player, const GridFrame& grid)
    : view{player, grid}, explored{grid.size}, outdated{grid.size}, stale_fog{grid.size} {
    view.changes.log = std::make_shared<detail::ChangeLog>(grid.size);
}

std::unique_ptr<Viewer> Viewer::copy() const {
    auto twin = std::make_unique<Viewer>(*this);
    twin->view.changes.log = std::make_shared<detail::ChangeLog>(view.grid.size);
    twin->log().extent = log().extent;
    return twin;
}

void Viewer::clear(BitPlane& plane) {  // NOLINT(readability-make-member-function-const): the plane is its own.
    for (const CellRect& box : log().extent.boxes()) plane.fill(box, false);
    log().fog.break_off();
}

std::size_t Viewer::place_of_fixture(SightingId id) const {
    return look_up(directory, id)->place;
}

const Sighting* Viewer::sighting(SightingId id) const {
    const auto listing = look_up(directory, id);
    if (listing != directory.end() && listing->sighting == id && listing->place != Listing::forgotten)
        return &view.sightings[listing->place];
    const std::span of_units = std::span{view.sightings}.subspan(fixtures.size());
    const auto found = std::ranges::lower_bound(of_units, id, {}, &Sighting::id);
    return found != of_units.end() && found->id == id ? &*found : nullptr;
}

const EntityId* Viewer::entity_behind(SightingId id) const {
    const Sighting* found = sighting(id);
    return found != nullptr ? &entity_at(found - view.sightings.data()) : nullptr;
}

SightingId Viewer::memory_of(EntityId entity) const {
    if (entity.index < sighting_of_slot.size() && sighting_of_slot[entity.index] != SightingId::none &&
        fixtures[place_of_fixture_in(entity.index)].entity == entity) {
        return sighting_of_slot[entity.index];
    }
    const auto orphan = orphans.find(entity);
    return orphan != orphans.end() ? orphan->second : SightingId::none;
}

bool Viewer::has_in_sight(EntityId entity) const {
    if (unit_sighting_of(entity) != SightingId::none) return unit_of_slot[entity.index].is_in_sight;
    if (entity.index >= sighting_of_slot.size() || sighting_of_slot[entity.index] == SightingId::none) return false;
    const std::size_t place = place_of_fixture_in(entity.index);
    return fixtures[place].entity == entity && !view.sightings[place].is_remembered;
}

void Viewer::declare_fields(std::span<const FieldDef> defs) {
    for (const FieldDef& def : defs.subspan(view.fields.defs().size()))
        cannot_fail(view.fields.add(def).map([](FieldId) {}));
    view.fields.resize(view.sightings.size());
    log().fixtures.break_off();
}

void Viewer::fit(Slot slot_count) {
    sighting_of_slot.resize(slot_count);
    likely_places.resize(slot_count);
    is_settled.resize(slot_count);
    unit_of_slot.resize(slot_count);
}

void Viewer::insert_sightings(std::size_t place, std::size_t count) {
    view.sightings.insert(view.sightings.begin() + static_cast<std::ptrdiff_t>(place), count, {});
    std::vector<std::uint32_t>& words = view.fields.words();
    const std::size_t stride = view.fields.stride();
    words.insert(words.begin() + static_cast<std::ptrdiff_t>(place * stride), count * stride, 0);
}

void Viewer::erase_sightings(std::size_t place, std::size_t count) {
    const auto erase = [&](auto& items, std::size_t stride) {
        const auto first = items.begin() + static_cast<std::ptrdiff_t>(place * stride);
        items.erase(first, first + static_cast<std::ptrdiff_t>(count * stride));
    };
    erase(view.sightings, 1);
    erase(view.fields.words(), view.fields.stride());
}

void Viewer::copy_sighting(std::size_t from, std::size_t to) {
    if (from == to) return;
    view.sightings[to] = view.sightings[from];
    note_change(to);
    std::copy_n(view.fields.words_of(from), view.fields.stride(), view.fields.words_of(to));
}

void Viewer::remember(std::size_t place) {
    if (std::exchange(view.sightings[place].is_remembered, true)) return;
    note_change(place);
    FieldTable& fields = view.fields;
    std::uint32_t* row = fields.words_of(place);
    for (FieldId field = 0; field < std::ssize(fields.defs()); ++field) {
        if (fields.defs()[field].is_remembered) continue;
        row[field / 32] &= ~(1U << (field % 32));
        std::fill(row + fields.offset_of(field), row + fields.offset_of(field + 1), 0);
    }
}

void Viewer::list_unit(EntityId entity, SightingId id) {
    UnitListing& listing = unit_of_slot[entity.index];
    if (listing.generation != 0) orphans.emplace(EntityId{entity.index, listing.generation}, listing.sighting);
    listing = {entity.generation, id, true};
}

void Viewer::unlist_unit(EntityId entity, SightingId id) {
    if (unit_of_slot[entity.index].sighting != id) return drop_orphan(entity, id);
    unit_of_slot[entity.index] = {};
}

void Viewer::drop_orphan(EntityId entity, SightingId id) {
    if (const auto orphan = orphans.find(entity); orphan != orphans.end() && orphan->second == id)
        orphans.erase(orphan);
}

void Viewer::list_referrer(std::size_t place) {
    if (!std::exchange(fixtures[place].is_referrer, true)) referrers.push_back(view.sightings[place].id);
}

std::size_t Viewer::add_fixture(const Sighting& sighting, const KnownFixture& known) {
    const auto place = static_cast<std::uint32_t>(fixtures.size());
    view.sightings[place] = sighting;
    fixtures.push_back(known);
    note_change(place);

    // Its id is the highest, unless it used to be a unit.
    const bool is_newest = directory.empty() || directory.back().sighting < sighting.id;
    const auto listing = is_newest ? directory.end() : look_up(directory, sighting.id);
    if (is_newest || listing->sighting != sighting.id) {
        directory.insert(listing, {sighting.id, place});
    } else {
        listing->place = place;
    }
    index(place);
    return place;
}

void Viewer::index(std::size_t place) {
    const Sighting& sighting = view.sightings[place];
    const auto entry = by_identity.emplace_hint(by_identity.end(), Identity{sighting.state}, sighting.id);
    for (const auto neighbour :
         {entry == by_identity.begin() ? by_identity.end() : std::prev(entry), std::next(entry)}) {
        if (neighbour == by_identity.end() || neighbour->first != entry->first) continue;
        note_look_alike(place);
        note_look_alike(place_of_fixture(neighbour->second));
    }
}

void Viewer::note_look_alike(std::size_t place) {
    fixtures[place].has_look_alike = true;
    is_settled[fixtures[place].entity.index] = 0;
}

bool Viewer::knows_any(const Identity& identity) const {
    const auto entry = by_identity.lower_bound({identity, SightingId::none});
    return entry != by_identity.end() && entry->first == identity;
}

void Viewer::unindex(std::size_t place) {
    by_identity.erase({Identity{view.sightings[place].state}, view.sightings[place].id});
}

void Viewer::rebuild_indexes() {
    log().fixtures.break_off();
    directory.clear();
    for (std::uint32_t place = 0; place < fixtures.size(); ++place)
        directory.push_back({view.sightings[place].id, place});
    std::ranges::sort(directory, {}, &Listing::sighting);

    by_identity.clear();
    orphans.clear();
    referrers.clear();
    outdated = TileIndex{view.grid.size};
    outdated_to_test.clear();
    for (std::size_t place = 0; place < fixtures.size(); ++place) {
        KnownFixture& known = fixtures[place];
        known.is_outdated = known.is_referrer = false;
        index(place);
        if (view.fields.has_fields()) list_referrer(place);
        if (is_attached(place)) continue;
        mark_outdated(place);
        if (!known.is_superseded) orphans.emplace(known.entity, view.sightings[place].id);
    }

    // Of two units that have had one slot, the later may have the lower id, if it used to be a building.
    std::ranges::fill(unit_of_slot, UnitListing{});
    for (std::size_t i = 0; i < units.size(); ++i) {
        const Sighting& sighting = unit_sightings()[i];
        if (units[i].generation < unit_of_slot[units[i].index].generation) {
            orphans.emplace(units[i], sighting.id);
        } else {
            list_unit(units[i], sighting.id);
            unit_of_slot[units[i].index].is_in_sight = !sighting.is_remembered;
        }
    }
    is_all_stale = true;  // The next build finds the outdated memories among those that are attached.
}

void Viewer::mark_outdated(std::size_t place) {
    if (std::exchange(fixtures[place].is_outdated, true)) return;
    outdated.insert(key_of(view.sightings[place]), fixtures[place].presence.footprint);
    outdated_to_test.push_back(key_of(view.sightings[place]));
}

void Viewer::mark_current(std::size_t place) {
    if (!std::exchange(fixtures[place].is_outdated, false)) return;
    outdated.erase(key_of(view.sightings[place]), fixtures[place].presence.footprint);
}

void Viewer::attach(EntityId entity, std::size_t place) {
    const SightingId id = view.sightings[place].id;
    if (sighting_of_slot[entity.index] != id) supersede(entity);
    if (KnownFixture& known = fixtures[place]; known.entity != entity) {
        if (is_attached(place)) sighting_of_slot[known.entity.index] = SightingId::none;
        drop_orphan(std::exchange(known.entity, entity), id);
        pending_events.replaced.push_back({id, entity});
    }
    drop_orphan(entity, id);
    fixtures[place].is_superseded = false;
    sighting_of_slot[entity.index] = id;
    likely_places[entity.index] = static_cast<std::uint32_t>(place);
}

void Viewer::supersede(EntityId entity) {
    if (sighting_of_slot[entity.index] == SightingId::none) return;
    KnownFixture& known = fixtures[place_of_fixture_in(entity.index)];
    known.is_superseded = known.entity == entity;  // Otherwise it is of one that had the slot before.
    detach(entity.index);
}

void Viewer::note_capture(EntityId entity, PlayerId owner) {
    if (owner == player() || entity.index >= sighting_of_slot.size()) return;
    if (sighting_of_slot[entity.index] == SightingId::none) return;
    KnownFixture& known = fixtures[place_of_fixture_in(entity.index)];
    if (known.entity == entity && known.presence.owner == player()) known.presence.owner = nobody;
}

void Viewer::detach(Slot slot) {
    if (sighting_of_slot[slot] == SightingId::none) return;
    const std::size_t place = place_of_fixture(std::exchange(sighting_of_slot[slot], SightingId::none));
    leave_orphaned(place);
}

void Viewer::leave_orphaned(std::size_t place) {
    remember(place);
    mark_outdated(place);
    if (!fixtures[place].is_superseded) orphans.emplace(fixtures[place].entity, view.sightings[place].id);
}

void Viewer::forget_fixtures(std::span<const TileIndex::Key> sightings) {
    for (const TileIndex::Key key : sightings) {
        const SightingId id{key};
        const std::uint32_t place = look_up(directory, id)->place;
        const EntityId entity = fixtures[place].entity;
        mark_current(place);
        unindex(place);
        if (sighting_of_slot[entity.index] == id) sighting_of_slot[entity.index] = SightingId::none;
        drop_orphan(entity, id);
        if (!fixtures[place].has_become_unit) pending_events.left.push_back({id, entity});

        copy_sighting(fixtures.size() - 1, place);
        fixtures[place] = fixtures.back();
        fixtures.pop_back();
        look_up(directory, view.sightings[place].id)->place = place;
        look_up(directory, id)->place = Listing::forgotten;
    }
    erase_sightings(fixtures.size(), sightings.size());

    if (directory.size() > 2 * fixtures.size()) {
        std::erase_if(directory, [](const Listing& listing) { return listing.place == Listing::forgotten; });
    }
}

void Viewer::forget_the_present() {
    for (std::size_t i = 0; i < units.size(); ++i) {
        pending_events.left.push_back({unit_sightings()[i].id, units[i]});
        unlist_unit(units[i], unit_sightings()[i].id);
    }
    erase_sightings(fixtures.size(), units.size());
    units.clear();
    fading.clear();
    deaths.clear();
    view.blips.clear();
    view.pings.clear();
    last_steps_of_pings.clear();
    view.icons.clear();
    for (KnownIcon& known : marks.icons) known.shown_as = 0;
    view.routes.clear();
    marks.routes.clear();
    is_all_stale = true;
}

void Viewer::forget_everything() {
    for (std::size_t i = 0; i < fixtures.size(); ++i) {
        pending_events.left.push_back({view.sightings[i].id, fixtures[i].entity});
    }
    forget_the_present();
    erase_sightings(0, fixtures.size());
    fixtures.clear();
    std::ranges::fill(sighting_of_slot, SightingId::none);
    rebuild_indexes();
    landmarks_learnt = 0;
    marks.icons.clear();
    view.camps.clear();
    marks.camps.clear();
    marks.last_camp_learnt = CampId::none;
    view.ground_facts.clear();
    ++log().ground_revision;
    clear(explored);
    clear(view.visible);
    clear(view.explored);
}

void Viewer::clear_pending_events() {
    pending_events.entered.clear();
    pending_events.left.clear();
    pending_events.replaced.clear();
    pending_events.is_renumbered = false;
}

void Viewer::add_ping(const PingDef& def, std::uint64_t step) {
    if (view.pings.size() == max_pings) {
        view.pings.erase(view.pings.begin());
        last_steps_of_pings.erase(last_steps_of_pings.begin());
    }
    view.pings.push_back({++pings_numbered, def.position, def.sender, def.kind});
    last_steps_of_pings.push_back(step + def.steps);
}

void Viewer::expire_pings(std::uint64_t step) {
    for (auto i = std::ssize(view.pings) - 1; i >= 0; --i) {
        if (last_steps_of_pings[i] >= step) continue;
        view.pings.erase(view.pings.begin() + i);
        last_steps_of_pings.erase(last_steps_of_pings.begin() + i);
    }
}

}  // namespace vantage
