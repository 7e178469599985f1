#include "model.hpp"

// Smoke and undergrowth, in the slow model. It spells switches "true" and "false", and its brushes are upright.

namespace vantage {

std::set<VolumeId> Model::volumes_at(Position point) const {
    std::set<VolumeId> found;
    for (const auto& [id, zone] : volumes) {
        if (contains(zone.volume, {point.x.to_float(), point.y.to_float(), point.z.to_float()})) found.insert(id);
    }
    return found;
}

bool Model::is_true(const std::set<VolumeId>& among, const std::string& attribute) const {
    std::map<std::tuple<int, Volume::Origin, int>, bool> by_rank;
    for (const VolumeId id : among) {
        const auto& [volume, age] = volumes.at(id);
        if (!volume.attributes.contains(attribute)) continue;
        const int priority = volume.attributes.contains("priority") ? std::stoi(volume.attributes.at("priority")) : 0;
        by_rank[{priority, volume.origin, age}] = volume.attributes.at(attribute) == "true";
    }
    return !by_rank.empty() && by_rank.rbegin()->second;
}

Oracle Model::smoke_alone() const {
    const auto [width, height] = world.grid.size;
    std::map<int, std::set<VolumeId>> over_cells;
    for (const auto& [id, zone] : volumes) {
        if (!zone.volume.attributes.contains("blocks_sight")) continue;
        const Volume endless{.shape = zone.volume.shape};
        for (int i = 0; i < width * height; ++i) {
            const Vec2 centre = world.grid.centre_of({i % width, i / width}).xy();
            const float ground = heights.empty() ? 0 : heights.values()[i].to_float();
            if (zone.volume.top > ground && contains(endless, {centre.x, centre.y})) over_cells[i].insert(id);
        }
    }
    Oracle smoke{world.grid.size};
    smoke.are_diagonals_sealed = are_diagonals_sealed;
    for (const auto& [i, over] : over_cells) {
        if (is_true(over, "blocks_sight")) smoke.tops[{i % width, i / width}].push_back(max_level);
    }
    return smoke;
}

std::set<VolumeId> Model::thickets_around(const EntityDef& def) const {
    std::set<VolumeId> around = volumes_at(def.state.position);
    if (def.body.is_air || !is_true(around, "conceals")) return {};
    std::erase_if(around, [&](VolumeId id) { return !is_true({id}, "conceals"); });
    return around;
}

}  // namespace vantage
