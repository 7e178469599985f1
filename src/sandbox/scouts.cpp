#include <algorithm>
#include <deque>
#include <limits>
#include <map>
#include <utility>
#include <vector>

#include <vantage/sandbox.hpp>

#include "core/errors.hpp"
#include "core/random.hpp"
#include "path_finder.hpp"

namespace vantage::sandbox {
namespace {

constexpr int goals_tried = 24;
constexpr std::size_t goals_remembered = 64;
constexpr int room_to_start = 400;  ///< Cells. A start that is walled into less begins outside the wall.

}  // namespace

struct Scouts::State {
    /// It is always on the straight line between the centres of two neighbouring cells, both open.
    struct Scout {
        EntityId id;
        PlayerId owner = 0;
        Cell cell;                ///< The one that it last passed through.
        std::vector<Cell> way;    ///< The next cell last.
        std::int64_t walked = 0;  ///< Since `cell`, as a raw fixed-point length.
    };

    GridFrame grid;
    PathFinder paths;
    Random random;
    int range;  ///< The cells within which a scout looks for its next goal.
    std::vector<Scout> scouts;
    std::map<PlayerId, std::deque<Cell>> goals;  ///< Where each player's scouts have lately been or are going.

    /// Of a few places that the scout can reach, the one farthest from its side's other goals.
    Cell choose_goal(const Scout& scout) {
        std::deque<Cell>& taken = goals[scout.owner];
        Cell best = scout.cell;
        std::int64_t best_distance = -1;
        // Where open ground is scarce the wide throws all miss, so they close in.
        for (int reach = range; best_distance < 0 && reach > 0; reach /= 2) {
            for (int i = 0; i < goals_tried; ++i) {
                const Cell goal{scout.cell.x + random.between(-reach, reach),
                                scout.cell.y + random.between(-reach, reach)};
                if (goal == scout.cell || !paths.connects(scout.cell, goal)) continue;
                std::int64_t distance = std::numeric_limits<std::int64_t>::max();
                for (const Cell other : taken) distance = std::min(distance, distance_squared(goal, other));
                if (distance > best_distance) std::tie(best, best_distance) = std::pair{goal, distance};
            }
        }
        taken.push_back(best);
        if (taken.size() > goals_remembered) taken.pop_front();
        return best;
    }

    Position advance(Scout& scout, std::int64_t distance) {
        scout.walked += distance;
        while (true) {
            if (scout.way.empty()) scout.way = paths.find(scout.cell, choose_goal(scout));
            const Position from = grid.centre_of(scout.cell);
            if (scout.way.empty()) {
                scout.walked = 0;
                return from;
            }

            const Cell next = scout.way.back();
            const std::int64_t side = grid.cell_size.raw();
            const std::int64_t length = next.x != scout.cell.x && next.y != scout.cell.y ? side * 181 / 128 : side;
            if (scout.walked < length) {
                const auto along = static_cast<std::int32_t>(side * scout.walked / length);
                return {Fixed::from_raw(from.x.raw() + along * (next.x - scout.cell.x)),
                        Fixed::from_raw(from.y.raw() + along * (next.y - scout.cell.y))};
            }
            scout.walked -= length;
            scout.cell = next;
            scout.way.pop_back();
        }
    }

    Result<> add_player(Game& game, PlayerId player, Position start, int room, int count, Diagnostics& warnings) {
        const GridFrame& fog = game.world.grid();
        const Cell fog_cell = fog.cell_at(start);
        if (!fog.size.contains(fog_cell)) {
            warnings.push_back(
                {fmt::format("player {}'s start, at {},{}, is outside the playable area, so the scouts "
                             "begin at the nearest ground inside it",
                             player, start.x.to_float(), start.y.to_float())});
        }

        const std::optional<Cell> home = paths.nearest_open(grid.cell_at(start), room);
        const Position position = home ? grid.centre_of(*home)
                                       : fog.centre_of({std::clamp(fog_cell.x, 0, fog.size.width - 1),
                                                        std::clamp(fog_cell.y, 0, fog.size.height - 1)});
        goals[player] = {grid.cell_at(position)};
        for (int i = 0; i < count; ++i) {
            const auto id = game.spawn(
                {.state = {.position = position, .owner = player, .type = game.scout.type, .flags = game.scout.flags},
                 .senses = {.sight = game.scout.sight, .night_sight = game.scout.night_sight}});
            VANTAGE_TRY(id);
            if (home) scouts.push_back({.id = *id, .owner = player, .cell = *home});
        }
        return {};
    }
};

Result<Scouts> Scouts::create(Game& game, const ScoutsDef& def, Diagnostics& warnings) {
    const Passability& ground = game.passability;
    const int range = std::clamp(ground.grid.cells_in(std::int64_t{5} * game.scout.sight.raw()), 4, max_grid_side);
    auto state = std::make_unique<State>(State{ground.grid, PathFinder{ground.open}, Random{def.seed}, range});
    if (!ground.open.any(ground.grid.size.cells())) {
        warnings.push_back({"no ground can be walked on, so the scouts stand still"});
    }

    for (const auto& [player, start] : game.starts) {
        VANTAGE_TRY(state->add_player(game, player, start, room_to_start, def.per_player, warnings));
    }
    if (game.starts.empty()) {
        warnings.push_back({"the map has no starts, so player 0's scouts begin near its middle"});
        const GridFrame& fog = game.world.grid();
        VANTAGE_TRY(state->add_player(game, 0, fog.centre_of({fog.size.width / 2, fog.size.height / 2}),
                                      std::numeric_limits<int>::max(), def.per_player, warnings));
    }
    return Scouts{std::move(state)};
}

Scouts::Scouts(std::unique_ptr<State> state) : state_{std::move(state)} {}
Scouts::Scouts(Scouts&& other) noexcept = default;
Scouts& Scouts::operator=(Scouts&& other) noexcept = default;
Scouts::~Scouts() = default;

Result<> Scouts::walk(Game& game) {
    const int stride = std::max(game.scout.speed.raw() / steps_per_second, 0);
    for (State::Scout& scout : state_->scouts) VANTAGE_TRY(game.move(scout.id, state_->advance(scout, stride)));
    return {};
}

}  // namespace vantage::sandbox
