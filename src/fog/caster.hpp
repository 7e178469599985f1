#pragma once

#include <array>
#include <cstdint>
#include <span>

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
    struct Queue {
        std::array<sliced::Job, sliced::max_batch_size> jobs;
        int count = 0;
        sliced::Backend::Run run = nullptr;
    };

    /// Past the circuits' queues.
    static constexpr std::size_t stamp_queue = sliced::circuit_radii.size();

    void run(Queue& queue);
    void finish();

    const sliced::Backend& backend_;
    std::ptrdiff_t strip_stride_;
    BeamCaster beams_;
    std::array<Queue, stamp_queue + 1> queues_;
    sliced::Workspace workspace_{};
};

}  // namespace vantage
