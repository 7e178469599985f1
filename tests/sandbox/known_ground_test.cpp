#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include <vantage/games/generic.hpp>
#include <vantage/sandbox.hpp>

#include "games.hpp"
#include "support/views.hpp"

namespace vantage {
namespace {

constexpr SightingId the_scout{1};
constexpr Position beyond_the_wood{755, 65};

/// A row of trees at x = 405 runs from the south edge of a meadow to y = 485. Player 0 has one scout in the south-west,
/// which sees 100 far. Each tree closes a square of 50 units, so neighbours overlap.
struct Wood {
    Map map;
    sandbox::Host host;
    Position last = position();

    explicit Wood(Fixed sight = 100, Map planted = plant_row()) : map{std::move(planted)}, host{start(map, sight)} {}

    static Map plant_row() {
        Map planted{.terrain = flat_terrain({80, 60})};
        for (int y = 5; y <= 485; y += 30) planted.spawns.push_back({"tree", {405, static_cast<float>(y)}});
        return planted;
    }

    static sandbox::Host start(const Map& map, Fixed sight) {
        Diagnostics warnings;
        Game game = must(generic::start_game(map, {}, warnings));
        game.starts = {{0, {55, 65}}};
        game.scout.sight = sight;
        return must(sandbox::Host::create(std::move(game), {.per_player = 1}, warnings));
    }

    Game& game() { return host.game(); }
    const View& view() { return *must(game().world.view(0)); }
    Position position() {
        return must(game().world.entity(must(game().world.entity_behind(0, the_scout)))).state.position;
    }

    EntityId tree_at(int y) { return game().world.entity_ids()[(y - 5) / 30]; }

    void fell(EntityId tree) {
        must(game().kill(tree));
        host.scouts().resurvey(game());
    }

    /// Opens a way straight to beyond_the_wood.
    void fell_gap() {
        for (const int y : {35, 65, 95}) fell(tree_at(y));
    }

    EntityId plant(Position at) {
        const EntityDef tree{.state = {.position = at, .kind = EntityKind::scenery}};
        const EntityId id = must(game().spawn(tree));
        host.scouts().resurvey(game());
        return id;
    }

    /// Shows the player a place for two steps.
    void reveal(Position at, Fixed radius) {
        must(game().world.add_modifier({.player = 0, .area = Circle{at, radius}, .steps = 2}));
        step();
    }

    /// It also checks that the scout neither jumps nor stands on closed ground.
    void step() {
        must(host.step());
        const Vec2 stride = position().xy() - std::exchange(last, position()).xy();
        EXPECT_LT(std::hypot(stride.x, stride.y), 9.03F);
        EXPECT_TRUE(game().passability.is_open_at(last));
    }

