#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include <vantage/world.hpp>

#include "entities.hpp"
#include "entity_fields.hpp"
#include "ground_facts.hpp"
#include "lottery.hpp"
#include "marks.hpp"
#include "modifier.hpp"
#include "relief.hpp"
#include "smoke.hpp"
#include "undergrowth.hpp"

namespace vantage {

inline constexpr int max_viewers_of_world = max_players + 1;  ///< The players, and then the observer.

struct Player {
    std::array<Relation, max_players> relations{};
    PlayerSet sharers;  ///< The player, and those who share vision with it.
    std::uint32_t value = 0;
    std::uint32_t resets = 0;  ///< Of its exploration. Nothing else that the quick hash reads would show one.
};

/// Something known from the start, as it was spawned.
struct Landmark {
    EntityId entity;
    EntityDef def;
};

/// Sight that an entity has left behind, by dying or by moving on.
struct Afterglow {
    EntityDef def;  ///< As it was then, but with sight alone.
    std::uint64_t last_step = 0;
    bool is_trail = false;  ///< From Senses::lingering_steps. It does not count as standing in undergrowth.
    Sensor sensor;
};

/// An entity as it was removed, kept until the next step so that players can see its death and its effects.
struct Remains {
    EntityId id;
    Entity entity;
};

/// The world as it is, whoever knows it.
struct Truth {
    /// The sight grid must be bare, and of the definition's size.
    Truth(const WorldDef& def, Relief ground, SightGrid bare_grid);

    GridFrame grid;
    int player_count;
    bool flyers_seen_in_range;
    Fixed position_precision;

    Relief relief;
    SightGrid sight_grid;
    std::optional<SightGrid> radar_grid;  ///< The ground with no blockers, if terrain blocks radar.
    BitPlane ground_blockers;
    Markup markup;
    Smoke smoke;
    Undergrowth undergrowth;
    Entities entities;
    EntityFields fields;
    std::vector<Landmark> landmarks;
    std::vector<EntityId> captured_landmarks;  ///< Those that have ever changed owner, in rising order.
    std::vector<Afterglow> afterglows;
    std::array<std::vector<std::uint32_t>, max_players> afterglows_of;  ///< The places of those that each player uses.
    std::map<std::pair<EntityId, PlayerId>, std::uint64_t> reveals;     ///< To the last step of each.

    // Since the last step.
    std::vector<EffectDef> effects;
    std::vector<EntityId> killed;
    std::vector<Remains> remains;
    std::vector<std::pair<EntityId, std::size_t>> remains_by_id;  ///< Only while views are being built.

    std::array<Player, max_viewers_of_world> players;
    Modifiers modifiers;
    Marks marks;
    GroundFacts ground_facts;

    Lottery lottery;
    std::uint64_t step_count = 0;
    int grace_period = 0;
    bool is_night = false;
    bool has_fog = true;
    bool has_mask = true;

    void index_remains();

    /// Null if there are none. It is for use after index_remains().
    Entity* remains_of(EntityId id);

    bool uses_heights() const { return relief.rule().has_value(); }

    /// Puts the ground's blockers in a sight grid that is bare, and makes the radar grid.
    void lay_out_ground();

    Result<> check(const EntityDef& def) const { return check_entity(grid, player_count, def, uses_heights()); }

    /// For an entity whose eye is new or has been raised. Ground that rises under an eye later makes no call fail.
    Result<> check_eye(const EntityDef& def) const;

    /// The definition must have passed check().
    Sensor sensor_of(const EntityDef& def) const;

    /// The top of a thing that blocks sight, as the sight grid has it.
    int blocker_top_of(const Presence& thing) const;

    /// Whether a thing can be seen above a hidden cell.
    bool has_top(const Presence& thing) const {
        return uses_heights() && (thing.is_air || thing.height || thing.blocker_top);
    }

    /// For a thing that has a top, its height above the ground of one cell of its footprint.
    int top_of(const Presence& thing, Cell cell) const;

