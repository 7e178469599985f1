/// @file
/// A minimal host game for demos and tests: a built-in map, units that walk over it, and a host that takes their
/// orders. Link `vantage::sandbox`.

#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <vantage/games/game.hpp>
#include <vantage/map.hpp>
#include <vantage/result.hpp>

namespace vantage::sandbox {

/// The rate at which the sandbox is meant to be stepped.
inline constexpr int steps_per_second = GameOptions{}.steps_per_second;

/// Generates a valley for four players, with plateaus, ramps, forests and a river. The map is symmetric under a half
/// turn. Start it with generic::start_game().
Map built_in_map(std::uint64_t seed);

/// A hash of a map's ground, starts, players and objects, for net::ServerDef::map_hash. It ignores the name, the source
/// file, the surfaces, the game's data, and any volume without `level`, `walkable` or `blocks_sight`. Names are hashed
/// after decoding, so both ends must use the same encoding. It detects a wrong copy of a map, but is not secure against
/// forgery.
std::uint64_t hash_of(const Map& map);

/// The players that have a start, or all players if the game has no starts.
std::vector<PlayerId> players_of(const Game& game);

/// Settings for Scouts::create().
struct ScoutsDef {
    /// The random seed. Anyone who knows it can reproduce every side's paths. With nullopt, each side gets its own seed
    /// from the operating system.
    std::optional<std::uint64_t> seed = 1;
    int per_player = 6;  ///< The number of scouts for each player.
};

/// Units that leave each start and keep walking over open ground to places that their side has not visited.
///
/// Each side plans with its own knowledge of the ground, as Game::ground_known_to() gives it. So a tree that was felled
/// under fog is still avoided. A unit that meets an obstacle that its side has not seen stops and plans again. Apart
/// from that, a side's paths depend only on the seed and its own orders.
class Scouts {
public:
    /// Spawns the scouts. If the game has no starts, player 0 gets scouts in the middle of the largest open area.
    static Result<Scouts> create(Game& game, const ScoutsDef& def, Diagnostics& warnings);

    Scouts(Scouts&& other) noexcept;
    Scouts& operator=(Scouts&& other) noexcept;
    ~Scouts();

    /// Sends a unit to the reachable point nearest to `goal`, where it stays. Any unit can be sent, not only a scout,
    /// but a ground unit that is not a scout ignores the order if it stands on closed ground. A flyer goes in a
    /// straight line. Each side has a pathfinding budget per step, so a unit may wait a few steps for its path.
    ///
    /// With `is_queued`, the goal follows the unit's existing goals, and the owner sees them all as a route. Fails if
    /// the entity is not a unit, is hidden or off the map, or would have more than max_route_points goals.
    Result<> send(const Game& game, EntityId unit, Position goal, bool is_queued = false);

    /// Call this after an obstacle is added or removed, or the game's passability changes. Each side learns of the
    /// change only when it sees it, so the side's player must be connected.
    void resurvey(const Game& game);

    /// Moves every living scout by one step's distance. Step the game afterwards. A scout that is hidden, off the map
    /// or no longer a unit drops its goals, and later goes on from wherever you put it back.
    Result<> walk(Game& game);

private:
    struct State;
    explicit Scouts(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

/// The server side of a match in which players give orders. Whether a request fails, and the error message, depend only
/// on what the player knows, so it is safe to forward the error to that player.
class Host {
public:
    static constexpr int ping_steps = 3 * steps_per_second;  ///< How long a ping lasts, in steps.
    static constexpr std::size_t pings_per_player = 8;       ///< The most pings that one player can show at once.

    /// Spawns the scouts, and connects the players and the observer.
    static Result<Host> create(Game game, const ScoutsDef& def, Diagnostics& warnings);

    /// The result of players_of(), followed by `observer`. The span is valid for the lifetime of the host.
    std::span<const PlayerId> viewers() const { return viewers_; }

    /// Orders a unit as Scouts::send() does. Fails unless `unit` is one of the player's own living units and `to` is on
    /// the fog grid. The error is the same whether the id is an enemy's, destroyed or unknown. An order is accepted
    /// whatever the ground at `to`, since the ground may be secret.
    Result<> move(PlayerId player, SightingId unit, Position to, bool is_queued = false);

    /// Shows a ping to the sender, the players that the sender regards as allies, and the observer. Fails if the sender
    /// is the observer, the position is off the fog grid, or the sender already has pings_per_player showing.
    Result<> ping(PlayerId sender, Position position, std::uint32_t kind);

    /// Moves the units, and then steps the game.
    Result<> step();

    Game& game() { return game_; }
    const Game& game() const { return game_; }
    Scouts& scouts() { return scouts_; }

private:
    Host(Game game, Scouts scouts, std::vector<PlayerId> viewers);

    Game game_;
    Scouts scouts_;
    std::vector<PlayerId> viewers_;
    std::map<PlayerId, std::deque<std::uint64_t>> ping_ends_;  ///< The last step of each ping, by sender.
};

}  // namespace vantage::sandbox
