#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <vantage/games/tiled.hpp>

#include "core/errors.hpp"
#include "core/property_pool.hpp"
#include "drawable.hpp"
#include "formats_tiled/settings.hpp"
#include "games_common/workload.hpp"
#include "ground.hpp"
#include "looks.hpp"
#include "rules.hpp"
#include "undergrowth.hpp"

namespace vantage::tiled {
namespace {

static_assert(UnitSettings::max_owner == max_players - 1);

constexpr int scout_sight = 9;  ///< Tiles.
constexpr int scout_speed = 3;  ///< Tiles a second.

struct Placement {
    const Spawn* spawn;
    EntityDef def;
};

Vec2 middle_of(const Spawn& spawn) {
    return spawn.position.xy() + spawn.to_middle;
}

/// A value of any type, as the settings take it.
std::string setting_text(const Property::Value& value) {
    return std::visit([](auto typed) { return fmt::format("{}", typed); }, value);
}

Problem within_spawn(const Problem& problem, const Spawn& spawn) {
    const std::string& label = spawn.name.empty() ? spawn.type : spawn.name;
    return problem.within(fmt::format("the object {}{}at {},{}", label.empty() ? "" : in_quotes(label),
                                      label.empty() ? "" : " ", spawn.position.x, spawn.position.y));
}

Result<EntityDef> entity_for(const Spawn& spawn) {
    UnitSettings settings;
    for (const auto [key, value] : spawn.properties) {
        if (!UnitSettings::knows(key) || is_foreign(key, setting_text(value))) continue;
        VANTAGE_TRY(settings.set(key, setting_text(value)));
    }
    const auto position = Position::from_floats({middle_of(spawn).x, middle_of(spawn).y});
    VANTAGE_TRY(position);
    using Kind = UnitSettings::Kind;
    const EntityKind kind = settings.kind == Kind::building  ? EntityKind::building
                            : settings.kind == Kind::scenery ? EntityKind::scenery
                                                             : EntityKind::unit;
    return EntityDef{
        .state = {.position = *position, .owner = settings.owner.value_or(nobody), .kind = kind},
        .senses = {.sight = settings.sight, .detection = settings.detect},
        .body = {.is_air = settings.air.value_or(false), .is_invisible = settings.invisible.value_or(false)}};
}

Result<std::vector<Placement>> placements_in(const Map& map, Diagnostics& warnings) {
    std::vector<Placement> placements;
    std::map<std::string_view, std::uint32_t> types;
    std::vector<const Spawn*> outside;
    for (const Spawn& spawn : map.spawns) {
        if (spawn.kind != Spawn::Kind::thing) continue;
        const std::uint32_t type = types.try_emplace(spawn.type, types.size() + 1).first->second;
        if (!map.terrain.playable.contains(middle_of(spawn))) {
            outside.push_back(&spawn);
            continue;
        }
        auto def = entity_for(spawn);
        if (!def) return fail(within_spawn(def.error(), spawn));
        def->state.type = type;
        placements.push_back({&spawn, *def});
    }
    if (!outside.empty()) {
        const std::string others = outside.size() > 1 ? fmt::format(", as are {} more", outside.size() - 1) : "";
        warnings.push_back(within_spawn({"it is off the map, and so is left out" + others}, *outside.front()));
    }
    return placements;
}

/// 0 if it is missing, or if the reader has warned of it.
int count_of(const Spawn& spawn, std::string_view name, int otherwise = 0) {
    for (const auto [key, value] : spawn.properties) {
        if (key == name) return parse_count(key, setting_text(value)).value_or(otherwise);
    }
    return otherwise;
}

MapFeatures features_of(std::span<const Placement> placements) {
    MapFeatures features;
    for (const auto& [spawn, def] : placements) {
        const Position position = def.state.position;
        if (is_class(spawn->type, "resource")) {
            features.resources.push_back({.position = position, .amount = spawn->amount});
        } else if (is_class(spawn->type, "objective")) {
            features.objectives.push_back(
                {position, "objective", count_of(*spawn, "amount"), count_of(*spawn, "income")});
        } else if (is_class(spawn->type, "guard") && def.state.owner == nobody) {
            features.guards.push_back({position, "guard", count_of(*spawn, "strength", 1)});
        }
    }
    return features;
}

}  // namespace

void drop_unplayable_values(Map& map) {
    const auto is_bad = [](const auto& attribute) { return !GroundSettings{}.set(attribute.first, attribute.second); };
    for (Volume& volume : map.volumes) std::erase_if(volume.attributes, is_bad);
    for (Attributes& set : map.cell_attributes.sets) std::erase_if(set, is_bad);
    PropertyPool pool;
    for (Spawn& spawn : map.spawns) {
        for (const auto [key, value] : spawn.properties) {
            if (UnitSettings{}.set(key, setting_text(value))) pool.set(pool.key(key), value);
        }
        spawn.properties = pool.finish();
    }
}

Result<Game> start_game(const Map& map, const GameOptions& options, Diagnostics& warnings) {
    if (std::cmp_greater(map.starts.size(), max_players)) {
        return fail("the map has {} starts, and the most is {}", map.starts.size(), max_players);
    }
    VANTAGE_TRY(check_volume_depth(map));
    auto ground = survey(map);
    VANTAGE_TRY(ground);
    const auto placements = placements_in(map, warnings);
    VANTAGE_TRY(placements);
    const auto volumes = with_painted_undergrowth(map);
    VANTAGE_TRY(volumes);

    int players = std::max(static_cast<int>(map.starts.size()), 1);
    for (const Placement& placement : *placements) players = std::max(players, placement.def.state.owner + 1);
    const CellAttributes& tiles = map.cell_attributes;
    const int side = tiles.stagger ? static_cast<int>(std::min(tiles.cell_size.x, tiles.cell_size.y))
                                   : ground->grid.cell_size.raw() / Fixed::one;
    const auto rules = std::make_shared<Rules>(map, *ground, features_of(*placements));
    auto game = Game::create(
        map.terrain,
        {.cell_size = ground->grid.cell_size,
         .players = players,
         .levels = std::move(ground->levels),
         .blockers = std::move(ground->blockers),
         .scout = {.type = scout_type, .sight = scout_sight * side, .speed = scout_speed * side, .room_to_start = 1},
         .player_colors = default_player_colors(),
         .volumes = *volumes,
         .rules = rules},
        options);
    VANTAGE_TRY(game);
    game->passability = std::move(ground->passability);
    game->world.set_diagonals_sealed(true);

    // A staggered tile has several fog cells, but the analysis is tuned to cells that are about as large as a tile.
    const auto own_grid =
        fog_grid(map.terrain, ground->grid.cell_size * std::max(ground->grid.cells_in(Fixed{side}.raw()), 1));
    VANTAGE_TRY(own_grid);
    game->detail.own_grid = *own_grid;

    Workload workload;
    std::vector<EntityId> entities(map.spawns.size());
    for (const auto& [spawn, def] : *placements) {
        VANTAGE_TRY(workload.add(game->world, def));
        const auto id = game->spawn(def);
        if (!id) return fail(within_spawn(id.error(), *spawn));
        entities[spawn - map.spawns.data()] = *id;
        if (is_class(spawn->type, "resource")) {
            game->preview_marks.push_back({PreviewMark::Kind::resource, middle_of(*spawn)});
        } else if (def.state.kind == EntityKind::building && def.state.owner == nobody) {
            game->preview_marks.push_back({PreviewMark::Kind::neutral_building, middle_of(*spawn)});
        }
    }
    rules->set_obstacles({*game, std::move(ground->spawn_cells), entities});
    VANTAGE_TRY(check_scenery(map, *game));
    for (const Start& start : map.starts) {
        const auto position = Position::from_floats({start.position.x, start.position.y});
        VANTAGE_TRY(position);
        game->starts.emplace(static_cast<PlayerId>(game->starts.size()), *position);
    }
    return game;
}

}  // namespace vantage::tiled
