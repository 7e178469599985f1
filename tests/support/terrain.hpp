#pragma once

#include <algorithm>
#include <cstdint>

#include <vantage/terrain.hpp>

namespace vantage {

/// Playable ground of `cells` cells, each 10 units square, whose height at a point is `height(x, y)`. Every cell that
/// rises by more than its width is a cliff.
template <class Height>
Terrain shaped_terrain(GridSize cells, Height height) {
    const GridSize size{cells.width + 1, cells.height + 1};
    Terrain terrain{.heights = {.samples = Grid<std::uint16_t>{size}, .scale = 1.0F / 16, .spacing = 10},
                    .cliffs = BitPlane{size}};
    HeightGrid& heights = terrain.heights;
    terrain.playable = terrain.previewed = {{}, heights.position_of({cells.width, cells.height})};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            heights.samples[{x, y}] = static_cast<std::uint16_t>(16 * height(10 * x, 10 * y));
        }
    }
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            const auto [least, most] = std::minmax({heights.height_of({x, y}), heights.height_of({x + 1, y}),
                                                    heights.height_of({x, y + 1}), heights.height_of({x + 1, y + 1})});
            terrain.cliffs.set({x, y}, most - least > heights.spacing);
        }
    }
    return terrain;
}

inline Terrain flat_terrain(GridSize cells) {
    return shaped_terrain(cells, [](int, int) { return 10; });
}

inline Water pool(Rect area, float surface) {
    return {{area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}}, surface};
}

}  // namespace vantage
