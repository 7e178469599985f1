#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include <vantage/world.hpp>

#include "support/height_oracle.hpp"
#include "support/oracle.hpp"
#include "support/planes.hpp"

// The rules in vantage/world.hpp, as slow and as obvious as can be: everything is worked out afresh, cell by cell,
// and a memory is judged by putting the thing back and looking. It shares no code with the world.

namespace vantage {

inline bool is_a_blocker(const EntityDef& def) {
    return def.body.blocks_sight && !def.body.is_air && !def.body.is_invisible && !def.state.is_dead &&
           !def.body.is_hidden && !def.body.is_off_map;
}

inline bool is_a_unit(const EntityDef& def) {
    return def.state.kind == EntityKind::unit || def.state.kind == EntityKind::projectile;
}

struct Model {
    /// A reference is an entity in truth, and a sighting in a mind.
    using Value = std::variant<bool, std::int64_t, Fixed, std::string, EntityId, SightingId>;
    using Values = std::map<FieldId, Value>;

    struct Thing {
        EntityDef def;
        int serial = 0;
        Values fields;  ///< Those that have been set.
    };
    struct Known {
        Sighting sighting;
        EntityId entity;
        EntityDef as_seen;
        bool is_superseded = false;  ///< Its entity has since been given another sighting.
        Values fields;
        std::uint64_t end_of_grace = 0;
    };
    struct Death {
        SightingId sighting;
        Position position;
        EntityId entity;
    };
    struct Newcomer {
        Known known;
        std::uint64_t serial = 0;
        bool is_own = false;
    };
    /// What a viewer has had of the entity under an icon.
    struct Trail {
        EntityId entity;
        std::optional<Position> last_place;
    };
    struct Garrison {
        CampDef def;                   ///< With its position.
        std::vector<EntityDef> posts;  ///< Each member as it was when the camp was added.
        bool is_cleared = false;
    };
    struct Zone {
        Volume volume;
        int age = 0;
    };
    struct Mind {
        bool is_connected = false;
        View view;
        BitPlane explored;
        std::vector<Known> known;
        std::vector<SightingId> order;  ///< Of buildings and scenery.
        std::size_t landmarks_learnt = 0;
        std::uint32_t last_id = 0;

        struct {
            std::uint32_t icons, routes, camps, effects;
        } numbered{};
        std::vector<Death> deaths;
        std::map<IconId, Trail> trails;
        std::map<IconId, Icon> icons;
        std::map<RouteId, Route> routes;
        std::map<CampId, Camp> camps;
        std::map<std::uint64_t, std::uint64_t> ground_facts;
        std::set<std::pair<CampId, std::size_t>> members_missing;
        std::set<std::pair<CampId, std::size_t>> members_seen_dead;
    };
    template <class Def>
    struct Timed {
        Def def;
        std::optional<int> steps_left;
    };

    WorldDef world;
    std::map<EntityId, Thing> things;
    std::vector<std::pair<EntityId, EntityDef>> landmarks;
    std::set<EntityId> captured;  ///< Those that have ever changed owner.
    std::vector<Timed<EntityDef>> afterglows;
    std::vector<Timed<EntityDef>> trails;
    std::map<std::pair<EntityId, PlayerId>, Timed<std::monostate>> reveals;
    std::map<EntityId, EntityDef> removed;  ///< Since the last step.
    std::vector<FieldDef> fields;
    std::vector<EffectDef> effects;
    int grace_period = 0;
    std::map<ModifierId, Timed<ModifierDef>> modifiers;
    std::set<std::pair<PlayerId, PlayerId>> shares;  ///< From, to.
    std::map<std::pair<PlayerId, PlayerId>, Relation> relations;
    std::map<PlayerId, std::uint32_t> values;
    std::map<PlayerId, Mind> minds;
    std::map<IconId, IconDef> icons;
    std::map<RouteId, RouteDef> routes;
    std::map<CampId, Garrison> camps;
    std::map<VolumeId, Zone> volumes;
    Hooks hooks;
    std::map<std::uint64_t, GroundFactDef> ground_facts;
    std::uint64_t secret = 0;
    std::uint64_t past = 0;
    std::uint64_t step_count = 0;
    bool are_diagonals_sealed = false;
    bool is_night = false;
    bool has_fog = true;
    bool has_mask = true;

    void pass_time();
    void refresh(PlayerId player, bool is_step = false);
    void discard_needless_modifiers();
    void finish_step();
    void remove(EntityId id);
    void disconnect(PlayerId player);
    void reset(PlayerId player);
    void use_height_rule(const Grid<Fixed>& heights, const HeightRule& rule);
    bool sees_now(PlayerId player, const EntityDef& def, EntityId id = {}) const;
    bool notices_now(PlayerId player, const EntityDef& def, EntityId id) const;  ///< By sight or by radar.
    std::set<EntityId> seen_by_itself(EntityId watcher) const;
    const Known* known_as(PlayerId player, EntityId entity) const;
    Value value_of(EntityId entity, FieldId field) const;
    Relation relation(PlayerId from, PlayerId to) const;
    bool is_spent(const IconDef& icon) const;
    std::set<VolumeId> volumes_at(Position point) const;

