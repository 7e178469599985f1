#pragma once

#include "field.hpp"

namespace vantage::check {

/// The cells of `home` that are seen from some cell of `reached` that is not of the `base`. All are walking cells.
/// `home` is a part of the base, and is not empty.
std::vector<Cell> overlooked_cells(const Field& field, const BitPlane& reached, std::span<const Cell> base,
                                   std::span<const Cell> home);

}  // namespace vantage::check
