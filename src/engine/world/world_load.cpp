#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

#include "core/errors.hpp"
#include "fog/kernels.hpp"
#include "fog/limits.hpp"
#include "fog/sight_options.hpp"
#include "save_fields.hpp"
#include "world_state.hpp"

// A checksum shows accidents, not forgeries. So all that the world relies on is checked again here, and what follows
// from the rest is not read but worked out.

namespace vantage {
namespace {

Result<Truth> read_bare_truth(SaveReader& in, Kernel kernel) {
    WorldDef def{.kernel = kernel};
    in(def.grid, def.players, def.flyers_seen_in_range, def.position_precision);
    in.require(check_grid_size(def.grid.size));
    VANTAGE_TRY(in.status());

    def.levels = Grid<std::uint8_t>{def.grid.size};
    def.blockers = BitPlane{def.grid.size};
    in(def.levels, def.blockers);
    SightOptions options;
    bool has_heights = false;
    if (in.version() >= 2) in(options.bits, def.height_rule, has_heights);
    in.require(options.are_known(), "it has an unknown option of sight");
    if (has_heights && in.status()) {
        def.heights = Grid<Fixed>{def.grid.size};
        in(def.heights);
    }
    Result<Truth> truth = create_truth(def);
    if (!truth) in.require(false, truth.error().text());
    VANTAGE_TRY(in.status());
    options.give_to(truth->sight_grid);
    return truth;
}

bool are_relations(const std::array<Relation, max_players>& relations) {
    return std::ranges::max(relations) <= Relation::hostile;
}

/// Whether there are not too many, and their ids rise from 1 and are at most `last`.
bool are_in_order(const auto& marks, auto id_of, std::uint32_t last) {
    std::uint32_t before = 0;
    return marks.size() <= max_marks && std::ranges::all_of(marks, [&](const auto& mark) {
               const auto id = static_cast<std::uint32_t>(std::invoke(id_of, mark));
               return std::exchange(before, id) < id && id <= last;
           });
}

bool is_on_grid(const Truth& truth, const Presence& presence) {
    const CellRect& footprint = presence.footprint;
    return !footprint.empty() && footprint.intersection(truth.grid.size.cells()) == footprint &&
           presence.cloak < max_cloaks;
}

void check_marks(SaveReader& in, Truth& truth) {
    auto& [icons, routes, camps, revision] = truth.marks;
    in.require(are_in_order(icons.marks, &IconMark::id, icons.added) &&
                   are_in_order(routes.marks, &RouteMark::id, routes.added) &&
                   are_in_order(camps.marks, &CampMark::id, camps.added),
               "its icons, routes or camps are out of order");
    for (IconMark& icon : icons.marks) in.require(icon.prepare(truth));
    for (RouteMark& route : routes.marks) in.require(route.prepare(truth));
    for (const CampMark& camp : camps.marks) {
        for (const CampMember& member : camp.members)
            in.require(is_on_grid(truth, member.post), "a camp is off the grid");
    }
}

/// The next view takes the ids of its icons and camps from what the viewer knows, and not from this view.
bool shows_what_it_knows(const auto& known_marks, const auto& shown) {
    std::vector<std::uint32_t> ids;
    for (const auto& known : known_marks) {
        if (known.shown_as != 0) ids.push_back(known.shown_as);
    }
    std::ranges::sort(ids);
    return std::ranges::equal(ids, shown, {}, {}, [](const auto& mark) { return mark.id; });
}

bool knows_sound_marks(const Truth& truth, const Viewer& viewer) {
    const View& view = viewer.view;
    const KnownMarks& known = viewer.marks;
    return shows_what_it_knows(known.icons, view.icons) && shows_what_it_knows(known.camps, view.camps) &&
           view.routes.size() == known.routes.size() && are_in_order(view.icons, &Icon::id, known.icons_numbered) &&
           are_in_order(view.routes, &Route::id, known.routes_numbered) &&
           are_in_order(view.camps, &Camp::id, known.camps_numbered) &&
           are_in_order(known.icons, &KnownIcon::icon, truth.marks.icons.added) &&
           are_in_order(known.routes, std::identity{}, truth.marks.routes.added) &&
           are_in_order(known.camps, &KnownCamp::camp, static_cast<std::uint32_t>(known.last_camp_learnt)) &&
           known.last_camp_learnt <= CampId{truth.marks.camps.added};
}

void read_truth(SaveReader& in, Truth& truth) {
    Timers timers;
    truth_fields(in, truth, timers);
    truth.reveals = {timers.reveals.begin(), timers.reveals.end()};
    check_marks(in, truth);
    in.require(std::ranges::is_sorted(truth.captured_landmarks), "its captured landmarks are out of order");
    for (PlayerId id = 0; id < truth.player_count; ++id) {
        const Player& player = truth.players[id];
        in.require(are_relations(player.relations) && player.sharers.contains(id),
                   "a player's relations are impossible");
    }
    for (Afterglow& afterglow : truth.afterglows) {
        if (!in.require(truth.check(afterglow.def))) return;
        afterglow.sensor = truth.sensor_of(afterglow.def);
    }
    truth.list_afterglows(0);
    for (const Modifier& modifier : timers.modifiers) {
        const auto number = static_cast<std::uint32_t>(modifier.id);
        if (!in.require(truth.check_player(modifier.def.player)) || !in.require(check_modifier(modifier.def)) ||
            !in.require(number > truth.modifiers.added && number <= timers.modifiers_added,
                        "its modifiers are out of order"))
            return;
        truth.modifiers.add(modifier);
    }
    truth.modifiers.added = timers.modifiers_added;
    for (auto& [id, entity] : truth.remains) {
        if (!in.require(truth.check(entity.def))) return;
        entity.sensor = truth.sensor_of(entity.def);
    }
    in.require(truth.grace_period >= 0, "its grace period is negative");
}

void read_entities(SaveReader& in, Truth& truth) {
    std::vector<Entity> slots;
    std::vector<Slot> free_slots;
    std::uint64_t spawn_count = 0;
    in(slots, free_slots, spawn_count);

    for (Entity& entity : slots) {
        if (!entity.exists) continue;
        if (!in.require(truth.check(entity.def)) || !in.require(entity.generation != 0, "an entity has a null id"))
            return;
        entity.sensor = truth.sensor_of(entity.def);
    }
    std::vector<bool> is_free(slots.size());
    for (const Slot slot : free_slots) {
        const bool is_spare = slot < slots.size() && !slots[slot].exists && !is_free[slot] &&
                              slots[slot].generation != std::numeric_limits<std::uint32_t>::max();
        if (!in.require(is_spare, "a free slot is missing or in use")) return;
        is_free[slot] = true;
    }
    for (const Landmark& landmark : truth.landmarks) {
        in.require(truth.check(landmark.def));
        in.require(check_landmark(landmark.def));
        const auto [slot, generation] = landmark.entity;
        if (!in.require(slot < slots.size() && generation != 0 && generation <= slots[slot].generation,
                        "a landmark has no slot"))
            return;
        slots[slot].has_been_fixture = true;
    }
    if (in.status()) truth.entities.restore(std::move(slots), std::move(free_slots), spawn_count);
}

void restore_reveals(SaveReader& in, Truth& truth) {
    for (const auto& [key, last_step] : truth.reveals) {
        const auto [id, player] = key;
        const Entity* entity = truth.entities.find(id);
        if (in.require(truth.check_player(player)) && entity != nullptr)
            truth.entities.set_revealed_to(id.index, entity->revealed_to | PlayerSet::of(player));
    }
}

void check_effects(SaveReader& in, const Truth& truth) {
    std::vector<EntityId> removed(truth.remains.size());
    std::ranges::transform(truth.remains, removed.begin(), &Remains::id);
    std::ranges::sort(removed);
    in.require(truth.effects.size() <= max_effects, "it has too many effects");
    for (const EffectDef& def : truth.effects) {
        in.require(check_effect(truth, def));
        const auto* subject = std::get_if<EntityId>(&def.place);
        in.require(subject == nullptr || truth.entities.find(*subject) != nullptr ||
                       std::ranges::binary_search(removed, *subject),
                   "an effect is on an entity that is not there");
    }
}

bool has_valid_rows(const FieldTable& table, std::size_t count) {
    if (table.words().size() != count * table.stride()) return false;
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (!table.is_valid_row(table.words_of(row))) return false;
    }
    return true;
}

void read_fields(SaveReader& in, Truth& truth) {
    EntityFields& fields = truth.fields;
    std::vector<FieldDef> defs;
    in(defs);
    for (const FieldDef& def : defs) {
        if (!in.require(fields.add(def, 0).map([](FieldId) {}))) return;
    }
    in(fields.table.words(), fields.targets);
    const Slot slots = truth.entities.slot_count();
    if (!in.require(has_valid_rows(fields.table, slots) && fields.targets.size() == slots * fields.references().size(),
                    "its fields have impossible values"))
        return;
    for (std::size_t row = 0; row < fields.table.size(); ++row) {
        const std::uint32_t* words = fields.table.words_of(row);
        in.require(FieldTable::known_in(words) == FieldTable::known_in(fields.mask_for(Audience::owner)),
                   "an entity lacks a field");
    }
}

/// Whether each item's key is above the one before.
bool is_rising(const auto& list, auto key) {
    return std::ranges::adjacent_find(list, std::greater_equal{}, key) == list.end();
}

void read_ground_facts(SaveReader& in, Truth& truth) {
    std::vector<GroundFactDef> facts;
    in(facts);
    if (!in.require(is_rising(facts, &GroundFactDef::key), "its ground facts are out of order")) return;
    for (const GroundFactDef& fact : facts) {
        if (!in.require(truth.ground_facts.check(fact))) return;
        truth.ground_facts.set(fact);
    }
}

void read_volumes(SaveReader& in, Truth& truth, Tracker& tracker) {
    Markup markup = load_markup(in);
    if (in.status()) in.require(truth.adopt(std::move(markup)));

    in(tracker);
    const auto is_sound = [&](const Tracker::Track& track) { return is_rising(track.inside, std::identity{}); };
    in.require(is_rising(tracker.tracks, &Tracker::Track::entity) && std::ranges::all_of(tracker.tracks, is_sound),
               "its tracked entities are out of order");
}

bool is_consistent(const Truth& truth, const Viewer& viewer) {
    const std::span sightings{viewer.view.sightings};
    const auto has_slot = [&](EntityId id) { return truth.entities.has_existed(id); };
    const auto stands_on_grid = [&](const KnownFixture& known) { return is_on_grid(truth, known.presence); };
    const auto is_numbered = [&](const Sighting& sighting) {
        return sighting.id != SightingId::none && sighting.id <= SightingId{viewer.sightings_numbered};
    };
    const auto is_of_unit = [](const Sighting& sighting) {
        return sighting.state.kind == EntityKind::unit || sighting.state.kind == EntityKind::projectile;
    };
    const auto is_of_fixture = [](const Sighting& sighting) { return is_fixture(sighting.state.kind); };
    if (sightings.size() != viewer.fixtures.size() + viewer.units.size()) return false;

    using std::ranges::all_of;
    const std::span of_units = sightings.last(viewer.units.size());
    std::vector<SightingId> fading;
    for (const Sighting& unit : of_units) {
        if (unit.is_remembered) fading.push_back(unit.id);
    }
    return std::ranges::equal(fading, viewer.fading, {}, {}, &Fading::sighting) &&
           has_valid_rows(viewer.view.fields, sightings.size()) && all_of(sightings, is_numbered) &&
           all_of(sightings.first(viewer.fixtures.size()), is_of_fixture) && all_of(of_units, is_of_unit) &&
           is_rising(of_units, &Sighting::id) && is_rising(viewer.view.ground_facts, &GroundFact::key) &&
           all_of(viewer.view.ground_facts, &GroundFact::value) && all_of(viewer.units, has_slot) &&
           all_of(viewer.fixtures, has_slot, &KnownFixture::entity) && all_of(viewer.fixtures, stands_on_grid) &&
           all_of(viewer.view.blips, [&](Cell cell) { return truth.grid.size.contains(cell); }) &&
           are_relations(viewer.view.relations) && viewer.landmarks_learnt <= truth.landmarks.size();
}

/// An encoder trusts a world's own views.
bool sees_only_what_is_explored(const Viewer& viewer) {
    bool is_so = true;
    for (const CellRect& box : viewer.log().extent.boxes()) {
        for (int x = box.min.x; x < box.max.x; x += BitPlane::strip_width) {
            for (int y = box.min.y; y < box.max.y; ++y)
                is_so = is_so && (*viewer.view.visible.word_at({x, y}) & ~*viewer.view.explored.word_at({x, y})) == 0;
        }
    }
    return is_so;
}

bool has_unique_sightings(const Viewer& viewer) {
    std::vector<SightingId> ids;
    std::vector<EntityId> entities;
    for (std::size_t place = 0; place < viewer.view.sightings.size(); ++place) {
        ids.push_back(viewer.view.sightings[place].id);
        if (place >= viewer.fixtures.size() || viewer.is_attached(place)) entities.push_back(viewer.entity_at(place));
    }
    std::ranges::sort(ids);
    std::ranges::sort(entities);
    return std::ranges::adjacent_find(ids) == ids.end() && std::ranges::adjacent_find(entities) == entities.end();
}

/// In version 1 a viewer knows just the camps that its view shows, in the same order.
void upgrade_known_camps(const Truth& truth, Viewer& viewer) {
    std::vector<KnownCamp>& known = viewer.marks.camps;
    for (std::size_t i = 0; i < std::min(known.size(), viewer.view.camps.size()); ++i) {
        known[i].shown_as = viewer.view.camps[i].id;
        if (const CampMark* camp = truth.marks.camps.find(known[i].camp)) known[i].fates.resize(camp->members.size());
    }
}

std::unique_ptr<Viewer> read_viewer(SaveReader& in, Truth& truth, PlayerId player) {
    bool exists = false;
    in(exists);
    if (!exists || !in.require(truth.check_viewer(player))) return nullptr;

    auto viewer = std::make_unique<Viewer>(player, truth.grid);
    viewer->declare_fields(truth.fields.table.defs());
    in(*viewer);
    in.require(sees_only_what_is_explored(*viewer), "a view has a cell that is visible but not explored");
    if (in.version() == 1) upgrade_known_camps(truth, *viewer);
    if (!in.require(is_consistent(truth, *viewer) && knows_sound_marks(truth, *viewer),
                    "a view does not fit the world"))
        return nullptr;

    viewer->fit(truth.entities.slot_count());
    for (std::uint32_t place = 0; place < viewer->fixtures.size(); ++place) {
        KnownFixture& known = viewer->fixtures[place];
        bool is_attached = false;
        in(is_attached);
        if (is_attached) viewer->sighting_of_slot[known.entity.index] = viewer->view.sightings[place].id;
        truth.entities.note_remembered(known.entity.index);
        if (in.version() == 1) known.is_superseded = !is_attached && truth.entities.find(known.entity) != nullptr;
    }
    viewer->rebuild_indexes();
    in.require(has_unique_sightings(*viewer), "two sightings have one id or one entity");
    return viewer;
}

}  // namespace

