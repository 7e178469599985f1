#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include <vantage/sandbox.hpp>

#include "games.hpp"
#include "support/views.hpp"

namespace vantage {
namespace {

using testing::HasSubstr;

/// Players 0, 1 and 3, on ground with a wall from the south edge up to y = 300, and a closed yard at 505,505.
struct Yard {
    sandbox::Host host;

    explicit Yard(const sandbox::ScoutsDef& def = {.per_player = 1}) : host{start(def)} {}

    static sandbox::Host start(const sandbox::ScoutsDef& def) {
        Terrain terrain = flat_terrain({60, 60});
        terrain.cliffs.fill({{20, 0}, {21, 30}}, true);
        terrain.cliffs.fill(CellRect::around({50, 50}, 2), true);
        terrain.cliffs.set({50, 50}, false);
        Game game = must(Game::create(terrain, {.cell_size = 20, .players = 4, .scout = {.sight = 40, .speed = 70}}));
        game.starts = {{0, {55, 55}}, {1, {555, 55}}, {3, {55, 555}}};
        Diagnostics warnings;
        return must(sandbox::Host::create(std::move(game), def, warnings));
    }

    World& world() { return host.game().world; }
    const View& view(PlayerId player) { return *must(world().view(player)); }

    /// Where a player's unit is after each step.
    std::vector<Position> follow(PlayerId player, int steps, SightingId unit = SightingId{1}) {
        const EntityId id = must(world().entity_behind(player, unit));
        std::vector<Position> track;
        for (; steps > 0; --steps) {
            must(host.step());
            track.push_back(must(world().entity(id)).state.position);
        }
        return track;
    }
};

constexpr SightingId first_scout{1};

TEST(Host, SeatsThosePlayersWhoHaveAStartAndTheObserver) {
    const Yard yard;
    EXPECT_TRUE(std::ranges::equal(yard.host.viewers(), std::vector{0, 1, 3, observer}));
}

TEST(Host, QueuedMovesAreWalkedInTurnAndShownToTheirOwnerAlone) {
    Yard yard;
    must(yard.host.move(0, first_scout, {155, 55}));
    must(yard.host.move(0, first_scout, {155, 255}, true));
    must(yard.host.step());
    ASSERT_EQ(yard.view(0).routes.size(), 1);
    EXPECT_EQ(yard.view(0).routes[0].points, (std::vector<Position>{{155, 55}, {155, 255}}));
    EXPECT_THAT(yard.view(1).routes, testing::IsEmpty());

    const std::vector<Position> track = yard.follow(0, 60);
    EXPECT_THAT(track, testing::Contains(Position{155, 55, 10}));
    EXPECT_EQ(track.back(), (Position{155, 255, 10}));
    EXPECT_THAT(yard.view(0).routes, testing::IsEmpty());
}

TEST(Host, APlainMoveDropsTheQueueWhichHasALimit) {
    Yard yard;
    for (int i = 0; i < max_route_points; ++i) must(yard.host.move(0, first_scout, {155, 255}, true));
    EXPECT_THAT(refusal(yard.host.move(0, first_scout, {155, 255}, true)), HasSubstr("at most 64 waypoints"));
    must(yard.host.step());
    must(yard.host.move(0, first_scout, {95, 55}));
    must(yard.host.step());
    EXPECT_THAT(yard.view(0).routes, testing::IsEmpty());
    EXPECT_EQ(yard.follow(0, 60).back(), (Position{95, 55, 10}));
}

TEST(Host, AFlyerGoesStraightOverAWall) {
    Yard yard;
    must(yard.host.game().spawn({.state = {.position = {155, 55}, .owner = 0}, .body = {.is_air = true}}));
    must(yard.host.step());
    must(yard.host.move(0, SightingId{2}, {305, 55}));
    const std::vector<Position> track = yard.follow(0, 25, SightingId{2});
    EXPECT_THAT(track, testing::Each(testing::Field(&Position::y, Fixed{55})));
    EXPECT_EQ(track.back(), (Position{305, 55}));
}

TEST(Host, GroundThatOpensIsWalkedOverOnceItIsSeen) {
    Yard yard;
    yard.host.game().passability.open.fill(true);
    yard.host.scouts().resurvey(yard.host.game());
    must(yard.host.move(0, first_scout, {505, 505}));
    EXPECT_EQ(yard.follow(0, 150).back(), (Position{505, 505, 10}));
}

TEST(Host, AnOrderedScoutWalksRoundAWallWithoutAJumpAndStays) {
    Yard yard;
    Position last = yard.follow(0, 3).back();
    must(yard.host.move(0, first_scout, {305, 55}));
    const std::vector<Position> track = yard.follow(0, 150);
    for (const Position position : track) {
        ASSERT_TRUE(yard.host.game().passability.is_open_at(position));
        const Vec2 stride = position.xy() - std::exchange(last, position).xy();
        ASSERT_LT(std::hypot(stride.x, stride.y), 7.02F);
    }
    EXPECT_EQ(track[120], (Position{305, 55, 10}));
    EXPECT_EQ(track.back(), track[120]);
}

TEST(Host, AnOrderToUnseenGroundIsTakenWhateverIsThereAndGoesAsNearAsItCan) {
    for (const auto& [goal, distance] : {std::pair{Position{505, 505}, 30.0F}, {{485, 505}, 10.0F}}) {
        Yard yard;
        must(yard.host.move(0, first_scout, goal));
        const Vec2 off = yard.follow(0, 150).back().xy() - goal.xy();
        EXPECT_EQ(std::hypot(off.x, off.y), distance);
    }
}

TEST(Host, OnlyAPlayersOwnLivingUnitsTakeOrders) {
    Yard yard;
    const auto add = [&](EntityState state) {
        state.position = {65, 55};
        must(yard.world().spawn({.state = state}));
        yard.world().step();
        return std::ranges::find(yard.view(0).sightings, state, &Sighting::state)->id;
    };
    for (const SightingId id : {add({.owner = 1}), add({.owner = 0, .kind = EntityKind::building}),
                                add({.owner = 0, .is_dead = true}), SightingId{99}, SightingId::none}) {
        EXPECT_EQ(refusal(yard.host.move(0, id, {5, 5})), "you have no living unit with that id");
    }
    EXPECT_FALSE(yard.host.move(observer, first_scout, {5, 5}));
    EXPECT_THAT(refusal(yard.host.move(0, first_scout, {600, 5})), HasSubstr("from 0,0 up to 600,600"));

    const SightingId of_the_map = add({.owner = 0});
    must(yard.host.move(0, of_the_map, {105, 105}));
    EXPECT_EQ(yard.follow(0, 20, of_the_map).back(), (Position{105, 105}));
}

TEST(Host, AScoutStandsStillWhileItIsAwayAndGoesOnFromWhereItIsPutBack) {
    Yard yard;
    const EntityId id = must(yard.world().entity_behind(0, first_scout));
    const EntityDef afoot = must(yard.world().entity(id));
    std::array away{afoot, afoot, afoot};
    away[0].body.is_hidden = true;
    away[1].body.is_off_map = true;
    away[2].state.kind = EntityKind::building;
    for (EntityDef& def : away) {
        must(yard.host.move(0, first_scout, {155, 55}));
        yard.follow(0, 3);
        def.state.position = {305, 305};
        must(yard.host.game().set_entity(id, def));
        must(yard.host.move(0, first_scout, {155, 55}));
        EXPECT_THAT(yard.follow(0, 3), testing::Each(Position{305, 305}));

        must(yard.host.game().set_entity(id, {.state = {.position = {405, 305}, .owner = 0}, .senses = afoot.senses}));
        yard.world().step();
        must(yard.host.move(0, first_scout, {455, 305}));
        const std::vector<Position> track = yard.follow(0, 10);
        EXPECT_EQ(track.front().xy(), (Vec2{412, 305}));
        EXPECT_EQ(track.back().xy(), (Vec2{455, 305}));
    }
}

TEST(Host, AnEnemyDisguisedAsOnesOwnSeemsToTakeAnOrderAndStaysPut) {
    Yard yard;
    const EntityId spy = must(yard.world().spawn({.state = {.position = {65, 55}, .owner = 1}}));
    yard.world().set_hooks({.customize = [](PlayerId to, EntityId, EntityState& state) { state.owner = to % 4; }});
    yard.world().step();
    ASSERT_EQ(must(yard.world().entity_behind(0, SightingId{2})), spy);
    must(yard.host.move(0, SightingId{2}, {105, 105}));
    EXPECT_EQ(yard.follow(0, 5, SightingId{2}).back(), (Position{65, 55}));
}

TEST(Host, OneSidesOrdersWaitTheirTurnAndChangeNothingForAnother) {
    constexpr int scouts = 200;
    const auto order_all = [](Yard& yard, PlayerId player) {
        for (std::uint32_t id = 1; id <= scouts; ++id) must(yard.host.move(player, SightingId{id}, {215, 5}));
    };
    Yard busy{{.per_player = scouts}};
    Yard calm{{.per_player = scouts}};
    order_all(busy, 0);
    for (Yard* yard : {&busy, &calm}) must(yard->host.move(1, first_scout, {195, 5}));

    const auto count_moved = [&] {
        return std::ranges::count_if(busy.view(0).sightings, [](const Sighting& scout) {
            return scout.state.owner == 0 && scout.state.position.xy() != Vec2{55, 55};
        });
    };
    for (int step = 0; step < 60; ++step) {
        must(busy.host.step());
        must(calm.host.step());
        if (step == 0) {
            EXPECT_GT(count_moved(), 0);
            EXPECT_LT(count_moved(), scouts / 2);
        }
        for (const EntityId id : calm.world().entity_ids()) {
            const EntityState state = must(calm.world().entity(id)).state;
            ASSERT_TRUE(state.owner == 0 || state == must(busy.world().entity(id)).state);
        }
    }
    EXPECT_EQ(count_moved(), scouts);
}

TEST(Host, TheMatchGoesOnWithoutAScoutThatWasRemoved) {
    Yard yard;
    must(yard.host.move(0, first_scout, {305, 55}));
    must(yard.world().remove(must(yard.world().entity_behind(0, first_scout))));
    EXPECT_EQ(yard.follow(1, 20), Yard{}.follow(1, 20));
}

TEST(Host, ADeadScoutLiesWhereItFell) {
    Yard yard;
    const Position fell = yard.follow(0, 3).back();
    const EntityId scout = must(yard.world().entity_behind(0, first_scout));
    EntityState state = must(yard.world().entity(scout)).state;
    state.is_dead = true;
    must(yard.world().set_state(scout, state));
    EXPECT_EQ(yard.follow(0, 5), std::vector(5, fell));
}

TEST(Host, WithoutASeedNoTwoMatchesAreAlike) {
    EXPECT_EQ(Yard{}.follow(0, 200), Yard{}.follow(0, 200));
    const sandbox::ScoutsDef secret{.seed = std::nullopt, .per_player = 1};
    EXPECT_NE(Yard{secret}.follow(0, 400), Yard{secret}.follow(0, 400));
}

TEST(Host, APingGoesToItsSenderToThoseWhomTheSenderRegardsAsAlliesAndToTheObserver) {
    Yard yard;
    must(yard.world().set_relation(0, 1, Relation::allied));
    must(yard.world().set_relation(3, 0, Relation::allied));
    must(yard.host.step());
    must(yard.host.ping(0, {400, 400}, 2));
    for (const PlayerId player : {0, 1, observer}) {
        EXPECT_THAT(yard.view(player).pings, testing::ElementsAre(Ping{1, {400, 400}, 0, 2}));
    }
    EXPECT_THAT(yard.view(3).pings, testing::IsEmpty());
    EXPECT_FALSE(yard.host.ping(observer, {400, 400}, 0));
}

TEST(Host, APlayerCanHaveOnlySoManyPingsShowing) {
    Yard yard;
    for (std::size_t i = 0; i < sandbox::Host::pings_per_player; ++i) must(yard.host.ping(0, {}, 0));
    yard.follow(0, sandbox::Host::ping_steps);
    EXPECT_EQ(yard.view(0).pings.size(), 8);
    EXPECT_THAT(refusal(yard.host.ping(0, {}, 0)), HasSubstr("8 pings showing"));
    must(yard.host.ping(1, {}, 0));
    must(yard.host.step());
    must(yard.host.ping(0, {}, 0));
    EXPECT_EQ(yard.view(0).pings.size(), 1);
}

TEST(MapHash, FollowsWhatIsPlayedAndNotWhatItIsCalled) {
    const Map map{.terrain = flat_terrain({4, 4}), .starts = {{{5, 5}}}, .spawns = {{.type = "tree"}}};
    const auto hash_after = [&](const std::function<void(Map&)>& change) {
        Map changed = map;
        change(changed);
        return sandbox::hash_of(changed);
    };
    const std::uint64_t hash = sandbox::hash_of(map);
    EXPECT_EQ(hash, hash_after([](Map& m) { m.name = m.source.format = "other"; }));
    EXPECT_EQ(hash, hash_after([](Map& m) { m.terrain.water_color = {}; }));
    EXPECT_NE(hash, hash_after([](Map& m) { ++m.terrain.heights.samples[{4, 4}]; }));
    EXPECT_NE(hash, hash_after([](Map& m) { m.terrain.cliffs.set({1, 2}); }));
    EXPECT_NE(hash, hash_after([](Map& m) { m.terrain.waters = {pool({{0, 0}, {9, 9}}, 20)}; }));
    EXPECT_NE(hash, hash_after([](Map& m) { m.starts[0].position.y = 6; }));
    EXPECT_NE(hash, hash_after([](Map& m) { m.spawns[0].type = "rock"; }));
    EXPECT_NE(hash, hash_after([](Map& m) { m.spawns[0].properties = {{"owner", "red"}}; }));

    const auto with_volume = [&](float x, const Attributes& attributes) {
        return hash_after([&](Map& m) { m.volumes = {{.shape = Rect{{x, 0}, {30, 9}}, .attributes = attributes}}; });
    };
    EXPECT_EQ(hash, with_volume(0, {{"echo", "1"}}));
    EXPECT_NE(with_volume(0, {{"walkable", "false"}}), with_volume(10, {{"walkable", "false"}}));
}

}  // namespace
}  // namespace vantage
