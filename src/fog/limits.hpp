#pragma once

#include <algorithm>
#include <string_view>

#include <vantage/fog.hpp>

#include "core/errors.hpp"

namespace vantage {

inline Result<> check_grid_size(GridSize size) {
    if (std::min(size.width, size.height) >= 1 && std::max(size.width, size.height) <= max_grid_side) return {};
    return fail("a grid of {} by {} cells is not from 1 to {} a side", size.width, size.height, max_grid_side);
}

inline Result<> check_cell(GridSize size, Cell cell) {
    if (size.contains(cell)) return {};
    return fail("cell ({}, {}) is off the {} by {} grid", cell.x, cell.y, size.width, size.height);
}

inline Result<> check_level(std::string_view name, int level) {
    if (level >= 0 && level <= max_level) return {};
    return fail("{} {} is not from 0 to {}", name, level, max_level);
}

}  // namespace vantage
