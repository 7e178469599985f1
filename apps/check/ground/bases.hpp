#pragma once

#include <optional>
#include <vector>

#include "field.hpp"

namespace vantage::check {

/// What one start has. Lengths are in walking cells.
struct Base {
    std::optional<double> to_nearest_resource;
    std::optional<double> to_next_resource;
    std::optional<double> to_nearest_rival;
    double room = 0;  ///< Cells that can be built on.
    int entrances = 0;
    double entrance_width = 0;  ///< Of them all.
    double overlooked = 0;      ///< From 0 to 1.
};

struct Bases {
    std::vector<Base> of_seats;

    // Of them all, in walking cells.
    BitPlane ground;
    BitPlane room;
    BitPlane entrances;
    BitPlane overlooked;
};

/// `reached` is the open ground that can be walked to from a start. There must be a seat.
Bases measure_bases(const Field& field, const BitPlane& reached);

}  // namespace vantage::check
