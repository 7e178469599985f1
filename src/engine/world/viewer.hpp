#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <memory_resource>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include <vantage/world.hpp>

#include "entity.hpp"
#include "marks.hpp"
#include "tile_index.hpp"
#include "view/change_log.hpp"
#include "view/point_index.hpp"

namespace vantage {

/// What a player tells one fixture from another by. It comes from a sighting, and so holds nothing hidden.
struct Identity {
    explicit Identity(const EntityState& state) : position{state.position}, type{state.type}, kind{state.kind} {}

    Position position;
    std::uint32_t type;
    EntityKind kind;

    auto operator<=>(const Identity&) const = default;
};

/// The host's side of a sighting of a fixture.
struct KnownFixture {
    EntityId entity;
    Presence presence;           ///< As last seen.
    bool is_superseded = false;  ///< Its entity has since been given another sighting.

    // These only save work, and are not saved.
    bool is_outdated = false;     ///< It is in Viewer::outdated.
    bool has_look_alike = false;  ///< Set, at least, if another sighting has the same Identity.
    bool is_referrer = false;     ///< It is in Viewer::referrers.

    bool has_become_unit = false;  ///< In plain sight, so its sighting is about to join the units'.
};

/// A unit that is out of sight, but still in its grace period.
struct Fading {
    SightingId sighting = SightingId::none;
    std::uint64_t last_step = 0;
};

struct SeenDeath {
    SightingId sighting = SightingId::none;
    EntityId entity;
    Position position;
};

struct NodePool {
    std::pmr::unsynchronized_pool_resource pool;
};

/// A set or a map that reuses its nodes, so that a steady step allocates nothing.
template <class Container>
class Pooled : NodePool, public Container {  // NOLINT(misc-multiple-inheritance): the pool must be made first.
public:
    Pooled() : Container(&pool) {}
    Pooled(const Pooled& other) : NodePool{}, Container(other, &pool) {}
};

/// Where a fixture's sighting is in the view.
struct Listing {
    static constexpr std::uint32_t forgotten = std::numeric_limits<std::uint32_t>::max();

    SightingId sighting;
    std::uint32_t place;
};

struct UnitListing {
    std::uint32_t generation = 0;  ///< 0 if there is none.
    SightingId sighting = SightingId::none;
    bool is_in_sight = false;
};

/// What one player knows, and what it takes to keep that up to date.
struct Viewer {
    Viewer(PlayerId player, const GridFrame& grid);
    std::unique_ptr<Viewer> copy() const;

    bool is_connected = false;
    View view;
    BitPlane explored;  ///< In truth. The view shows more while the mask is off.

    // Between them, these two run parallel to view.sightings.
    std::vector<KnownFixture> fixtures;
    std::vector<EntityId> units;  ///< And projectiles.
    std::vector<Fading> fading;   ///< By rising id.

    /// For each slot, the sighting that its fixture was last seen as.
    std::vector<SightingId> sighting_of_slot;

    std::uint32_t sightings_numbered = 0;
    std::uint32_t landmarks_learnt = 0;
    ViewEvents events;          ///< Up to the end of the last step.
    ViewEvents pending_events;  ///< Since then.
    KnownMarks marks;
    std::vector<SeenDeath> deaths;  ///< Since the last step.
    std::uint32_t effects_numbered = 0;

    // Pings are not saved.
    std::vector<std::uint64_t> last_steps_of_pings;  ///< Parallel to view.pings.
    std::uint32_t pings_numbered = 0;

    // The rest only saves work. It is not saved, and marking too much as stale never changes a result.

    std::vector<Listing> directory;                    ///< By rising id.
    mutable std::vector<std::uint32_t> likely_places;  ///< For each slot, where its sighting was last found.

    /// For each slot, whether its fixture is *settled*: its sighting is true and like no other, and it is seen just
    /// when any of its cells is. Marking it as stale ends that.
    std::vector<std::uint8_t> is_settled;

    std::vector<UnitListing> unit_of_slot;  ///< For each slot, the latest unit in the view to have had it.

    /// The sightings of removed entities that no slot leads to. A viewer must not notice that they were removed.
    Pooled<std::pmr::map<EntityId, SightingId>> orphans;

    Pooled<std::pmr::set<std::pair<Identity, SightingId>>> by_identity;  ///< Of all the fixtures.

    /// The fixtures that may refer to something, whose references must follow what enters and leaves the view.
    std::vector<SightingId> referrers;

    std::vector<std::uint8_t> is_fact_known;  ///< For each ground fact, set only if the view has its true value.

    PointIndex<EntityId> enemies;  ///< Made when it is first asked for.
    bool are_enemies_listed = false;

    /// The sightings of memories that may no longer be true: the entity is gone, or is not as it was.
    TileIndex outdated;
    std::vector<TileIndex::Key> outdated_to_test;

    BitPlane in_range;  ///< Under the height rule, the cells that were in range of its sight. Otherwise empty.
    CellRegion stale_fog;
    std::vector<Slot> stale_fixtures;
    bool is_all_stale = true;
    std::uint64_t unit_revision = 0;  ///< The world's, when units were last looked for.

