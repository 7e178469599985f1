#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include <vantage/entity_def.hpp>
#include <vantage/view.hpp>

// What a host tells a World of icons, routes and camps. docs/vision.md says who gets which.

namespace vantage {

// The host's names for them. They never appear in a View, and are never used again.
enum class IconId : std::uint32_t { none };
enum class RouteId : std::uint32_t { none };
enum class CampId : std::uint32_t { none };

struct IconDef {
    /// On an entity, it is where each viewer sees or remembers that entity, and so betrays nothing of it.
    std::variant<Position, EntityId> place;
    std::uint32_t picture = 0;
    Color tint{255, 255, 255};
    bool is_visible = true;
    FogState min_fog = FogState::unexplored;  ///< It shows only where the viewer's fog is this, or clearer.

    /// It goes when the viewer loses its entity or sees it dead. Otherwise it stays where that viewer last had it.
    bool goes_with_entity = true;

    std::optional<std::vector<PlayerId>> recipients;  ///< Unless given, every player and the observer.

    bool operator==(const IconDef&) const = default;
};

struct RouteDef {
    PlayerId owner = 0;
    std::uint32_t kind = 0;
    std::vector<Position> points;       ///< At most max_route_points.
    std::vector<PlayerId> shared_with;  ///< Who gets it besides its owner. They may include the observer.

    bool operator==(const RouteDef&) const = default;
};

/// Everyone knows of a camp. It is cleared once all its members are dead or removed, but a view goes by what its player
/// has seen: the camp leaves it when each member has been seen dead, or missing from where it stood when it was added.
struct CampDef {
    std::vector<EntityId> members;  ///< At least one, and none dead.
    std::uint32_t strength = 0;
    std::optional<Position> position;  ///< Unless given, the mean of the members'.

    bool operator==(const CampDef&) const = default;
};

}  // namespace vantage
