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

// A stand-in for a host game: a map to play on, units that walk over it, and a host that takes orders for them.

namespace vantage::sandbox {

inline constexpr int steps_per_second = GameOptions{}.steps_per_second;

/// A valley for four players, with plateaus, ramps, forests and a river. It is the same when turned half way round.
/// Start it with generic::start_game().
Map built_in_map(std::uint64_t seed);

/// Of a map's ground, starts, players and objects, and not of its name, its file or its surfaces. It catches a wrong
/// copy, and is no defence against a forged one.
std::uint64_t hash_of(const Map& map);

/// Those who have a start, or all if none has.
std::vector<PlayerId> players_of(const Game& game);

struct ScoutsDef {
    /// Whoever knows it can replay every side's ways. With none, each side gets its own from the operating system.
    std::optional<std::uint64_t> seed = 1;
    int per_player = 6;
};

/// Units that leave each start and keep walking, over open ground alone, to places that their side has not been to.
///
/// Each side plans on the ground as it knows it: as it was at create(), with the changes that the side's view has shown
/// since. A tree that was felled under fog is still avoided. A unit that walks up against an obstacle that its side has
/// not seen stops there and plans again. Apart from that, a side's ways depend only on the seed and its own orders.
class Scouts {
public:
    /// Spawns them. A game without starts gets scouts for player 0, in the middle of its largest open ground.
    static Result<Scouts> create(Game& game, const ScoutsDef& def, Diagnostics& warnings);

    Scouts(Scouts&& other) noexcept;
    Scouts& operator=(Scouts&& other) noexcept;
    ~Scouts();

    /// Sends a unit to the nearest place to `goal` that it can reach, to stay there. Any unit can be sent, and then
    /// walks as a scout does, unless it stands on closed ground. A flyer goes straight. Each side may search only so
    /// much ground a step, on average, so a unit can wait some steps for its way.
    ///
    /// A queued goal follows the unit's others, up to max_route_points, and its owner sees them all as a route.
    Result<> send(const Game& game, EntityId unit, Position goal, bool is_queued = false);

    /// Call it when an obstacle has been added or removed, or the game's passability has changed. Each side learns of
    /// the change when it sees it, so the side's player must be connected.
    void resurvey(const Game& game);

    /// Moves every scout as far as it goes in one step, but for those that are dead or removed. The host then steps the
    /// game.
    Result<> walk(Game& game);

private:
    struct State;
    explicit Scouts(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

/// The host's side of a match whose players give orders. Whether a request is refused, and in what words, depends only
/// on what the player knows, so a refusal can be passed on as it is.
class Host {
public:
    static constexpr int ping_steps = 3 * steps_per_second;
    static constexpr std::size_t pings_per_player = 8;  ///< Showing at once.

    /// Spawns the scouts, and connects the players and the observer.
    static Result<Host> create(Game game, const ScoutsDef& def, Diagnostics& warnings);

    /// players_of() the game, and then `observer`.
    std::span<const PlayerId> viewers() const { return viewers_; }

    /// As Scouts::send(), for one of the player's own living units and a place on the fog grid.
    Result<> move(PlayerId player, SightingId unit, Position to, bool is_queued = false);

    /// It shows to the sender, to those whom the sender regards as allies, and to the observer.
    Result<> ping(PlayerId sender, Position position, std::uint32_t kind);

    /// Walks the units, and steps the game.
    Result<> step();

    Game& game() { return game_; }
    const Game& game() const { return game_; }
    Scouts& scouts() { return scouts_; }

private:
    Host(Game game, Scouts scouts, std::vector<PlayerId> viewers);

    Game game_;
    Scouts scouts_;
    std::vector<PlayerId> viewers_;
    std::map<PlayerId, std::deque<std::uint64_t>> ping_ends_;  ///< The last step of each, by sender.
};

}  // namespace vantage::sandbox
