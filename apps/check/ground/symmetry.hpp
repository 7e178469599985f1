#pragma once

#include <optional>

#include "../survey.hpp"
#include "motion.hpp"
#include "relief.hpp"

namespace vantage::check {

/// The motion that keeps the ground best, of those that take starts to other starts. Nothing if none comes near.
std::optional<Motion> find_symmetry(const Field& field, const Relief& relief);

/// The seat that a motion takes a seat to, or near to. It may be the same.
std::optional<std::size_t> seat_after(const Motion& motion, const Field& field, std::size_t seat);

/// Such as "turned half way round".
std::string name_of(const Motion& motion, const Terrain& terrain);

struct Breaks {
    BitPlane cells;
    double agreement = 1;
};

/// Those of the ground alone.
Breaks breaks_of(const Field& field, const Relief& relief, const Motion& motion);

/// Those, and the starts and resources that have no counterpart. It reports the largest.
Breaks check_symmetry(const Field& field, const Relief& relief, const Motion& motion, Findings& findings);

}  // namespace vantage::check
