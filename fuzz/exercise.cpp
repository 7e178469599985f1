#include "exercise.hpp"

#include <algorithm>
#include <cmath>

#include <vantage/code_page.hpp>
#include <vantage/games/pictures.hpp>

#include "support/link.hpp"
#include "target.hpp"

namespace vantage::fuzz {
namespace {

constexpr int picture_size = 16;

void require_utf8(std::string_view text) {
    static CodePage utf8 = must(CodePage::open("UTF-8"));
    require(utf8.decode(text) == text, "a map's text is UTF-8");
}

void require_utf8(const Properties& properties) {
    for (const auto& [key, value] : properties) {
        require_utf8(key);
        if (const auto* text = std::get_if<std::string_view>(&value)) require_utf8(*text);
    }
}

void require_utf8(const Attributes& attributes) {
    for (const auto& [key, value] : attributes) {
        require_utf8(key);
        require_utf8(value);
    }
}

void require_sound_text(const Map& map) {
    require_utf8(map.name);
    require_utf8(map.world);
    for (const Spawn& spawn : map.spawns) {
        require_utf8(spawn.type);
        require_utf8(spawn.name);
        require_utf8(spawn.properties);
    }
    for (const PlayerSlot& slot : map.slots) require_utf8(slot.name);
    for (const Force& force : map.forces) require_utf8(force.name);
    for (const Side& side : map.sides) require_utf8(side.properties);
    for (const Surface& surface : map.terrain.surfaces) require_utf8(surface.name);
    for (const Attributes& attributes : map.cell_attributes.sets) require_utf8(attributes);
    for (const Source::Chunk& chunk : map.source.chunks) require_utf8(chunk.name);
    require_utf8(map.source.details);
}

void require_sound_indices(const Map& map) {
    for (const WaypointLink& link : map.links) {
        require(std::max(link.from, link.to) < map.waypoints.size(), "a link joins two waypoints");
    }
    for (const Team& team : map.teams) require(!team.side || *team.side < map.sides.size(), "a team's side exists");
    for (const PlayerSlot& slot : map.slots) require(slot.number >= 0 && slot.number < 32, "slots are below 32");
    require(map.recovered_volumes <= map.volumes.size(), "recovered volumes are among the volumes");

    const CellAttributes& painted = map.cell_attributes;
    require(!is_small(painted.cells.size()) ||
                std::ranges::all_of(painted.cells.values(), [&](std::size_t set) { return set < painted.sets.size(); }),
            "a cell's attributes exist");
}

/// Off the grid, or with too long a sight, it is refused. That is no fault.
void send_scout(World& world, Position start) {
    const Fixed cell = world.grid().cell_size;
    const auto scout = world.spawn({.state = {start, 0}, .senses = {.sight = cell, .detection = cell, .radar = cell}});
    if (succeeded(scout)) must(world.track(*scout));
}

}  // namespace

void exercise(std::span<const Volume> volumes) {
    for (const Volume& volume : volumes) {
        must(check_volume(volume));
        require_utf8(volume.name);
        require_utf8(volume.category);
        require_utf8(volume.attributes);
    }
    const Markup markup = must(Markup::create(volumes));
    std::vector<VolumeId> found;
    for (const Volume& volume : volumes.first(std::min<std::size_t>(volumes.size(), 8))) {
        const Measures measures = measure(volume);
        require(std::isfinite(measures.area) && measures.area >= 0, "an area is a number, and not negative");

        const Vec3 point{measures.centre.x, measures.centre.y, measures.middle.value_or(0)};
        markup.volumes_at(point, found);
        require(
            std::ssize(found) == std::ranges::count_if(volumes, [&](const Volume& v) { return contains(v, point); }),
            "the index agrees with contains()");
        must(markup.area(markup.area_at(point))).attributes();
    }
}

void exercise(const Map& map) {
    require_sound_text(map);
    require_sound_indices(map);
    exercise(map.volumes);
}

void exercise(const View& view) {
    Link link{{.max_updates = wire::max_sightings}};
    link.step(view);
    require(link.decoder.view() == view, "a view crosses the wire unchanged");

    const auto projection = Projection::create(view.grid.bounds(), picture_size);
    if (succeeded(projection)) rasterize(Minimap{*projection, {}}.compose(view));
}

void exercise(World& world) {
    must(world.connect(0));
    send_scout(world, world.grid().centre_of({0, 0}));
    world.step();
    exercise(*must(world.view(0)));

    World twin = must(World::load(world.save())).world;
    world.step();
    twin.step();
    require(twin.hash() == world.hash(), "a loaded world plays on as the saved one does");
}

void exercise(const Map& map, Game& game) {
    if (!game.starts.empty()) send_scout(game.world, game.on_ground(game.starts.begin()->second));
    must(game.world.connect(observer));
    game.step();
    if (auto minimap = make_minimap(map, game, picture_size); succeeded(minimap)) {
        rasterize(minimap->compose(*must(game.world.view(observer))));
    }
    succeeded(draw_preview(map, game, picture_size));
}

bool is_small(GridSize size) {
    return size.cell_count() <= 64 * 64;
}

bool is_small(const Terrain& terrain, Fixed fog_cell_size) {
    // One that has no fog grid is refused at once.
    const auto grid = fog_grid(terrain, fog_cell_size);
    return is_small(terrain.heights.samples.size()) && (!grid || is_small(grid->size));
}

}  // namespace vantage::fuzz
