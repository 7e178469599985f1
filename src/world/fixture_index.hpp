#pragma once

#include <cstdint>
#include <vector>

#include "entity.hpp"
#include "tiles.hpp"

namespace vantage {

/// Finds the fixtures under cells whose visibility changed, so that a forest costs nothing while nobody looks at it.
class FixtureIndex {
public:
    explicit FixtureIndex(GridSize size) : tiles_{size_in_tiles(size)} {}

    void insert(Slot slot, const CellRect& footprint);
    void erase(Slot slot, const CellRect& footprint);

    /// Appends the fixtures that have a marked cell within some tiles. One may be listed once for each tile.
    void find_under(const BitPlane& marked, const CellRect& tiles, std::vector<Slot>& found) const;

private:
    /// The part of a footprint that is in one tile.
    struct Patch {
        Slot slot;
        BitPlane::Word columns;
        std::uint8_t first_row;
        std::uint8_t end_row;
    };

    Grid<std::vector<Patch>> tiles_;
    std::size_t count_ = 0;
};

}  // namespace vantage
