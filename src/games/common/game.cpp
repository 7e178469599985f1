#include <cmath>
#include <utility>

#include <vantage/games/game.hpp>

#include "core/errors.hpp"

namespace vantage {
namespace {

int eye_for(const Game& game, Position position, const Senses& senses) {
    const GridFrame& grid = game.world.grid();
    const int radius = game.raises_eyes ? grid.cells_in(senses.sight.raw()) : 0;
    return game.levels->eye_at(grid.cell_at(position), radius);
}

}  // namespace

Result<GridFrame> fog_grid(const Terrain& terrain, Fixed cell_size) {
    if (cell_size <= 0) return fail("the fog's cell size must be positive, not {}", cell_size.to_double());
    const Rect area = terrain.playable;
    const double width = std::ceil(area.width() / cell_size.to_double());
    const double height = std::ceil(area.height() / cell_size.to_double());
    if (!(width >= 1 && height >= 1 && width <= max_grid_side && height <= max_grid_side)) {
        return fail("the playable area is {} by {} units, or {} by {} fog cells; each side must have from 1 to {}",
                    area.width(), area.height(), width, height, max_grid_side);
    }
    const auto origin = Position::from_floats({area.min.x, area.min.y});
    VANTAGE_TRY(origin);
    return GridFrame{{static_cast<int>(width), static_cast<int>(height)}, cell_size, *origin};
}

Result<Game> Game::create(const Terrain& terrain, const GameDef& def, const GameOptions& options) {
    const auto grid = fog_grid(terrain, def.cell_size);
    VANTAGE_TRY(grid);
    auto passability = classify_passability(terrain, def.decks, def.cliff_margin);
    VANTAGE_TRY(passability);

    std::optional<SightLevels> levels;
    if (def.heights_hide || options.sight == SightRule::terrain) {
        levels.emplace(terrain, SightLevelsDef{.grid = *grid, .eye_height = def.eye_height, .decks = def.decks});
    }
    auto world = World::create({.grid = *grid,
                                .players = def.players + options.extra_players,
                                .levels = levels ? levels->ground() : Grid<std::uint8_t>{},
                                .blockers = def.blockers,
                                .kernel = options.kernel});
    VANTAGE_TRY(world);
    return Game{.world = std::move(*world),
                .passability = std::move(*passability),
                .decks = def.decks,
                .levels = std::move(levels),
                .raises_eyes = !def.heights_hide,
                .scout = def.scout,
                .player_colors = def.player_colors};
}

Result<EntityId> Game::spawn(EntityDef def) {
    if (levels) def.senses.eye = eye_for(*this, def.state.position, def.senses);
    return world.spawn(def);
}

Result<> Game::move(EntityId id, Position position) {
    auto before = world.entity(id);
    VANTAGE_TRY(before);
    VANTAGE_TRY(world.move(id, position));
    if (!levels || world.grid().cell_at(position) == world.grid().cell_at(before->state.position)) return {};
    before->senses.eye = eye_for(*this, position, before->senses);
    return world.set_senses(id, before->senses);
}

}  // namespace vantage
