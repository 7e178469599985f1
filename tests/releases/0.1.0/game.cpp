// A game written against 0.1.0. Red's scout passes a tree and a tower, and stops under a cliff on which blue stands.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <source_location>
#include <type_traits>
#include <utility>

#include <vantage/minimap.hpp>
#include <vantage/wire.hpp>
#include <vantage/world.hpp>

using namespace vantage;

namespace {
// Its names hide any that a later release adds to the library.
namespace release_010 {

using Reason = Explanation::Reason;

constexpr PlayerId red = 0;
constexpr PlayerId blue = 1;
constexpr GridFrame grid{.size = {32, 16}, .cell_size = 32};
constexpr std::uint32_t tower_type = 7;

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

Position at(int x, int y) {
    return grid.centre_of({x, y});
}

Sighting tower_in(const View& view) {
    const auto found =
        std::ranges::find(view.sightings, tower_type, [](const Sighting& sighting) { return sighting.state.type; });
    expect(found != view.sightings.end());
    return *found;
}

WorldDef ground() {
    WorldDef def{.grid = grid, .players = 2, .levels = Grid<std::uint8_t>{grid.size}};
    for (int y = 0; y < grid.size.height; ++y) std::ranges::fill(def.levels.row(y).subspan(24), std::uint8_t{1});
    def.volumes.push_back({.name = "Ford",
                           .category = "water",
                           .shape = Rect{{640, 0}, {704, 512}},
                           .attributes = {{"sound", "splash"}}});
    return def;
}

void check_minimap(const View& view) {
    // Eight world units to a pixel, and bars of 32 pixels above and below.
    const Projection projection = must(Projection::create(grid.bounds(), 128));
    constexpr Color green{0, 200, 0};
    constexpr Color pink{255, 0, 255};
    MinimapStyle style;
    style.contact_of = [&](const Onlooker& onlooker, const Sighting& sighting) -> std::optional<Contact> {
        if (onlooker.view.relation_to(sighting.state.owner) != Relation::own) return std::nullopt;
        return Contact{.shape = Shape::square, .size = 0.05F, .fill = pink};
    };
    Minimap minimap{projection, Image{{128, 128}, green}, style};
    minimap.set_time(1);
    const Image picture = rasterize(minimap.compose(view));
    expect(picture.size() == GridSize{128, 128});
    const Color on_scout = picture[{86, 70}];
    const Color beside_scout = picture[{76, 70}];
    expect(on_scout.r > on_scout.g && beside_scout.g > beside_scout.r);

    const auto order = minimap.press({.place = {64, 48}, .button = Click::Button::right});
    expect(order && order->kind == Intent::Kind::order && order->point == Vec2{512, 384});
    expect(!minimap.press({.place = {64, 8}}));
}

void check_bare_fog() {
    Fog fog = must(Fog::create({.size = {16, 16}, .viewers = 2}));
    must(fog.sight_grid().add_blocker({10, 8}));
    must(fog.update(std::array{Revealer{.cell = {8, 8}, .radius = 5},
                               Revealer{.cell = {8, 8}, .radius = 5, .viewer = 1, .is_air = true}}));
    expect(fog.visible(0).test({10, 8}) && !fog.visible(0).test({11, 8}));
    expect(fog.visible(1).count() == 81);
    expect(must(Fog::load(fog.save())).explored(0) == fog.visible(0));
}

void run() {
    World world = must(World::create(ground()));
    const EntityId scout = must(world.spawn({.state = {.position = at(4, 4), .owner = red}, .senses = {.sight = 192}}));
    const EntityId tree = must(
        world.spawn({.state = {.position = at(8, 4), .kind = EntityKind::scenery}, .body = {.blocks_sight = true}}));
    const EntityId archer = must(world.spawn({.state = {.position = at(10, 4), .owner = blue}}));
    const EntityId tower = must(world.spawn(
        {.state = {.position = at(4, 8), .owner = blue, .type = tower_type, .kind = EntityKind::building}}));
    const EntityId lookout =
        must(world.spawn({.state = {.position = at(24, 6), .owner = blue}, .senses = {.sight = 192}}));
    must(world.connect(red));
    must(world.connect(blue));
    must(world.track(scout));

    const View& view = *must(world.view(red));
    expect(view.sightings.size() == 3 && !tower_in(view).is_remembered);
    expect(must(world.entity_behind(red, tower_in(view).id)) == tower);
    const Explanation hidden = must(world.explain(red, archer));
    expect(!hidden.is_seen() && hidden.reason == Reason::behind_blocker && hidden.blocker == tree);

    wire::Encoder server = must(wire::Encoder::create({.max_packet_size = 200}));
    wire::Decoder client;
    for (int x = 5; x <= 20; ++x) {
        must(world.move(scout, at(x, 6)));
        world.step();
        const bool is_lost = x % 3 == 0;
        for (const wire::Packet packet : must(server.encode(view))) {
            if (!is_lost) must(client.receive(packet));
        }
        must(server.acknowledge(client.acknowledgement()));
        expect((client.view() == view) != is_lost);
        expect(world.volume_events().entered.size() == (x == 20 ? 1U : 0U));
    }

    must(world.move(scout, must(Position::from_floats({688.5F, 208, 0}))));
    must(world.remove(tower));
    world.step();
    expect(tower_in(view).is_remembered && !world.move(tower, at(0, 0)));
    expect(view.fog_at({4, 8}) == FogState::explored && view.fog_at({23, 6}) == FogState::visible);
    expect(view.fog_at({24, 6}) == FogState::unexplored);
    expect(must(world.explain(red, lookout)).reason == Reason::on_higher_ground);
    expect(must(world.explain(blue, scout)).reason == Reason::in_sight);

    const Area ford = must(world.markup().area(must(world.area_of(scout))));
    expect(ford.attribute("sound") == "splash" && ford.contents().water);
    expect(must(world.area_of(archer)) == AreaId::none);

    check_minimap(view);
    check_bare_fog();

    LoadedWorld loaded = must(World::load(world.save()));
    expect(loaded.world.hash() == world.hash() && *must(loaded.world.view(red)) == view);
    must(loaded.world.share_vision(blue, red));
    loaded.world.step();
    expect(must(loaded.world.explain(red, lookout)).is_seen() && loaded.world.step_count() == 18);
}

}  // namespace release_010
}  // namespace

int main() {
    release_010::run();
}
