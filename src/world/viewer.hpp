#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include <vantage/world.hpp>

#include "entity.hpp"
#include "marks.hpp"
#include "tile_index.hpp"

namespace vantage {

/// The host's side of a sighting of a fixture.
struct KnownFixture {
    EntityId entity;
    Presence presence;        ///< As last seen.
    bool is_doubted = false;  ///< It is in Viewer::doubts.
};

/// Where a fixture's sighting is in the view.
struct Listing {
    static constexpr std::uint32_t forgotten = std::numeric_limits<std::uint32_t>::max();

    SightingId sighting;
    std::uint32_t place;
};

/// What one player knows, and what it takes to keep that up to date.
struct Viewer {
    Viewer(PlayerId player, const GridFrame& grid) : view{player, grid}, explored{grid.size}, doubts{grid.size} {}

    bool is_connected = false;
    View view;
    BitPlane explored;  ///< In truth. The view shows more while the mask is off.

    // Between them, these two run parallel to view.sightings.
    std::vector<KnownFixture> fixtures;
    std::vector<EntityId> units;

    /// For each slot, the sighting that its fixture will get back when it is next seen.
    std::vector<SightingId> sighting_of_slot;

    std::uint32_t sightings_numbered = 0;
    std::uint32_t landmarks_learnt = 0;
    ViewEvents events;          ///< Up to the end of the last step.
    ViewEvents pending_events;  ///< Since then.
    KnownMarks marks;

    // Pings are not saved.
    std::vector<std::uint64_t> last_steps_of_pings;  ///< Parallel to view.pings.
    std::uint32_t pings_numbered = 0;

    // The rest only saves work. It is not saved, and marking too much as stale never changes a result.

    std::vector<Listing> directory;            ///< By rising id.
    std::vector<std::uint32_t> likely_places;  ///< For each slot, where its sighting was last found.

    /// The sightings of memories that may no longer be true: the entity is gone, or is not as it was.
    TileIndex doubts;
    std::vector<TileIndex::Key> doubts_to_test;

    CellRect stale_fog;
    std::vector<Slot> stale_fixtures;
    bool is_all_stale = true;
    std::uint64_t unit_revision = 0;  ///< The world's, when units were last looked for.

    PlayerId player() const { return view.player; }
    Sighting* unit_sightings() { return view.sightings.data() + fixtures.size(); }

    /// The sighting must be of a fixture.
    std::size_t place_of_fixture(SightingId id) const;

    /// The slot must have a sighting. As a rule it needs no search.
    std::size_t place_of_fixture_in(Slot slot) {
        std::uint32_t& place = likely_places[slot];
        if (place >= fixtures.size() || view.sightings[place].id != sighting_of_slot[slot]) {
            place = static_cast<std::uint32_t>(place_of_fixture(sighting_of_slot[slot]));
        }
        return place;
    }

    // These give null, or none, if the view has no such sighting.
    const Sighting* sighting(SightingId id) const;
    const EntityId* entity_behind(SightingId id) const;
    SightingId newest_sighting_of(EntityId entity, SightingId newer_than) const;

    void doubt(std::size_t place);
    void trust(std::size_t place);

    /// Leaves a slot's sighting, if it has one, as a memory that no entity will get back.
    void detach(Slot slot);

    /// The last fixture takes the place of each, so the cost does not depend on how many the viewer knows.
    void forget_fixtures(std::span<const TileIndex::Key> sightings);
    void forget_the_present();  ///< Units, blips, pings, icons and routes.
    void forget_everything();

    void add_ping(const PingDef& def, std::uint64_t step);
    void expire_pings(std::uint64_t step);
};

}  // namespace vantage
