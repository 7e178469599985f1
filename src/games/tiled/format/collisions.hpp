#pragma once

#include <span>
#include <vector>

#include <vantage/map.hpp>

#include "affine.hpp"
#include "reader.hpp"

namespace vantage::tiled {

/// Gathers the ground that collision shapes close, on a grid that is finer than the tiles.
class Collisions {
public:
    /// The map must have its terrain before any shape is added.
    Collisions(const Reader& reader, Map& map) : reader_{reader}, map_{map} {}

    /// Closes the cells whose centres a ring holds, and those that its edges cut, so that a thin wall has no gaps.
    void close(std::span<const Point> ring, const Affine& to_world = {});

    /// The same for the map's latest spawn, whose cells open again when it is gone.
    void close_for_spawn(std::span<const Point> ring, const Affine& to_world = {});

    /// Opens the cells of one tile again, as a bridge does. `tile` is a cell of Map::cell_attributes.
    void open(Cell tile);

    /// Stores the result as Terrain::pathing and Map::spawn_cells, unless nothing is closed.
    void finish();

private:
    void begin();
    void take(std::span<const Point> ring, const Affine& to_world);
    void fill(bool is_closed);
    void trace(Point from, Point to, double inward);
    void spend(double steps);

    const Reader& reader_;
    Map& map_;
    int cuts_ = 1;  ///< Cells along the side of one of the terrain's.
    Affine to_cells_;
    BitPlane closed_;  ///< For good, until finish().
    BitPlane spare_;   ///< Clear between uses.
    double steps_ = 0;

    std::vector<Point> ring_;  ///< In cells.
    std::vector<double> crossings_;
};

}  // namespace vantage::tiled
