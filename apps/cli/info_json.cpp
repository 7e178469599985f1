#include <algorithm>
#include <charconv>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "info.hpp"

namespace vantage::cli {
namespace {

using InfoJson = nlohmann::ordered_json;

/// The double with a float's shortest digits, so that 0.1 is not printed as 0.10000000149011612.
InfoJson json_of(float value) {
    const std::string digits = fmt::format("{}", value);
    double wide = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), wide);
    return wide;
}

InfoJson json_of(const Properties& properties) {
    // An ordered object would search itself for each new key.
    nlohmann::ordered_json::object_t object;
    for (const auto [key, value] : properties) {
        const float* const real = std::get_if<float>(&value);
        object.emplace_back(key,
                            real != nullptr ? json_of(*real) : std::visit([](auto v) { return InfoJson(v); }, value));
    }
    return object;
}

InfoJson json_of(const Spawn& spawn) {
    return {{"type", spawn.type}, {"x", json_of(spawn.position.x)}, {"y", json_of(spawn.position.y)}};
}

InfoJson json_of(const Rect& area) {
    return {json_of(area.min.x), json_of(area.min.y), json_of(area.max.x), json_of(area.max.y)};
}

InfoJson json_of(const Terrain& terrain, const MapFigures& figures) {
    return {{"samples", {terrain.heights.samples.size().width, terrain.heights.samples.size().height}},
            {"cell_size", json_of(terrain.heights.spacing)},
            {"playable_cells", {figures.playable_cells.width, figures.playable_cells.height}},
            {"extent_in_play", json_of(terrain.playable)},
            {"height_min", json_of(figures.lowest)},
            {"height_max", json_of(figures.highest)},
            {"height_mean", figures.mean_height},
            {"surfaces", names_of(terrain.surfaces)}};
}

void add_generals_keys(InfoJson& json, const Map& map) {
    json["terrain"]["waters"] = map.terrain.waters.size();
    json["roads"] = map.roads.size();
    json["bridges"] = map.bridges.size();
    json["waypoint_links"] = map.links.size();
    json["sides"] = names_of(map.sides);
    json["teams"] = map.teams.size();

    InfoJson& source = json["source"];
    source["chunks"] = InfoJson::object();
    source["skipped_chunks"] = InfoJson::array();
    for (const Source::Chunk& chunk : map.source.chunks) {
        source["chunks"][chunk.name] = chunk.version;
        if (chunk.is_skipped) source["skipped_chunks"].push_back(chunk.name);
    }
    source["waypoints"] = map.waypoints.size();
}

void add_quake_keys(InfoJson& json, const Map& map) {
    json["extent"] = json_of(map.terrain.previewed);
    json["walls"] = map.walls.size();
    json["lights"] = map.lights.size();
}

void add_tiled_keys(InfoJson& json, const Map& map) {
    // Each tile is a surface, and many share a name.
    const std::vector<std::string> names = names_of(map.terrain.surfaces);
    json["terrain"]["surfaces"] = std::set(names.begin(), names.end());
    json["source"]["gid_sum"] = std::stoull(json["source"]["gid_sum"].get<std::string>());
}

void add_warcraft3_keys(InfoJson& json, const Map& map, const MapFigures& figures) {
    json["melee"] = map.is_melee;
    json["players"] = json["forces"] = InfoJson::array();
    for (const PlayerSlot& slot : map.slots) {
        json["players"].push_back({{"slot", slot.number},
                                   {"name", slot.name},
                                   {"controller", name_of(slot.controller)},
                                   {"race", slot.race.empty() ? InfoJson{} : InfoJson(slot.race)}});
    }
    for (const Force& force : map.forces) {
        json["forces"].push_back({{"name", force.name},
                                  {"slots", force.slots},
                                  {"allied", force.is_allied},
                                  {"shared_vision", force.shares_vision}});
    }
    json["neutrals"] = {{"hostile", map.neutrals->hostile}, {"passive", map.neutrals->passive}};
    json["recovered"] = {{"from_script", figures.spawns_from_script},
                         {"from_icons", figures.spawns_from_icons},
                         {"volumes", figures.recovered_volumes}};

    InfoJson& source = json["source"];
    for (const Source::Chunk& chunk : map.source.chunks) source["versions"][chunk.name] = chunk.version;
    source["cliff_levels"] = *figures.cliff_levels;
    source["first_unit"] = nullptr;
    if (const auto unit = std::ranges::find(figures.records, Spawn::Layer::objects, &Spawn::layer);
        unit != figures.records.end()) {
        source["first_unit"] = json_of(**unit);
        source["first_unit"]["owner"] = (*unit)->owner;
    }
}

}  // namespace

void print_info_json(const Map& map, const MapFigures& figures) {
    InfoJson json{{"format", map.source.format}, {"name", map.name}};
    const bool has_ground = !map.terrain.heights.samples.empty();
    json["terrain"] = has_ground ? json_of(map.terrain, figures) : InfoJson{};
    json["spawns"] = {{"count", figures.records.size()},
                      {"types", figures.type_count},
                      {"first", figures.records.empty() ? InfoJson{} : json_of(*figures.records.front())},
                      {"last", figures.records.empty() ? InfoJson{} : json_of(*figures.records.back())}};
    json["starts"] = InfoJson::array();
    for (const Start& start : map.starts)
        json["starts"].push_back({json_of(start.position.x), json_of(start.position.y)});
    json["volumes"] = {{"count", figures.volumes.size()}, {"names", figures.volumes}};
    json["volumes"]["categories"] = InfoJson::object_t(figures.categories.begin(), figures.categories.end());
    json["world"] = json_of(map.world);
    json["source"] = json_of(map.source.details);
    if (has_ground) json["source"]["cliff_cells"] = map.terrain.cliffs.count();
    if (map.source.format == "quake") add_quake_keys(json, map);
    if (map.source.format == "generals") add_generals_keys(json, map);
    if (map.source.format == "warcraft3") add_warcraft3_keys(json, map, figures);
    if (map.source.format == "tiled") add_tiled_keys(json, map);

    // All in ASCII, since some letters past it are a terminal's controls. Only a file's name can be invalid UTF-8.
    fmt::print("{}\n", json.dump(2, ' ', true, InfoJson::error_handler_t::replace));
}

}  // namespace vantage::cli
