#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <vantage/geometry.hpp>
#include <vantage/properties.hpp>
#include <vantage/terrain.hpp>
#include <vantage/tiling.hpp>

namespace vantage {

/// A place where a player can begin.
struct Start {
    Vec2 position;
};

/// Something that the author placed, as the file has it. It may lie off the terrain, or at no finite place.
struct Spawn {
    /// A game makes entities of things alone.
    enum class Kind : std::uint8_t { thing, waypoint, road_point, bridge_point, decal, light };

    std::string type;
    Vec3 position;            ///< z is the height above the ground.
    float angle = 0;          ///< Radians, counter-clockwise from +x.
    std::uint32_t flags = 0;  ///< The format's own.
    Kind kind = Kind::thing;
    Properties properties;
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

/// An area that the author drew. It has no floor or ceiling.
struct Volume {
    std::string name;
    std::string category;       ///< Such as "trigger", "water" or "river".
    std::vector<Vec2> outline;  ///< Closes itself; even-odd. With fewer than three points it holds nothing.
    Properties properties;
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
/// All text is UTF-8, and all coordinates are the map's own world units.
struct Map {
    std::string name;
    Properties world;

    Terrain terrain;
    Tiling tiling;
    std::vector<Rect> boundaries;  ///< The extents that a script can choose among, as stored.

    std::vector<Start> starts;
    std::vector<Spawn> spawns;  ///< In file order, with the records that the next three lists were made from.
    std::vector<Segment> roads;
    std::vector<Segment> bridges;
    std::vector<Waypoint> waypoints;
    std::vector<WaypointLink> links;

    std::vector<Side> sides;
    std::vector<Team> teams;
    std::vector<Volume> volumes;

    Source source;
};

}  // namespace vantage
