#include "caster.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/errors.hpp"
#include "limits.hpp"

namespace vantage {
namespace {

constexpr auto circuit_for_radius = [] {
    std::array<std::uint8_t, sliced::max_radius + 1> circuits{};
    for (int radius = 0; radius <= sliced::max_radius; ++radius) {
        while (sliced::circuit_radii[circuits[radius]] < radius) ++circuits[radius];
    }
    return circuits;
}();

/// With this many revealers for each viewer, it pays to take one viewer at a time, whose plane then stays in the cache.
constexpr std::size_t crowd = 1024;

Result<> check_revealer(GridSize size, const Revealer& revealer, std::span<const BitPlane> planes) {
    VANTAGE_TRY(check_cell(size, revealer.cell));
    VANTAGE_TRY(check_level("eye", revealer.eye.value_or(0)));
    if (revealer.radius < 0 || revealer.radius > max_sight_radius) {
        return fail("a radius of {} cells is not from 0 to {}", revealer.radius, max_sight_radius);
    }
    if (revealer.viewer < 0 || revealer.viewer >= std::ssize(planes)) {
        return fail("there is no viewer {} among {}", revealer.viewer, planes.size());
    }
    if (planes[revealer.viewer].size() != size) {
        return fail("the plane of viewer {} is not {} by {}, as the grid is", revealer.viewer, size.width, size.height);
    }
    return {};
}

/// The same test without the messages, for the hot path.
bool is_valid(GridSize size, const Revealer& revealer, std::span<const BitPlane> planes) {
    const auto is_below = [](int value, auto limit) {
        return static_cast<unsigned>(value) < static_cast<unsigned>(limit);
    };
    return is_below(revealer.cell.x, size.width) && is_below(revealer.cell.y, size.height) &&
           !(revealer.eye > max_level) && is_below(revealer.radius, max_sight_radius + 1) &&
           is_below(revealer.viewer, planes.size()) && planes[revealer.viewer].size() == size;
}

}  // namespace

Result<> check_revealers(GridSize size, std::span<const Revealer> revealers, std::span<const BitPlane> planes) {
    if (planes.size() > max_viewers) return fail("{} planes is more than {}", planes.size(), max_viewers);
    for (const Revealer& revealer : revealers) {
        if (is_valid(size, revealer, planes)) [[likely]]
            continue;
        const Problem problem = check_revealer(size, revealer, planes).error();
        return fail(problem.within(fmt::format("revealer {}", &revealer - revealers.data())));
    }
    return {};
}

Caster::Caster(GridSize size, const sliced::Backend& backend)
    : backend_{backend}, strip_stride_{BitPlane::strip_stride_for(size)}, beams_{size, strip_stride_} {
    for (std::size_t i = 0; i < circuits_.size(); ++i) circuits_[i].run = backend.cast[i];
    stamps_.run = backend.stamp;
}

inline Caster::Packed Caster::pack(const Obstacles& obstacles, const Revealer& revealer, std::span<BitPlane> planes) {
    // The kernels show nothing higher than the eye, but a revealer always sees its own cell.
    if (revealer.eye) planes[revealer.viewer].set(revealer.cell);

    const std::uint8_t eye = revealer.eye.value_or(obstacles.levels()[revealer.cell]);
    return {static_cast<std::uint16_t>(revealer.cell.x), static_cast<std::uint16_t>(revealer.cell.y),
            static_cast<std::uint16_t>(revealer.viewer), static_cast<std::uint8_t>(revealer.radius),
            revealer.is_air ? std::uint8_t{Obstacles::sky} : eye};
}

inline void Caster::enqueue(Queue& queue, const sliced::Job& job) {
    queue.jobs[queue.count++] = job;
    if (queue.count == backend_.batch_size) run(queue);
}

inline void Caster::submit(Obstacles& obstacles, Packed revealer, BitPlane& plane) {
    const EyePlanes& ground = obstacles.planes_for(revealer.eye);
    const std::ptrdiff_t offset = plane.offset_of({revealer.x, revealer.y});
    const sliced::Job job{.opaque = ground.opaque.words().data() + offset,
                          .shown = ground.shown.words().data() + offset,
                          .visible = plane.words().data() + offset,
                          .x = revealer.x,
                          .y = revealer.y,
                          .radius = revealer.radius};

    const bool sees_whole_disc = ground.opaque_count == 0;
    if (job.radius <= sliced::max_radius) [[likely]] {
        enqueue(sees_whole_disc ? stamps_ : circuits_[circuit_for_radius[job.radius]], job);
    } else if (sees_whole_disc) {
        beams_.stamp(sliced::Job{job});
    } else {
        beams_.cast(sliced::Job{job});
    }
}

void Caster::cast(Obstacles& obstacles, std::span<const Revealer> revealers, std::span<BitPlane> planes) {
    if (revealers.size() >= crowd * std::min<std::size_t>(planes.size(), 16) && planes.size() > 1) {
        sort_by_viewer(obstacles, revealers, planes);
        for (const Packed revealer : sorted_) submit(obstacles, revealer, planes[revealer.viewer]);
    } else {
        for (const Revealer& revealer : revealers) {
            submit(obstacles, pack(obstacles, revealer, planes), planes[revealer.viewer]);
        }
    }
    finish();
}

void Caster::sort_by_viewer(const Obstacles& obstacles, std::span<const Revealer> revealers,
                            std::span<BitPlane> planes) {
    viewer_starts_.assign(planes.size() + 1, 0);
    for (const Revealer& revealer : revealers) ++viewer_starts_[revealer.viewer + 1];
    std::partial_sum(viewer_starts_.begin(), viewer_starts_.end(), viewer_starts_.begin());

    sorted_.resize(revealers.size());
    for (const Revealer& revealer : revealers) {
        sorted_[viewer_starts_[revealer.viewer]++] = pack(obstacles, revealer, planes);
    }
}

void Caster::run(Queue& queue) {
    queue.run({queue.jobs.data(), queue.count, strip_stride_, workspace_.words.data()});
    queue.count = 0;
}

/// A circuit costs the same however empty its batch is, so leftovers share a wider one's batch or go one at a time.
void Caster::finish() {
    Queue* host = nullptr;
    for (auto queue = circuits_.rbegin(); queue != circuits_.rend(); ++queue) {
        const std::span leftovers = std::span{queue->jobs}.first(queue->count);
        if (host != nullptr && host->count + queue->count <= backend_.batch_size) {
            std::ranges::copy(leftovers, host->jobs.begin() + host->count);
            host->count += std::exchange(queue->count, 0);
        } else if (queue->count < backend_.worthy_batch) {
            for (const sliced::Job& job : leftovers) beams_.cast(job);
            queue->count = 0;
        } else {
            if (host != nullptr) run(*host);
            host = &*queue;
        }
    }
    if (host != nullptr) run(*host);
    run(stamps_);
}

}  // namespace vantage
