#pragma once

#include <cstdint>
#include <optional>

#include <vantage/fog.hpp>
#include <vantage/view.hpp>

// What a host tells a World of an entity. Lengths are in world units.

namespace vantage {

/// The host's name for an entity; it never appears in a View. Once its entity is removed it names nothing, for good.
struct EntityId {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;  ///< 0 in an id that never named anything.

    auto operator<=>(const EntityId&) const = default;
};

inline constexpr int max_blocker_side = 128;  ///< Cells, for the footprint of an entity that blocks sight.

/// A radius covers `radius / cell_size` cells, rounded down, and at most max_sight_radius. A radius of 0 covers
/// nothing.
struct Senses {
    Fixed sight;
    std::optional<Fixed> night_sight;  ///< Unless given, the same as by day.
    Fixed detection;                   ///< Uncovers invisible entities that are in sight.
    Fixed radar;                       ///< Gives blips for what is out of sight.
    std::optional<int> eye;            ///< The level that it looks from, up to max_level, if not its cell's.
    bool ignores_obstacles = false;    ///< Sees over the ground and all on it, as a flyer does, but not through smoke.

    bool operator==(const Senses&) const = default;
};

/// How an entity is seen, and what it hides.
struct Body {
    Fixed width;          ///< Of the footprint, which is centred on the position and always includes the cell there.
    Fixed depth;          ///< The footprint's extent in y.
    bool is_air = false;  ///< Sees over everything, and blocks nothing.
    bool is_invisible = false;  ///< Needs a detector as well as sight, and blocks nothing.
    bool blocks_sight = false;
    int top = max_level;  ///< If it blocks sight, eyes above this level see over it.

    bool operator==(const Body&) const = default;
};

struct EntityDef {
    EntityState state;
    Senses senses;
    Body body;
    bool is_known_from_start = false;  ///< Every player remembers it as it was spawned. Not for units.

    bool operator==(const EntityDef&) const = default;
};

}  // namespace vantage
