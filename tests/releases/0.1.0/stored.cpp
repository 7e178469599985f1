// Opens the files that 0.1.0 wrote into the working directory, and checks what they hold.
//
// In the match, red's scout went from cell (4, 4) to (5, 6), and on by a cell a step to (21, 6), under a cliff. The
// packets are red's, each after its length as two little-endian bytes. The save is of the last step.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <source_location>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <vantage/formats/markup.hpp>
#include <vantage/minimap_preferences.hpp>
#include <vantage/wire.hpp>
#include <vantage/world.hpp>

using namespace vantage;

namespace {
// Its names hide any that a later release adds to the library.
namespace release_010 {

using Reason = Explanation::Reason;

constexpr PlayerId red = 0;
constexpr PlayerId blue = 1;
constexpr GridFrame grid{.size = {32, 16}, .cell_size = 32, .origin = {-64, 128}};

void expect(bool holds, std::source_location where = std::source_location::current()) {
    if (holds) return;
    std::cerr << where.file_name() << ':' << where.line() << ": this no longer holds\n";
    std::exit(EXIT_FAILURE);
}

template <class T>
T must(Result<T> result, std::source_location where = std::source_location::current()) {
    if (!result) std::cerr << result.error().text() << '\n';
    expect(result.has_value(), where);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

std::string contents(const char* path) {
    std::ifstream file{path, std::ios::binary};
    expect(file.is_open());
    return {std::istreambuf_iterator<char>{file}, {}};
}

std::span<const std::byte> bytes_of(const std::string& text) {
    return std::as_bytes(std::span{text});
}

Position at(int x, int y) {
    return grid.centre_of({x, y});
}

std::uint32_t type_of(const Sighting& sighting) {
    return sighting.state.type;
}

bool has(const View& view, std::uint32_t type) {
    return std::ranges::count(view.sightings, type, type_of) != 0;
}

Sighting sighting_of(const View& view, std::uint32_t type) {
    expect(has(view, type));
    return *std::ranges::find(view.sightings, type, type_of);
}

// Each entity's type is its place in the order of spawning.
enum Type : std::uint8_t { scout, tree, archer, tower, lookout, ghost, mine, fallen, type_count };

EntityState scout_state() {
    return {.position = at(21, 6),
            .owner = red,
            .type = scout,
            .health = 80,
            .flags = 0x4005,
            .payload = {1, 2, 3, 4, 5, 6, 7, 8}};
}

void check_last_view(const View& view) {
    expect(view.player == red && view.player_value == 9 && view.grid == grid);
    expect(view.relation_to(red) == Relation::own && view.relation_to(blue) == Relation::neutral);
    expect(view.fog_at({4, 8}) == FogState::explored && view.fog_at({23, 6}) == FogState::visible);
    expect(view.fog_at({24, 6}) == FogState::unexplored && view.fog_at({30, 1}) == FogState::visible);

    expect(view.sightings.size() == 4);
    expect(sighting_of(view, scout).state == scout_state() && sighting_of(view, scout).is_priority);
    expect(sighting_of(view, tree).is_remembered && sighting_of(view, mine).state.position == at(30, 14));
    const Sighting memory = sighting_of(view, tower);
    expect(memory.is_remembered && memory.state.health == 500 && memory.state.kind == EntityKind::building);

    expect(view.blips == std::vector<Cell>{{24, 6}});
    expect(view.icons == std::vector<Icon>{{.id = 1, .position = at(4, 8), .picture = 3, .tint = {10, 20, 30, 40}}});
    expect(view.routes == std::vector<Route>{{.id = 1, .owner = red, .kind = 2, .points = {at(22, 6), at(22, 12)}}});
    expect(view.camps == std::vector<Camp>{{.id = 1, .position = at(24, 6), .strength = 12}});
}

View replay() {
    const std::string file = contents("packets.bin");
    wire::Decoder client;
    int x = 4;
    for (auto rest = bytes_of(file); !rest.empty();) {
        const auto length = std::to_integer<std::size_t>(rest[0]) | std::to_integer<std::size_t>(rest[1]) << 8;
        const bool is_whole = must(client.receive(rest.subspan(2, length)));
        rest = rest.subspan(2 + length);
        if (!is_whole) continue;
        ++x;
        expect(client.backlog() == 0 && sighting_of(client.view(), scout).state.position == at(x, 6));
        // A sight of 6 cells reaches the tower until x = 9, and the archer until x = 15.
        expect(sighting_of(client.view(), tower).is_remembered == (x > 9));
        if (x >= 10) expect(has(client.view(), archer) == (x <= 15));
    }
    expect(x == 21);
    check_last_view(client.view());
    expect(client.view().pings == std::vector<Ping>{{.id = 1, .position = at(2, 2), .sender = blue, .kind = 1}});
    return client.view();
}

void check_truth(const World& world, const std::vector<EntityId>& ids) {
    expect(world.grid() == grid && world.player_count() == 2 && world.step_count() == 17 && world.is_night());
    expect(world.is_fog_enabled() && world.is_mask_enabled() && !world.is_connected(observer));
    expect(world.shares_vision(red, blue) && !world.shares_vision(blue, red));
    expect(must(world.relation(blue, red)) == Relation::hostile);
    expect(world.sight_grid().levels()[{23, 0}] == 0 && world.sight_grid().levels()[{24, 0}] == 1);
    expect(world.sight_grid().blocker_top({8, 4}) == 2 && world.sight_grid().blocker_top({0, 15}) == max_level);

    expect(must(world.entity(ids[scout])) ==
           EntityDef{.state = scout_state(), .senses = {.sight = 256, .night_sight = 192, .radar = 128}});
    expect(must(world.entity(ids[lookout])).senses ==
           Senses{.sight = 96, .detection = 64, .eye = 3, .ignores_obstacles = true});
    expect(must(world.entity(ids[ghost])).body == Body{.width = 20, .depth = 10, .is_air = true, .is_invisible = true});
    expect(must(world.entity(ids[tower])).state.health == 20 && must(world.entity(ids[mine])).is_known_from_start);
    expect(must(world.entity(ids[fallen])).state.is_dead);
    expect(must(world.explain(red, ids[ghost])).reason == Reason::invisible);

    const Area ford = must(world.markup().area(must(world.area_of(ids[scout]))));
    expect(ford.attribute("sound") == "splash" && ford.contents().water && ford.volumes().size() == 1);
    expect(must(world.markup().volume(ford.volumes()[0]))->name == "Ford");
}

void play_on(World& world, const std::vector<EntityId>& ids) {
    const View& view = *must(world.view(red));
    expect(must(world.view(blue))->fog_at({0, 0}) == FogState::visible);
    must(world.move(ids[scout], at(4, 6)));
    world.step();
    expect(world.volume_events().left.size() == 1 && world.volume_events().left[0].entity == ids[scout]);
    const Sighting again = sighting_of(view, tower);
    expect(!again.is_remembered && again.state.health == 20 && must(world.entity_behind(red, again.id)) == ids[tower]);

    // A modifier and the sight of the fallen both had a few steps left.
    expect(view.fog_at({30, 1}) == FogState::visible);
    for (int step = 0; step < 5; ++step) world.step();
    expect(view.fog_at({30, 1}) == FogState::explored && must(world.view(blue))->fog_at({0, 0}) == FogState::explored);
}

void check_world(View decoded) {
    LoadedWorld loaded = must(World::load(bytes_of(contents("world.save"))));
    expect(std::ranges::equal(loaded.host_data, bytes_of("the host's own")));
    decoded.pings.clear();  // They are not saved.
    expect(*must(loaded.world.view(red)) == decoded);
    const std::vector<EntityId> ids = loaded.world.entity_ids();
    expect(ids.size() == type_count);
    check_truth(loaded.world, ids);
    play_on(loaded.world, ids);
}

void check_fog() {
    Fog fog = must(Fog::load(bytes_of(contents("fog.save"))));
    expect(fog.sight_grid().size() == GridSize{24, 12} && fog.viewer_count() == 2 &&
           fog.sight_grid().levels()[{23, 11}] == 4);
    // Viewer 0 looked 5 cells from (5, 5), and then 1 from (18, 2). Viewer 1 stands west of two stacked blockers.
    expect(fog.visible(0).count() == 5 && fog.visible(0).test({19, 2}) && fog.explored(0).count() == 81 + 5);
    expect(fog.visible(1).test({16, 8}) && !fog.visible(1).test({17, 8}) && fog.sight_grid().blocker_top({16, 8}) == 7);
    must(fog.sight_grid().remove_blocker({16, 8}, 7));
    expect(fog.sight_grid().blocker_top({16, 8}) == 2);
    must(fog.update(std::array{Revealer{.cell = {14, 8}, .radius = 3, .viewer = 1, .eye = 3}}));
    expect(fog.visible(1).count() == 29 && fog.visible(0).count() == 0);
}

void check_markup() {
    const markup_file::Document document = must(markup_file::read(contents("markup.json")));
    const std::vector<Volume> expected{
        {.name = "Cellar",
         .category = "room",
         .shape = Rect{{0, 0}, {256, 128}},
         .bottom = -96,
         .top = 0,
         .attributes = {{"echo", "0.8"}, {"priority", "1"}}},
        {.name = "Vent", .shape = Volume::Ellipse{{64, 64}, {30, 30}}, .attributes = {{"blocks_sight", "true"}}},
        {.name = "Pond", .category = "water", .shape = Volume::Ellipse{{500, 0}, {80, 20}, {0, 1}}},
        {.name = "Lane", .shape = Volume::Capsule{{0, 300}, {90, 340}, 10.5F}, .origin = Volume::Origin::generated},
        {.name = "Moat",
         .shape = Volume::Polygon{{{{600, 0}, {900, 0}, {600, 300}}, {{620, 20}, {700, 20}, {620, 100}}}}},
        {.name = "Wedge", .shape = Volume::Brushes{{.planes = {{0, 0, 1, -64}, {1, 1, 0, 1000}}}}}};
    expect(document.volumes == expected && document.amendments.size() == 1);

    std::vector<Volume> volumes;
    must(markup_file::add_to(volumes, document));
    const Markup markup = must(Markup::create(volumes));
    expect(must(markup.area(markup.area_at({64, 64, -1}))).attributes() ==
           Attributes{{"blocks_sight", "true"}, {"echo", "0.8"}, {"priority", "1"}, {"smell", "sulphur"}});
    expect(markup.area_at({610, 10, 0}) != AreaId::none && markup.area_at({630, 30, 0}) == AreaId::none);
}

void run() {
    check_world(replay());
    check_fog();
    check_markup();
    expect(must(MinimapPreferences::from_text(contents("minimap.ini"))) ==
           MinimapPreferences{.filter = 2, .shows_camps = false, .palette = Palette::color_blind});
}

}  // namespace release_010
}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): comparing two shapes only seems to throw.
int main() {
    release_010::run();
}
