#pragma once

#include <optional>
#include <vector>

#include <vantage/games/game.hpp>

namespace vantage::viewer {

/// What a match costs, as means over the last second or so.
struct Load {
    std::optional<double> step_seconds;  ///< A client cannot know it.
    double bytes_per_second = 0;
    std::size_t backlog = 0;  ///< Entities that the last message had no room for.
};

/// Where views come from and orders go: a world in this process, or a server.
class Match {
public:
    Match() = default;
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    /// For a client, its own copy of the map as it starts, which is never stepped.
    virtual const Game& game() const = 0;
    virtual const View& view() const = 0;
    virtual Load load() const = 0;

    /// Lets time pass, and returns whether the view is a new one. After a failure it goes no further.
    virtual Result<bool> advance(double seconds, Diagnostics& refusals) = 0;

    /// The same, until there is a new view.
    virtual Result<bool> advance_one_step(Diagnostics& refusals) = 0;

    virtual Result<> order(std::span<const SightingId> units, Position to, bool is_queued) = 0;
    virtual Result<> ping(Position at) = 0;

    /// Whose views can be had.
    virtual std::vector<PlayerId> viewpoints() const = 0;
    virtual Result<> look_as(PlayerId player) = 0;
};

}  // namespace vantage::viewer
