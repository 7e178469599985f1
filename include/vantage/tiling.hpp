#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <vantage/geometry.hpp>

namespace vantage {

/// A little-endian number for each cell, left where it lay in a file's data. Such grids are most of a large map and few
/// hosts read them, so a loader shares them and copies nothing.
struct PackedGrid {
    std::shared_ptr<const std::byte> data;  ///< Cell (0, 0).
    GridSize size;
    int value_size = 0;   ///< From 1 to 4 bytes.
    int cell_stride = 0;  ///< Bytes from a cell to the next.
    int row_stride = 0;

    /// The cell must be on the grid.
    std::uint32_t operator[](Cell cell) const {
        assert(size.contains(cell));
        const std::byte* const bytes = data.get() + std::ptrdiff_t{cell.y} * row_stride + cell.x * cell_stride;
        std::uint32_t value = 0;
        for (int i = 0; i < value_size; ++i) value |= std::to_integer<std::uint32_t>(bytes[i]) << 8 * i;
        return value;
    }
};

/// How the ground is textured, for a host that draws it in full. Terrain::cover is enough for a minimap.
/// The grids have the size of that one, and tiles are numbered as the format numbers them.
struct Tiling {
    /// The picture of one surface, cut into a square of tiles.
    struct Sheet {
        int first_tile = 0;
        int tile_count = 0;
        int side = 0;  ///< In tiles.
    };

    /// A further tile that fades in over a cell's own.
    struct Blend {
        std::uint16_t tile = 0;
        std::uint8_t shape = 0;  ///< The way that it fades, in the format's own bits.

        bool operator==(const Blend&) const = default;
    };

    PackedGrid tiles;
    std::vector<Sheet> sheets;  ///< One for each of Terrain::surfaces.
    std::vector<Blend> blends;
    std::vector<PackedGrid> blend_layers;  ///< The lowest first. 1 is the first of `blends`.

    /// The layer must exist, and the cell be on the grid.
    std::optional<Blend> blend_at(Cell cell, std::size_t layer) const {
        const std::uint32_t number = blend_layers[layer][cell];
        return number >= 1 && number <= blends.size() ? std::optional{blends[number - 1]} : std::nullopt;
    }
};

}  // namespace vantage
