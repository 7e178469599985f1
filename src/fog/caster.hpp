#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <vantage/fog.hpp>

#include "beams.hpp"
#include "obstacles.hpp"
#include "sliced/backend.hpp"

namespace vantage {

/// A revealer that has been checked, with its eye settled.
struct Eye {
    std::uint16_t x;
    std::uint16_t y;
    std::uint16_t viewer;
    std::uint8_t radius;
    std::uint8_t level;  ///< Obstacles::sky for a flyer.
};

/// Sends each eye the quickest way: to a batch for one of the circuits, to a stamp, or to the BeamCaster.
/// Nothing that it works out outlives the call.
class Caster {
public:
    Caster(GridSize size, const sliced::Backend& backend);

    /// The obstacles must have drawn the planes of every eye's level.
    void cast(const Obstacles& obstacles, std::span<const Eye> eyes, std::span<BitPlane> planes);

private:
    /// One level's planes, at hand for the length of a cast.
    struct Ground {
        const sliced::Word* opaque = nullptr;
        const sliced::Word* shown = nullptr;
        bool is_bare = false;  ///< Nothing is opaque.
    };

    /// Eyes are sorted into piles: those beyond every circuit, those that need only a large or a small stamp, and then
    /// one for each radius, falling.
    enum Pile : std::uint8_t { beyond_circuits, large_stamps, small_stamps, widest_circuit };
    static constexpr int pile_count = widest_circuit + sliced::max_radius + 1;

    int pile_of(const Eye& eye) const;
    std::array<std::size_t, pile_count> sort(std::span<const Eye> eyes);
    sliced::Job job_for(const Eye& eye, std::span<BitPlane> planes) const;
    sliced::Batch take_batch(std::span<const Eye>& eyes, std::span<BitPlane> planes);

    const sliced::Backend& backend_;
    std::ptrdiff_t strip_stride_;
    BeamCaster beams_;
    std::array<Ground, Obstacles::sky + 1> grounds_;
    std::vector<Eye> sorted_;
    std::array<sliced::Job, sliced::max_batch_size> jobs_{};
    sliced::Workspace workspace_{};
};

}  // namespace vantage
