#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <vantage/geometry.hpp>
#include <vantage/grid.hpp>
#include <vantage/image.hpp>
#include <vantage/result.hpp>
#include <vantage/tiling.hpp>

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

/// Which surface each cell has, as an index into Terrain::surfaces. One past the end of those means none.
class Cover {
public:
    Cover() = default;
    explicit Cover(Grid<std::uint16_t> surfaces) : surfaces_{std::move(surfaces)} {}

    /// Looks each cell's tile up when asked, so that loading a large map need not. The list must cover every tile.
    Cover(PackedGrid tiles, std::vector<std::uint16_t> surface_of_tile)
        : tiles_{std::move(tiles)}, surface_of_tile_{std::move(surface_of_tile)} {}

    GridSize size() const { return tiles_.data ? tiles_.size : surfaces_.size(); }
    bool empty() const { return size().cell_count() == 0; }

    /// The cell must be on the grid.
    std::size_t operator[](Cell cell) const { return tiles_.data ? surface_of_tile_[tiles_[cell]] : surfaces_[cell]; }

private:
    Grid<std::uint16_t> surfaces_;
    PackedGrid tiles_;
    std::vector<std::uint16_t> surface_of_tile_;
};

/// Level water. It covers the ground inside its outline that is strictly lower than its surface.
struct Water {
    std::vector<Vec2> outline;  ///< Closes itself. The even-odd rule says what is inside.
    float surface = 0;
};

/// Water that has a level of its own at each height sample. A sample is wet if it is flooded and lies below its level.
struct WaterGrid {
    HeightGrid levels;  ///< Laid out as Terrain::heights, or empty.
    BitPlane flooded;
};

/// Ground that is built in steps, with cliffs and ramps between them. Terrain::heights has the steps and the slopes
/// of the ramps in it already.
struct Tiers {
    Grid<std::uint8_t> levels;  ///< The cliff level of each height sample, from 0 to 15. Empty if there are no steps.
    BitPlane ramps;             ///< Of samples. A cell that spans levels can be walked if all its corners have this.
    float step = 0;             ///< The height of a level.
};

/// What the map's editor says can go where, before any object is placed. The grid begins at height sample (0, 0).
struct Pathing {
    static constexpr std::uint8_t no_walking = 0x02;
    static constexpr std::uint8_t no_flying = 0x04;
    static constexpr std::uint8_t no_building = 0x08;
    static constexpr std::uint8_t no_boats = 0x40;
    static constexpr std::uint8_t no_amphibians = 0x80;

    PackedGrid flags;  ///< Those above, and any of the format's own. It has no data if the map does not say.
    float cell_size = 0;
};

struct Terrain {
    HeightGrid heights;
    Rect playable;            ///< What fog and the minimap cover in play.
    Rect previewed;           ///< What the lobby picture covers.
    bool y_points_up = true;  ///< On a picture.

    // These three grids have the size of `heights.samples`, and describe the cell at each sample.
    Cover cover;      ///< Empty if the map does not say.
    BitPlane cliffs;  ///< Ground that is too steep to walk on, or that the author closed.
    BitPlane voids;   ///< Ground that the author painted out of play, which is drawn black. It may be empty.

    Tiers tiers;
    Pathing pathing;

    std::vector<Surface> surfaces;
    std::vector<Water> waters;
    WaterGrid water_grid;
    Color water_color{58, 110, 165};
    float wading_depth = 0;  ///< Ground units can walk in water up to this deep.

    /// How deep the water is at a point of the world; 0 on dry land. Where waters overlap, the highest counts.
    float water_depth_at(Vec2 point) const;

    /// The same for every height sample, far faster than asking one by one.
    Grid<float> water_depths() const;
};

/// Something round that stands on the ground and is pictured with it, such as a tree.
struct Prop {
    Vec2 position;
    float radius = 0;
    Color color;
};

// ---- Walking.

/// A straight way over water or cliffs, such as a bridge. It runs from the ground at one end to that at the other.
struct Deck {
    Vec2 from;
    Vec2 to;
    float width = 0;
};

/// Where ground units can go.
struct Passability {
    GridFrame grid;  ///< The cells of Terrain::pathing, or else those between the height samples.
    BitPlane open;   ///< Of the grid's size.

    /// False off the grid.
    bool is_open_at(Position point) const { return open.test(grid.cell_at(point)); }
};

/// A cell is open if its centre is playable and it is either under a deck or can be walked on. Terrain::pathing says
/// which can. Without that, they are those that are not void, have no corner too deep to wade, and have no cliff within
/// `cliff_margin` cells.
Result<Passability> classify_passability(const Terrain& terrain, std::span<const Deck> decks = {},
                                         int cliff_margin = 0);

// ---- Seeing. docs/terrain.md gives the method.

struct SightLevelsDef {
    GridFrame grid;                   ///< The fog cells.
    float gentle_slope = 0.2F;        ///< Rise over run.
    std::optional<float> eye_height;  ///< Above the ground. Unless given, a quarter of a fog cell.
    std::span<const Deck> decks;      ///< Read only while the levels are made.
};

/// Heights as the fog's levels, such that ridges hide what is behind them and gentle slopes do not.
class SightLevels {
public:
    SightLevels(const Terrain& terrain, const SightLevelsDef& def);

    /// The level of each fog cell.
    const Grid<std::uint8_t>& ground() const { return ground_; }

    /// The level to look from in a fog cell, for a sight radius in cells. Off the grid, that of the nearest cell.
    /// It takes time in proportion to the area in sight, so ask again only when the cell changes. A radius of 0 gives
    /// the level that the eye is really on.
    int eye_at(Cell cell, int radius) const;

private:
    /// Water counts as ground at its surface.
    struct CellHeights {
        float top = 0;      ///< The highest point, so that a ridge thinner than a cell still makes a wall.
        float footing = 0;  ///< The highest point to stand on, so that the foot of a cliff is not taken for its brow.
    };

    void measure(const Terrain& terrain, const SightLevelsDef& def);
    std::uint8_t level_of(float height) const;
    void vote_along(Cell from, Cell towards, int radius, std::span<int> votes) const;

    Grid<CellHeights> heights_;
    Grid<std::uint8_t> ground_;
    float eye_height_;
    float gentle_rise_;  ///< From one cell to the next.
    float lowest_ = 0;
    float band_ = 0;  ///< The height of a level.
};

}  // namespace vantage
