#include "obstacles.hpp"

#include <algorithm>
#include <utility>

#include "games_common/ground.hpp"

namespace vantage::tiled {
namespace {

std::pair<int, int> row_and_column(const SpawnCell& one) {
    return {one.cell.y, one.cell.x};
}

}  // namespace

Obstacles::Obstacles(Game& game, std::vector<SpawnCell> cells, std::span<const EntityId> entities)
    : by_spawn_{std::move(cells)}, by_cell_{by_spawn_}, of_spawn_(entities.size()) {
    std::ranges::sort(by_cell_, {}, row_and_column);
    for (const SpawnCell& one : by_spawn_) {
        const EntityId id = entities[one.spawn];
        if (id == EntityId{} || !spawn_of_.emplace(id, one.spawn).second) continue;
        of_spawn_[one.spawn] = {id, game.world.entity(id)->state.position};
        report_moves_of(game, id);
    }
}

/// One with no entity, such as a start, stands for good.
bool Obstacles::stands(const World& world, std::uint32_t spawn) const {
    const auto& [id, place] = of_spawn_[spawn];
    if (id == EntityId{}) return true;
    const Result<EntityDef> def = world.entity(id);
    return def && !def->state.is_dead && def->state.position.x == place.x && def->state.position.y == place.y;
}

void Obstacles::follow(Game& game, EntityId id) const {
    const auto found = spawn_of_.find(id);
    if (found == spawn_of_.end()) return;
    for (const SpawnCell& one : std::ranges::equal_range(by_spawn_, found->second, {}, &SpawnCell::spawn))
        follow(game, one.cell);
}

void Obstacles::follow(Game& game, Cell cell) const {
    const auto here = std::ranges::equal_range(by_cell_, std::pair{cell.y, cell.x}, {}, row_and_column);
    if (here.empty()) return;
    game.set_bare_ground(
        cell, std::ranges::none_of(here, [&](const SpawnCell& one) { return stands(game.world, one.spawn); }));
}

}  // namespace vantage::tiled
