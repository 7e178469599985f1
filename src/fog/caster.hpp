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

/// Sends each revealer the quickest way: to a batch for one of the circuits, to a stamp, or to the BeamCaster.
/// Nothing that it works out outlives the call.
class Caster {
public:
    Caster(GridSize size, const sliced::Backend& backend);

    /// The revealers must have passed check_revealers().
    void cast(Obstacles& obstacles, std::span<const Revealer> revealers, std::span<BitPlane> planes);

private:
    /// A revealer in a third of the space, with its eye settled.
    struct Packed {
        std::uint16_t x;
        std::uint16_t y;
        std::uint16_t viewer;
        std::uint8_t radius;
        std::uint8_t eye;
    };

    struct Queue {
        std::array<sliced::Job, sliced::max_batch_size> jobs;
        int count = 0;
        sliced::Backend::Run run = nullptr;
    };

    static Packed pack(const Obstacles& obstacles, const Revealer& revealer, std::span<BitPlane> planes);
    void sort_by_viewer(const Obstacles& obstacles, std::span<const Revealer> revealers, std::span<BitPlane> planes);
    void submit(Obstacles& obstacles, Packed revealer, BitPlane& plane);
    void enqueue(Queue& queue, const sliced::Job& job);
    void run(Queue& queue);
    void finish();

    const sliced::Backend& backend_;
    std::ptrdiff_t strip_stride_;
    BeamCaster beams_;
    std::array<Queue, sliced::circuit_radii.size()> circuits_;
    Queue stamps_;
    std::vector<Packed> sorted_;
    std::vector<std::size_t> viewer_starts_;
    sliced::Workspace workspace_{};
};

Result<> check_revealers(GridSize size, std::span<const Revealer> revealers, std::span<const BitPlane> planes);

}  // namespace vantage
