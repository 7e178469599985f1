#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <vantage/geometry.hpp>
#include <vantage/grid.hpp>
#include <vantage/image.hpp>
#include <vantage/result.hpp>

namespace vantage {

/// Players are numbered from 0.
using PlayerId = int;
inline constexpr int max_players = 64;

/// The owner of entities that belong to no player, such as trees.
inline constexpr PlayerId nobody = -1;

/// A special viewer that owns nothing and sees everything.
inline constexpr PlayerId observer = max_players;

/// How one player regards another. It need not be mutual, and it has no effect on sight.
enum class Relation : std::uint8_t { own, allied, neutral, hostile };

/// Decides what a player remembers of an entity that goes out of sight.
enum class EntityKind : std::uint8_t {
    unit,      ///< Disappears from the view when it is out of sight.
    building,  ///< Remembered as it was last seen.
    scenery,   ///< Remembered like a building, but gives no radar blip. For trees, rocks and the like.
};

/// Everything that a player learns about an entity by seeing it. The engine uses `position`, `owner`, `kind` and
/// `is_dead`. The game defines the meaning of the other fields.
struct EntityState {
    Position position;
    PlayerId owner = nobody;  ///< A player, or `nobody`.
    std::uint32_t type = 0;
    std::int32_t health = 0;
    std::uint16_t flags = 0;  ///< Bits for status effects. The top three bits hold the variant.
    EntityKind kind = EntityKind::unit;
    bool is_dead = false;
    std::array<std::uint8_t, 8> payload{};

    static constexpr int variant_shift = 13;

    /// A game-defined number from 0 to 7, such as a class of minimap marker.
    constexpr int variant() const { return flags >> variant_shift; }
    constexpr void set_variant(int variant) {
        flags = static_cast<std::uint16_t>((flags & ((1 << variant_shift) - 1)) | (variant << variant_shift));
    }

    auto operator<=>(const EntityState&) const = default;
};

/// Identifies a sighting within one view. Ids count up from 1 for each viewer, so they reveal nothing about entities
/// that the viewer has not seen.
enum class SightingId : std::uint32_t { none };

/// An entity as one player sees or remembers it.
struct Sighting {
    SightingId id = SightingId::none;
    EntityState state;
    bool is_remembered = false;  ///< The entity is out of sight, and `state` is as it was last seen.
    bool is_priority = false;    ///< Sent before other sightings when a message is full.

    bool operator==(const Sighting&) const = default;
};

/// A temporary signal at a position. It does not reveal anything there.
struct Ping {
    std::uint32_t id = 0;  ///< Counts up from 1 for each viewer.
    Position position;
    PlayerId sender = nobody;
    std::uint32_t kind = 0;  ///< The game defines its meaning.

    bool operator==(const Ping&) const = default;
};

inline constexpr int max_pings = 64;  ///< In one view.

// Icons, routes and camps are called *marks*. Each kind has its own ids, which count up from 1 for each viewer. A mark
// that leaves a view and comes back gets a new id.

/// A picture that the game has placed on the minimap. Draw every icon in a view, whatever the fog under it.
struct Icon {
    std::uint32_t id = 0;
    Position position;
    std::uint32_t picture = 0;  ///< The game defines its meaning.
    Color tint{255, 255, 255};

    bool operator==(const Icon&) const = default;
};

/// The queued waypoints of an order.
struct Route {
    std::uint32_t id = 0;
    PlayerId owner = nobody;
    std::uint32_t kind = 0;        ///< The game defines its meaning.
    std::vector<Position> points;  ///< In travel order, starting with the next waypoint. May be empty.

    bool operator==(const Route&) const = default;
};

/// A group of guards that the player has not yet found dead or gone.
struct Camp {
    std::uint32_t id = 0;
    Position position;
    std::uint32_t strength = 0;  ///< The game defines its meaning.

    bool operator==(const Camp&) const = default;
};

inline constexpr int max_marks = 4096;       ///< The limit for each kind of mark, in a view or a world.
inline constexpr int max_route_points = 64;  ///< In one route.

/// What a player knows of a cell. The values are the bytes that FogBytes produces.
enum class FogState : std::uint8_t { unexplored = 0, explored = 128, visible = 255 };

/// Everything that one player knows. A World builds a view for each connected player. A host that manages its own
/// entities can fill in a view itself.
struct View {
    PlayerId player = 0;
    std::uint32_t player_value = 0;                 ///< A game-defined value, such as a minimap filter.
    std::array<Relation, max_players> relations{};  ///< How this player regards each player.

    GridFrame grid;
    BitPlane visible;   ///< Has the size of `grid`.
    BitPlane explored;  ///< Has the size of `grid`, and includes the visible cells.

    std::vector<Sighting> sightings;  ///< Buildings and scenery first, and then units by ascending id.
    std::vector<Cell> blips;          ///< Cells where radar detects something unseen, sorted by y and then x.
    std::vector<Ping> pings;          ///< The pings that have not expired, oldest first.
    std::vector<Icon> icons;          ///< Sorted by ascending id.
    std::vector<Route> routes;        ///< Sorted by ascending id.
    std::vector<Camp> camps;          ///< Sorted by ascending id.

    View() = default;

    /// Creates a view with nothing explored. A player starts hostile to all others, and the observer neutral to all.
    View(PlayerId viewer, const GridFrame& frame);

    /// Fills `visible` and `explored` from one FogState byte per cell, row by row from y = 0, as FogBytes produces.
    /// Fails if the number of bytes does not match the grid, or if a byte is not 0, 128 or 255.
    Result<> set_fog(std::span<const std::uint8_t> bytes);

    /// The fog in a cell, in constant time. Cells off the grid are unexplored.
    FogState fog_at(Cell cell) const {
        if (visible.test(cell)) return FogState::visible;
        return explored.test(cell) ? FogState::explored : FogState::unexplored;
    }
    FogState fog_at_point(Position point) const { return fog_at(grid.cell_at(point)); }

    /// How this player regards an owner. `nobody` is neutral.
    Relation relation_to(PlayerId owner) const {
        return owner >= 0 && owner < max_players ? relations[owner] : Relation::neutral;
    }

    bool operator==(const View&) const = default;
};

/// Converts a view's fog to one byte per cell, ready for a texture: 0 is unexplored, 128 explored and 255 visible.
class FogBytes {
public:
    /// Updates the bytes to match a view, unpacking only the rows that differ. The view may have a different player or
    /// size from the previous one. Returns the changed rows in ascending order, in a span that is valid until the next
    /// update().
    std::span<const int> update(const View& view);

    /// The reference is valid for the lifetime of this object. The grid's storage moves if update() changes its size.
    const Grid<std::uint8_t>& bytes() const { return bytes_; }

private:
    Grid<std::uint8_t> bytes_;
    BitPlane visible_;
    BitPlane explored_;
    std::vector<BitPlane::Word> differences_;
    std::vector<int> changed_rows_;
};

}  // namespace vantage
