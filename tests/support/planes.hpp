#pragma once

#include <ostream>
#include <string>
#include <vector>

#include <vantage/grid.hpp>

namespace vantage {

using Rows = std::vector<std::string>;

/// A character for each cell, from y = 0.
inline Rows draw_cells(GridSize size, auto character_at) {
    Rows rows(size.height);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) rows[y] += character_at(Cell{x, y});
    }
    return rows;
}

inline Rows rows_of(const BitPlane& plane) {
    return draw_cells(plane.size(), [&](Cell cell) { return plane.test(cell) ? 'v' : '.'; });
}

inline void PrintTo(const BitPlane& plane, std::ostream* out) {
    for (const std::string& row : rows_of(plane)) *out << '\n' << row;
}

}  // namespace vantage
