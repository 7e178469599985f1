#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <vantage/geometry.hpp>
#include <vantage/result.hpp>
#include <vantage/volume.hpp>

// What is true at this point? From a point to an area, and from that to attributes. docs/markup.md is the guide.

namespace vantage {

inline constexpr std::size_t max_volumes = 1'000'000;  ///< In one Markup.

/// Once its volume is removed it names nothing, for good.
struct VolumeId {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;  ///< 0 in an id that never named anything.

    auto operator<=>(const VolumeId&) const = default;
};

/// Stands for the exact set of volumes at a point. While a unit's id stays the same, so does all that is true where it
/// stands. Ids depend on the order of queries, so never save, send or hash one.
enum class AreaId : std::uint64_t { none };

/// The name of an attribute, looked up once. It belongs to the Markup that made it.
enum class AttributeKey : std::uint32_t {};

struct Contents {
    bool water = false;
    bool slime = false;
    bool lava = false;

    friend Contents operator|(Contents a, Contents b) {
        return {a.water || b.water, a.slime || b.slime, a.lava || b.lava};
    }
    bool operator==(const Contents&) const = default;
};

/// A volume has a liquid if that is its category, or a word in its attribute `contents`. If it also has the attribute
/// `surface`, its areas have the liquid only below that height.
Contents contents_of(const Volume& volume);

struct MarkupState;

/// What is true in an area. It lasts, with the text that it gives, until its Markup is next changed or trimmed.
class Area {
public:
    /// Where volumes disagree, the highest `priority` wins; then runtime over authored over generated; then the volume
    /// that was added last.
    std::optional<std::string_view> attribute(AttributeKey key) const;
    std::optional<std::string_view> attribute(std::string_view name) const;

    /// Every attribute, each settled by that rule.
    Attributes attributes() const;

    bool has_category(std::string_view category) const;

    /// Those of all its volumes together.
    Contents contents() const;

    /// The winner first. The losers are there so that a game can add up or combine values itself.
    std::vector<VolumeId> volumes() const;

private:
    friend class Markup;
    Area(const MarkupState& state, AreaId id) : state_{&state}, id_{id} {}

    const MarkupState* state_;
    AreaId id_;
};

/// Volumes that may overlap freely, in any number of categories. Use it from one thread at a time, even to ask.
class Markup {
public:
    Markup();

    /// The index of each volume's id is its place in the list.
    static Result<Markup> create(std::span<const Volume> volumes);

    Markup(Markup&& other) noexcept;
    Markup& operator=(Markup&& other) noexcept;
    ~Markup();

    // ---- Asking.

    /// AreaId::none if no volume is there. It allocates only for an overlap that it has not met before.
    AreaId area_at(Vec3 point) const;

    /// Fails for an id that trim() has dropped. Volumes that were removed since, or changed in more than their shape,
    /// are left out.
    Result<Area> area(AreaId id) const;

    /// Replaces a list with the volumes at a point, the winner first. It makes no area.
    void volumes_at(Vec3 point, std::vector<VolumeId>& found) const;

    AttributeKey key(std::string_view name) const;

    /// The pointer lasts until the next change.
    Result<const Volume*> volume(VolumeId id) const;

    /// Oldest first.
    std::vector<VolumeId> volume_ids() const;
    std::size_t volume_count() const;

    // ---- Changing.

    Result<VolumeId> add(Volume volume);

    /// The volume keeps its id and its age. If only its shape or its heights change, area ids keep their meaning too.
    Result<> set(VolumeId id, Volume volume);
    Result<> remove(VolumeId id);

    /// Call it between steps. If the areas met so far take more than 1 MiB, and 256 bytes for each volume, it drops
    /// them. Their ids are never used again, so every unit in a volume will seem to have changed area, once.
    void trim();

private:
    friend struct MarkupState;
    std::unique_ptr<MarkupState> state_;
};

}  // namespace vantage
