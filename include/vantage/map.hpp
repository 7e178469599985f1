#pragma once

#include <cstddef>
#include <cstdint>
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
    std::optional<int> slot;  ///< The number of the PlayerSlot that begins here, if the map says.
};

/// A seat in the lobby.
struct PlayerSlot {
    enum class Controller : std::uint8_t { human, computer, neutral, rescuable };

    int number = 0;  ///< What Spawn::owner refers to. Numbers are below 32, and may have gaps.
    Controller controller = Controller::human;
    std::string race;  ///< As the format names it. Empty if the player may choose.
    std::string name;
    bool has_fixed_start = false;
};

/// Slots that the lobby lists together. That alone does not make them a team.
struct Force {
    std::string name;
    std::vector<int> slots;  ///< The numbers of slots that exist, in ascending order.
    bool is_allied = false;
    bool shares_vision = false;
};

/// The owners that stand for no player.
struct NeutralOwners {
    int hostile = 0;  ///< Such as monsters. It is also the least number that no player can have.
    int passive = 0;  ///< Such as shops and mines.
};

/// Something that the author placed, as the file has it. It may lie off the terrain, or at no finite place.
struct Spawn {
    /// A game makes entities of things alone.
    enum class Kind : std::uint8_t { thing, waypoint, road_point, bridge_point, decal, light, start_marker };

    /// Some formats keep their scenery in a file apart, with types of its own.
    enum class Layer : std::uint8_t { objects, scenery };

    /// Where a map's own records were stripped, a reader makes do with what is left.
    enum class Origin : std::uint8_t {
        record,
        script,      ///< A call in the map's script, which might not run at the start, or ever.
        lobby_icon,  ///< The place is right to about a pixel of the lobby picture, and the type is a stand-in.
    };

    static constexpr std::int32_t no_owner = -1;

    std::string type;
    Vec3 position;            ///< z is the height above the ground.
    float angle = 0;          ///< Radians, counter-clockwise from +x.
    std::uint32_t flags = 0;  ///< The format's own.
    Kind kind = Kind::thing;
    Properties properties;
    std::int32_t owner = no_owner;  ///< As stored: a slot's number, a neutral owner, or nonsense.
    std::uint8_t life = 100;        ///< Percent. What has 0 is dead from the start.
    Layer layer = Layer::objects;
    Origin origin = Origin::record;
    std::string name;  ///< The author's, in a format that keeps it apart from the properties.
    Vec2 to_middle;    ///< From `position`, where that is a corner of its picture.
};

/// A straight piece of road, or the deck of a bridge. Both ends are on the ground.
struct Segment {
    std::string type;
    Vec2 from;
    Vec2 to;
};

struct Waypoint {
    std::string name;
    Vec3 position;                   ///< On the ground.
    std::vector<std::string> paths;  ///< The labels of the paths that it is part of.
};

struct WaypointLink {
    std::size_t from = 0;  ///< Both ends are indices into Map::waypoints.
    std::size_t to = 0;
    bool is_two_way = false;

    bool operator==(const WaypointLink&) const = default;
};

/// A party that the author defined. It need not be a player: count the starts for those.
struct Side {
    std::string name;
    Properties properties;
};

/// A group that spawns can belong to.
struct Team {
    std::string name;
    std::optional<std::size_t> side;  ///< An index into Map::sides, unless the team names no side that exists.
    Properties properties;
};

/// Its light falls off evenly, to nothing at `reach`.
struct Light {
    Vec3 position;
    float intensity = 0;  ///< In the format's own measure. A negative one darkens.
    float reach = 0;
};

/// Attributes that were painted cell by cell. Any volume's attribute of the same name wins.
struct CellAttributes {
    Vec2 origin;                   ///< The outer corner of cell (0, 0).
    Vec2 cell_size{1, 1};          ///< Positive.
    Grid<std::uint32_t> cells;     ///< Indices into `sets`. Empty if the map has none.
    std::vector<Attributes> sets;  ///< Each of them once.

    /// Null off the grid.
    const Attributes* at(Vec2 point) const;
};

/// A mark that the map's editor stored for the lobby picture.
struct LobbyIcon {
    enum class Kind : std::uint8_t { resource, neutral_building, start, other };

    static constexpr int picture_size = 256;

    Kind kind = Kind::resource;
    Cell pixel;  ///< From the top left of a picture of Terrain::previewed that is `picture_size` pixels square.
    Color color;
};

/// About the file that a map came from.
struct Source {
    struct Chunk {
        std::string name;
        int version = 0;
        bool is_skipped = false;

        bool operator==(const Chunk&) const = default;
    };

    std::string format;         ///< Empty for a map that was built in memory.
    std::vector<Chunk> chunks;  ///< The file's parts, in order, each name once.
    Properties details;         ///< Whatever else the format has to say, such as its compression.
};

/// What a map file holds, as plain data. Nothing in it is alive: a game's rules start a World from it.
/// All text is UTF-8, and all coordinates are the map's own world units. Any number of threads may read it.
struct Map {
    std::string name;
    Properties world;
    bool is_melee = false;                  ///< The game gives each player a base, and the map places none.
    bool shows_unexplored_terrain = false;  ///< It is drawn dim, and not black.

    Terrain terrain;
    Tiling tiling;
    std::vector<Rect> boundaries;  ///< The extents that a script can choose among, as stored.

    std::vector<Start> starts;
    std::vector<Spawn> spawns;  ///< In file order, with the records that the next three lists were made from.
    std::vector<Segment> roads;
    std::vector<Segment> bridges;
    std::vector<Waypoint> waypoints;
    std::vector<WaypointLink> links;

    std::vector<PlayerSlot> slots;  ///< In ascending order of number. Empty if the format leaves them to the lobby.
    std::vector<Force> forces;
    std::optional<NeutralOwners> neutrals;
    std::vector<Side> sides;
    std::vector<Team> teams;
    std::vector<LobbyIcon> icons;

    std::vector<Volume> volumes;
    std::size_t recovered_volumes = 0;  ///< So many of the first came from the map's script, their records being gone.
    CellAttributes cell_attributes;
    std::vector<Volume::Brush> walls;  ///< The solids of a map that is built of brushes, other than its volumes.
    std::vector<Light> lights;

    Source source;
};

/// What a map has in and around a volume.
struct Surroundings {
    /// The things and the middles of walls' faces that are inside it, for each 100 by 100 units of its area.
    double detail = 0;

    /// The sum of the lights at its centre, if the map has any. It is an estimate: nothing casts a shadow.
    std::optional<double> light;
};

/// One for each volume. It takes time in proportion to the whole map, so ask about all that you need at once.
std::vector<Surroundings> surroundings_of(const Map& map, std::span<const Volume> volumes);

}  // namespace vantage
