#pragma once

#include <span>
#include <vector>

#include <vantage/games/game.hpp>

namespace vantage {

/// The footprints that Game::ground_known_to() lays. None is empty.
std::vector<Footprint> footprints_known_to(const Game& game, const View& view);

/// Game::ground_known_to(), for a caller that already has the footprints.
Passability ground_with(const Game& game, const View& view, std::vector<Footprint> footprints);

/// On the first call, it records the current bare ground as the map's own, and returns false.
bool track_bare_ground(Game& game);

/// Makes the ground follow one entity. `def` is null if it has been removed.
Result<> follow_with_ground(Game& game, EntityId id, const EntityDef* def);

/// The same for many entities that exist.
Result<> follow_with_ground(Game& game, std::span<const EntityId> ids);

/// Makes Game::move() tell the rules about an entity of any kind, as it does about a fixture. The entity must exist.
void report_moves_of(Game& game, EntityId id);

/// Makes the ground follow a world that has just replaced the game's.
Result<> restore_ground(Game& game);

/// Fails if a loaded world has changed a cell that the game's ground lacks.
Result<> check_ground(const Game& game, const World& loaded);

}  // namespace vantage
