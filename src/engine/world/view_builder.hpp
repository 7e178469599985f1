#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/spread.hpp"
#include "fog_composer.hpp"
#include "perception.hpp"
#include "viewer.hpp"

namespace vantage {

/// Something that is about to get a sighting.
struct Newcomer {
    Sighting sighting;
    EntityId entity;
    std::uint64_t serial = 0;  ///< Of its spawn, or its place among the landmarks.
    bool is_own = false;

    /// For a fixture, the place of the memory that it was last seen as, if it still has that memory's Identity.
    std::optional<std::uint32_t> memory;
};

/// A fixture that has become a unit in plain sight.
struct Uprooted {
    Sighting sighting;
    EntityId entity;
};

/// An icon that is about to get an id.
struct NewIcon {
    Icon icon;
    std::size_t place = 0;  ///< Among the viewer's KnownIcons.
};

/// An effect that is due, with what every viewer needs to know about it.
struct Incident {
    const EffectDef* def = nullptr;
    const Entity* subject = nullptr;  ///< It may be the remains of one.
    EntityId subject_id;
    Position position;
    Cell cell;
    std::optional<Recipients> recipients;
};

/// One thread's working space, kept between views so that a steady step allocates nothing.
struct alignas(cache_line) ViewScratch {
    explicit ViewScratch(GridSize size) : composer{size}, tile_marks{size_in_tiles(size)} {}

    FogComposer composer;
    std::vector<Slot> seen_units;
    std::vector<Slot> reviewed;
    std::vector<TileIndex::Find> touched;  ///< Fixtures whose fog has changed.
    std::vector<std::uint8_t> is_marked;   ///< For each slot. All are clear between uses.
    std::vector<Newcomer> newcomers;
    std::vector<std::size_t> memories;
    std::vector<Slot> deployed;      ///< Units that have become fixtures, and keep their sightings.
    std::vector<Uprooted> uprooted;  ///< And the reverse.
    std::vector<Fading> fading;
    std::vector<std::uint32_t> rows;
    Lookouts lookouts;
    std::vector<SeenDeath> deaths;  ///< Of this build, by rising id.
    PointIndex<std::uint8_t> listeners;
    std::vector<TileIndex::Find> lit_facts;
    std::vector<GroundFact> learnt_facts;
    std::vector<KnownIcon> known_icons;
    std::vector<NewIcon> new_icons;
    Grid<std::uint64_t> tile_marks;  ///< A tile is marked if it holds `tile_mark`.
    std::uint64_t tile_mark = 0;
    VolumeSearch search;
    StepStats stats;  ///< Of the views built since they were last taken.
};

/// Brings one view up to date, doing only the work that its stale marks call for.
class ViewBuilder {
public:
    ViewBuilder(const Truth& truth, const Coverage& coverage, const Hooks& hooks, ViewScratch& scratch, Viewer& viewer);

    void build(std::uint64_t unit_revision);

    /// Call it after the build of a step.
    void show_effects(std::span<const Incident> incidents);

private:
    // view_builder.cpp
    bool has_hooks() const { return hooks_.customize || hooks_.is_priority; }
    bool may_hooks_differ() const { return has_hooks() && !hooks_.are_pure; }  ///< From one step to the next.
    void describe(EntityId id, const EntityState& state, Sighting& sighting) const {
        sighting.state = state;
        sighting.state.position = truth_.rounded(state.position);
        sighting.is_priority = false;
        if (has_hooks()) [[unlikely]]
            run_hooks(id, sighting);
    }

    /// For a sighting that keeps its id. `before` may be the same object.
    void describe_again(EntityId id, const EntityState& state, const Sighting& before, Sighting& sighting) {
        const bool may_feign = hooks_.customize && !before.state.is_dead && !before.is_remembered;
        sighting.id = before.id;
        sighting.is_remembered = false;
        describe(id, state, sighting);
        if (may_feign && sighting.state.is_dead) [[unlikely]]
            note_feigned_death(id, sighting);
    }
    void run_hooks(EntityId id, Sighting& sighting) const;
    Newcomer& add_newcomer(EntityId id, const EntityState& state, std::uint64_t serial);
    std::uint64_t lot_of(std::uint64_t number) const;
    bool comes_before(const Newcomer& a, const Newcomer& b) const;
    void number_newcomers();
    void find_blips();

    // unit_sightings.cpp
    void update_units();
    std::size_t find_units();
    void admit_uprooted();
    bool is_in_grace(const Sighting& lost);

    // fixture_sightings.cpp
    void update_fixtures();
    void learn_landmarks();
    void list_stale_fixtures();
    void prefetch_reviews(std::span<const Slot> upcoming) const;
    void review_all_but_settled();
    void review_stale_fixtures();
    void follow_settled();
    void settle(std::size_t place, const Entity& entity);
    bool review_fixture(Slot slot);
    void follow_fixture(std::size_t place, const Entity& entity);
    bool review_sighting(Slot slot, bool is_seen, std::optional<std::uint32_t>& memory);
    void admit_fixtures(std::span<const Newcomer> newcomers, auto presence_of_newcomer);
    void admit_deployed();
    void forget_what_would_be_seen();
    void list_outdated_to_test();

    // recognition.cpp
    void recognize_fixtures();
    void match_with_memories(std::span<Newcomer> alike);
    void recognize(Newcomer& newcomer, std::size_t place);

    // field_sightings.cpp
    Audience audience_for(Slot slot) const;
    void copy_fields(Slot slot, const Sighting& sighting, std::uint32_t* row) const;
    void copy_values(Slot slot, std::uint32_t* row) const;
    void show_fixture_fields(std::size_t place);
    std::strong_ordering compare_fields(const Newcomer& a, const Newcomer& b) const;
    void update_fields();
    bool update_reference(std::size_t index, EntityId entity, bool is_remembered, std::uint32_t* row) const;

    // effect_sightings.cpp
    void note_deaths();
    void note_death(EntityId id, const Entity& entity);
    void note_feigned_death(EntityId id, const Sighting& now);
    bool is_seen_to_fall(const Presence& standing, EntityId id, const Entity& entity) const;
    bool is_seen_to_die(SightingId id) const;
    bool is_heard(const Incident& incident, bool& are_listeners_listed);
    SightingId reference_to(EntityId entity) const;

    // ground_facts.cpp
    void update_ground_facts();

    // mark_sightings.cpp
    void update_icons();
    std::optional<Position> place_icon(const IconDef& def, KnownIcon& known) const;
    void update_routes();
    void update_camps();
    Fate fate_of(const CampMember& member, Fate before) const;

    const Truth& truth_;
    const Coverage& coverage_;
    const Hooks& hooks_;
    ViewScratch& scratch_;
    Viewer& viewer_;
    const Perception perception_;
};

}  // namespace vantage