    PlayerId player() const { return view.player; }
    detail::ChangeLog& log() const { return *view.changes.log; }

    /// Call it whenever the sighting at a place, or its row of fields, changes.
    void note_change(std::size_t place) {  // NOLINT(readability-make-member-function-const): it changes the log.
        if (place < fixtures.size()) log().fixtures.add(static_cast<std::uint32_t>(place));
    }

    /// Clears one of its planes.
    void clear(BitPlane& plane);

    Sighting* unit_sightings() { return view.sightings.data() + fixtures.size(); }

    /// The sighting must be of a fixture.
    std::size_t place_of_fixture(SightingId id) const;

    /// The slot must have a sighting. As a rule it needs no search.
    std::size_t place_of_fixture_in(Slot slot) const {
        std::uint32_t& place = likely_places[slot];
        if (place >= fixtures.size() || view.sightings[place].id != sighting_of_slot[slot]) {
            place = static_cast<std::uint32_t>(place_of_fixture(sighting_of_slot[slot]));
        }
        return place;
    }

    // These give null, or none, if the view has no such sighting.
    const Sighting* sighting(SightingId id) const;
    const EntityId* entity_behind(SightingId id) const;
    const EntityId& entity_at(std::size_t place) const {
        return place < fixtures.size() ? fixtures[place].entity : units[place - fixtures.size()];
    }

    /// The sighting that an entity was last seen as.
    SightingId sighting_of(EntityId entity) const {
        const SightingId unit = unit_sighting_of(entity);
        return unit != SightingId::none || (fixtures.empty() && orphans.empty()) ? unit : memory_of(entity);
    }
    SightingId unit_sighting_of(EntityId entity) const {
        const bool is_listed =
            entity.index < unit_of_slot.size() && unit_of_slot[entity.index].generation == entity.generation;
        return is_listed ? unit_of_slot[entity.index].sighting : SightingId::none;
    }
    bool has_in_sight(EntityId entity) const;

    /// Gives the view those of the world's fields that it lacks.
    void declare_fields(std::span<const FieldDef> defs);

    /// Makes room in the lists that have an item for each slot.
    void fit(Slot slot_count);

    // These keep the rows of view.fields parallel to the sightings.
    void insert_sightings(std::size_t place, std::size_t count);
    void erase_sightings(std::size_t place, std::size_t count);
    void copy_sighting(std::size_t from, std::size_t to);

    /// Turns a sighting into a memory.
    void remember(std::size_t place);

    void list_unit(EntityId entity, SightingId id);
    void unlist_unit(EntityId entity, SightingId id);
    void list_referrer(std::size_t place);

    /// Puts a sighting after the last fixture's, where there must be room for it. Returns its place.
    std::size_t add_fixture(const Sighting& sighting, const KnownFixture& known);

    /// Enters the fixture at a place in `by_identity`, or takes it out.
    void index(std::size_t place);
    void unindex(std::size_t place);
    void note_look_alike(std::size_t place);
    bool knows_any(const Identity& identity) const;

    /// Calls `visit(place)` for the fixtures of one identity, by rising id, until it returns false.
    void for_each_alike(const Identity& identity, auto visit) const {
        auto entry = by_identity.lower_bound({identity, SightingId::none});
        while (entry != by_identity.end() && entry->first == identity && visit(place_of_fixture(entry->second)))
            ++entry;
    }

    /// Makes all that only saves work anew, from the sightings and `sighting_of_slot`.
    void rebuild_indexes();
    bool is_attached(std::size_t place) const {
        return sighting_of_slot[fixtures[place].entity.index] == view.sightings[place].id;
    }

    void mark_outdated(std::size_t place);
    void mark_current(std::size_t place);

    /// Makes the sighting of the fixture at a place the one that an entity was last seen as.
    void attach(EntityId entity, std::size_t place);

    /// Call it when an entity gets a sighting other than the one that its slot leads to, if any.
    void supersede(EntityId entity);

    /// Leaves a slot's sighting, if it has one, as a memory that no longer follows the slot.
    void detach(Slot slot);
    void leave_orphaned(std::size_t place);

    /// What was captured from the viewer is remembered, and does not vanish as its own destroyed things do.
    void note_capture(EntityId entity, PlayerId owner);

    /// The last fixture takes the place of each, so the cost does not depend on how many the viewer knows.
    void forget_fixtures(std::span<const TileIndex::Key> sightings);
    void forget_the_present();  ///< Units, blips, pings, icons and routes.
    void forget_everything();

    void clear_pending_events();

    // renumbering.cpp
    void renumber_before_ids_run_out();

    void add_ping(const PingDef& def, std::uint64_t step);
    void expire_pings(std::uint64_t step);

private:
    SightingId memory_of(EntityId entity) const;
    void drop_orphan(EntityId entity, SightingId id);
};

}  // namespace vantage
