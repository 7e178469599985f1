#include <algorithm>
#include <cmath>
#include <utility>

#include <vantage/games/game.hpp>

#include "core/errors.hpp"

namespace vantage {
namespace {

/// A footprint can reach the grid from a position just off it, which then takes the nearest cell's eye.
int eye_at(const Game& game, Position position) {
    const Cell cell = game.world.grid().cell_at(position);
    const GridSize size = game.eyes.size();
    return game.eyes[{std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1)}];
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

    SightLevels levels;
    if (def.heights_hide || options.sight == SightRule::terrain) {
        const int reach = grid->cells_in(options.reach.value_or(def.scout.sight).raw());
        levels = sight_levels(terrain, {.grid = *grid, .reach = reach, .decks = def.decks});
    }
    auto world = World::create({.grid = *grid,
                                .players = def.players,
                                .levels = std::move(levels.ground),
                                .blockers = def.blockers,
                                .kernel = options.kernel});
    VANTAGE_TRY(world);
    return Game{.world = std::move(*world),
                .passability = std::move(*passability),
                .decks = def.decks,
                .eyes = std::move(levels.eyes),
                .scout = def.scout,
                .player_colors = def.player_colors};
}

Result<EntityId> Game::spawn(EntityDef def) {
    if (!eyes.empty()) def.senses.eye = eye_at(*this, def.state.position);
    return world.spawn(def);
}

Result<> Game::move(EntityId id, Position position) {
    VANTAGE_TRY(world.move(id, position));
    if (eyes.empty()) return {};
    Senses senses = world.entity(id)->senses;
    senses.eye = eye_at(*this, position);
    return world.set_senses(id, senses);
}

}  // namespace vantage
