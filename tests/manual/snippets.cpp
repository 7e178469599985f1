// The C++ of the manual that no example shows. Each function runs its page's code, and checks what the page says of it.
// Usage: snippets millbrook.tmx

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <source_location>

#include <vantage/files.hpp>
#include <vantage/games/analysis.hpp>
#include <vantage/games/pictures.hpp>
#include <vantage/map_file.hpp>
#include <vantage/replay_file.hpp>
#include <vantage/world.hpp>
#ifdef VANTAGE_NET
#include <vantage/net.hpp>
#endif

#include "or_exit.hpp"

using namespace vantage;

namespace {

constexpr PlayerId red = 0;
constexpr PlayerId blue = 1;
constexpr PlayerId green = 2;

void require(bool holds, std::source_location place = std::source_location::current()) {
    if (holds) return;
    std::cerr << "The manual is wrong at line " << place.line() << ".\n";
    std::exit(EXIT_FAILURE);
}

World empty_world() {
    World world = or_exit(World::create({.grid = {.size = {64, 64}, .cell_size = 32}, .players = 3}));
    for (const PlayerId player : {red, blue, green}) or_exit(world.connect(player));
    return world;
}

EntityId add_unit(World& world, PlayerId owner, Position position) {
    return or_exit(world.spawn({.state = {.position = position, .owner = owner}, .senses = {.sight = 320}}));
}

void errors() {
    World world = empty_world();
    const Result<EntityId> unit = world.spawn({.state = {.position = {-500, 0}}});
    if (!unit) std::cerr << unit.error().text() << '\n';
    require(!unit);
}

void height_rule() {
    Grid<Fixed> ground{GridSize{64, 64}};
    for (int y = 0; y < 64; ++y) ground[{20, y}] = 40;  // A ridge.

    World world = or_exit(World::create({.grid = {.size = {64, 64}, .cell_size = 32},
                                         .heights = ground,
                                         .height_rule = HeightRule{.target_height = 10}}));
    const EntityId soldier =
        or_exit(world.spawn({.state = {.position = {500, 500}, .owner = red}, .senses = {.sight = 600}}));
    const EntityId tower = or_exit(
        world.spawn({.state = {.position = {500, 500}, .owner = red}, .senses = {.sight = 600, .eye_height = 200}}));

    const EntityId enemy = add_unit(world, blue, {900, 500});
    require(!or_exit(world.can_see(soldier, enemy)) && or_exit(world.can_see(tower, enemy)));
}

void cones() {
    World world = empty_world();
    const EntityId guard = add_unit(world, red, {500, 500});
    or_exit(world.set_senses(guard, {.sight = 400, .facing = 90, .arc = 60, .near_sight = 64}));

    require(or_exit(world.can_see(guard, add_unit(world, blue, {500, 800}))));
    require(!or_exit(world.can_see(guard, add_unit(world, blue, {500, 200}))));
}

void allies() {
    World world = empty_world();
    const EntityId ally = add_unit(world, green, {1500, 1500});
    for (const auto& [from, to] : {std::pair{red, green}, std::pair{green, red}}) {
        or_exit(world.set_relation(from, to, Relation::allied));
        or_exit(world.share_vision(from, to));
    }
    world.step();
    require(or_exit(world.sees(red, ally)) && !or_exit(world.sees(blue, ally)));
}

void stealth_and_smoke() {
    World world = empty_world();
    const EntityId scout = add_unit(world, red, {300, 500});
    const EntityId spy = add_unit(world, blue, {550, 500});
    or_exit(world.set_body(spy, {.is_invisible = true}));
    or_exit(world.set_senses(scout, {.sight = 320, .detection = 300, .radar = 900}));
    require(or_exit(world.can_see(scout, spy)));

    const VolumeId smoke =
        or_exit(world.add_volume({.shape = Rect{{400, 400}, {480, 600}}, .attributes = {{"blocks_sight", "true"}}}));
    require(!or_exit(world.can_see(scout, spy)));
    or_exit(world.remove_volume(smoke));

    or_exit(world.add_modifier({.player = red, .area = Circle{{1500, 900}, 300}, .steps = 50, .detects = all_cloaks}));
    world.step();
    require(world.view(red)->fog_at_point({1500, 900}) == FogState::visible);
}

void fields_and_effects() {
    World world = empty_world();
    const EntityId wizard = add_unit(world, red, {300, 500});
    const EntityId ogre = add_unit(world, blue, {400, 500});
    const View& view = *or_exit(world.view(red));

    const FieldId mana = or_exit(world.add_field({"mana", FieldType::integer, Audience::owner}));
    const FieldId target = or_exit(world.add_field({"target", FieldType::entity, Audience::everyone}));
    or_exit(world.set_field(wizard, mana, 80));
    or_exit(world.set_field(wizard, target, ogre));
    world.step();

    for (const Sighting& sighting : view.sightings) {
        const std::optional<int> points = view.fields_of(sighting).integer(mana);
        if (points) std::cout << "mana " << *points << '\n';
    }
    require(std::ranges::count_if(view.sightings, [&](const Sighting& s) { return view.fields_of(s).knows(mana); }) ==
            1);

    constexpr std::uint32_t fireball = 1;
    constexpr std::uint32_t gold_earned = 2;
    or_exit(world.emit({.place = ogre, .kind = fireball, .source = wizard, .earshot = 2000}));
    or_exit(world.emit({.place = wizard, .kind = gold_earned, .payload = {10}, .recipients = std::vector{red}}));
    world.step();
    require(view.effects.size() == 2 && world.view(blue)->effects.size() == 1);

    const Cell cell = world.grid().cell_at({300, 400});
    const std::uint64_t crater = cell.y * max_grid_side + cell.x;
    or_exit(world.set_ground_fact({.key = crater, .value = 12, .cells = CellRect::around(cell, 0)}));
    world.step();
    std::cout << "depth " << view.ground_fact(crater) << '\n';
    require(view.ground_fact(crater) == 12);
}

void rollback_and_saves() {
    World world = empty_world();
    add_unit(world, red, {300, 500});

    const World confirmed = world;
    world.step();  // A prediction.
    world = confirmed;
    require(world.step_count() == 0);

    or_exit(write_file("match.save", world.save()));
    const LoadedWorld loaded = or_exit(World::load(or_exit(read_file("match.save", 64 << 20))));
    require(loaded.world.hash() == world.hash());
}

void replays() {
    World world = empty_world();
    add_unit(world, red, {300, 500});

    replay::FileRecorder recorder = or_exit(replay::FileRecorder::create("match.replay"));
    const std::array views{or_exit(world.view(red)), or_exit(world.view(blue))};
    for (int i = 0; i < 100; ++i) {
        world.step();
        or_exit(recorder.record(views));
    }
    or_exit(recorder.finish());

    replay::Reader reader = or_exit(replay::open_file("match.replay"));
    const View& halfway = *or_exit(reader.view(red, 50));
    require(halfway.step == 50 && halfway.sightings.size() == 1);
}

#ifdef VANTAGE_NET
void network() {
    World world = empty_world();
    const EntityId unit = add_unit(world, red, {300, 500});
    const auto obey = [&](const net::MoveRequest& move) {
        return world.entity_behind(move.request.player, move.unit).and_then([&](EntityId id) {
            return world.move(id, move.to);
        });
    };

    const net::Address address = or_exit(net::Address::parse("127.0.0.1:0"));
    net::Server server = or_exit(net::Server::create({.address = address, .players = {red, blue}}));
    const net::Token token = server.seats()[0].token;
    net::Client client = or_exit(net::Client::create({.server = server.address(), .token = token}));

    const Position goal{700, 500};
    for (int i = 0; i < 5000 && world.entity(unit)->state.position != goal; ++i) {
        server.poll();
        for (const net::MoveRequest& move : server.moves()) or_exit(server.answer(move.request, obey(move)));
        world.step();
        for (const net::Seat& seat : server.seats()) or_exit(server.send(**world.view(seat.player)));

        client.poll(std::chrono::milliseconds{10});
        for (const Sighting& sighting : client.view().sightings) or_exit(client.move(sighting.id, goal));
    }
    require(world.entity(unit)->state.position == goal);
}
#endif

void triggers() {
    World world = empty_world();
    const EntityId scout = add_unit(world, red, {300, 500});
    const VolumeId gate = or_exit(world.add_volume({.name = "Gate", .shape = Rect{{200, 400}, {400, 600}}}));

    or_exit(world.track(scout));
    world.step();
    for (const VolumeEvent& event : world.volume_events().entered) {
        if (event.volume == gate) std::cout << "Someone is at the gate.\n";
    }
    require(world.volume_events().entered.size() == 1);
}

void on_a_map(const char* path) {
    Diagnostics warnings;
    const MapFile file = or_exit(MapFile::open({.path = path}, warnings));
    Game game = or_exit(file.start({}, warnings));
    or_exit(game.world.connect(red));
    const View& view = *or_exit(game.world.view(red));

    const Analysis analysis = or_exit(analyze(game));
    for (const Base& base : analysis.bases) {
        if (base.role != Base::Role::main || base.owner != red) continue;
        for (const Entrance& entrance : base.entrances) std::cout << "A gap of " << entrance.width.to_float() << '\n';
    }
    require(!analysis.bases.empty() && !analysis.bases[0].entrances.empty());

    game.style.contact_of = [](const Onlooker& onlooker, const Sighting& sighting) -> std::optional<Contact> {
        if (onlooker.view.relation_to(sighting.state.owner) != Relation::hostile) return std::nullopt;
        return Contact{.shape = Shape::triangle, .size = 0.03F, .fill = {255, 0, 0, onlooker.pulse(0.6F)}};
    };

    const double seconds = 1;
    Minimap minimap = or_exit(make_minimap(file.map(), game, 256));
    minimap.set_time(seconds);
    minimap.set_camera(Camera::over({{0, 0}, {320, 180}}));
    const Image picture = rasterize(minimap.compose(view));
    require(picture.size().width == 256);

    const std::optional<Intent> intent = minimap.press({.place = {128, 128}, .button = Click::Button::right});
    if (intent && intent->kind == Intent::Kind::order) std::cout << "Go to x = " << intent->point.x << '\n';
    require(intent.has_value());
}

}  // namespace

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): that fails the test, with the reason.
    require(count == 2);
    errors();
    height_rule();
    cones();
    allies();
    stealth_and_smoke();
    fields_and_effects();
    rollback_and_saves();
    replays();
#ifdef VANTAGE_NET
    network();
#endif
    triggers();
    on_a_map(arguments[1]);
}
