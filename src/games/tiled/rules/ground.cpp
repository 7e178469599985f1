// Key by key, a volume wins over any tile for the cells whose centres it holds. Fog cells are square, so each takes the
// tile under its centre.

#include "ground.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <vantage/games/game.hpp>
#include <vantage/markup.hpp>

#include "area_memo.hpp"
#include "core/errors.hpp"
#include "formats_tiled/settings.hpp"

namespace vantage::tiled {
namespace {

static_assert(GroundSettings::max_level == max_level);

Attributes without_foreign(Attributes attributes) {
    std::erase_if(attributes, [](const auto& attribute) { return is_foreign(attribute.first, attribute.second); });
    return attributes;
}

Result<GroundSettings> settings_in(const Attributes& attributes) {
    GroundSettings settings;
    for (const auto& [key, text] : attributes) VANTAGE_TRY(settings.set(key, text));
    return settings;
}

/// Its volumes have been through settings_in(), so no value is refused.
GroundSettings settings_of(const Area& area) {
    GroundSettings settings;
    for (const std::string_view key : {"level", "walkable", "blocks_sight"}) {
        if (const auto text = area.attribute(key)) static_cast<void>(settings.set(key, *text));
    }
    return settings;
}

/// Those that bear on the ground.
Result<Markup> ground_volumes(const Map& map) {
    // The volumes that follow the map's own are from markup files, which are written for no other game.
    const std::optional<int> own_count = map.source.details.get<int>("volumes");
    Markup markup;
    for (std::size_t i = 0; i < map.volumes.size(); ++i) {
        Volume volume = map.volumes[i];
        if (std::cmp_less(i, own_count.value_or(0))) volume.attributes = without_foreign(std::move(volume.attributes));
        const auto settings = settings_in(volume.attributes);
        if (!settings) return fail(settings.error().within(fmt::format("volume {} {}", i, in_quotes(volume.name))));
        if (settings->level || settings->walkable || settings->blocks_sight) VANTAGE_TRY(markup.add(volume));
    }
    return markup;
}

/// Diamonds that touch only at a corner are a wall, as squares are, but square cells would leave a gap there.
void seal_diamonds(const CellAttributes& tiles, std::span<const Result<GroundSettings>> of_set, Ground& ground) {
    const auto settings_at = [&](Cell tile) {
        return tiles.cells.size().contains(tile) ? of_set[tiles.cells[tile]].value_or(GroundSettings{})
                                                 : GroundSettings{};
    };
    const auto is_closed = [](const GroundSettings& tile) {
        return !tile.walkable.value_or(tile.blocks_sight != true);
    };
    const auto cell_at = [&](Vec2 point) {
        return ground.grid.cell_at(Position::from_floats({point.x, point.y}).value_or(Position{}));
    };
    const Vec2 hair{0.25F, 0.25F};
    const Cell stride = tiles.stagger->shifts_columns ? Cell{2, 1} : Cell{1, 2};
    for (int y = 0; y < tiles.cells.size().height; ++y) {
        for (int x = 0; x < tiles.cells.size().width; ++x) {
            const GroundSettings tile = settings_at({x, y});
            if (!is_closed(tile) && tile.blocks_sight != true) continue;
            for (const Cell next : {Cell{x + stride.x, y}, Cell{x, y + stride.y}}) {
                const Cell last = cell_at(tiles.centre_of(next) + hair);
                const CellRect link{cell_at(tiles.centre_of({x, y}) - hair), {last.x + 1, last.y + 1}};
                if (is_closed(tile) && is_closed(settings_at(next))) ground.open.fill(link, false);
                if (tile.blocks_sight == true && settings_at(next).blocks_sight == true)
                    ground.blockers.fill(link, true);
            }
        }
    }
}

/// What the tiles alone say. The ragged edge of a staggered map is closed.
Result<Ground> survey_tiles(const Map& map, const GridFrame& grid) {
    const CellAttributes& tiles = map.cell_attributes;
    std::vector<Result<GroundSettings>> of_set;
    of_set.reserve(tiles.sets.size());
    for (const Attributes& set : tiles.sets) of_set.push_back(settings_in(without_foreign(set)));

    Ground ground{grid, Grid<std::uint8_t>{grid.size}, BitPlane{grid.size}, BitPlane{grid.size, !tiles.stagger}};

    // A cell can overhang an oblong tile.
    const Vec2 last = map.terrain.playable.max - (tiles.stagger ? Vec2{} : tiles.cell_size * 0.5F);
    for (int y = 0; y < grid.size.height; ++y) {
        for (int x = 0; x < grid.size.width; ++x) {
            const Vec2 centre = grid.centre_of({x, y}).xy();
            const Attributes* const set = tiles.at({std::min(centre.x, last.x), std::min(centre.y, last.y)});
            if (set == nullptr) continue;
            const Result<GroundSettings>& tile = of_set[set - tiles.sets.data()];
            if (!tile) return fail(tile.error().within(fmt::format("the tile at {},{}", centre.x, centre.y)));
            ground.levels[{x, y}] = static_cast<std::uint8_t>(tile->level.value_or(0));
            ground.blockers.set({x, y}, tile->blocks_sight == true);
            ground.open.set({x, y}, tile->walkable.value_or(tile->blocks_sight != true));
        }
    }
    if (tiles.stagger && tiles.stagger->side_length == 0) seal_diamonds(tiles, of_set, ground);
    return ground;
}

/// Volumes win over collision shapes, as they do over tiles.
Passability with_collisions(const Ground& ground, const BitPlane& open_by_tiles, const Pathing& pathing,
                            AreaMemo<GroundSettings>& of_area) {
    const int cuts = pathing.flags.data ? pathing.flags.size.width / ground.grid.size.width : 0;
    if (cuts == 0 || pathing.flags.size != GridSize{cuts * ground.grid.size.width, cuts * ground.grid.size.height}) {
        return {ground.grid, ground.open};
    }
    Passability fine{{pathing.flags.size, ground.grid.cell_size / cuts, ground.grid.origin},
                     BitPlane{pathing.flags.size}};
    for (int y = 0; y < fine.grid.size.height; ++y) {
        for (int x = 0; x < fine.grid.size.width; ++x) {
            const bool is_clear = (pathing.flags[{x, y}] & Pathing::no_walking) == 0;
            const Cell whole{x / cuts, y / cuts};
            const std::optional<bool> of_volume = of_area.at(fine.grid.centre_of({x, y}).xy()).walkable;
            fine.open.set({x, y}, of_volume.value_or(is_clear && open_by_tiles.test(whole)));
        }
    }
    return fine;
}

}  // namespace

Result<Ground> survey(const Map& map) {
    const auto cell_size = Fixed::from_float(map.terrain.heights.spacing);
    VANTAGE_TRY(cell_size);
    const auto grid = fog_grid(map.terrain, *cell_size);
    VANTAGE_TRY(grid);
    auto volumes = ground_volumes(map);
    VANTAGE_TRY(volumes);
    AreaMemo<GroundSettings> of_area{std::move(*volumes), settings_of};
    Result<Ground> ground = survey_tiles(map, *grid);
    VANTAGE_TRY(ground);

    const BitPlane open_by_tiles = ground->open;
    for (int y = 0; y < grid->size.height; ++y) {
        for (int x = 0; x < grid->size.width; ++x) {
            const GroundSettings volume = of_area.at(grid->centre_of({x, y}).xy());
            if (volume.level) ground->levels[{x, y}] = static_cast<std::uint8_t>(*volume.level);
            if (volume.blocks_sight == false) ground->blockers.set({x, y}, false);
            if (volume.walkable) ground->open.set({x, y}, *volume.walkable);
        }
    }
    ground->passability = with_collisions(*ground, open_by_tiles, map.terrain.pathing, of_area);

    const GridFrame& fine = ground->passability.grid;
    const int cuts = fine.size.width / grid->size.width;
    for (const SpawnCell& one : map.spawn_cells) {
        if (fine.size == map.terrain.pathing.flags.size && open_by_tiles.test({one.cell.x / cuts, one.cell.y / cuts}) &&
            !of_area.at(fine.centre_of(one.cell).xy()).walkable.has_value())
            ground->spawn_cells.push_back(one);
    }
    return ground;
}

}  // namespace vantage::tiled
