#pragma once

#include <memory>

#include <vantage/minimap.hpp>

#include "support/pictures.hpp"
#include "support/results.hpp"

namespace vantage {

inline constexpr Color sand{200, 180, 120};
inline constexpr Color first_color{0, 0, 250};
inline constexpr Color second_color{250, 0, 0};

/// Player 0's minimap of a square world, with one pixel for each unit and 16 for each cell.
struct Screen {
    View view{0, {.size = {16, 16}, .cell_size = 16}};
    MinimapStyle style{
        .contact_of = plain_contacts({first_color, second_color}), .explored = {0, 0, 0, 127}, .border = {}};
    MinimapPreferences preferences;
    bool y_points_up = false;

    void show(CellRect cells, FogState state) {
        view.explored.fill(cells, state != FogState::unexplored);
        view.visible.fill(cells, state == FogState::visible);
    }

    Sighting& add(EntityKind kind, PlayerId owner, Position position = {100, 100}) {
        return view.sightings.emplace_back(Sighting{.state = {.position = position, .owner = owner, .kind = kind}});
    }

    Minimap minimap() const {
        Minimap made{must(Projection::create({{0, 0}, {256, 256}}, 256, y_points_up)), Image{{256, 256}, sand}, style};
        made.set_preferences(preferences);
        return made;
    }
    Image draw() const { return rasterize(minimap().compose(view)); }
    Color at(Cell pixel) const { return draw()[pixel]; }
};

/// A rule that gives everything the one contact.
inline auto always(const Contact& contact) {
    return [contact](const Onlooker& /*onlooker*/, const auto& /*thing*/) { return contact; };
}

inline Contact block_of(Color color, int pixels = 8) {
    return {.shape = Shape::square, .size = static_cast<float>(pixels) / 256, .fill = color};
}

}  // namespace vantage