    bool feeds(PlayerId from, PlayerId to) const { return from == to || shares.contains({from, to}); }
    bool senses_for(const EntityDef& def, PlayerId to) const {
        for (const PlayerId user : def.senses.shared_with) {
            if (feeds(user, to)) return true;
        }
        return feeds(def.state.owner, to);
    }
    bool applies(const ModifierDef& def, PlayerId to) const {
        return def.is_shared ? feeds(def.player, to) : def.player == to;
    }
    Fixed sight_of(const Senses& senses) const {
        return is_night && senses.night_sight ? *senses.night_sight : senses.sight;
    }
    std::vector<Cell> cells_of(const EntityDef& def) const;

private:
    struct Picture {
        explicit Picture(GridSize size)
            : sight{size}, range{size}, radar{size}, shroud{size}, forced{size}, visible{size}, explored{size} {}

        BitPlane sight, range, radar, shroud, forced, visible, explored;
        std::vector<EntityDef> detectors;
        std::set<VolumeId> occupied;

        // Under the height rule.
        std::optional<HeightOracle> terrain;
        std::vector<Revealer> lookouts;
        std::vector<Revealer> radars;
    };

    Picture picture_for(PlayerId player, const std::vector<EntityDef>& also_standing = {}) const;
    void look_from(const EntityDef& def, const Oracle& ground, const Oracle& smoke, Picture& picture) const;
    void sense_from(PlayerId player, const EntityDef& def, const Oracle& ground, const Oracle& smoke,
                    Picture& picture) const;
    void listen_from(const EntityDef& def, Picture& picture) const;
    void settle(PlayerId player, Cell cell, Picture& picture) const;
    bool is_detected(PlayerId player, const Picture& picture, const EntityDef& def) const;
    bool can_make_out(PlayerId player, const Picture& picture, const EntityDef& def) const;
    bool is_in_sight(const Picture& picture, const EntityDef& def) const;
    bool sees(PlayerId player, const Picture& picture, const EntityDef& def, EntityId id) const;
    bool gets_blip(PlayerId player, const Picture& picture, const EntityDef& def, EntityId id) const;
    bool sees_fall(PlayerId player, const Picture& picture, const Known& known, const EntityDef& now) const;
    bool casts_shadow(const EntityDef& def) const;
    bool would_see(PlayerId player, const Picture& picture, const EntityDef& memory) const;
    bool covers(const ModifierDef& def, Cell cell) const;
    bool within(Cell centre, Fixed radius, Cell cell) const;
    Cell cell_of(const EntityDef& def) const;
    Known describe(PlayerId player, EntityId id, const EntityDef& def) const;
    std::uint64_t digest() const;
    std::uint64_t lot_of(std::uint64_t number) const;
    void put_in_order(PlayerId player, std::vector<Newcomer>& newcomers) const;
    void lose_sight_of(PlayerId player, const Picture& picture, Known& known) const;
    void follow(PlayerId player, Known& known);
    void learn_fixtures(PlayerId player, const Picture& picture, const std::set<SightingId>& dying);
    void learn_units(PlayerId player, const Picture& picture, const std::set<SightingId>& dying);
    std::set<EntityId> things_seen(PlayerId player, const Picture& picture) const;
    std::vector<Newcomer> newcomers_of(PlayerId player, const std::set<EntityId>& entities);
    Position rounded(Position position) const;

    // model_volumes.cpp
    bool is_true(const std::set<VolumeId>& among, const std::string& attribute) const;
    Grid<std::vector<int>> smoke_tops() const;
    std::set<VolumeId> thickets_around(const EntityDef& def) const;

    // model_heights.cpp
    double height_unit() const;
    int height_of(Fixed length) const;
    int height_at(Fixed z) const;
    HeightOracle bare_terrain() const;
    int eye_of(const EntityDef& def, Cell viewpoint) const;
    std::optional<int> top_of(const EntityDef& def, Cell cell) const;

    // model_gameplay.cpp
    Values values_for(PlayerId player, EntityId entity) const;
    FieldTable table_of(const std::vector<Values>& rows) const;
    void show_fields(PlayerId player);
    std::set<SightingId> note_deaths(PlayerId player, const Picture& picture);
    bool hears(PlayerId player, Position position, Fixed earshot) const;
    void show_effects(PlayerId player, const Picture& picture);

    // model_marks.cpp
    std::optional<Position> place_of(const IconDef& def, const Mind& mind, Trail& trail) const;
    void show_icons(PlayerId player);
    void show_routes(PlayerId player);
    void show_camps(PlayerId player, const Picture& picture);
    void clear_camps();
};

}  // namespace vantage
