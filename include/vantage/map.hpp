/// @file
/// The contents of a map file as plain data, in the same form for every format. Link `vantage::map`.

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <vantage/geometry.hpp>
#include <vantage/properties.hpp>
#include <vantage/terrain.hpp>
#include <vantage/tiling.hpp>
#include <vantage/volume.hpp>

namespace vantage {

/// A place where a player can begin.
struct Start {
    Vec2 position;
    std::optional<int> slot;  ///< The number of the PlayerSlot that starts here, if the map specifies one.
    std::optional<int> team;  ///< Starts with the same team are meant for allies, if the map says so without slots.
};

/// A seat in the lobby.
struct PlayerSlot {
    /// Who plays a slot.
    enum class Controller : std::uint8_t { human, computer, neutral, rescuable };

    int number = 0;  ///< The value that Spawn::owner refers to. Numbers are below 32 and may have gaps.
    Controller controller = Controller::human;
    std::string race;  ///< The format's own name for the race. Empty if the player may choose.
    std::string name;
    bool has_fixed_start = false;  ///< The lobby cannot move the player to another start.
};

/// A group of slots that the lobby lists together. Its members are allies only if `is_allied` is set.
struct Force {
    std::string name;
    std::vector<int> slots;  ///< PlayerSlot numbers, in ascending order. Each slot exists.
    bool is_allied = false;
    bool shares_vision = false;
};

/// The values of Spawn::owner that do not stand for a player.
struct NeutralOwners {
    int hostile = 0;  ///< Owns monsters and the like. Every player's number is below this one.
    int passive = 0;  ///< Owns shops, mines and the like.
};

/// An object that the map's author placed, exactly as stored. Its position may be off the terrain, or not finite.
struct Spawn {
    /// Only spawns of the kind `thing` become entities when a game starts.
    enum class Kind : std::uint8_t { thing, waypoint, road_point, bridge_point, decal, light, start_marker };

    /// Some formats store scenery in a separate file, with its own set of types.
    enum class Layer : std::uint8_t { objects, scenery };

    /// Where the reader found the spawn. If a map's object records were stripped, the reader uses other sources.
    enum class Origin : std::uint8_t {
        record,      ///< An ordinary object record.
        script,      ///< A call in the map's script, which might not run at the start, or ever.
        lobby_icon,  ///< A lobby icon. The position is accurate to about one pixel, and the type is a placeholder.
    };

    static constexpr std::int32_t no_owner = -1;  ///< The `owner` of a spawn for which the map stores none.

    std::string type;         ///< The game's name for the type of object.
    Vec3 position;            ///< z is the height above the ground.
    float angle = 0;          ///< Radians, counter-clockwise from +x.
    std::uint32_t flags = 0;  ///< Format-specific bits.
    Kind kind = Kind::thing;
    Properties properties;          ///< The values that the author set on it.
    std::int32_t owner = no_owner;  ///< As stored: a slot number, a neutral owner, or an invalid value.
    std::uint8_t life = 100;        ///< In percent. An object with 0 starts dead.
    Layer layer = Layer::objects;
    Origin origin = Origin::record;
    std::string name;  ///< The name that the author gave it, if the format stores that outside the properties.
    Vec2 to_middle;    ///< The offset from `position` to the centre of its picture, if `position` is a corner.

    /// The gold or supply cash that it holds at the start, in the game's money. 0 for anything but a resource.
    std::int64_t amount = 0;
};

/// A straight piece of road, or the deck of a bridge. Both ends are on the ground.
struct Segment {
    std::string type;
    Vec2 from;
    Vec2 to;
};

/// A named point that the author placed, which may be part of paths.
struct Waypoint {
    std::string name;
    Vec3 position;                   ///< On the ground.
    std::vector<std::string> paths;  ///< The labels of the paths that include this waypoint.
};

/// A connection from one waypoint to another.
struct WaypointLink {
    std::size_t from = 0;  ///< Both ends are indices into Map::waypoints.
    std::size_t to = 0;
    bool is_two_way = false;

    bool operator==(const WaypointLink&) const = default;
};

/// A faction that the author defined. A side is not always a player: use Map::starts to count the players.
struct Side {
    std::string name;
    Properties properties;
};

/// A group that spawns can belong to.
struct Team {
    std::string name;
    std::optional<std::size_t> side;  ///< An index into Map::sides, or nullopt if the team names no existing side.
    Properties properties;
};

/// A point light. Its brightness falls off linearly to zero at `reach`.
struct Light {
    Vec3 position;
    float intensity = 0;  ///< In the format's own units. A negative intensity darkens.
    float reach = 0;      ///< In world units.
};

/// Attributes that were painted cell by cell. A volume's attribute with the same name takes precedence.
struct CellAttributes {
    /// A layout of hexagons or diamonds that interlock, because every second row or column is shifted by half a cell.
    /// `cell_size` is then the bounding box of a cell, and `origin` is the corner of that of cell (0, 0) before any
    /// shift.
    struct Stagger {
        bool shifts_columns = false;  ///< Columns shift towards +y. Otherwise rows shift towards +x.
        bool shifts_even = false;     ///< Otherwise the rows or columns with odd indices shift.
        float side_length = 0;        ///< Of the two sides that a cell shares with its row or column. 0 for diamonds.
    };

