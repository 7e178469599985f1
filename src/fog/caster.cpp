#include "caster.hpp"

#include <algorithm>
#include <numeric>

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
    : backend_{backend}, strip_stride_{BitPlane::strip_stride_for(size)}, beams_{size, strip_stride_} {}

inline int Caster::pile_of(const Eye& eye) const {
    if (eye.radius > sliced::max_radius) [[unlikely]]
        return beyond_circuits;
    const int stamp = eye.radius < sliced::tile_side ? small_stamps : large_stamps;
    const int circuit = widest_circuit + sliced::max_radius - eye.radius;
    return circuit + (stamp - circuit) * static_cast<int>(grounds_[eye.level].is_bare);  // A branch would be a guess.
}

/// Returns where each pile ends. Within one, the eyes keep their order.
std::array<std::size_t, Caster::pile_count> Caster::sort(std::span<const Eye> eyes) {
    std::array<std::size_t, pile_count> ends{};
    for (const Eye& eye : eyes) ++ends[pile_of(eye)];
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::size_t{0});
    sorted_.resize(eyes.size());
    for (const Eye& eye : eyes) sorted_[ends[pile_of(eye)]++] = eye;
    return ends;
}

inline sliced::Job Caster::job_for(const Eye& eye, std::span<BitPlane> planes) const {
    const Ground& ground = grounds_[eye.level];
    const std::ptrdiff_t offset = BitPlane::offset_of({eye.x, eye.y}, strip_stride_);
    return {ground.opaque + offset,
            ground.shown + offset,
            planes[eye.viewer].words().data() + offset,
            eye.x,
            eye.y,
            eye.radius};
}

sliced::Batch Caster::take_batch(std::span<const Eye>& eyes, std::span<BitPlane> planes) {
    const std::size_t count = std::min<std::size_t>(eyes.size(), backend_.batch_size);
    for (std::size_t i = 0; i < count; ++i) jobs_[i] = job_for(eyes[i], planes);
    eyes = eyes.subspan(count);
    return {jobs_.data(), static_cast<int>(count), strip_stride_, workspace_.words.data()};
}

void Caster::cast(const Obstacles& obstacles, std::span<const Eye> eyes, std::span<BitPlane> planes) {
    for (int level = 0; level <= Obstacles::sky; ++level) {
        const EyePlanes& drawn = obstacles.planes_for(level);
        grounds_[level] = {drawn.opaque.words().data(), drawn.shown.words().data(), drawn.opaque_count == 0};
    }
    const auto ends = sort(eyes);
    const std::span<const Eye> sorted = sorted_;

    for (const Eye& eye : sorted.first(ends[beyond_circuits])) {
        grounds_[eye.level].is_bare ? beams_.stamp(job_for(eye, planes)) : beams_.cast(job_for(eye, planes));
    }

    std::span rest = sorted.first(ends[small_stamps]).subspan(ends[beyond_circuits]);
    while (!rest.empty()) backend_.stamp(take_batch(rest, planes));

    // A circuit costs the same however empty its batch is, so the last few go one at a time.
    rest = sorted.subspan(ends[small_stamps]);
    while (std::ssize(rest) >= backend_.worthy_batch) {
        const sliced::Backend::Run run = backend_.cast[circuit_for_radius[rest.front().radius]];
        run(take_batch(rest, planes));
    }
    for (const Eye& eye : rest) beams_.cast(job_for(eye, planes));
}

}  // namespace vantage
