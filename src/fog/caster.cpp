#include "caster.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/errors.hpp"
#include "limits.hpp"
#include "sliced/inlining.hpp"

namespace vantage {
namespace {

constexpr auto circuit_for_radius = [] {
    std::array<std::uint8_t, sliced::max_radius + 1> circuits{};
    for (int radius = 0; radius <= sliced::max_radius; ++radius) {
        while (sliced::circuit_radii[circuits[radius]] < radius) ++circuits[radius];
    }
    return circuits;
}();

/// With this many revealers it pays to take one viewer at a time, whose plane then stays in the cache.
constexpr std::size_t crowd = 512;

VANTAGE_INLINE int settle_eye(const Obstacles& obstacles, const Revealer& revealer, std::span<BitPlane> planes) {
    if (revealer.is_air) return Obstacles::sky;
    if (!revealer.eye) return obstacles.levels()[revealer.cell];

    // The kernels show nothing higher than the eye, but a revealer always sees its own cell.
    planes[revealer.viewer].set(revealer.cell);
    return *revealer.eye;
}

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
    for (std::size_t i = 0; i < stamp_queue; ++i) queues_[i].run = backend.cast[i];
    queues_[stamp_queue].run = backend.stamp;
}

void Caster::fetch_ground(Obstacles& obstacles, int eye) {
    const EyePlanes& planes = obstacles.planes_for(eye);
    grounds_[eye] = {planes.opaque.words().data(), planes.shown.words().data(), planes.opaque_count == 0};
}

VANTAGE_INLINE void Caster::submit(Obstacles& obstacles, int x, int y, int radius, int eye, BitPlane& plane) {
    const Ground& ground = grounds_[eye];
    if (ground.opaque == nullptr) [[unlikely]]
        fetch_ground(obstacles, eye);

    const std::ptrdiff_t offset = BitPlane::offset_of({x, y}, strip_stride_);
    const auto job = [&] {
        return sliced::Job{ground.opaque + offset,        ground.shown + offset,         plane.words().data() + offset,
                           static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y), radius};
    };
    if (radius > sliced::max_radius) [[unlikely]]
        return ground.is_bare ? beams_.stamp(job()) : beams_.cast(job());

    const auto enqueue = [&](Queue& queue) {
        queue.jobs[queue.count] = job();
        if (++queue.count == backend_.batch_size) [[unlikely]]
            run(queue);
    };

    // A branch, so that choosing a queue need not wait for the eye's level to come from memory.
    if (ground.is_bare) return enqueue(queues_[stamp_queue]);
    enqueue(queues_[circuit_for_radius[radius]]);
}

void Caster::cast(Obstacles& obstacles, std::span<const Revealer> revealers, std::span<BitPlane> planes) {
    grounds_ = {};
    if (revealers.size() >= crowd && planes.size() > 1) {
        sort_by_viewer(obstacles, revealers, planes);
        for (const auto& [x, y, viewer, radius, eye] : sorted_) submit(obstacles, x, y, radius, eye, planes[viewer]);
    } else {
        for (const Revealer& revealer : revealers) {
            const int eye = settle_eye(obstacles, revealer, planes);
            submit(obstacles, revealer.cell.x, revealer.cell.y, revealer.radius, eye, planes[revealer.viewer]);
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
        sorted_[viewer_starts_[revealer.viewer]++] = {
            static_cast<std::uint16_t>(revealer.cell.x), static_cast<std::uint16_t>(revealer.cell.y),
            static_cast<std::uint16_t>(revealer.viewer), static_cast<std::uint8_t>(revealer.radius),
            static_cast<std::uint8_t>(settle_eye(obstacles, revealer, planes))};
    }
}

void Caster::run(Queue& queue) {
    queue.run({queue.jobs.data(), queue.count, strip_stride_, workspace_.words.data()});
    queue.count = 0;
}

/// A circuit costs the same however empty its batch is, so leftovers share a wider one's batch or go one at a time.
void Caster::finish() {
    Queue* host = nullptr;
    for (auto queue = queues_.rend() - stamp_queue; queue != queues_.rend(); ++queue) {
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
    run(queues_[stamp_queue]);
}

}  // namespace vantage
