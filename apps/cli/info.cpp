#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "commands.hpp"
#include "core/errors.hpp"

namespace vantage::cli {
namespace {

using InfoJson = nlohmann::ordered_json;

/// What both forms of the report work out from a map.
struct MapFigures {
    GridSize playable_cells;
    float lowest = 0;
    float highest = 0;
    double mean_height = 0;
    std::size_t type_count = 0;
};

MapFigures figures_of(const Map& map) {
    const HeightGrid& heights = map.terrain.heights;
    const auto cells = [&](float length) { return static_cast<int>(std::lround(length / heights.spacing)); };
    MapFigures figures{{cells(map.terrain.previewed.width()), cells(map.terrain.previewed.height())}};

    if (const auto samples = heights.samples.values(); !samples.empty()) {
        const auto [low, high] = std::ranges::minmax(samples);
        const double sum = std::accumulate(samples.begin(), samples.end(), 0.0);
        figures.lowest = heights.offset + heights.scale * static_cast<float>(low);
        figures.highest = heights.offset + heights.scale * static_cast<float>(high);
        figures.mean_height = heights.offset + heights.scale * sum / static_cast<double>(samples.size());
    }
    std::set<std::string_view> types;
    for (const Spawn& spawn : map.spawns) types.insert(spawn.type);
    figures.type_count = types.size();
    return figures;
}

// ---- JSON.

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

template <class Record>
InfoJson names_of(const std::vector<Record>& records) {
    InfoJson names = InfoJson::array();
    for (const Record& record : records) names.push_back(record.name);
    return names;
}

InfoJson source_json(const Map& map) {
    InfoJson source = json_of(map.source.details);
    source["chunks"] = InfoJson::object();
    source["skipped_chunks"] = InfoJson::array();
    for (const Source::Chunk& chunk : map.source.chunks) {
        source["chunks"][chunk.name] = chunk.version;
        if (chunk.is_skipped) source["skipped_chunks"].push_back(chunk.name);
    }
    source["waypoints"] = map.waypoints.size();
    source["cliff_cells"] = map.terrain.cliffs.count();
    return source;
}

void print_info_json(const Map& map, const MapFigures& figures) {
    const Terrain& terrain = map.terrain;
    InfoJson json{{"format", map.source.format}, {"name", map.name}};
    json["terrain"] = {{"samples", {terrain.heights.samples.size().width, terrain.heights.samples.size().height}},
                       {"cell_size", json_of(terrain.heights.spacing)},
                       {"playable_cells", {figures.playable_cells.width, figures.playable_cells.height}},
                       {"extent_in_play", json_of(terrain.playable)},
                       {"height_min", json_of(figures.lowest)},
                       {"height_max", json_of(figures.highest)},
                       {"height_mean", figures.mean_height},
                       {"surfaces", names_of(terrain.surfaces)},
                       {"waters", terrain.waters.size()}};
    json["spawns"] = {{"count", map.spawns.size()},
                      {"types", figures.type_count},
                      {"first", map.spawns.empty() ? InfoJson{} : json_of(map.spawns.front())},
                      {"last", map.spawns.empty() ? InfoJson{} : json_of(map.spawns.back())}};
    json["starts"] = InfoJson::array();
    for (const Start& start : map.starts)
        json["starts"].push_back({json_of(start.position.x), json_of(start.position.y)});
    json["roads"] = map.roads.size();
    json["bridges"] = map.bridges.size();
    json["waypoint_links"] = map.links.size();
    json["sides"] = names_of(map.sides);
    json["teams"] = map.teams.size();
    json["volumes"] = {{"count", map.volumes.size()}, {"names", names_of(map.volumes)}};
    json["world"] = json_of(map.world);
    json["source"] = source_json(map);

    // All in ASCII, since some letters past it are a terminal's controls. Only a file's name can be invalid UTF-8.
    fmt::print("{}\n", json.dump(2, ' ', true, InfoJson::error_handler_t::replace));
}

// ---- Text.

void print_row(std::string_view heading, std::string_view text) {
    fmt::print("{:<11}{}\n", heading, printable(text));
}

/// Lists items over as many lines as they need.
void print_list(std::string_view heading, const std::vector<std::string>& items) {
    constexpr std::size_t width = 88;
    std::string line = items.empty() ? "none" : items.front();
    for (std::size_t i = 1; i < items.size(); ++i) {
        if (line.size() + items[i].size() + 3 <= width) {
            line += ", " + items[i];
        } else {
            print_row(std::exchange(heading, ""), std::exchange(line, items[i]) + ',');
        }
    }
    print_row(heading, line);
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

template <class Record>
std::vector<std::string> shown_names(const std::vector<Record>& records) {
    std::vector<std::string> names;
    names.reserve(records.size());
    for (const Record& record : records) names.push_back(record.name.empty() ? "(unnamed)" : record.name);
    return names;
}

std::vector<std::string> settings_of(const Properties& properties) {
    std::vector<std::string> settings;
    for (const Property property : properties) {
        std::string value = std::visit([](auto typed) { return fmt::format("{}", typed); }, property.value);
        if (std::holds_alternative<std::string_view>(property.value)) value = fmt::format("\"{}\"", value);
        settings.push_back(fmt::format("{} = {}", property.key, value));
    }
    return settings;
}

void print_info_text(const Map& map, const MapFigures& figures) {
    const Terrain& terrain = map.terrain;
    const GridSize samples = terrain.heights.samples.size();
    print_row("Name", map.name);
    print_row("Format", fmt::format("{} ({})", map.source.format, fmt::join(settings_of(map.source.details), ", ")));
    print_row("Size",
              fmt::format("{} x {} cells of {} units; {} x {} samples with the border", figures.playable_cells.width,
                          figures.playable_cells.height, terrain.heights.spacing, samples.width, samples.height));
    print_row("In play", fmt::format("({}, {}) to ({}, {})", terrain.playable.min.x, terrain.playable.min.y,
                                     terrain.playable.max.x, terrain.playable.max.y));
    print_row("Heights",
              fmt::format("{:.1f} to {:.1f}, mean {:.1f}", figures.lowest, figures.highest, figures.mean_height));
    print_list("Ground", {counted(terrain.surfaces.size(), "texture"), counted(terrain.cliffs.count(), "cliff cell"),
                          counted(terrain.waters.size(), "water area")});

    std::vector<std::string> starts;
    starts.reserve(map.starts.size());
    for (const Start& start : map.starts)
        starts.push_back(fmt::format("({:.0f}, {:.0f})", start.position.x, start.position.y));
    print_list("Starts", starts);
    print_row("Spawns",
              fmt::format("{} of {}", counted(map.spawns.size(), "record"), counted(figures.type_count, "type")));
    print_list("Ways", {counted(map.roads.size(), "road segment"), counted(map.bridges.size(), "bridge"),
                        counted(map.waypoints.size(), "waypoint"), counted(map.links.size(), "link")});
    print_list("Sides", shown_names(map.sides));
    print_row("Teams", std::to_string(map.teams.size()));
    print_list("Volumes", shown_names(map.volumes));
    print_list("World", settings_of(map.world));

    std::vector<std::string> read;
    std::vector<std::string> skipped;
    for (const Source::Chunk& chunk : map.source.chunks) {
        (chunk.is_skipped ? skipped : read).push_back(fmt::format("{} {}", chunk.name, chunk.version));
    }
    print_list("Chunks", read);
    print_list("Skipped", skipped);
}

}  // namespace

Result<> info(const InfoOptions& options, Diagnostics& warnings) {
    const auto opened = open_map(options.map, warnings);
    VANTAGE_TRY(opened);
    (options.json ? print_info_json : print_info_text)(opened->map, figures_of(opened->map));
    return {};
}

}  // namespace vantage::cli
