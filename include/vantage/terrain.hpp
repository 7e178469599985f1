#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <vantage/geometry.hpp>
#include <vantage/grid.hpp>
#include <vantage/image.hpp>

namespace vantage {

/// The height of the ground, sampled on a square grid. Cell (i, j) has sample (i, j) at its corner of least x and y,
/// so there is one cell fewer than samples each way.
struct HeightGrid {
    Grid<std::uint16_t> samples;
    float scale = 1;    ///< World units of height for each step of a sample.
    float offset = 0;   ///< The height of a sample of 0.
    float spacing = 1;  ///< World units between samples.
    Vec2 origin;        ///< Where sample (0, 0) is. A map's border lies outside its playable area, often below zero.

    /// The sample must be on the grid.
    float height_of(Cell sample) const { return offset + scale * static_cast<float>(samples[sample]); }
    Vec2 position_of(Cell sample) const {
        return origin + Vec2{static_cast<float>(sample.x), static_cast<float>(sample.y)} * spacing;
    }

    /// The cell that holds a point of the world, or the nearest one.
    Cell cell_at(Vec2 point) const;

    /// The ground at a point of the world. A cell is two flat triangles that meet along its rising diagonal. Beyond
    /// the samples, the edge carries on.
    float height_at(Vec2 point) const;
};

/// What the ground is covered with.
struct Surface {
    std::string name;
    Color color;  ///< As seen from far above.
};

/// Level water. It covers the ground inside its outline that is strictly lower than its surface.
struct Water {
    std::vector<Vec2> outline;  ///< Closes itself. The even-odd rule says what is inside.
    float surface = 0;
};

struct Terrain {
    HeightGrid heights;
    Rect playable;            ///< What fog and the minimap cover in play.
    Rect previewed;           ///< What the lobby picture covers.
    bool y_points_up = true;  ///< On a picture.

    // These two grids have the size of `heights.samples`, and describe the cell at each sample.
    Grid<std::uint16_t> cover;  ///< Indices into `surfaces`. Empty if the map does not say.
    BitPlane cliffs;            ///< Ground that is too steep to walk on, or that the author closed.

    std::vector<Surface> surfaces;
    std::vector<Water> waters;
    Color water_color{58, 110, 165};
};

}  // namespace vantage
