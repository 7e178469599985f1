#include "map_hash.hpp"

#include <bit>
#include <cstdint>
#include <ranges>
#include <string_view>
#include <variant>

#include "core/archive.hpp"
#include "markup/markup_save.hpp"

namespace vantage {
namespace {

/// Writes a map's parts as a save would, for the sake of its checksum.
class MapHasher {
public:
    void operator()(const auto&... values) { (add(values), ...); }
    std::uint64_t hash() { return writer_.checksum(); }

private:
    void add(Scalar auto value) { writer_(value); }
    void add(float value) { writer_(std::bit_cast<std::uint32_t>(value)); }
    void add(const BitPlane& plane) { writer_(plane.size(), plane); }
    void add(Vec2 point) { (*this)(point.x, point.y); }
    void add(const Rect& rect) { (*this)(rect.min, rect.max); }

    void add(const std::ranges::sized_range auto& values) {
        add(static_cast<std::uint32_t>(std::ranges::size(values)));
        for (const auto& value : values) add(value);
    }

    void add(const Properties& properties) {
        add(static_cast<std::uint32_t>(properties.size()));
        for (const Property property : properties) {
            (*this)(property.key, static_cast<std::uint8_t>(property.value.index()));
            std::visit([&](auto value) { add(value); }, property.value);
        }
    }

    void add(const PackedGrid& grid) {
        writer_(grid.size);
        for (int y = 0; y < grid.size.height; ++y) {
            for (int x = 0; x < grid.size.width; ++x) writer_(grid[{x, y}]);
        }
    }

    void add(const HeightGrid& grid) {
        (*this)(grid.samples.size().width, grid.samples.values(), grid.scale, grid.offset, grid.spacing, grid.origin);
    }
    void add(const Attributes::value_type& attribute) { (*this)(attribute.first, attribute.second); }
    void add(const CellAttributes& tiles) { (*this)(tiles.cell_size, tiles.cells.values(), tiles.sets); }
    void add(const Volume& volume) { save_volume(writer_, volume); }
    void add(const Water& water) { (*this)(water.outline, water.surface); }
    void add(const Start& start) { (*this)(start.position, start.slot.value_or(-1)); }
    void add(const Segment& segment) { (*this)(segment.type, segment.from, segment.to); }
    void add(const PlayerSlot& slot) { (*this)(slot.number, slot.controller, slot.race); }
    void add(const Force& force) { (*this)(force.slots, force.is_allied, force.shares_vision); }
    void add(const Spawn& spawn) {
        (*this)(spawn.type, spawn.position.xy(), spawn.position.z, spawn.angle, spawn.flags, spawn.kind,
                spawn.properties, spawn.owner, spawn.life, spawn.layer);
    }

    SaveWriter writer_{{.magic = "VNTGEMAP"}};
};

}  // namespace

bool shapes_the_ground(const Volume& volume) {
    const Attributes& attributes = volume.attributes;
    return volume.origin != Volume::Origin::generated &&
           (attributes.contains("level") || attributes.contains("walkable") || attributes.contains("blocks_sight"));
}

std::uint64_t content_hash(const Map& map) {
    const Terrain& terrain = map.terrain;
    MapHasher hasher;
    hasher(terrain.heights, terrain.playable, terrain.cliffs, terrain.voids, terrain.tiers.levels.values(),
           terrain.tiers.ramps, terrain.pathing.flags);
    hasher(terrain.waters, terrain.water_grid.levels, terrain.water_grid.flooded);
    hasher(map.starts, map.slots, map.forces, map.spawns, map.bridges);
    if (!map.cell_attributes.cells.empty()) hasher(map.cell_attributes);
    for (const Volume& volume : map.volumes) {
        if (shapes_the_ground(volume)) hasher(volume);
    }
    return hasher.hash();
}

}  // namespace vantage
