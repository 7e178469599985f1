/// @file
/// The internal bookkeeping of a Game, which is not for direct use and may change in any release. It is part of
/// `vantage::games_common`.

#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include <vantage/games/day_cycle.hpp>
#include <vantage/terrain.hpp>
#include <vantage/view.hpp>

namespace vantage::detail {

/// Identifies the map that a game was started from, so that a save is not restored on a different map.
struct MapId {
    std::uint64_t content = 0;           ///< A hash of the parsed map. 0 unless the game came from MapFile::start().
    std::uint64_t file = 0;              ///< MapContent::file_hash, which stays the same when a reader is improved.
    bool has_changed_since_0_1 = false;  ///< See MapFormat::has_changed_since_0_1.
};

/// The ground as the map has it, which every player knows. Views carry the rest as ground facts.
struct GroundHistory {
    /// An obstacle that every player expects to find, because it is on the map. See Game::place().
    struct MapObject {
        EntityState state;
        Fixed width;
        Fixed depth;
        bool can_hide = false;  ///< It is invisible or in undergrowth, so its empty place proves nothing.
    };

    std::vector<MapObject> map_objects;

    // The bare ground as the map has it, and with the changes that have been noticed. Both are empty before the match.
    BitPlane first_ground;
    BitPlane noticed_ground;

    std::set<EntityId> reported;        ///< Those whose moves the rules follow, whatever their kind.
    std::vector<bool> do_moves_matter;  ///< By EntityId::index. True for those entities and for fixtures.
};

struct GameState {
    /// The fog grid with the game's own cell size, in which analyze() measures. The world's may be finer.
    GridFrame own_grid;
    GridFrame first_grid;  ///< The world's grid at the start. A save may be of either of these two.

    bool has_plain_discs = false;  ///< The game has no rule by which anything blocks sight.
    std::optional<MapId> map_id;   ///< Absent for a world on a bare grid.
    HeightGrid surface;            ///< Under the height rule, the map's sight_surface(). Otherwise empty.
    GroundHistory ground_history;
};

/// How a saved game was started, and what it keeps besides its world.
struct SavedSetup {
    std::uint32_t version = 0;  ///< Version 1 has no MapId::file, and only the length of the day.
    std::optional<MapId> map;
    bool has_terrain_sight = false;
    int steps_per_second = 0;
    std::optional<DayCycle> day;
};

}  // namespace vantage::detail
