#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <vantage/world.hpp>

#include "core/archive.hpp"
#include "coverage.hpp"
#include "quick_hasher.hpp"
#include "tracker.hpp"
#include "truth.hpp"
#include "view_builder.hpp"
#include "viewer.hpp"

// A World is the Truth, a Viewer for each player who has ever been connected, and the Coverage between them.
// A change to the truth marks as stale just what it could affect, and refresh() works through the marks.

namespace vantage {

/// Who set the hooks that customise a world's views.
enum class HookOwner : std::uint8_t { none, rules, host };

Result<> check_effect(const Truth& truth, const EffectDef& def);

struct World::State {
    explicit State(Truth created) : truth{std::move(created)}, coverage{truth.grid.size} {
        scratches.emplace_back(truth.grid.size);
    }
    State(const State& other);

    Truth truth;
    Coverage coverage;
    std::array<std::unique_ptr<Viewer>, max_viewers_of_world> viewers;
    std::vector<Viewer*> connected;  ///< By rising player.
    Hooks hooks_of_host;
    Hooks hooks_of_rules;
    Hooks hooks;                                ///< Both together.
    HookOwner missing_hooks = HookOwner::none;  ///< Those that it was saved with, until they are set again.
    bool has_held_views_back = false;           ///< For want of those.
    Threads threads;
    Tracker tracker;
    QuickHasher hasher;

    /// Rises whenever any unit changes, or anything else that could conceal or uncover one.
    std::uint64_t unit_revision = 0;
    struct {
        PlayerSet owners;
        std::uint64_t unit_revision = 0;
    } last_occupant_count;
    std::vector<ViewScratch> scratches;  ///< For each worker.
    std::vector<Slot> nearby;            ///< Working space for update_shadows().
    std::vector<Incident> incidents;     ///< Only during a step.
    StepStats stats;                     ///< Of the step in progress.
    StepStats last_stats;

    // world.cpp
    void refresh(std::span<Viewer* const> wanted, bool is_step = false);
    void refresh(Viewer& viewer) { refresh(std::array{&viewer}); }
    void build_views(std::span<Viewer* const> wanted, bool is_step);

    // world_effects.cpp
    void list_incidents();

    // world_fields.cpp
    Result<> check_target(const FieldValue& value) const;

    // world_players.cpp
    void list_connected();
    Result<const Viewer*> connected_viewer(PlayerId player) const;

    // world_entities.cpp
    Result<const Entity*> find(EntityId id) const;
    Result<> change(EntityId id, auto edit);
    Result<> move_anything(EntityId id, Fixed x, Fixed y, Fixed z);
    void replace(Slot slot, const EntityDef& def);
    void mark_stale(Slot slot);
    void add_blockers(Slot slot);
    void remove_blockers(Slot slot);
    bool casts_shadow(const Presence& thing) { return truth.casts_shadow(thing, scratches.front().search); }
    void mark_sensor_stale(const EntityDef& def, const Sensor& sensor);

    // world_timers.cpp
    void add_afterglow(const Entity& entity, int steps, bool is_trail);
    void leave_trail(Slot slot);
    void fade_afterglows();
    void set_revealed(Slot slot, PlayerId player, bool is_revealed);
    void expire_reveals();

    // world_modifiers.cpp
    Result<const Modifier*> find(ModifierId id) const;
    void mark_stale(const Modifier& modifier);
    void remove(const Modifier& modifier);
    void discard_needless_modifiers();
    void expire_modifiers();
    void flip_switch(bool& which, bool is_on);

    // world_marks.cpp
    Result<> define(IconMark& icon, const IconDef& def);
    bool is_spent(IconMark& icon) const;
    void remove_spent_icons();
    void clear_fallen_camps();

    // world_volumes.cpp
    void follow_volume(VolumeId id);
    void update_shadows(const CellRect& area);
    void mark_stale(const CellRect& area, Viewer& viewer) const;
    void count_occupants(PlayerSet owners);

    // world_save.cpp
    SaveWriter write(std::span<const std::byte> host_data, bool with_observer) const;
};

}  // namespace vantage
