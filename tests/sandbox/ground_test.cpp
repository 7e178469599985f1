#include <vantage/games/generic.hpp>
#include <vantage/wire.hpp>

#include "games.hpp"

namespace vantage {
namespace {

/// One tree of the map's own, far from player 0's lookout.
struct Grove {
    static constexpr Position tree_place{405, 305};

    Game game = start();
    EntityId tree = game.world.entity_ids().front();
    EntityId lookout = must(game.spawn({.state = {.position = {55, 55}, .owner = 0}, .senses = {.sight = 100}}));

    static Game start() {
        Map map{.terrain = flat_terrain({80, 60})};
        map.spawns.push_back({"tree", {405, 305}});
        Diagnostics warnings;
        return must(generic::start_game(map, {}, warnings));
    }

    /// A client that joins only now, with a game of its own, must know just the same.
    Passability known() {
        const View& view = look(game);
        wire::Encoder encoder = must(wire::Encoder::create());
        wire::Decoder client;
        for (const wire::Packet packet : must(encoder.encode(view))) must(client.receive(packet));
        Passability ground = game.ground_known_to(view);
        EXPECT_EQ(start().ground_known_to(client.view()), ground);
        return ground;
    }

    void visit(Position place) {
        must(game.move(lookout, place - Position{60, 0}));
        look(game);
        must(game.move(lookout, {55, 55}));
    }
};

TEST(GroundKnownToAPlayer, HasTheMapsOwnObjectsUntilTheyAreSeenToBeGone) {
    for (const bool leaves_a_stump : {false, true}) {
        Grove grove;
        const Passability at_start = grove.game.passability;
        must(leaves_a_stump ? grove.game.kill(grove.tree) : grove.game.remove(grove.tree));
        EXPECT_TRUE(grove.game.passability.is_open_at(Grove::tree_place));
        EXPECT_EQ(grove.known(), at_start);
        grove.visit(Grove::tree_place);
        EXPECT_EQ(grove.known(), grove.game.passability);
    }
}

TEST(GroundKnownToAPlayer, KeepsTheMapsObjectsOnGroundThatIsExploredWithoutBeingSeen) {
    Grove grove;
    grove.game.world.set_mask_enabled(false);
    EXPECT_FALSE(grove.known().is_open_at(Grove::tree_place));
    must(grove.game.remove(grove.tree));
    EXPECT_FALSE(grove.known().is_open_at(Grove::tree_place));
}

TEST(GroundKnownToAPlayer, KeepsWhatWasSeenWhenTheGroundIsShroudedButNotAfterAReset) {
    Grove grove;
    must(grove.game.remove(grove.tree));
    grove.visit(Grove::tree_place);
    must(grove.game.world.add_modifier({.area = Circle{Grove::tree_place, 200}, .state = FogState::unexplored}));
    EXPECT_TRUE(grove.known().is_open_at(Grove::tree_place));
    must(grove.game.world.reset_exploration(0));
    EXPECT_FALSE(grove.known().is_open_at(Grove::tree_place));
}

TEST(GroundKnownToAPlayer, DoesNotTellWhatBecameOfAnObjectOutOfSight) {
    const auto view_after = [](auto change) {
        Grove grove;
        EntityDef def = must(grove.game.world.entity(grove.tree));
        change(grove, def);
        look(grove.game);
        grove.visit(Grove::tree_place);
        return look(grove.game);
    };
    const auto leave = [](Grove& /*grove*/, EntityDef& /*def*/) {};
    const auto fell = [](Grove& grove, EntityDef& /*def*/) { must(grove.game.remove(grove.tree)); };
    const auto replant = [&](Grove& grove, EntityDef& def) {
        fell(grove, def);
        must(grove.game.spawn(def));
    };
    const auto cloak = [](Grove& grove, EntityDef& def) {
        def.body.is_invisible = true;
        def.body.blocks_sight = false;
        must(grove.game.set_entity(grove.tree, def));
    };
    EXPECT_EQ(view_after(replant).ground_facts, view_after(leave).ground_facts);
    EXPECT_EQ(view_after(cloak), view_after(fell));
}

TEST(GroundKnownToAPlayer, HasNoGapsOnAClientThatStillWaitsForItsSightings) {
    Map map{.terrain = flat_terrain({80, 60})};
    for (int x = 5; x < 800; x += 60) map.spawns.push_back({"tree", {static_cast<float>(x), 305}});
    Diagnostics warnings;
    const Game of_client = must(generic::start_game(map, {}, warnings));
    Game game = of_client;
    must(game.remove(game.world.entity_ids()[4]));
    must(game.world.add_modifier({.area = Circle{{400, 300}, 900}}));
    const View& view = look(game);

    wire::Encoder encoder = must(wire::Encoder::create({.max_updates = 2}));
    wire::Decoder client;
    int waits = 0;
    for (;; ++waits) {
        for (const wire::Packet packet : must(encoder.encode(view))) must(client.receive(packet));
        encoder.acknowledge_all();
        if (client.backlog() == 0) break;
        EXPECT_EQ(of_client.ground_known_to(client.view()), of_client.passability);
    }
    EXPECT_EQ(waits, 6);
    EXPECT_EQ(of_client.ground_known_to(client.view()), game.passability);
}

TEST(GroundKnownToAPlayer, CanBeWiderThanAnyFogGrid) {
    Diagnostics warnings;
    Game game = must(generic::start_game({.terrain = flat_terrain({5000, 4})}, {}, warnings));
    Game fresh = game;
    constexpr Cell far{4500, 2};
    ASSERT_TRUE(game.passability.open.test(far));
    game.set_bare_ground(far, false);
    must(game.world.add_modifier({.area = Circle{game.passability.grid.centre_of(far), 60}}));
    EXPECT_EQ(fresh.ground_known_to(look(game)), game.passability);
    must(fresh.restore(game.save()));
    EXPECT_EQ(fresh.passability, game.passability);
}

TEST(GroundKnownToAPlayer, IsTheTruthForTheObserver) {
    Grove grove;
    look(grove.game);
    must(grove.game.remove(grove.tree));
    grove.game.set_bare_ground({0, 0}, false);
    must(grove.game.world.connect(observer));
    EXPECT_EQ(grove.game.ground_known_to(*must(grove.game.world.view(observer))), grove.game.passability);
}

TEST(Ground, GoesBackWithASaveOfTheWorldAlone) {
    Grove grove;
    grove.game.set_bare_ground({3, 4}, false);
    const Passability saved = grove.game.passability;
    const std::vector<std::byte> bytes = grove.game.world.save();
    grove.game.set_bare_ground({3, 4}, true);
    grove.game.set_bare_ground({5, 6}, false);
    must(grove.game.restore(bytes));
    EXPECT_EQ(grove.game.passability, saved);
    EXPECT_EQ(grove.game.world.save(), bytes);
}

TEST(GroundKnownToAPlayer, IsTheSameInAFreshGameThatRestoresASave) {
    for (const bool has_looked : {false, true}) {
        Grove grove;
        look(grove.game);
        must(grove.game.remove(grove.tree));
        grove.game.set_bare_ground(grove.game.passability.grid.cell_at(Grove::tree_place - Position{50, 0}), false);
        if (has_looked) grove.visit(Grove::tree_place);
        Grove fresh;
        must(fresh.game.restore(grove.game.save()));
        EXPECT_EQ(fresh.game.passability, grove.game.passability);
        EXPECT_EQ(fresh.known(), grove.known());
        EXPECT_EQ(fresh.known() == fresh.game.passability, has_looked);
    }
}

TEST(GroundKnownToAPlayer, SurvivesAReleaseThatSpawnsTheMapsObjectsInAnotherOrder) {
    const auto start_with = [](Vec3 first, Vec3 second) {
        Map map{.terrain = flat_terrain({80, 60})};
        map.spawns = {{"tree", first}, {"tree", second}};
        Diagnostics warnings;
        return must(generic::start_game(map, {}, warnings));
    };
    Game saved = start_with({105, 105}, {605, 405});
    const std::vector<EntityId> trees = saved.world.entity_ids();
    must(saved.remove(trees[0]));
    must(saved.world.add_modifier({.player = 0, .area = Circle{{105, 105}, 60}, .steps = 1}));
    look(saved);

    Game later = start_with({605, 405}, {105, 105});
    must(later.restore(saved.save()));
    look(later);
    const Passability known = later.ground_known_to(look(later));
    EXPECT_TRUE(known.is_open_at({105, 105}));
    EXPECT_FALSE(known.is_open_at({605, 405}));

    // The game follows the other tree under the id that the save gave it.
    must(later.remove(trees[1]));
    EXPECT_FALSE(later.ground_known_to(look(later)).is_open_at({605, 405}));
    must(later.world.add_modifier({.player = 0, .area = Circle{{605, 405}, 60}, .steps = 1}));
    look(later);
    look(later);
    EXPECT_TRUE(later.ground_known_to(look(later)).is_open_at({605, 405}));
}

TEST(GroundKnownToAPlayer, LearnsNothingWhileARestoredGameLacksItsHooks) {
    Grove grove;
    grove.game.world.set_hooks({.customize = [](PlayerId, EntityId, EntityState& state) { state.health = 1; }});
    const View before = look(grove.game);
    constexpr Position in_sight{75, 55};
    grove.game.set_bare_ground(grove.game.passability.grid.cell_at(in_sight), false);
    must(grove.game.restore(grove.game.save()));
    grove.game.step();
    ASSERT_FALSE(grove.game.world.view(0));
    EXPECT_TRUE(grove.game.ground_known_to(before).is_open_at(in_sight));

    grove.game.world.set_hooks({});
    EXPECT_FALSE(grove.known().is_open_at(in_sight));
}

TEST(Ground, FollowsAFixtureThatMovesFromWhereItClosedNothing) {
    struct Rules : GameRules {
        Footprint footprint_of(const Game& game, const EntityState& state) const override {
            if (state.position.z > 10) return {};
            return Footprint::filled(CellRect::around(game.passability.grid.cell_at(state.position), 0));
        }
    };
    Grove grove;
    grove.game.rules = std::make_shared<Rules>();
    const EntityId id = must(grove.game.spawn({.state = {.position = {105, 105, 50}, .kind = EntityKind::building}}));
    must(grove.game.move(id, {105, 105}));
    EXPECT_FALSE(grove.game.passability.is_open_at({105, 105}));
}

TEST(GroundKnownToAPlayer, HasWhatWasBuiltOnlyAsItWasLastSeen) {
    Grove grove;
    constexpr Position place{605, 405};
    const EntityId planted = must(grove.game.spawn({.state = {.position = place, .kind = EntityKind::scenery}}));
    EXPECT_TRUE(grove.known().is_open_at(place));
    grove.visit(place);
    EXPECT_FALSE(grove.known().is_open_at(place));
    must(grove.game.remove(planted));
    EXPECT_FALSE(grove.known().is_open_at(place));
    grove.visit(place);
    EXPECT_TRUE(grove.known().is_open_at(place));
}

TEST(GroundKnownToAPlayer, HasAChangeToTheBareGroundOnceItIsSeenAndASaveKeepsThat) {
    Grove grove;
    constexpr Position place{605, 405};
    const Cell cell = grove.game.passability.grid.cell_at(place);
    grove.game.set_bare_ground(cell, false);
    EXPECT_FALSE(grove.game.passability.is_open_at(place));
    EXPECT_TRUE(grove.known().is_open_at(place));

    const std::vector<std::byte> unseen = grove.game.save();
    grove.visit(place);
    EXPECT_FALSE(grove.known().is_open_at(place));
    must(grove.game.restore(unseen));
    EXPECT_TRUE(grove.known().is_open_at(place));
}

TEST(GroundKnownToAPlayer, LacksAnEditToThePassabilityUntilItIsNoticedAndSeen) {
    Grove grove;
    look(grove.game);
    constexpr Position in_sight{75, 55};
    grove.game.passability.open.set(grove.game.passability.grid.cell_at(in_sight), false);
    EXPECT_TRUE(grove.known().is_open_at(in_sight));
    grove.game.notice_ground();
    EXPECT_FALSE(grove.known().is_open_at(in_sight));
}

TEST(DiscShapeOfAWorld, ChangesSightButNotDetectionAndIsSaved) {
    World world = must(World::create({.grid = {{40, 40}}, .players = 2}));
    world.set_disc_shape(DiscShape::midpoint);
    must(world.spawn({.state = {.position = {20, 20}, .owner = 0}, .senses = {.sight = 10, .detection = 10}}));
    must(world.spawn({.state = {.position = {30, 22}, .owner = 1}, .body = {.is_invisible = true}}));
    World loaded = must(World::load(world.save())).world;
    must(loaded.connect(0));
    const View& view = *must(loaded.view(0));
    EXPECT_EQ(view.visible.count(), 349);
    EXPECT_TRUE(view.visible.test({30, 22}));
    EXPECT_EQ(view.sightings.size(), 1);
}

}  // namespace
}  // namespace vantage