Result<LoadedWorld> World::load(std::span<const std::byte> bytes, std::optional<Kernel> kernel) {
    const Result<Kernel> chosen = choose_kernel(kernel);
    VANTAGE_TRY(chosen);
    Result<SaveReader> opened = SaveReader::open(world_save, bytes);
    VANTAGE_TRY(opened);
    SaveReader& in = *opened;

    Result<Truth> bare = read_bare_truth(in, *chosen);
    VANTAGE_TRY(bare);
    auto loaded = std::make_unique<State>(std::move(*bare));
    const Entities& entities = loaded->truth.entities;
    read_truth(in, loaded->truth);
    read_entities(in, loaded->truth);
    restore_reveals(in, loaded->truth);
    check_effects(in, loaded->truth);
    if (in.version() >= 2) read_fields(in, loaded->truth);
    if (in.version() >= 2) read_ground_facts(in, loaded->truth);
    read_volumes(in, loaded->truth, loaded->tracker);
    for (PlayerId player = 0; player < max_viewers_of_world; ++player) {
        loaded->viewers[player] = read_viewer(in, loaded->truth, player);
    }
    std::vector<std::byte> host_data;
    in(loaded->truth.players[observer].value, host_data);
    if (in.version() >= 2) in(loaded->missing_hooks);
    in.require(loaded->missing_hooks <= HookOwner::host, "its hooks are of no known kind");
    VANTAGE_TRY(in.finish());

    for (Slot slot = 0; slot < entities.slot_count(); ++slot) {
        if (entities[slot].exists) loaded->add_blockers(slot);
    }
    loaded->list_connected();
    return LoadedWorld{World{std::move(loaded)}, std::move(host_data)};
}

}  // namespace vantage