    /// Calls `visit(entity)` for each that senses on a player's behalf.
    void for_each_living_source(PlayerId player, auto visit) const {
        for (const Slot slot : entities.sensors_of(player)) visit(entities[slot]);
        for (const Slot slot : entities.lenders()) {
            const Entity& lender = entities[slot];
            if (lender.def.senses.shared_with.contains(player) && lender.def.state.owner != player &&
                lender.sensor.senses_anything())
                visit(lender);
        }
    }

    /// The same, and for each such Afterglow.
    void for_each_source(PlayerId player, auto visit) const {
        for_each_living_source(player, visit);
        for (const std::uint32_t place : afterglows_of[player]) visit(afterglows[place]);
    }

    /// Enters the afterglows from a place on in `afterglows_of`. From 0, it starts afresh.
    void list_afterglows(std::size_t first);

    void for_each_sensor(PlayerId player, auto visit) const {
        for_each_source(player, [&](const auto& source) { visit(source.sensor); });
    }

    /// Whether a source sees into undergrowth that it stands in.
    static bool is_on_the_ground(const Entity& source) {
        return source.sensor.sight != Sensor::none && !source.sensor.is_air;
    }
    static bool is_on_the_ground(const Afterglow& source) { return !source.is_trail && !source.sensor.is_air; }

    /// Whether a modifier that applies to a viewer detects a thing.
    bool is_swept(PlayerId viewer, const Presence& thing) const;

    /// Whether an entity darkens a viewer's map.
    bool shrouds(const Entity& emitter, PlayerId viewer) const {
        const PlayerId owner = emitter.def.state.owner;
        return emitter.sensor.shroud != Sensor::none && viewer != observer &&
               players[owner].relations[viewer] == Relation::hostile && !players[viewer].sharers.contains(owner);
    }

    /// The narrowest audience that a viewer is in, for the fields of an owner's entities.
    Audience audience_of(PlayerId viewer, PlayerId owner) const {
        if (viewer == owner || viewer == observer) return Audience::owner;
        return owner != nobody && players[owner].relations[viewer] == Relation::allied ? Audience::allies
                                                                                       : Audience::everyone;
    }

    /// As Sensor::trace(), over whatever that sensor heeds.
    SightLine trace(const Sensor& sensor, Cell target, std::optional<int> assumed_top = {}) const;

    /// Whether an entity's position is in range of a sensor's radar, and in line if terrain blocks radar.
    bool is_on_radar_of(const Sensor& sensor, const Entity& entity) const;

    /// Whether a thing blocks sight where it stands. One in undergrowth does not, since its shadow would betray it.
    bool casts_shadow(const Presence& thing, VolumeSearch& search) const;

    /// Calls `visit(slot)` for all but scenery, in no fixed order.
    void for_each_unit_and_building(auto visit) const {
        for (const std::vector<Probe>& army : entities.plain_units()) std::ranges::for_each(army, visit, &Probe::slot);
        std::ranges::for_each(entities.other_units(), visit);
        std::ranges::for_each(entities.buildings(), visit);
    }

    /// Call it once, while there are no volumes. It fails if one has a bad attribute.
    Result<> adopt(Markup volumes);

    /// A position as views give it.
    Position rounded(Position position) const {
        const auto round = [this](Fixed value) { return Fixed::from_raw(value.raw() & -position_precision.raw()); };
        return {round(position.x), round(position.y), round(position.z)};
    }

    /// The last coat on a viewer's cell, among those that override sight or among the others. Null if none is.
    const Coat* coat_on(PlayerId viewer, Cell cell, bool overrides_sight) const;

    Result<> check_player(PlayerId player) const;
    Result<> check_viewer(PlayerId player) const;  ///< A player, or the observer.
    Result<> check_point(std::string_view what, Position point) const;
};

/// Checks a definition, and lays out its ground.
Result<Truth> create_truth(const WorldDef& def);

}  // namespace vantage
