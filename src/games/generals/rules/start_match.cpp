#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vantage/formats/generals.hpp>

#include "core/direction.hpp"
#include "core/errors.hpp"
#include "entities.hpp"
#include "features.hpp"
#include "formats_generals/quirks.hpp"
#include "formats_generals/stock.hpp"
#include "games_common/workload.hpp"
#include "later_games.hpp"
#include "players.hpp"
#include "rules.hpp"

namespace vantage::generals {
namespace {

constexpr std::string_view scout_type = "AmericaVehicleHumvee";
constexpr float scout_range = 320;
constexpr int scout_speed = 60;

/// For terrain sight, which the game does not have. It models eyes and targets that are 10 units up. The fog has one
/// height for each cell, and so misses the crests between their centres; being a little lower makes up for that.
constexpr int eye_height = 9;

constexpr float tree_radius = 11;
constexpr Color tree_color{52, 84, 46};

/// The true width is in the bridge's model, which we never see. Much less than this would leave a slanting deck a
/// staircase of single cells, which is a third longer to walk.
constexpr float usual_bridge_width = 40;
constexpr std::size_t max_bridges = 1000;

/// A record that is to become an entity.
struct Thing {
    std::size_t record;
    std::string_view type;
    const ObjectTemplate* known;  ///< Null if the type is not known.
    Position position;
    bool is_first;  ///< It spawns before the rest.
    EntityDef def;

