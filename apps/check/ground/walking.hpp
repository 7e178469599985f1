#pragma once

#include <array>
#include <limits>
#include <span>

#include "field.hpp"

namespace vantage::check {

/// A place that a walk begins from. Those of one name count as one.
struct Trailhead {
    Vec2 at;
    int name = 0;
};

struct Arrival {
    static constexpr int cost_of_a_cell = 5;
    static constexpr int never = std::numeric_limits<int>::max();

    int cost = never;
    int name = -1;  ///< Of the trailhead.

    bool is_within(int cells) const { return cost <= cells * cost_of_a_cell; }
    std::optional<double> cells() const {
        return cost == never ? std::nullopt : std::optional{static_cast<double>(cost) / cost_of_a_cell};
    }
};

/// From the nearest trailhead, and from the nearest of another name.
using Arrivals = std::array<Arrival, 2>;

struct WalkDef {
    int reach = 1;  ///< The open cells this near to a trailhead are reached from it in a straight line.

    /// If there are any, the walk ends once both their arrivals are known, and those of other cells may be wrong.
    std::span<const Cell> goals;
};

/// The shortest ways over open cells, to within 2% in any direction. None cuts the corner of a closed cell. It takes
/// time in proportion to the cells, however many trailheads there are.
Grid<Arrivals> walk(const BitPlane& open, std::span<const Trailhead> trailheads, const WalkDef& def);

}  // namespace vantage::check
