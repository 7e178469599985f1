#include "caster.hpp"

#include <algorithm>
#include <utility>

namespace vantage {
namespace {

constexpr auto circuit_for_radius = [] {
    std::array<std::uint8_t, sliced::max_radius + 1> circuits{};
    for (int radius = 0; radius <= sliced::max_radius; ++radius) {
        while (sliced::circuit_radii[circuits[radius]] < radius) ++circuits[radius];
    }
    return circuits;
}();

}  // namespace

Caster::Caster(GridSize size, const sliced::Backend& backend)
    : backend_{backend}, strip_stride_{BitPlane::strip_stride_for(size)}, beams_{size, strip_stride_} {
    for (std::size_t i = 0; i < stamp_queue; ++i) queues_[i].run = backend.cast[i];
    queues_[stamp_queue].run = backend.stamp;
}

void Caster::cast(const Obstacles& obstacles, std::span<const Eye> eyes, std::span<BitPlane> planes) {
    for (const auto [x, y, viewer, radius, level] : eyes) {
        const EyePlanes& ground = obstacles.planes_for(level);
        const bool is_bare = ground.opaque_count == 0;
        const std::ptrdiff_t offset = BitPlane::offset_of({x, y}, strip_stride_);
        const sliced::Job job{ground.opaque.words().data() + offset,
                              ground.shown.words().data() + offset,
                              planes[viewer].words().data() + offset,
                              x,
                              y,
                              radius};
        if (radius > sliced::max_radius) [[unlikely]] {
            is_bare ? beams_.stamp(job) : beams_.cast(job);
            continue;
        }
        Queue& queue = queues_[is_bare ? stamp_queue : circuit_for_radius[radius]];
        queue.jobs[queue.count] = job;
        if (++queue.count == backend_.batch_size) [[unlikely]]
            run(queue);
    }
    finish();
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
