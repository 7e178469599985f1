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

/// The owner of what belongs to no player, such as a tree.
inline constexpr PlayerId nobody = -1;

/// A viewer who owns nothing and sees everything.
inline constexpr PlayerId observer = max_players;

/// How one player regards another. It need not be mutual, and it has no effect on sight.
enum class Relation : std::uint8_t { own, allied, neutral, hostile };

enum class EntityKind : std::uint8_t {
    unit,      ///< Leaves no trace once it is out of sight.
    building,  ///< Is remembered as it was last seen.
    scenery,   ///< Is remembered like a building, but gives no radar blip: a tree, a rock.
};

/// All that a player learns about an entity by seeing it. The engine acts on `position`, `owner`, `kind` and
/// `is_dead`. The rest means what the game says it does.
struct EntityState {
    Position position;
    PlayerId owner = nobody;
    std::uint32_t type = 0;
    std::int32_t health = 0;
    std::uint16_t flags = 0;  ///< Effects. The top three bits are the variant.
    EntityKind kind = EntityKind::unit;
    bool is_dead = false;
    std::array<std::uint8_t, 8> payload{};

    static constexpr int variant_shift = 13;

    /// From 0 to 7: a game's class of minimap marker, say.
    constexpr int variant() const { return flags >> variant_shift; }
    constexpr void set_variant(int variant) {
        flags = static_cast<std::uint16_t>((flags & ((1 << variant_shift) - 1)) | (variant << variant_shift));
    }

    auto operator<=>(const EntityState&) const = default;
};

/// Counts up from 1 for each viewer, so it says nothing about what that viewer has not seen.
enum class SightingId : std::uint32_t { none };

struct Sighting {
    SightingId id = SightingId::none;
    EntityState state;
    bool is_remembered = false;  ///< Out of sight now: `state` is as it was last seen.
    bool is_priority = false;    ///< The game wants it delivered first.

    bool operator==(const Sighting&) const = default;
};

/// A signal at a place. It shows nothing of what is there.
struct Ping {
    std::uint32_t id = 0;  ///< Counts up from 1 for each viewer.
    Position position;
    PlayerId sender = nobody;
    std::uint32_t kind = 0;  ///< It means what the game says it does.

    bool operator==(const Ping&) const = default;
};

inline constexpr int max_pings = 64;  ///< In one view.

// Icons, routes and camps are *marks*. Each kind has ids of its own, which count up from 1 for each viewer. A mark that
// leaves a view and comes back gets a new one.

/// A picture that the game has put on the minimap. One that is in a view is to be drawn, whatever the fog under it.
struct Icon {
    std::uint32_t id = 0;
    Position position;
    std::uint32_t picture = 0;  ///< It means what the game says it does.
    Color tint{255, 255, 255};

    bool operator==(const Icon&) const = default;
};

/// The queued points of an order.
struct Route {
    std::uint32_t id = 0;
    PlayerId owner = nobody;
    std::uint32_t kind = 0;        ///< It means what the game says it does.
    std::vector<Position> points;  ///< The next one first. There may be none.

    bool operator==(const Route&) const = default;
};

/// A group that stands guard, and that the player has not found dead or gone.
struct Camp {
    std::uint32_t id = 0;
    Position position;
    std::uint32_t strength = 0;  ///< It means what the game says it does.

    bool operator==(const Camp&) const = default;
};

inline constexpr int max_marks = 4096;       ///< Of each kind, in a view or a world.
inline constexpr int max_route_points = 64;  ///< In one route.

/// The values are those of FogBytes.
enum class FogState : std::uint8_t { unexplored = 0, explored = 128, visible = 255 };

/// All that one player knows. A World builds one for each connected player; a host with entities of its own can fill
/// one in by hand.
struct View {
    PlayerId player = 0;
    std::uint32_t player_value = 0;                 ///< The game's own, such as a minimap filter.
    std::array<Relation, max_players> relations{};  ///< How this player regards each other one.

    GridFrame grid;
    BitPlane visible;   ///< Of the grid's size.
    BitPlane explored;  ///< Of the grid's size. It includes the visible cells.

    std::vector<Sighting> sightings;  ///< Buildings and scenery, then units by rising id.
    std::vector<Cell> blips;          ///< Cells where radar finds something unseen, by y and then x.
    std::vector<Ping> pings;          ///< Those that have not timed out, oldest first.
    std::vector<Icon> icons;          ///< By rising id.
    std::vector<Route> routes;        ///< By rising id.
    std::vector<Camp> camps;          ///< By rising id.

    View() = default;

    /// Nothing explored, and everyone else hostile.
    View(PlayerId viewer, const GridFrame& frame);

    /// Fills both planes from one FogState for each cell, row by row from y = 0, as FogBytes gives them.
    Result<> set_fog(std::span<const std::uint8_t> bytes);

    /// Takes constant time. Everything off the grid is unexplored.
    FogState fog_at(Cell cell) const {
        if (visible.test(cell)) return FogState::visible;
        return explored.test(cell) ? FogState::explored : FogState::unexplored;
    }
    FogState fog_at_point(Position point) const { return fog_at(grid.cell_at(point)); }

    Relation relation_to(PlayerId owner) const {
        return owner >= 0 && owner < max_players ? relations[owner] : Relation::neutral;
    }

    bool operator==(const View&) const = default;
};

/// A view's fog as one byte for each cell, ready for a texture: 0 unexplored, 128 explored, 255 visible.
class FogBytes {
public:
    /// Catches up with a view, which may be another player's or of another size than the last. Only the rows that
    /// differ are unpacked. Returns them, in rising order, in a span that lasts until the next call.
    std::span<const int> update(const View& view);

    const Grid<std::uint8_t>& bytes() const { return bytes_; }

private:
    Grid<std::uint8_t> bytes_;
    BitPlane visible_;
    BitPlane explored_;
    std::vector<BitPlane::Word> differences_;
    std::vector<int> changed_rows_;
};

}  // namespace vantage
