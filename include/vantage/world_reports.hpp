#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <vantage/entity_def.hpp>
#include <vantage/markup.hpp>
#include <vantage/view.hpp>

// What a World tells its host, and no player.

namespace vantage {

enum class ModifierId : std::uint32_t { none };

/// A sighting that joined or left a view. For the host alone, since it names the entity.
struct SightingEvent {
    SightingId sighting = SightingId::none;
    EntityId entity;

    bool operator==(const SightingEvent&) const = default;
};

/// Apply `entered`, then `replaced`, then `left`: a modifier can show an entity and lose it again within one step.
struct ViewEvents {
    std::vector<SightingEvent> entered;
    std::vector<SightingEvent> left;

    /// Sightings that now stand for another entity, because the player found a look-alike where it remembered one.
    std::vector<SightingEvent> replaced;

    /// The player's ids ran out, and the newer ones were changed. Drop what you hold: `entered` lists the whole view.
    bool is_renumbered = false;

    bool operator==(const ViewEvents&) const = default;
};

struct VolumeEvent {
    EntityId entity;
    VolumeId volume;

    bool operator==(const VolumeEvent&) const = default;
};

/// Each list is by entity id, and then by volume id. An id in `left` is stale if what it named has been removed.
struct VolumeEvents {
    std::vector<VolumeEvent> entered;
    std::vector<VolumeEvent> left;

    bool operator==(const VolumeEvents&) const = default;
};

/// Why a player does or does not see an entity.
struct Explanation {
    enum class Reason : std::uint8_t {
        // Seen.
        own,
        observing,
        in_sight,
        flyer_in_range,
        shown_by_modifier,
        fog_is_off,
        // Not seen.
        invisible = 128,
        concealed,
        hidden_by_modifier,
        behind_blocker,
        behind_higher_ground,
        on_higher_ground,
        out_of_range,
    };

    Reason reason = Reason::out_of_range;
    std::optional<EntityId> source;      ///< The entity that sees it, or that comes closest to.
    std::optional<Cell> obstacle;        ///< The cell that it is behind.
    std::optional<EntityId> blocker;     ///< The entity in that cell, unless the blocker belongs to the ground.
    std::optional<ModifierId> modifier;  ///< The one that shows or hides it.
    std::optional<VolumeId> volume;      ///< The undergrowth that conceals it, or the smoke in that cell.

    bool is_seen() const { return reason < Reason::invisible; }
    bool operator==(const Explanation&) const = default;
};

std::string_view name_of(Explanation::Reason reason);

}  // namespace vantage
