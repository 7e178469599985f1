#pragma once

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include <vantage/fog.hpp>

// The rule of docs/fog.md, read off directly. It shares no code with the library.

namespace vantage {

struct Oracle {
    Grid<int> levels;
    Grid<std::vector<int>> tops;  ///< Of all the blockers in each cell.

    explicit Oracle(GridSize size) : levels{size}, tops{size} {}

    BitPlane sight_of(const Revealer& revealer) const {
        BitPlane seen{levels.size()};
        const auto see = [&](Cell cell) {
            const int dx = cell.x - revealer.cell.x;
            const int dy = cell.y - revealer.cell.y;
            if (dx * dx + dy * dy <= revealer.radius * revealer.radius) seen.set(cell);
        };
        see(revealer.cell);
        for (const Cell ahead : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) look(revealer, ahead, see);
        return seen;
    }

private:
    /// A quotient of small integers is rounded correctly, so equal slopes are equal doubles and all keep their order.
    using Light = std::vector<std::pair<double, double>>;

    static Light shaded(const Light& light, double from, double to) {
        Light left;
        for (const auto& [a, b] : light) {
            if (a < std::min(b, from)) left.emplace_back(a, std::min(b, from));
            if (std::max(a, to) < b) left.emplace_back(std::max(a, to), b);
        }
        return left;
    }

    void look(const Revealer& revealer, Cell ahead, auto see) const {
        const int eye = revealer.is_air ? max_level + 1 : revealer.eye.value_or(levels[revealer.cell]);
        Light onward{{-1, 1}};
        for (int depth = 1; depth <= revealer.radius; ++depth) {
            const Light light = onward;
            for (int across = -depth; across <= depth; ++across) {
                const Cell cell{revealer.cell.x + ahead.x * depth + ahead.y * across,
                                revealer.cell.y + ahead.y * depth + ahead.x * across};
                if (!levels.size().contains(cell)) continue;
                const double from = (2.0 * across - 1) / (2 * depth);
                const double centre = 1.0 * across / depth;
                const double to = (2.0 * across + 1) / (2 * depth);
                const bool is_higher = levels[cell] > eye;
                const bool is_opaque =
                    is_higher || std::ranges::any_of(tops[cell], [&](int top) { return top >= eye; });

                const bool is_lit = std::ranges::any_of(light, [&](auto beam) {
                    return is_opaque ? beam.first < to && from < beam.second
                                     : beam.first <= centre && centre <= beam.second;
                });
                if (is_lit && !is_higher) see(cell);
                if (is_lit && is_opaque) onward = shaded(onward, from, to);
            }
        }
    }
};

}  // namespace vantage
