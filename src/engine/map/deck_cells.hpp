#pragma once

#include <algorithm>
#include <cmath>

#include <vantage/terrain.hpp>

namespace vantage {

/// Calls `visit(cell, height)` for each cell of the height grid whose centre is under a deck or its rounded ends.
template <class Visit>
void for_each_cell_under(const Deck& deck, const HeightGrid& heights, Visit visit) {
    // Any narrower, and a slanting deck would fall apart into cells that touch only at their corners.
    const float radius = std::max(deck.width / 2, heights.spacing * 0.75F);
    const Cell first = heights.cell_at(Vec2{std::min(deck.from.x, deck.to.x), std::min(deck.from.y, deck.to.y)} -
                                       Vec2{radius, radius});
    const Cell last = heights.cell_at(Vec2{std::max(deck.from.x, deck.to.x), std::max(deck.from.y, deck.to.y)} +
                                      Vec2{radius, radius});
    const float from_height = heights.height_at(deck.from);
    const float to_height = heights.height_at(deck.to);
    const Vec2 span = deck.to - deck.from;
    const float length_squared = span.x * span.x + span.y * span.y;

    for (int y = first.y; y <= last.y; ++y) {
        // Only the stretch of the deck within a radius of this row can cover any of it.
        const float rise = heights.position_of({0, y}).y + heights.spacing / 2 - deck.from.y;
        const auto x_at = [&](float height, float if_level) {
            return deck.from.x + span.x * (span.y != 0 ? std::clamp(height / span.y, 0.0F, 1.0F) : if_level);
        };
        const auto [west, east] = std::minmax({x_at(rise - radius, 0), x_at(rise + radius, 1)});
        const int last_x = heights.cell_at({east + radius, 0}).x;
        for (int x = heights.cell_at({west - radius, 0}).x; x <= last_x; ++x) {
            const Vec2 centre = heights.position_of({x, y}) + Vec2{0.5F, 0.5F} * heights.spacing - deck.from;
            const float projected = length_squared > 0 ? (centre.x * span.x + centre.y * span.y) / length_squared : 0;
            const float along = std::clamp(projected, 0.0F, 1.0F);
            const Vec2 across = centre - span * along;
            // std::hypot differs between platforms in its last bit.
            const double squared = double{across.x} * across.x + double{across.y} * across.y;
            if (static_cast<float>(std::sqrt(squared)) <= radius)
                visit(Cell{x, y}, std::lerp(from_height, to_height, along));
        }
    }
}

}  // namespace vantage
