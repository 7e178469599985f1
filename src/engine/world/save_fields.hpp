#pragma once

#include <concepts>
#include <cstdint>
#include <variant>
#include <vector>

#include "core/archive.hpp"
#include "markup/markup_save.hpp"
#include "tracker.hpp"
#include "truth.hpp"
#include "viewer.hpp"

// The layout of each struct in a world's save, in the types of core/archive.hpp. Saves that users hold depend on every
// line. world_save.cpp gives the order of the whole payload, and markup/markup_save.cpp the layout of volumes. The hash
// is the checksum of the same bytes, without the observer, the host's data and the note of hooks.
//
// Version 1 is that of release 0.1.0, and is converted as it is loaded. Members that it lacks take their defaults, so
// the world is under the level rule, on flat ground, with open diagonals. Game::restore() then supplies the map's
// heights and the game's settings. Each member of a camp gets its stored cell as its post, and is on guard in every
// view.

namespace vantage {

inline constexpr SaveKind world_save{.magic = "VNTG-WLD", .name = "world save", .version = 2};

/// A flag for whether it holds the second of its two types, and then what it holds.
template <class Variant>
void variant_fields(auto& archive, Variant& variant) {
    static_assert(std::variant_size_v<Variant> == 2);
    bool is_second = variant.index() == 1;  // NOLINT(misc-const-correctness): a reader sets it.
    archive(is_second);
    if constexpr (!std::is_const_v<Variant>) {
        if (is_second) variant.template emplace<1>();
    }
    std::visit([&](auto& value) { archive(value); }, variant);
}

void fields(auto& archive, MaybeConst<CellRect> auto& rect) {
    archive(rect.min, rect.max);
}

void fields(auto& archive, MaybeConst<GridFrame> auto& grid) {
    archive(grid.size, grid.cell_size, grid.origin);
}

void fields(auto& archive, MaybeConst<HeightRule> auto& rule) {
    archive(rule.target_height, rule.min_z, rule.max_z, rule.terrain_blocks_radar);
}

void fields(auto& archive, MaybeConst<EntityId> auto& id) {
    archive(id.index, id.generation);
}

void fields(auto& archive, MaybeConst<EntityState> auto& state) {
    archive(state.position, state.owner, state.type, state.health, state.flags, state.kind, state.is_dead,
            state.payload);
}

void fields(auto& archive, MaybeConst<Senses> auto& senses) {
    archive(senses.sight, senses.night_sight, senses.detection, senses.radar, senses.eye, senses.ignores_obstacles);
    if (archive.version() < 2) return;
    archive(senses.eye_height, senses.looks_from_altitude, senses.facing, senses.arc, senses.near_sight);
    archive(senses.detects, senses.lingering_steps, senses.shared_with.bits, senses.jam, senses.shroud);
}

void fields(auto& archive, MaybeConst<Body> auto& body) {
    archive(body.width, body.depth, body.is_air, body.is_invisible, body.blocks_sight, body.top);
    if (archive.version() >= 2) archive(body.height, body.cloak, body.is_hidden, body.is_off_map);
}

void fields(auto& archive, MaybeConst<EntityDef> auto& def) {
    archive(def.state, def.senses, def.body, def.is_known_from_start);
    if (archive.version() >= 2) archive(def.tag);
}

void fields(auto& archive, MaybeConst<Entity> auto& entity) {
    archive(entity.generation, entity.exists);
    if (!entity.exists) return;
    archive(entity.serial, entity.def);
    if (entity.def.senses.lingering_steps != 0) archive(entity.sight_changed_at);
}

void fields(auto& archive, MaybeConst<Remains> auto& remains) {
    archive(remains.id, remains.entity.def, remains.entity.revealed_to.bits);
}

using Reveal = std::pair<std::pair<EntityId, PlayerId>, std::uint64_t>;

void fields(auto& archive, MaybeConst<Reveal> auto& reveal) {
    archive(reveal.first.first, reveal.first.second, reveal.second);
}

void fields(auto& archive, MaybeConst<EffectDef> auto& def) {
    archive(def.kind, def.payload, def.source, def.target, def.earshot, def.blur, def.recipients);
    variant_fields(archive, def.place);
}

void fields(auto& archive, MaybeConst<Effect> auto& effect) {
    archive(effect.id, effect.step, effect.kind, effect.position, effect.payload, effect.subject, effect.source,
            effect.target, effect.is_only_heard);
}

void fields(auto& archive, MaybeConst<SeenDeath> auto& death) {
    archive(death.sighting, death.entity, death.position);
}

void fields(auto& archive, MaybeConst<Fading> auto& fading) {
    archive(fading.sighting, fading.last_step);
}

void fields(auto& archive, MaybeConst<FieldDef> auto& def) {
    archive(def.name, def.type, def.audience, def.is_remembered, def.size);
}

void fields(auto& archive, MaybeConst<Lottery> auto& lottery) {
    archive(lottery.secret, lottery.past);
}

void fields(auto& archive, MaybeConst<GroundFact> auto& fact) {
    archive(fact.key, fact.value);
}

void fields(auto& archive, MaybeConst<GroundFactDef> auto& def) {
    archive(def.key, def.value, def.cells);
}

void fields(auto& archive, MaybeConst<Landmark> auto& landmark) {
    archive(landmark.entity, landmark.def);
}

void fields(auto& archive, MaybeConst<Afterglow> auto& afterglow) {
    archive(afterglow.def, afterglow.last_step);
    if (archive.version() >= 2) archive(afterglow.is_trail);
}

void fields(auto& archive, MaybeConst<Player> auto& player) {
    archive(player.relations, player.sharers.bits, player.value);
    if (archive.version() >= 2) archive(player.resets);
}

void fields(auto& archive, MaybeConst<Box> auto& box) {
    archive(box.min, box.max);
}

void fields(auto& archive, MaybeConst<Circle> auto& circle) {
    archive(circle.centre, circle.radius);
}

void fields(auto& archive, MaybeConst<ModifierDef> auto& def) {
    archive(def.player, def.state, def.is_shared, def.overrides_sight, def.steps);
    variant_fields(archive, def.area);
    if (archive.version() >= 2) archive(def.detects, def.is_only_if_unseen);
}

void fields(auto& archive, MaybeConst<Modifier> auto& modifier) {
    archive(modifier.id, modifier.added_at, modifier.def);
}

void fields(auto& archive, MaybeConst<Presence> auto& presence) {
    archive(presence.footprint, presence.position, presence.owner, presence.is_air, presence.is_invisible,
            presence.blocker_top);
    if (archive.version() >= 2) archive(presence.height, presence.cloak);
}

void fields(auto& archive, MaybeConst<KnownFixture> auto& known) {
    archive(known.entity, known.presence);
    if (archive.version() >= 2) archive(known.is_superseded);
}

void fields(auto& archive, MaybeConst<Sighting> auto& sighting) {
    archive(sighting.id, sighting.state, sighting.is_remembered, sighting.is_priority);
}

void fields(auto& archive, MaybeConst<SightingEvent> auto& event) {
    archive(event.sighting, event.entity);
}

void fields(auto& archive, MaybeConst<ViewEvents> auto& events) {
    archive(events.entered, events.left);
    if (archive.version() >= 2) archive(events.replaced, events.is_renumbered);
}

void fields(auto& archive, MaybeConst<Color> auto& color) {
    archive(color.r, color.g, color.b, color.a);
}

void fields(auto& archive, MaybeConst<IconMark> auto& icon) {
    auto& def = icon.def;
    archive(icon.id, def.picture, def.tint, def.is_visible, def.min_fog, def.goes_with_entity, def.recipients);
    archive(icon.is_on_landmark);
    variant_fields(archive, def.place);
}

void fields(auto& archive, MaybeConst<RouteMark> auto& route) {
    archive(route.id, route.def.owner, route.def.kind, route.def.points, route.def.shared_with);
}

void fields(auto& archive, MaybeConst<CampMember> auto& member) {
    archive(member.entity, member.post);
}

/// Version 1 has the members, or none if the camp is cleared; and then the cell of each, and that of the camp.
inline void read_members_of_version_1(SaveReader& in, CampMark& camp) {
    std::vector<EntityId> members;
    std::vector<Cell> cells;
    in(members, cells);
    camp.is_cleared = members.empty();
    for (std::size_t i = 0; i + 1 < cells.size(); ++i) {
        if (!in.require(GridSize{max_grid_side, max_grid_side}.contains(cells[i]), "a camp is off the grid")) return;
        camp.members.push_back({i < members.size() ? members[i] : EntityId{},
                                {.footprint = CellRect::around(cells[i], 0), .position = camp.position}});
    }
}

void fields(auto& archive, MaybeConst<CampMark> auto& camp) {
    archive(camp.id, camp.position, camp.strength);
    if constexpr (std::same_as<decltype(archive), SaveReader&>) {
        if (archive.version() == 1) return read_members_of_version_1(archive, camp);
    }
    archive(camp.members, camp.is_cleared);
}

void fields(auto& archive, MaybeConst<Marks> auto& marks) {
    archive(marks.icons.added, marks.icons.marks, marks.routes.added, marks.routes.marks);
    archive(marks.camps.added, marks.camps.marks);
}

void fields(auto& archive, MaybeConst<Icon> auto& icon) {
    archive(icon.id, icon.position, icon.picture, icon.tint);
}

void fields(auto& archive, MaybeConst<Route> auto& route) {
    archive(route.id, route.owner, route.kind, route.points);
}

void fields(auto& archive, MaybeConst<Camp> auto& camp) {
    archive(camp.id, camp.position, camp.strength);
}

void fields(auto& archive, MaybeConst<KnownIcon> auto& known) {
    archive(known.icon, known.shown_as, known.entity);
    // NOLINTNEXTLINE(misc-const-correctness): a reader sets them.
    if (std::array<SightingId, 2> search_hints{}; archive.version() == 1) archive(search_hints);
    archive(known.last_place);
}

void fields(auto& archive, MaybeConst<KnownCamp> auto& known) {
    archive(known.camp);
    if (archive.version() >= 2) archive(known.shown_as, known.fates);
}

void fields(auto& archive, MaybeConst<KnownMarks> auto& known) {
    archive(known.icons, known.routes, known.camps, known.last_camp_learnt);
    archive(known.icons_numbered, known.routes_numbered, known.camps_numbered);
}

void fields(auto& archive, MaybeConst<VolumeId> auto& id) {
    archive(id.index, id.generation);
}

void fields(auto& archive, MaybeConst<VolumeEvent> auto& event) {
    archive(event.entity, event.volume);
}

void fields(auto& archive, MaybeConst<Tracker::Track> auto& track) {
    archive(track.entity, track.is_wanted, track.inside);
}

void fields(auto& archive, MaybeConst<Tracker> auto& tracker) {
    archive(tracker.tracks, tracker.events.entered, tracker.events.left);
}

/// The view is kept as it was last built, since the truth may have moved on.
void fields(auto& archive, MaybeConst<Viewer> auto& viewer) {
    auto& view = viewer.view;
    archive(viewer.is_connected, viewer.sightings_numbered, viewer.landmarks_learnt);
    archive.plane(viewer.explored, viewer.log().extent);
    archive(view.player_value, view.relations);
    archive.plane(view.visible, viewer.log().extent);
    archive.plane(view.explored, viewer.log().extent);
    archive(view.sightings, view.blips);
    archive(viewer.fixtures, viewer.units, viewer.events, viewer.pending_events);
    archive(view.icons, view.routes, view.camps, viewer.marks);
    if (archive.version() < 2) return;
    archive(view.step, view.fields.words(), view.effects, viewer.effects_numbered, viewer.deaths, viewer.fading);
    archive(view.ground_facts);
}

/// Parts of the truth that are saved as plain lists, and kept otherwise.
struct Timers {
    std::uint32_t modifiers_added = 0;
    std::vector<Modifier> modifiers;
    std::vector<Reveal> reveals;
};

/// All of the truth that a WorldDef does not give, but for the entities.
void truth_fields(auto& archive, MaybeConst<Truth> auto& truth, MaybeConst<Timers> auto& timers) {
    archive(truth.step_count, truth.is_night, truth.has_fog, truth.has_mask);
    for (PlayerId player = 0; player < truth.player_count; ++player) archive(truth.players[player]);
    archive(truth.landmarks, truth.afterglows, timers.modifiers_added, timers.modifiers, truth.marks);
    if (archive.version() < 2) return;
    archive(truth.lottery, truth.captured_landmarks, truth.grace_period);
    archive(timers.reveals, truth.effects, truth.killed, truth.remains);
}

}  // namespace vantage
