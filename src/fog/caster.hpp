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

    /// One eye's planes, at hand for the length of a cast.
    struct Ground {
        const sliced::Word* opaque = nullptr;
        const sliced::Word* shown = nullptr;
        bool is_bare = false;  ///< Nothing is opaque.
    };

    /// Past the circuits' queues.
    static constexpr std::size_t stamp_queue = sliced::circuit_radii.size();

    void sort_by_viewer(const Obstacles& obstacles, std::span<const Revealer> revealers, std::span<BitPlane> planes);
    void fetch_ground(Obstacles& obstacles, int eye);
    void submit(Obstacles& obstacles, int x, int y, int radius, int eye, BitPlane& plane);
    void run(Queue& queue);
    void finish();

    const sliced::Backend& backend_;
    std::ptrdiff_t strip_stride_;
    BeamCaster beams_;
    std::array<Ground, Obstacles::sky + 1> grounds_;
    std::array<Queue, stamp_queue + 1> queues_;
    std::vector<Packed> sorted_;
    std::vector<std::size_t> viewer_starts_;
    sliced::Workspace workspace_{};
};

Result<> check_revealers(GridSize size, std::span<const Revealer> revealers, std::span<const BitPlane> planes);

}  // namespace vantage