    /// Returns how far north the scout went on its way.
    Fixed walk_to(Position goal) {
        must(host.move(0, the_scout, goal));
        Fixed furthest = 0;
        for (int i = 0; i < 300; ++i) {
            step();
            furthest = std::max(furthest, last.y);
        }
        EXPECT_EQ(last.xy(), goal.xy());
        return furthest;
    }
};

/// Steps both until the first one's player sees a cell of the area, and returns how many steps that took.
int expect_equal_views_until_seen(Wood& changed, Wood& twin, Rect area, int most_steps) {
    const GridFrame& fog = changed.view().grid;
    const auto cell_at = [&](Vec2 point) { return fog.cell_at(must(Position::from_floats({point.x, point.y}))); };
    const Cell last = cell_at(area.max);
    for (int steps = 0; steps < most_steps; ++steps) {
        changed.step();
        twin.step();
        if (changed.view().visible.any({cell_at(area.min), {last.x + 1, last.y + 1}})) return steps;
        if (changed.view() == twin.view()) continue;
        ADD_FAILURE() << "the views differ after " << steps << " steps";
        return steps;
    }
    return most_steps;
}

constexpr Rect the_gap{{405, 35}, {405, 95}};

TEST(KnownGround, OfNewScoutsHasWhatTheirSideSawEarlier) {
    Diagnostics warnings;
    Game game = must(generic::start_game({.terrain = flat_terrain({80, 60})}, {}, warnings));
    game.starts = {{0, {55, 65}}};
    game.scout.sight = 30;
    for (int y = 0; y < 50; ++y) game.set_bare_ground({40, y}, false);
    must(game.world.add_modifier({.area = Circle{{400, 300}, 900}, .steps = 1}));
    look(game);
    look(game);

    sandbox::Host host = must(sandbox::Host::create(std::move(game), {.per_player = 1}, warnings));
    must(host.step());
    must(host.move(0, the_scout, beyond_the_wood));
    for (int step = 0; step < 20; ++step) must(host.step());
    EXPECT_GT(must(host.game().world.view(0))->find(the_scout)->state.position.y, 130);  // It heads for the gap.
}

TEST(KnownGround, AnOrderedUnitWalksRoundTreesThatWereFelledUnderFog) {
    Wood felled{40};
    Wood intact{40};
    felled.fell_gap();
    for (Wood* wood : {&felled, &intact}) {
        must(wood->host.move(0, the_scout, {55, 305}));
        must(wood->host.move(0, the_scout, {755, 305}, true));
        must(wood->host.move(0, the_scout, {755, 5}, true));
        must(wood->host.move(0, the_scout, {55, 205}, true));
    }
    EXPECT_EQ(expect_equal_views_until_seen(felled, intact, the_gap, 400), 400);
    EXPECT_EQ(felled.last.xy(), (Vec2{55, 205}));
}

TEST(KnownGround, WanderingScoutsKnowNothingOfAGapThatWasOpenedUnderFog) {
    Wood felled;
    Wood intact;
    felled.fell_gap();
    EXPECT_GT(expect_equal_views_until_seen(felled, intact, the_gap, 1000), 40);
}

TEST(KnownGround, AUnitTakesAGapOnceItsPlayerHasSeenIt) {
    Wood unseen{40};
    unseen.fell_gap();
    unseen.walk_to({55, 305});
    EXPECT_GT(unseen.walk_to({755, 205}), Fixed{500});

    Wood seen{40};
    seen.fell_gap();
    seen.walk_to({55, 305});
    must(seen.host.move(0, the_scout, {755, 205}));
    seen.step();
    seen.reveal({405, 65}, 80);
    for (int i = 0; i < 150; ++i) {
        seen.step();
        ASSERT_LT(seen.last.y, Fixed{350});
    }
    EXPECT_EQ(seen.last.xy(), (Vec2{755, 205}));
}

TEST(KnownGround, GroundInSightTellsNothingOfAnUnseenTreeThatClosesIt) {
    Wood felled{0};
    Wood intact{0};
    felled.fell(felled.tree_at(65));
    for (Wood* wood : {&felled, &intact}) {
        // The cell at 385,65 is under that tree alone. Its fog cell is shown, and the tree's is not.
        must(wood->game().world.add_modifier({.player = 0, .area = Box{{380, 60}, {400, 80}}}));
        must(wood->host.move(0, the_scout, {385, 65}));
    }
    ASSERT_TRUE(felled.game().passability.is_open_at({385, 65}));
    EXPECT_EQ(expect_equal_views_until_seen(felled, intact, {{405, 65}, {405, 65}}, 60), 60);
    EXPECT_EQ(felled.last.xy(), (Vec2{375, 65}));
}

TEST(KnownGround, ATreeFelledInSightTellsNothingOfItsUnseenNeighbour) {
    Wood both{0};
    Wood one{0};
    both.fell(both.tree_at(95));
    for (Wood* wood : {&both, &one}) {
        must(wood->game().world.add_modifier({.player = 0, .area = Box{{380, 60}, {420, 80}}}));
        wood->fell(wood->tree_at(65));
        must(wood->host.move(0, the_scout, {405, 75}));
    }
    EXPECT_EQ(expect_equal_views_until_seen(both, one, {{405, 95}, {405, 95}}, 80), 80);
    EXPECT_EQ(both.last.xy(), (Vec2{405, 65}));
}

TEST(KnownGround, ATreeThatVanishesIsAvoidedUntilItsPlaceIsSeenAndUndergrowthHidesThat) {
    for (const bool is_concealed : {false, true}) {
        Map map = Wood::plant_row();
        if (is_concealed) {
            map.volumes.push_back({.shape = Rect{{400, 0}, {410, 120}}, .attributes = {{"conceals", "true"}}});
        }
        Wood wood{0, map};
        const std::vector gap{wood.tree_at(35), wood.tree_at(65), wood.tree_at(95)};
        wood.fell_gap();
        for (const EntityId tree : gap) must(wood.game().world.remove(tree));
        wood.step();
        wood.reveal({405, 65}, 80);
        EXPECT_EQ(wood.walk_to(beyond_the_wood) > 500, is_concealed);
    }
}

TEST(KnownGround, TreesPlantedUnderFogAreNoObstacleUntilTheyAreSeen) {
    Wood planted;
    Wood bare;
    for (int y = 5; y <= 245; y += 30) planted.plant({305, y});
    for (Wood* wood : {&planted, &bare}) must(wood->host.move(0, the_scout, {365, 65}));
    const int steps = expect_equal_views_until_seen(planted, bare, {{305, 5}, {305, 245}}, 100);
    EXPECT_THAT(steps, testing::AllOf(testing::Gt(10), testing::Lt(20)));

    // It turns aside at once, long before it would touch a tree.
    Fixed swerve = 0;
    for (int i = 0; i < 150; ++i) {
        planted.step();
        if (planted.last.x < 280)
            swerve = std::max(swerve, Fixed::from_raw(std::abs(planted.last.y.raw() - Fixed{65}.raw())));
    }
    EXPECT_GT(swerve, Fixed{10});
    EXPECT_EQ(planted.last.xy(), (Vec2{365, 65}));
}

TEST(KnownGround, ABlindUnitStopsAtWhatIsReallyThereAndFindsAWayRound) {
    Wood wood{0};
    wood.plant({205, 65});
    wood.game().passability.open.fill({{30, 0}, {31, 12}}, false);  // This wall is no entity, and nobody is told.
    EXPECT_GT(wood.walk_to({365, 65}), Fixed{120});
}

TEST(KnownGround, AUnitTurnsBackFromACellThatClosesAsItStridesIn) {
    Wood wood{0};
    must(wood.host.move(0, the_scout, {205, 65}));
    for (int i = 0; i < 7; ++i) wood.step();
    ASSERT_EQ(wood.last.xy(), (Vec2{118, 65}));
    wood.game().passability.open.set({12, 6}, false);
    for (int i = 0; i < 30; ++i) wood.step();
    EXPECT_EQ(wood.last.xy(), (Vec2{205, 65}));
}

TEST(KnownGround, GroundThatOpensWithoutAnEntityIsKnownOnceItIsInSight) {
    const auto walled = [](Wood& wood) {
        wood.game().passability.open.fill({{20, 0}, {21, 50}}, false);
        wood.walk_to({55, 65});
        wood.reveal({205, 250}, 300);
        wood.walk_to({55, 65});
    };
    Wood opened{0};
    Wood shut{0};
    walled(opened);
    walled(shut);
    opened.game().passability.open.fill({{20, 4}, {21, 9}}, true);
    for (Wood* wood : {&opened, &shut}) must(wood->host.move(0, the_scout, {305, 65}));
    EXPECT_EQ(expect_equal_views_until_seen(opened, shut, {{205, 45}, {205, 85}}, 200), 200);

    opened.reveal({205, 65}, 60);
    EXPECT_EQ(opened.walk_to({55, 65}), Fixed{65});
}

TEST(KnownGround, APlayersUnitsMoveAlikeInTwinMatchesForAsLongAsItsViewsAreEqual) {
    const Map map = sandbox::built_in_map(1);
    const auto own_units = [](const View& view) {
        std::vector<Sighting> own = view.sightings;
        std::erase_if(own, [](const Sighting& sighting) { return sighting.state.owner != 0; });
        return own;
    };
    int steps_compared = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const auto start = [&] {
            Diagnostics warnings;
            return must(sandbox::Host::create(must(generic::start_game(map, {}, warnings)), {.seed = seed}, warnings));
        };
        sandbox::Host felled = start();
        sandbox::Host intact = start();

        // Every tree on the far side of the map falls.
        Game& game = felled.game();
        EntityId last_tree;
        for (const EntityId id : game.world.entity_ids()) {
            const EntityState state = must(game.world.entity(id)).state;
            const Vec2 away = state.position.xy() - game.starts[0].xy();
            if (state.kind != EntityKind::scenery || std::hypot(away.x, away.y) < 1600) continue;
            must(game.world.kill(last_tree = id));
        }
        must(game.kill(last_tree));

        const View& view = *must(game.world.view(0));
        const View& twin_view = *must(intact.game().world.view(0));
        for (int step = 0; step < 600 && view == twin_view; ++step, ++steps_compared) {
            must(felled.step());
            must(intact.step());
            ASSERT_EQ(own_units(view), own_units(twin_view)) << "seed " << seed << ", step " << step;
        }
    }
    EXPECT_GT(steps_compared, 400);
}

}  // namespace
}  // namespace vantage