    const ObjectTemplate& object() const {
        static const ObjectTemplate scenery{.kinds = {"IMMOBILE", "INERT"}};
        return known != nullptr ? *known : scenery;
    }
};

const ObjectTemplate* template_in(const GameData& data, std::string_view type) {
    const auto found = data.templates.find(type);
    return found == data.templates.end() ? nullptr : &found->second;
}

bool is_bridge_or_wall(const ObjectTemplate* object) {
    return object != nullptr && (object->is_bridge || object->is("WALK_ON_TOP_OF_WALL"));
}

/// The game spawns bridges and walls first. Those known only from the built-in table keep their places, because saves
/// hold type numbers, which must not depend on what that table has.
bool spawns_first(std::string_view type, const ObjectTemplate* object) {
    return is_bridge_or_wall(object) && (object->tags || !is_bridge_or_wall(template_in(stock_data(), type)));
}

Result<Position> above_ground(const Terrain& terrain, Vec3 point) {
    return Position::from_floats({point.x, point.y, terrain.heights.height_at(point.xy()) + point.z});
}

/// In the order in which they spawn.
std::vector<Thing> things_of(const Map& map, const GameData& data, Diagnostics& warnings) {
    const bool is_later = is_of_a_later_game(map);
    std::vector<Thing> things;
    std::size_t wild_count = 0;
    for (std::size_t record = 0; record < map.spawns.size(); ++record) {
        const Spawn& spawn = map.spawns[record];
        if (spawn.kind != Spawn::Kind::thing) continue;
        const auto position = above_ground(map.terrain, spawn.position);
        if (!position || spawn.position.z < min_object_z || spawn.position.z > max_object_z) {
            ++wild_count;
            continue;
        }
        const std::string_view type = current_name(spawn.type);
        const ObjectTemplate* known = template_in(data, type);
        if (known == nullptr && is_later) known = later_games_type(type);
        things.push_back({record, type, known, *position, spawns_first(type, known)});
    }
    if (wild_count > 0)
        warnings.push_back({fmt::format("objects left out for an impossible position: {}", wild_count)});
    std::ranges::stable_partition(things, &Thing::is_first);
    return things;
}

/// The built-in table has every type of Generals that closes ground, so only the sight of a player's objects is in
/// doubt. Of the later games, hardly any types are known.
void warn_of_unknown_types(const Map& map, std::span<const Thing> things, Diagnostics& warnings) {
    const bool is_later = is_of_a_later_game(map);
    std::set<std::string_view> types;
    std::size_t count = 0;
    for (const Thing& thing : things) {
        if (thing.known != nullptr || (!is_later && thing.def.state.owner == nobody)) continue;
        types.insert(thing.type);
        ++count;
    }
    if (count == 0) return;
    const std::vector examples(types.begin(), std::next(types.begin(), std::min<std::ptrdiff_t>(std::ssize(types), 3)));
    warnings.push_back(
        {fmt::format("{} {} of {} {} taken as scenery, for lack of game data on {}{}", count,
                     count == 1 ? "object" : "objects", types.size(), types.size() == 1 ? "type" : "types",
                     fmt::join(examples, ", "), types.size() > examples.size() ? " and others" : ""),
         {},
         Problem::Kind::unknown_type});
}

bool is_possible(const Deck& deck) {
    return Position::from_floats({deck.from.x, deck.from.y}) &&
           Position::from_floats({deck.to.x, deck.to.y, deck.width});
}

struct Decks {
    std::vector<Deck> all;        ///< The bridges between points, and then the intact bridge objects.
    std::size_t point_count = 0;  ///< How many are between points.
};

Result<Decks> decks_of(const Map& map, std::span<const Thing> things, Diagnostics& warnings) {
    std::vector<Deck> decks;
    decks.reserve(map.bridges.size());
    for (const Segment& bridge : map.bridges) decks.push_back({bridge.from, bridge.to, usual_bridge_width});
    const auto point_count = static_cast<std::size_t>(std::ranges::count_if(decks, is_possible));
    for (const Thing& thing : things) {
        const Spawn& spawn = map.spawns[thing.record];
        const ObjectTemplate& object = thing.object();
        if (!object.is_bridge || health_of(spawn.properties, object) == 0) continue;
        const auto [cos, sin] = direction_of(spawn.angle);
        const Vec2 half = Vec2{static_cast<float>(cos), static_cast<float>(sin)} * object.major_radius;
        decks.push_back({spawn.position.xy() - half, spawn.position.xy() + half, 2 * object.minor_radius});
    }
    if (decks.size() > max_bridges)
        return fail(Problem::Kind::too_large, "{} bridges are more than the limit of {}", decks.size(), max_bridges);
    if (const std::size_t wild_count = std::erase_if(decks, std::not_fn(is_possible)); wild_count > 0)
        warnings.push_back({fmt::format("bridges left out for an impossible position: {}", wild_count)});
    return Decks{std::move(decks), point_count};
}

Result<Game> create_game(const Map& map, const Players& players, const Decks& decks, const GameOptions& options) {
    constexpr int cliff_margin = 1;
    auto game = Game::create(map.terrain,
                             {.cell_size = fog_cell_size,
                              .players = players.count(),
                              .eye_height = eye_height,
                              .decks = decks.all,
                              .cliff_margin = cliff_margin,
                              .player_colors = players.colors(),
                              .volumes = map.volumes,
                              .fine_cell_size = fog_cell_size / 2},
                             options);
    if (!game || decks.all.empty()) return game;

    // The decks are for sight and pictures. Ground lays the bridges by the game's own rule.
    auto bare = classify_passability(map.terrain, {}, cliff_margin);
    VANTAGE_TRY(bare);
    game->passability = std::move(*bare);
    return game;
}

ScoutDef scout_of(const Game& game, const GameData& data) {
    const ObjectTemplate* const scout = template_in(data, scout_type);
    const float range = scout == nullptr ? 0 : fog_range(*scout);
    return {.type = 0,
            .sight = radius_in(game, range > 0 ? range : scout_range),
            .speed = scout_speed,
            .lingering_steps = lingering_steps_in(game)};
}

/// The scout is type 0. The map's types follow, then the built-in ones, and then the rest of the game data's.
Types types_of(std::span<const Thing> things, const GameData& data) {
    Types types;
    types.add(scout_type, template_in(data, scout_type));
    for (const Thing& thing : things) types.add(thing.type, thing.known);
    for (const auto& [name, stock] : stock_data().templates) {
        if (const ObjectTemplate* const object = template_in(data, name)) types.add(name, object);
    }
    for (const auto& [name, object] : data.templates) types.add(name, &object);
    return types;
}

/// On explored ground, the game draws what is neutral and immobile even if it was never seen.
bool is_drawn_when_explored(const Thing& thing) {
    const EntityDef& def = thing.def;
    return def.state.owner == nobody && is_fixture(def.state.kind) && thing.object().is("IMMOBILE") &&
           !def.body.is_invisible;
}

Result<> define_things(const Game& game, const Map& map, const Players& players, const MapFacts& facts,
                       std::span<Thing> things) {
    Workload workload;
    for (Thing& thing : things) {
        const Spawn& spawn = map.spawns[thing.record];
        EntityDef& def = thing.def = entity_for(game, facts.cloaks, spawn, thing.object());
        def.state.position = thing.position;
        def.state.type = facts.types.number_of(thing.type).value_or(0);
        def.state.owner = is_bridge_or_wall(thing.known) ? nobody : players.owner_of(spawn);
        def.is_known_from_start |= is_lobby_game(map) && is_drawn_when_explored(thing);
        VANTAGE_TRY(workload.add(game.world, def));
        if (const float range = thing.object().reveal_to_all_range; range > 0)
            VANTAGE_TRY(workload.add(game.world, {def.state, {.sight = radius_in(game, range)}, def.body}));
    }
    return {};
}

Result<Ground> ground_of(Game& game, const Map& map, const Decks& decks, std::span<const Thing> things,
                         Diagnostics& warnings) {
    const std::size_t limit = is_of_a_later_game(map) ? max_bridges : max_usable_bridges;
    std::size_t bridge_count = decks.point_count;
    std::vector<MapThing> placed;
    for (std::uint32_t order = 0; order < things.size(); ++order) {
        const Thing& thing = things[order];
        if (thing.known == nullptr) continue;
        const Spawn& spawn = map.spawns[thing.record];
        if (thing.known->is_bridge) ++bridge_count;
        placed.push_back({thing.known,
                          thing.def.state,
                          {.frame = Frame::turned(spawn.position.xy(), spawn.angle),
                           .lift = spawn.position.z,
                           .order = order,
                           .is_rubble = thing.def.state.is_dead,
                           .has_no_deck = bridge_count > limit}});
    }
    if (bridge_count > limit)
        warnings.push_back({fmt::format("only the first {} of the {} bridges can be crossed", limit, bridge_count)});
    const std::span usable = std::span{decks.all}.first(std::min(decks.point_count, limit));
    return Ground::create(game, map.terrain.playable, usable, placed);
}

MapFeatures features_of(const Map& map, std::span<const Thing> things) {
    const bool is_later = is_of_a_later_game(map);
    MapFeatures features = without_objects();
    for (const Thing& thing : things) {
        if (is_later && thing.known == nullptr && is_named_like_a_bridge(thing.type))
            features.bridges.push_back(thing.position.xy());
        if (thing.known != nullptr && !thing.def.state.is_dead && map.terrain.playable.contains(thing.position.xy()))
            add_feature(features, map.spawns[thing.record], *thing.known, thing.position);
    }
    return features;
}

void add_to_pictures(Game& game, const Terrain& terrain, const Thing& thing) {
    // The name is all that tells of a tree when there is no game data.
    if (thing.object().is("SHRUBBERY") || thing.type.starts_with("Tree")) {
        game.props.push_back({thing.position.xy(), tree_radius, tree_color});
    }
    if (!terrain.previewed.contains(thing.position.xy())) return;
    if (thing.object().is("SUPPLY_SOURCE_ON_PREVIEW")) {
        game.preview_marks.push_back({PreviewMark::Kind::resource, thing.position.xy()});
    } else if (thing.object().is("TECH_BUILDING")) {
        game.preview_marks.push_back({PreviewMark::Kind::neutral_building, thing.position.xy()});
    }
}

Result<> spawn_things(Match& match, const Map& map, std::span<const Thing> things) {
    const GridFrame grid = match.game.world.grid();
    match.entities.resize(map.spawns.size());
    for (const Thing& thing : things) {
        add_to_pictures(match.game, map.terrain, thing);

        // The world knows best whether a footprint reaches its grid from outside.
        if (const auto entity = match.game.place(thing.def)) {
            match.entities[thing.record] = *entity;
        } else if (!grid.size.contains(grid.cell_at(thing.position))) {
            ++match.outside_count;
        } else {
            return fail(entity.error().within(fmt::format("object {} ({})", thing.record, thing.type)));
        }
    }
    for (const Thing& thing : things) {
        const std::optional<EntityId> id = match.entities[thing.record];
        if (id && thing.object().reveal_to_all_range > 0)
            VANTAGE_TRY(add_revealer(match.game, *id, thing.object().reveal_to_all_range));
    }
    return {};
}

}  // namespace

Result<Match> start_match(const Map& map, const GameData& data, const GameOptions& options, Diagnostics& warnings) {
    const Players players{map};
    std::vector<Thing> things = things_of(map, data, warnings);
    const auto decks = decks_of(map, things, warnings);
    VANTAGE_TRY(decks);
    auto game = create_game(map, players, *decks, options);
    VANTAGE_TRY(game);
    game->scout = scout_of(*game, data);
    if (is_lobby_game(map)) game->world.set_mask_enabled(false);

    MapFacts facts{types_of(things, data), Cloaks{data, warnings}};
    VANTAGE_TRY(define_things(*game, map, players, facts, things));
    warn_of_unknown_types(map, things, warnings);
    auto ground = ground_of(*game, map, *decks, things, warnings);
    VANTAGE_TRY(ground);
    facts.ground = std::move(*ground);
    facts.features = features_of(map, things);

    Match match{std::move(*game), facts.types.names()};
    apply_rules(match.game, std::move(facts));
    VANTAGE_TRY(players.set_relations(match.game.world));
    VANTAGE_TRY(spawn_things(match, map, things));
    VANTAGE_TRY(check_scenery(map, match.game));

    for (const Start& start : map.starts) {
        const auto position = above_ground(map.terrain, {start.position.x, start.position.y});
        if (!position) return fail(position.error().within(fmt::format("start {}", match.game.starts.size() + 1)));
        match.game.starts.emplace(static_cast<PlayerId>(match.game.starts.size()), *position);
    }
    return match;
}

}  // namespace vantage::generals
