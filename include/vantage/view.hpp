/// @file
/// A View holds everything that one player knows: fog, sightings, blips, effects, pings and marks. Link
/// `vantage::view`.

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <vantage/fields.hpp>
#include <vantage/geometry.hpp>
#include <vantage/grid.hpp>
#include <vantage/ids.hpp>
#include <vantage/image.hpp>
#include <vantage/result.hpp>

namespace vantage {

/// How one player regards another. It need not be mutual, and it has no effect on sight.
enum class Relation : std::uint8_t { own, allied, neutral, hostile };

/// Decides what a player remembers of an entity that goes out of sight.
enum class EntityKind : std::uint8_t {
    unit,        ///< Disappears from the view when it is out of sight.
    building,    ///< Remembered as it was last seen.
    scenery,     ///< Remembered like a building, but gives no radar blip. For trees, rocks and the like.
    projectile,  ///< Disappears like a unit, but gives no radar blip, has no grace period and is not a target.
};

/// Buildings and scenery are *fixtures*: they seldom move, and are remembered.
constexpr bool is_fixture(EntityKind kind) {
    return kind == EntityKind::building || kind == EntityKind::scenery;
}

/// Everything that a player learns about an entity by seeing it. The engine uses `position`, `owner`, `kind` and
/// `is_dead`. The game defines the meaning of the other fields.
struct EntityState {
    Position position;                      ///< In a view, rounded down to WorldDef::position_precision.
    PlayerId owner = nobody;                ///< A player, or `nobody`.
    std::uint32_t type = 0;                 ///< The game defines its meaning.
    std::int32_t health = 0;                ///< The game defines its meaning.
    std::uint16_t flags = 0;                ///< Bits for status effects. The top three bits hold the variant.
    EntityKind kind = EntityKind::unit;     ///< Decides whether it is remembered.
    bool is_dead = false;                   ///< See World::kill().
    std::array<std::uint8_t, 8> payload{};  ///< Bytes for the game's own use.

    static constexpr int variant_shift = 13;  ///< The position of the variant in `flags`.

    /// A game-defined number from 0 to 7, such as a class of minimap marker.
    constexpr int variant() const { return flags >> variant_shift; }

    /// Sets the variant, and keeps the other flags.
    constexpr void set_variant(int variant) {
        flags = static_cast<std::uint16_t>((flags & ((1 << variant_shift) - 1)) | (variant << variant_shift));
    }

    auto operator<=>(const EntityState&) const = default;
};

/// An entity as one player sees or remembers it.
struct Sighting {
    SightingId id = SightingId::none;  ///< Valid only in this player's view. World describes when it changes.
    EntityState state;                 ///< As the player last saw it.
    bool is_remembered = false;        ///< The entity is out of sight, and `state` is as it was last seen.
    bool is_priority = false;          ///< Sent before other sightings when a message is full.

    bool operator==(const Sighting&) const = default;
};

/// Something that lasts for an instant, such as an explosion, a shot or a death, as one player saw or heard it.
struct Effect {
    /// The kind of the effect that a World adds when a player sees an entity die. Its `subject` is the entity, even if
    /// that has left the view in the same step.
    static constexpr std::uint32_t death = 0xFFFFFFFF;

    std::uint32_t id = 0;                   ///< Counts up from 1 for each viewer, and wraps around.
    std::uint64_t step = 0;                 ///< The View::step at which it happened.
    std::uint32_t kind = 0;                 ///< The game defines the meaning of every kind but `death`.
    Position position;                      ///< Where it happened.
    std::array<std::uint8_t, 8> payload{};  ///< See EffectDef::payload.

    /// The entity that it happened to. Like `source` and `target`, it is SightingId::none if the effect has no such
    /// entity, or if that entity is not in this view and was not just seen to die.
    SightingId subject = SightingId::none;

    SightingId source = SightingId::none;  ///< See EffectDef::source.
    SightingId target = SightingId::none;  ///< See EffectDef::target.

    bool is_only_heard = false;  ///< If set, `position` is approximate and the three ids are none.

    bool operator==(const Effect&) const = default;
};

/// A temporary signal at a position. It does not reveal anything there.
struct Ping {
    std::uint32_t id = 0;  ///< Counts up from 1 for each viewer.
    Position position;
    PlayerId sender = nobody;  ///< A player, `observer` or `nobody`.
    std::uint32_t kind = 0;    ///< The game defines its meaning.

    bool operator==(const Ping&) const = default;
};

inline constexpr int max_pings = 64;  ///< The most pings in one view.

/// A picture that the game has placed on the minimap. Draw every icon in a view, whatever the fog under it.
///
/// Icons, routes and camps are called *marks*. Each kind of mark has its own ids, which count up from 1 for each
/// viewer. A mark that leaves a view and comes back gets a new id.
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

/// Something that the player has seen to be true of the ground. See World::set_ground_fact().
struct GroundFact {
    std::uint64_t key = 0;    ///< The game defines its meaning.
    std::uint64_t value = 0;  ///< As the player last saw it.

