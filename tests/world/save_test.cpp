#include <set>

#include "frozen_save.hpp"
#include "scene.hpp"
#include "support/saves.hpp"

namespace vantage {
namespace {

using testing::HasSubstr;

/// What version 2 added, far from all that the tests look at.
void add_gameplay(World& world, EntityId scout) {
    const FieldId name = must(world.add_field({"name", FieldType::bytes, Audience::allies, false, 5}));
    const FieldId target = must(world.add_field({"target", FieldType::entity, Audience::everyone}));
    const EntityId spy =
        must(world.spawn({.state = {{95, 6}, blue},
                          .senses = {.sight = 1, .detects = 3, .lingering_steps = 2, .jam = 10, .shroud = 1},
                          .body = {.is_invisible = true, .cloak = 2}}));
    const EntityId shell = must(world.spawn({.state = {.position = {55, 6}, .kind = EntityKind::projectile}}));
    must(world.set_grace_period(2));
    must(world.set_field(scout, name, "Ada"));
    must(world.set_field(scout, target, spy));
    must(world.reveal(spy, red, 1));
    must(world.set_ground_fact({3, 40, {{7, 0}, {9, 1}}}));
    world.step();

    must(world.emit({.place = scout, .kind = 4, .recipients = std::vector{red}}));
    world.step();
    must(world.emit({shell, 3, {1}, scout, spy, 20, 2}));
    must(world.kill(shell));
    for (const EntityId id : {spy, shell}) must(world.remove(id));
    must(world.reveal(scout, blue));
    must(world.set_ground_fact({3, 41, {{7, 0}, {9, 1}}}));
}

/// Has one of everything that a save of some version holds, with every kind of change still to reach the views.
World world_of_everything(int version = 2) {
    World world = must(World::create(
        {.grid = {{12, 2}, 10, {-20, 5}}, .players = 2, .flyers_seen_in_range = true, .position_precision = 2}));
    must(world.set_level({11, 1}, 2));
    must(world.set_blocker({5, 1}, true));
    const EntityId scout =
        must(world.spawn({.state = {{-15, 6, 3}, red, 7, 90, 0xE001, EntityKind::unit, false, {1, 2, 3, 4, 5, 6, 7, 8}},
                          .senses = {.sight = 30, .night_sight = 20, .detection = 10, .radar = 100, .eye = 1}}));
    const EntityId hut = must(world.spawn({.state = {.position = {5, 10}, .owner = blue, .kind = EntityKind::building},
                                           .body = {.width = 10, .depth = 10, .blocks_sight = true, .top = 4}}));
    const EntityId bird =
        must(world.spawn({.state = {{85, 6}, blue}, .senses = {.sight = 10}, .body = {.is_air = true}}));
    must(world.spawn({.state = {.position = {95, 20}, .kind = EntityKind::scenery}, .is_known_from_start = true}));
    must(world.set_relation(blue, red, Relation::allied));
    must(world.share_vision(red, blue));
    must(world.set_player_value(red, 42));
    must(world.connect(red));
    must(world.add_modifier({.area = Circle{{25, 20}, 5}, .state = FogState::explored, .is_shared = true}));
    must(world.add_modifier({.area = Box{{30, 5}, {40, 15}}, .overrides_sight = true, .steps = 3}));
    must(world.add_icon({.place = hut, .picture = 5, .tint = {1, 2, 3, 4}, .goes_with_entity = false}));
    must(world.add_icon({.place = Position{0, 9}, .min_fog = FogState::explored, .recipients = std::vector{red}}));
    must(world.add_route({.owner = blue, .kind = 2, .points = {{0, 9}, {31, 9}}, .shared_with = {red}}));
    must(world.add_camp({.members = {hut, bird}, .strength = 11}));
    const Attributes hiding{{"blocks_sight", "yes"}, {"conceals", "1"}};
    must(world.add_volume({"bush", "cover", Rect{{80, 15}, {90, 25}}, -1, 9, hiding}));
    must(world.add_volume({.shape = Volume::Ellipse{{55, 6}, {4, 2}}}));
    must(world.track(scout));
    world.step();

    must(world.move(scout, {55, 6}));
    world.step();
    if (version >= 2) add_gameplay(world, scout);
    must(world.kill(bird, 5));
    must(world.remove(hut));
    world.set_night(true);
    return world;
}

TEST(Saves, VersionTwoIsStillWrittenAsItWas) {
    EXPECT_EQ(hex_of(world_of_everything().save(bytes_from_hex("abcd"))), world_save_version_2);
}

TEST(Saves, EveryVersionStillLoadsWholeAndPlaysOn) {
    for (int version = 0; const std::string_view save : {world_save_version_1, world_save_version_2}) {
        auto [loaded, host_data] = must(World::load(bytes_from_hex(save)));
        EXPECT_EQ(hex_of(host_data), "abcd");
        EXPECT_THAT(loaded.entity_ids(), testing::ElementsAre(EntityId{0, 1}, EntityId{2, 1}, EntityId{3, 1}));
        EXPECT_THAT(fog_of(*must(loaded.view(red))), testing::ElementsAre("eee.vvvvvvv.", "eee.evvvvv.."));

        World original = world_of_everything(++version);
        for (int step = 0; step < 7; ++step) {
            EXPECT_EQ(*must(loaded.view(red)), *must(original.view(red)));
            for (World* world : {&original, &loaded}) world->step();
        }

        // Version 1 keeps no more of a camp's member than its cell, so the camps differ within. Nor does it keep
        // the past from which lots are drawn, which a secret replaces.
        for (World* world : {&original, &loaded}) {
            EXPECT_TRUE(must(world->is_cleared(CampId{1})));
            must(world->remove_camp(CampId{1}));
            must(world->connect(blue));
            if (version == 1) world->set_secret(1);
            world->step();
        }
        EXPECT_EQ(loaded.hash(), original.hash());
    }
}

TEST(Saves, ACampOfVersionOneStaysUntilItsPostsAreSeen) {
    World world = must(World::load(bytes_from_hex(world_save_version_1))).world;
    for (const int x : {5, 85}) {
        EXPECT_EQ(must(world.view(red))->camps.size(), 1U);
        must(world.move(world.entity_ids().front(), {x, 10}));
        world.step();
    }
    EXPECT_EQ(must(world.view(red))->camps.size(), 0U);
}

TEST(Saves, OneCutOrAlteredAnywhereIsRefused) {
    const SaveBytes save = world_of_everything().save();
    for (std::size_t i = 0; i < save.size(); ++i) {
        EXPECT_THAT(refusal(World::load(std::span{save}.first(i))), HasSubstr("cut short"));
        SaveBytes altered = save;
        altered[i] ^= static_cast<std::byte>(1 << (i % 8));
        EXPECT_FALSE(World::load(altered));
    }
}

TEST(Saves, OneOfAnotherKindOrVersionIsRefusedByName) {
    SaveBytes save = world_of_everything().save();
    save[8] = std::byte{3};
    EXPECT_EQ(refusal(World::load(resealed(save))),
              "the world save is of version 3, and this release of Vantage reads versions 1 to 2");
    EXPECT_THAT(refusal(World::load(must(Fog::create({.size = {4, 4}})).save())), HasSubstr("not a world save"));
}

TEST(Saves, AForgedOneIsRefusedOrElseIsAWorldThatRuns) {
    const SaveBytes save = world_of_everything().save();
    int refused = 0;
    int accepted = 0;
    for (std::size_t i = 20; i + 8 < save.size(); ++i) {
        constexpr int greatest_number = 0;
        for (const int change : {0x01, 0x02, 0x80, greatest_number}) {
            SaveBytes forged = save;
            forged[i] ^= static_cast<std::byte>(change);
            if (change == greatest_number) std::ranges::fill(std::span{forged}.subspan(i, 4), std::byte{0xFF});
            Result<LoadedWorld> loaded = World::load(resealed(forged));
            if (!loaded) {
                ++refused;
                continue;
            }
            ++accepted;
            World& world = loaded->world;
            must(world.connect(red));
            for (const Sighting& sighting : must(world.view(red))->sightings)
                EXPECT_LE(sighting.state.kind, EntityKind::projectile);
            must(world.spawn({.state = {world.grid().centre_of({0, 0}), red}, .senses = {.sight = 200}}));
            world.step();
            EXPECT_TRUE(World::load(world.save())) << "offset " << i;
            must(world.reset_exploration(red));
            EXPECT_TRUE(World::load(world.save())) << "offset " << i;
        }
    }
    EXPECT_GT(refused, 500);
    EXPECT_GT(accepted, 500);
}

TEST(Tags, AreSavedAndHashedButChangeNoView) {
    Scene plain{"r.bB..T.g"};
    Scene tagged{"r.bB..T.g"};
    for (const char name : {'r', 'b', 'B', 'T', 'g'}) {
        plain.world.step();
        tagged.edit(name, [&](EntityDef& def) { def.tag = 0xFEDCBA9876543200 + name; });
        for (const PlayerId player : {red, blue, green}) EXPECT_EQ(tagged.view(player), plain.view(player));
        EXPECT_NE(tagged.world.hash(), plain.world.hash());
    }
    const World loaded = must(World::load(tagged.world.save())).world;
    EXPECT_EQ(must(loaded.entity(tagged['B'])).tag, 0xFEDCBA9876543242);
}

TEST(Hash, IgnoresTheObserverWhichOnePeerMayHaveAlone) {
    const Scene here{"r.B"};
    Scene there{"r.B"};
    must(there.world.connect(observer));
    must(there.world.set_player_value(observer, 1));
    EXPECT_EQ(here.world.hash(), there.world.hash());
    EXPECT_TRUE(must(World::load(there.world.save())).world.is_connected(observer));
}

TEST(Saves, LeaveOutUntouchedGround) {
    World world = must(World::create({.grid = {{max_grid_side, max_grid_side}}}));
    for (PlayerId player = 0; player < max_players; ++player) {
        for (const int at : {player, max_grid_side - 1 - player})
            must(world.spawn({{{at, at}, player}, {.sight = 20}}));
        must(world.connect(player));
    }
    const SaveBytes save = world.save();
    EXPECT_LT(save.size(), 512U << 10);
    EXPECT_EQ(*must(must(World::load(save)).world.view(63)), *must(world.view(63)));
}

TEST(QuickHash, ShowsEachKindOfChangeAndForgetsOneThatIsUndone) {
    World world = world_of_everything();
    const EntityId scout = world.entity_ids().front();
    std::set hashes{world.quick_hash()};
    const auto expect_new = [&](const auto& outcome) {
        must(outcome);
        EXPECT_TRUE(hashes.insert(world.quick_hash()).second) << hashes.size();
        EXPECT_EQ(must(World::load(world.save())).world.quick_hash(), world.quick_hash());
    };
    const EntityId unit = must(world.spawn({.state = {{0, 6}}}));
    expect_new(Result<>{});
    const std::uint64_t before = world.quick_hash();
    expect_new(world.move(unit, {0, 6, 1}));
    expect_new(world.set_level({0, 0}, 1));
    must(world.move(unit, {0, 6}));
    must(world.set_level({0, 0}, 0));
    EXPECT_EQ(world.quick_hash(), before);

    expect_new(world.set_body(unit, {.cloak = 1}));
    expect_new(world.set_field(unit, 0, "a"));
    expect_new(world.set_field(unit, 1, scout));
    expect_new(world.set_blocker({0, 0}, true));
    expect_new(world.set_heights({1, 1}, Grid<Fixed>{{1, 1}, 3}));
    expect_new(world.set_modifier(ModifierId{1}, {}));
    expect_new(world.set_volume({1, 1}, {.shape = Rect{{0, 0}, {1, 1}}}));
    expect_new(world.append_to_route(RouteId{1}, {0, 6}));
    expect_new(world.reveal(unit, red));
    expect_new(world.emit({unit}));
    expect_new(world.set_player_value(blue, 1));
    expect_new(world.reset_exploration(blue));
    expect_new(world.connect(blue));
    expect_new(world.remove(unit));
}

TEST(Hash, ShowsADesyncThatNoViewShows) {
    Scene here{"r......B"};
    Scene there{"r......B"};
    EXPECT_EQ(here.world.hash(), there.world.hash());
    must(there.world.disconnect(green));
    EXPECT_NE(here.world.hash(), there.world.hash());
    must(here.world.disconnect(green));

    here.world.step();
    there.edit('B', [](EntityDef& def) { def.state.payload[7] = 1; });
    EXPECT_NE(here.world.hash(), there.world.hash());
}

}  // namespace
}  // namespace vantage
