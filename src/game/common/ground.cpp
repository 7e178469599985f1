// How a Game's ground changes, and what each player knows of it.
//
// What a player knows follows from the map and that player's view, so a client works it out just as the host does. Two
// kinds of ground fact serve that. Saves and packets hold them, so their keys and values must not change.
//
//     Key, from the highest bit                              Value
//     10, then y * width + x of a cell of the ground         0 if its bare ground is as on the map, 1 closed, 2 open
//     11, zeros, then a place: see key_of_place()            1, which tells a player only that it has seen the place
//
// A map object is gone, for a player who has seen its place and has no sighting of it. A fact that said "gone" would
// leak, since it would tell an object that was rebuilt or cloaked out of sight from one that was not.

#include "ground.hpp"

#include <algorithm>
#include <tuple>

#include <vantage/games/game.hpp>
#include <vantage/paths.hpp>

#include "core/attributes.hpp"
#include "core/cells.hpp"
#include "core/errors.hpp"

namespace vantage {
namespace {

using detail::GroundHistory;

constexpr std::uint64_t cell_keys = std::uint64_t{0b10} << 62;
constexpr std::uint64_t place_keys = std::uint64_t{0b11} << 62;
constexpr int fog_cell_bits = 24;
static_assert(max_grid_side * max_grid_side <= 1 << fog_cell_bits);

enum BareGround : std::uint8_t { as_on_map, now_closed, now_open };

std::uint64_t index_in(int width, Cell cell) {
    return static_cast<std::uint64_t>(cell.y) * width + cell.x;
}

bool is_of_cell(std::uint64_t key) {
    return key >= cell_keys && key < place_keys;
}

/// The size goes in the high bits and the first cell in the low bits. Places of one size then have nearby keys, which
/// are cheaper to send.
std::uint64_t key_of_place(const CellRect& cells) {
    const std::uint64_t size = index_in(max_grid_side, cells.max - cells.min - Cell{1, 1});
    return place_keys | size << fog_cell_bits | index_in(max_grid_side, cells.min);
}

/// Changes the map's bare ground as some ground facts say.
void apply_facts(const auto& facts, BitPlane& open) {
    const GridSize size = open.size();
    for (const auto& fact : facts) {
        const std::uint64_t index = fact.key - cell_keys;
        if (!is_of_cell(fact.key) || fact.value == as_on_map || index >= size.cell_count()) continue;
        open.set({static_cast<int>(index % size.width), static_cast<int>(index / size.width)}, fact.value == now_open);
    }
}

/// Whether a view could lack an entity although its place is in sight.
bool can_hide(const World& world, const EntityDef& def) {
    std::vector<VolumeId> volumes;
    world.markup().volumes_at(def.state.position.xyz(), volumes);
    return def.body.is_invisible || std::ranges::any_of(volumes, [&](VolumeId id) {
               const Attributes& attributes = (*world.markup().volume(id))->attributes;
               const auto found = attributes.find(undergrowth_attribute);
               return found != attributes.end() && parse_switch(found->second) == true;
           });
}

/// The fog cells that show whether an object stands. None does, if it can hide.
CellRect place_of(const World& world, const GroundHistory::MapObject& object) {
    return object.can_hide ? CellRect{}
                           : world.cells_under({.state = object.state, .body = {object.width, object.depth}});
}

Result<> watch_place(World& world, const GroundHistory::MapObject& object) {
    const CellRect cells = place_of(world, object);
    return cells.empty() ? Result<>{} : world.set_ground_fact({key_of_place(cells), 1, cells});
}

/// It reads the fact and not the fog, because a client can receive a visible cell before the sighting on it.
bool has_seen(const View& view, const CellRect& place) {
    return !place.empty() && view.ground_fact(key_of_place(place)) != 0;
}

void notice(Game& game, Cell cell, bool is_open) {
    GroundHistory& history = game.detail.ground_history;
    if (history.noticed_ground.test(cell) == is_open) return;
    history.noticed_ground.set(cell, is_open);

    const GridFrame& fog = game.world.grid();
    const Cell over = fog.cell_at(game.passability.grid.centre_of(cell));
    const BareGround now = is_open ? now_open : now_closed;
    cannot_fail(
        game.world.set_ground_fact({.key = cell_keys | index_in(history.first_ground.size().width, cell),
                                    .value = is_open == history.first_ground.test(cell) ? as_on_map : now,
                                    .cells = fog.size.contains(over) ? CellRect::around(over, 0) : CellRect{}}));
}

void for_each_difference(const BitPlane& a, const BitPlane& b, auto visit) {
    if (a == b) return;
    for_each_cell(a.size().cells(), [&](Cell cell) {
        if (a.test(cell) != b.test(cell)) visit(cell);
    });
}

bool is_standing_fixture(const EntityDef& def) {
    return is_fixture(def.state.kind) && !def.body.is_hidden && !def.body.is_off_map;
}

void note_entity(GroundHistory& history, EntityId id, const EntityDef* def) {
    if (history.do_moves_matter.size() <= id.index) history.do_moves_matter.resize(std::size_t{id.index} + 1);
    history.do_moves_matter[id.index] =
        def != nullptr && (is_fixture(def->state.kind) || history.reported.contains(id));
}

}  // namespace

bool track_bare_ground(Game& game) {
    GroundHistory& history = game.detail.ground_history;
    if (history.noticed_ground.size() == game.passability.open.size()) return true;
    history.first_ground = history.noticed_ground = game.footprints.bare(game.passability).open;
    return false;
}

void report_moves_of(Game& game, EntityId id) {
    GroundHistory& history = game.detail.ground_history;
    history.reported.insert(id);
    history.do_moves_matter[id.index] = true;
}

Footprint Game::footprint_of(const EntityDef& def) const {
    return is_standing_fixture(def) ? rules->footprint_of(*this, def.state) : Footprint{};
}

Result<> follow_with_ground(Game& game, EntityId id, const EntityDef* def) {
    note_entity(game.detail.ground_history, id, def);
    return game.footprints.set(game.passability, id.index, def != nullptr ? game.footprint_of(*def) : Footprint{});
}

Result<> follow_with_ground(Game& game, std::span<const EntityId> ids) {
    std::vector<std::pair<Footprint, EntityId>> footprints;
    for (const EntityId id : ids) {
        const EntityDef def = *game.world.entity(id);
        note_entity(game.detail.ground_history, id, &def);
        footprints.emplace_back(game.footprint_of(def), id);
    }
    std::ranges::sort(footprints, Footprint::is_before, &std::pair<Footprint, EntityId>::first);
    for (auto& [footprint, id] : footprints) {
        VANTAGE_TRY(game.footprints.set(game.passability, id.index, std::move(footprint)));
    }
    return {};
}

Result<EntityId> Game::place(const EntityDef& def) {
    Result<EntityId> id = world.spawn(def);
    VANTAGE_TRY(id);
    VANTAGE_TRY(follow_with_ground(*this, *id, &def));
    if (footprints.find(id->index) == nullptr) return id;
    std::vector<GroundHistory::MapObject>& objects = detail.ground_history.map_objects;
    objects.push_back({def.state, def.body.width, def.body.depth, can_hide(world, def)});
    VANTAGE_TRY(watch_place(world, objects.back()));
    return id;
}

void Game::set_bare_ground(Cell cell, bool is_open) {
    if (!passability.grid.size.contains(cell) || footprints.is_bare_open(passability, cell) == is_open) return;
    track_bare_ground(*this);
    footprints.set_bare(passability, cell, is_open);
    notice(*this, cell, is_open);
}

void Game::notice_ground() {
    if (!track_bare_ground(*this)) return;
    const BitPlane bare = footprints.bare(passability).open;
    for_each_difference(bare, detail.ground_history.noticed_ground,
                        [&](Cell cell) { notice(*this, cell, bare.test(cell)); });
}

std::vector<Footprint> footprints_known_to(const Game& game, const View& view) {
    const std::int32_t rounding = -game.world.position_precision().raw();
    const auto identity_of = [&](const EntityState& state) {
        return std::tuple{state.position.x.raw() & rounding, state.position.y.raw() & rounding, state.type};
    };
    std::vector<Footprint> known;
    std::vector<decltype(identity_of({}))> sighted;
    for (const Sighting& sighting : view.sightings) {
        if (!is_fixture(sighting.state.kind)) continue;
        known.push_back(game.rules->footprint_of(game, sighting.state));
        sighted.push_back(identity_of(sighting.state));
    }
    std::ranges::sort(sighted);

    for (const GroundHistory::MapObject& object : game.detail.ground_history.map_objects) {
        if (view.player == observer || has_seen(view, place_of(game.world, object))) continue;
        if (!std::ranges::binary_search(sighted, identity_of(object.state)))
            known.push_back(game.rules->footprint_of(game, object.state));
    }
    std::erase_if(known, [](const Footprint& footprint) { return footprint.empty(); });
    return known;
}

Passability ground_with(const Game& game, const View& view, std::vector<Footprint> footprints) {
    const BitPlane& of_map = game.detail.ground_history.first_ground;
    Passability known = game.footprints.bare(game.passability);
    if (of_map.size() == known.open.size()) known.open = of_map;
    apply_facts(view.ground_facts, known.open);

    // A layer that an unseen footprint has brought into being would give it away.
    for (BitPlane* layer : {&known.fences, &known.no_flying, &known.no_building}) {
        if (layer->count() == 0) *layer = {};
    }
    std::ranges::sort(footprints, Footprint::is_before);
    Footprints laid;
    for (std::uint32_t key = 0; Footprint& footprint : footprints) {
        cannot_fail(laid.set(known, key++, std::move(footprint)));
    }
    return known;
}

Passability Game::ground_known_to(const View& view) const {
    return ground_with(*this, view, footprints_known_to(*this, view));
}

Result<BitPlane> Game::building_sites(const Passability& ground, GridSize size) const {
    return vantage::building_sites(ground, size, heights, max_building_rise);
}

Result<> check_ground(const Game& game, const World& loaded) {
    const auto fits = [&](const GroundFactDef& fact) {
        return !is_of_cell(fact.key) || fact.key - cell_keys < game.passability.grid.size.cell_count();
    };
    return std::ranges::all_of(loaded.ground_facts(), fits) ? Result<>{} : fail("this save was made on other ground");
}

Result<> restore_ground(Game& game) {
    GroundHistory& history = game.detail.ground_history;
    track_bare_ground(game);
    game.footprints.clear(game.passability);
    BitPlane wanted = history.first_ground;
    apply_facts(game.world.ground_facts(), wanted);
    for_each_difference(wanted, history.noticed_ground,
                        [&](Cell cell) { game.footprints.set_bare(game.passability, cell, wanted.test(cell)); });
    history.noticed_ground = std::move(wanted);

    // The release that saved it may have found fewer obstacles on the same map.
    for (const GroundHistory::MapObject& object : history.map_objects) VANTAGE_TRY(watch_place(game.world, object));
    return follow_with_ground(game, game.world.entity_ids());
}

}  // namespace vantage