    Vec2 origin;                     ///< The outer corner of cell (0, 0).
    Vec2 cell_size{1, 1};            ///< In world units. Must be positive.
    Grid<std::uint32_t> cells;       ///< Indices into `sets`. Empty if the map has none.
    std::vector<Attributes> sets;    ///< The distinct sets of attributes.
    std::optional<Stagger> stagger;  ///< Absent if the cells are rectangles.

    /// The cell that contains a point, or nullopt if the point is off the grid.
    std::optional<Cell> cell_at(Vec2 point) const;

    /// A cell's centre, and its corners in order around it. The cell may be off the grid.
    Vec2 centre_of(Cell cell) const;
    std::vector<Vec2> outline_of(Cell cell) const;

    /// The attributes at a point, or null if the point is off the grid. The pointer refers to an element of `sets`.
    const Attributes* at(Vec2 point) const;
};

/// An icon that the map editor stored for the lobby picture.
struct LobbyIcon {
    /// What the icon stands for.
    enum class Kind : std::uint8_t { resource, neutral_building, start, other };

    static constexpr int picture_size = 256;  ///< The side of the lobby picture, in pixels.

    Kind kind = Kind::resource;
    Cell pixel;  ///< From the top left of a picture of Terrain::previewed that is `picture_size` pixels square.
    Color color;
};

/// Information about the file that a map was read from.
struct Source {
    /// One part of the file, such as a chunk or a member of an archive.
    struct Chunk {
        std::string name;
        int version = 0;
        bool is_skipped = false;  ///< The reader passed over it.

        bool operator==(const Chunk&) const = default;
    };

    std::string format;         ///< Empty for a map that was built in memory.
    std::vector<Chunk> chunks;  ///< The file's parts, in order. Each name appears once.
    Properties details;         ///< Other format-specific facts, such as the compression.
};

/// A cell that one of a map's objects closes.
struct SpawnCell {
    std::uint32_t spawn = 0;  ///< An index into Map::spawns.
    Cell cell;

    bool operator==(const SpawnCell&) const = default;
};

/// The contents of a map file, as plain data. A Map simulates nothing: a game's rules use it to start a World. All text
/// is UTF-8, and all coordinates are in the map's own world units. Any number of threads may read it.
struct Map {
    std::string name;
    Properties world;                       ///< The properties of the map as a whole.
    bool is_melee = false;                  ///< The game gives each player a base, and the map places none.
    bool shows_unexplored_terrain = false;  ///< Unexplored terrain is drawn dimmed instead of black.

    Terrain terrain;
    Tiling tiling;                 ///< The ground's textures.
    std::vector<Rect> boundaries;  ///< The map extents that a script can choose among, as stored.

    std::vector<Start> starts;  ///< Where players can begin.
    std::vector<Spawn> spawns;  ///< In file order. Includes the records that the next three lists were built from.
    std::vector<Segment> roads;
    std::vector<Segment> bridges;
    std::vector<Waypoint> waypoints;
    std::vector<WaypointLink> links;

    std::vector<PlayerSlot> slots;          ///< Sorted by number. Empty if the format leaves the slots to the lobby.
    std::vector<Force> forces;              ///< The teams in the lobby.
    std::optional<NeutralOwners> neutrals;  ///< Absent if the format has no neutral owners.
    std::vector<Side> sides;
    std::vector<Team> teams;
    std::vector<LobbyIcon> icons;

    std::vector<Volume> volumes;        ///< Trigger areas, water and other marked places.
    std::size_t recovered_volumes = 0;  ///< How many leading volumes were recovered from the map's script.
    CellAttributes cell_attributes;
    std::vector<Volume::Brush> walls;  ///< In a map built of brushes, the solid brushes that are not volumes.
    std::vector<Light> lights;

    Source source;  ///< The file that it came from.

    /// The pictures that the map's editor draws it with, in a form that only the rules of `source.format` know. May be
    /// null.
    std::shared_ptr<const void> artwork;

    /// The cells of Terrain::pathing that nothing but spawns closes, sorted by spawn. They open once those are gone.
    std::vector<SpawnCell> spawn_cells;
};

/// Measurements of what a map contains in and around a volume.
struct Surroundings {
    /// The density of detail: the number of objects and wall face centres inside the volume, per 100 by 100 world units
    /// of its area.
    double detail = 0;

    /// The sum of the lights at the volume's centre, or nullopt if the map has no lights. It is an estimate that
    /// ignores shadows.
    std::optional<double> light;
};

/// Returns one result for each volume. The time taken is proportional to the whole map, so pass all volumes in one
/// call.
std::vector<Surroundings> surroundings_of(const Map& map, std::span<const Volume> volumes);

}  // namespace vantage