    bool operator==(const GroundFact&) const = default;
};

inline constexpr int max_marks = 4096;       ///< The limit for each kind of mark, in a view or a world.
inline constexpr int max_route_points = 64;  ///< The most points in one route.

/// What a player knows of a cell. The values are the bytes that FogBytes produces.
enum class FogState : std::uint8_t { unexplored = 0, explored = 128, visible = 255 };

namespace detail {

class ChangeLog;

/// Only a World's own view has a log. A copy does not, because the host may edit that.
struct ChangeLogLink {
    std::shared_ptr<ChangeLog> log;

    ChangeLogLink() = default;
    ChangeLogLink(const ChangeLogLink& /*other*/) noexcept {}
    ChangeLogLink& operator=(const ChangeLogLink& /*other*/) noexcept {  // NOLINT(bugprone-unhandled-self-assignment)
        log.reset();
        return *this;
    }
    ~ChangeLogLink() = default;
};

}  // namespace detail

/// Everything that one player knows. A World builds a view for each connected player. A host that manages its own
/// entities can fill in a view itself.
struct View {
    PlayerId player = 0;                            ///< The player that it belongs to, or `observer`.
    std::uint32_t player_value = 0;                 ///< A game-defined value, such as a minimap filter.
    std::array<Relation, max_players> relations{};  ///< How this player regards each player.

    GridFrame grid;     ///< The fog grid.
    BitPlane visible;   ///< The cells that are in sight. Has the size of `grid`.
    BitPlane explored;  ///< The explored cells, including the visible ones. Has the size of `grid`.

    /// The entities that the player sees or remembers. Buildings and scenery come first, and then units and projectiles
    /// by ascending id.
    std::vector<Sighting> sightings;

    std::vector<Cell> blips;    ///< Cells where radar detects something unseen, sorted by y and then x.
    std::vector<Ping> pings;    ///< The pings that have not expired, oldest first.
    std::vector<Icon> icons;    ///< Sorted by ascending id.
    std::vector<Route> routes;  ///< Sorted by ascending id.
    std::vector<Camp> camps;    ///< Sorted by ascending id.

    /// The World::step_count() at which the view was built. It is 0 in a view from a save or packet of release 0.1.0.
    std::uint64_t step = 0;

    FieldTable fields;  ///< If any fields are declared, it has one row for each of `sightings`, in the same order.

    /// The effects of this one step, in order. A client's view can skip steps, so a client should read effects from
    /// wire::Decoder::take_events() instead.
    std::vector<Effect> effects;

    std::vector<GroundFact> ground_facts;  ///< Sorted by ascending key. Those whose value is 0 are left out.

    detail::ChangeLogLink changes;  ///< For internal use. It lets an encoder skip what has not changed.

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

    /// The fog at a position in the world.
    FogState fog_at_point(Position point) const { return fog_at(grid.cell_at(point)); }

    /// How this player regards an owner. `nobody` is neutral.
    Relation relation_to(PlayerId owner) const {
        return owner >= 0 && owner < max_players ? relations[owner] : Relation::neutral;
    }

    /// The sighting with an id, or null. Finding a unit takes logarithmic time, and finding a building or scenery takes
    /// linear time.
    const Sighting* find(SightingId id) const;

    /// A sighting's fields. It takes constant time for a reference to an element of `sightings`. For a copy of an
    /// element, it calls find().
    Fields fields_of(const Sighting& sighting) const;

    /// The value of a ground fact as the player last saw it, or 0. It takes logarithmic time.
    std::uint64_t ground_fact(std::uint64_t key) const;

    /// Compares everything but `step`, so two views are equal if the player knows the same in both.
    bool operator==(const View& other) const;
};

/// Converts a view's fog to one byte per cell, ready for a texture: 0 is unexplored, 128 explored and 255 visible.
class FogBytes {
public:
    /// Updates the bytes to match a view, unpacking only the rows that differ. The view may have a different player or
    /// size from the previous one. Returns the changed rows in ascending order, in a span that is valid until the next
    /// update().
    std::span<const int> update(const View& view);

    /// The bytes, row by row from y = 0. The reference is valid for the lifetime of this object, but the grid's storage
    /// moves if update() changes its size.
    const Grid<std::uint8_t>& bytes() const { return bytes_; }

private:
    Grid<std::uint8_t> bytes_;
    BitPlane visible_;
    BitPlane explored_;
    std::vector<BitPlane::Word> differences_;
    std::vector<int> changed_rows_;
};

}  // namespace vantage
