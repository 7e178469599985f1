#include "dispatcher.hpp"

#include <algorithm>
#include <numeric>

#include "core/errors.hpp"
#include "core/spread.hpp"
#include "limits.hpp"
#include "sliced/inlining.hpp"

namespace vantage {
namespace {

/// With this many revealers it pays to take one viewer at a time, whose plane then stays in the cache.
constexpr std::size_t crowd = 512;

/// Each share ends in batches that are partly empty, so one is not cut off before it has this many eyes.
constexpr std::size_t ample_share = 4096;

VANTAGE_INLINE Eye settle(Obstacles& obstacles, const Revealer& revealer, std::span<BitPlane> planes) {
    int level = revealer.is_air ? Obstacles::sky : obstacles.levels()[revealer.cell];
    if (revealer.eye && !revealer.is_air) {
        // The kernels show nothing higher than the eye, but a revealer always sees its own cell.
        level = *revealer.eye;
        planes[revealer.viewer].set(revealer.cell);
    }
    obstacles.draw_planes_once(level);
    return {static_cast<std::uint16_t>(revealer.cell.x), static_cast<std::uint16_t>(revealer.cell.y),
            static_cast<std::uint16_t>(revealer.viewer), static_cast<std::uint8_t>(revealer.radius),
            static_cast<std::uint8_t>(level)};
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

void Dispatcher::cast(Obstacles& obstacles, std::span<const Revealer> revealers, std::span<BitPlane> planes) {
    eyes_.resize(revealers.size());
    if (revealers.size() < crowd || planes.size() == 1) {
        std::ranges::transform(revealers, eyes_.begin(),
                               [&](const Revealer& revealer) { return settle(obstacles, revealer, planes); });
    } else {
        sort_by_viewer(obstacles, revealers, planes);
        if (threads.count > 1) return cast_in_shares(obstacles, planes);
    }
    casters_.front().cast(obstacles, eyes_, planes);
}

void Dispatcher::sort_by_viewer(Obstacles& obstacles, std::span<const Revealer> revealers, std::span<BitPlane> planes) {
    viewer_ends_.assign(planes.size(), 0);
    for (const Revealer& revealer : revealers) ++viewer_ends_[revealer.viewer];
    std::exclusive_scan(viewer_ends_.begin(), viewer_ends_.end(), viewer_ends_.begin(), std::size_t{0});
    for (const Revealer& revealer : revealers) {
        eyes_[viewer_ends_[revealer.viewer]++] = settle(obstacles, revealer, planes);
    }
}

/// A share is of whole viewers, so that no two threads write to one plane.
void Dispatcher::cast_in_shares(const Obstacles& obstacles, std::span<BitPlane> planes) {
    const std::size_t wanted = std::clamp<std::size_t>(eyes_.size() / threads.count, 1, ample_share);
    shares_.clear();
    std::size_t start = 0;
    for (const std::size_t end : viewer_ends_) {
        if (end == start || (end - start < wanted && end != eyes_.size())) continue;
        shares_.push_back(std::span{eyes_}.subspan(start, end - start));
        start = end;
    }

    while (std::ssize(casters_) < workers_for(threads, shares_.size()))
        casters_.emplace_back(obstacles.size(), backend_);
    spread(threads, shares_.size(),
           [&](std::size_t share, int worker) { casters_[worker].cast(obstacles, shares_[share], planes); });
}

}  // namespace vantage
