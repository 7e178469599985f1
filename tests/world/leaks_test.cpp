#include <functional>

#include "scene.hpp"

// Each of these hidden facts could once be read from a view. The twin worlds look for more.

namespace vantage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Red's view after it has looked away from a building, something has happened, and it has looked again.
View view_on_return(const std::function<void(Scene&)>& meanwhile) {
    Scene scene{"B.r......"};
    scene.move('r', 8);
    meanwhile(scene);
    scene.move('r', 2);
    return scene.view(red);
}

void rebuild(Scene& scene, const auto& change) {
    EntityDef def = must(scene.world.entity(scene['B']));
    change(def);
    scene.remove('B');
    scene.add('B', def);
}

TEST(Recognition, ABuildingReplacedOrResizedOutOfSightKeepsItsId) {
    const View untouched = view_on_return([](Scene& /*scene*/) {});
    EXPECT_EQ(untouched.sightings.front().id, SightingId{1});
    EXPECT_EQ(view_on_return([](Scene& scene) { rebuild(scene, [](EntityDef& /*def*/) {}); }), untouched);
    EXPECT_EQ(view_on_return([](Scene& scene) { scene.edit('B', [](EntityDef& def) { def.body.width = 3; }); }),
              untouched);
}

TEST(Recognition, OneOfAnotherTypeOrPlaceIsNewWhetherOrNotItIsTheSameEntity) {
    const std::array<std::function<void(EntityDef&)>, 2> changes{[](EntityDef& def) { def.state.type = 9; },
                                                                 [](EntityDef& def) { def.state.position.z = 1; }};
    for (const auto& change : changes) {
        const View changed = view_on_return([&](Scene& scene) { scene.edit('B', change); });
        EXPECT_EQ(changed.sightings.front().id, SightingId{3});
        EXPECT_EQ(view_on_return([&](Scene& scene) { rebuild(scene, change); }), changed);
    }
}

TEST(Recognition, TheEntityThatLeftAMemoryHasNoBetterClaimToItThanAStranger) {
    const auto view_with = [](int old_health, int new_health) {
        return view_on_return([&](Scene& scene) {
            EntityDef def = must(scene.world.entity(scene['B']));
            def.state.health = new_health;
            scene.add('N', def);
            scene.edit('B', [&](EntityDef& old) { old.state.health = old_health; });
        });
    };
    EXPECT_EQ(view_with(1, 2), view_with(2, 1));
    EXPECT_EQ(view_with(0, 2), view_with(2, 0));
}

TEST(Recognition, TellsTheHostWhichEntityNowStandsBehindTheSighting) {
    Scene scene{"B.r......"};
    scene.move('r', 8);
    rebuild(scene, [](EntityDef& /*def*/) {});
    scene.move('r', 2);
    EXPECT_EQ(*must(scene.world.events(red)), (ViewEvents{.replaced = {{SightingId{1}, scene['B']}}}));
    EXPECT_EQ(must(scene.world.entity_behind(red, SightingId{1})), scene['B']);
}

TEST(Leaks, WhatBecomesOfACapturedBuildingIsHiddenFromAnOwnerWhoWasAway) {
    const auto view_after = [](bool is_razed) {
        Scene scene{"R.......r"};
        must(scene.world.disconnect(red));
        scene.edit('R', [](EntityDef& def) { def.state.owner = blue; });
        if (is_razed) scene.remove('R');
        must(scene.world.connect(red));
        return scene.view(red);
    };
    EXPECT_EQ(view_after(true), view_after(false));
}

TEST(Leaks, AfterAResetAPlayerKnowsThatItsLandmarkWasRazedButNotThatItsCaptorsWas) {
    for (const bool is_captured : {false, true}) {
        Scene scene{"r........"};
        scene.add('M', {.state = {.position = {8, 0}, .owner = red, .kind = EntityKind::building},
                        .is_known_from_start = true});
        if (is_captured) scene.edit('M', [](EntityDef& def) { def.state.owner = blue; });
        scene.remove('M');
        scene.world = must(World::load(scene.world.save())).world;
        must(scene.world.reset_exploration(red));
        EXPECT_EQ(scene.remembers(red, 'M'), is_captured);
    }
}

TEST(Leaks, ABlockerThatFallsIntoTheDarkShowsNothingNew) {
    for (const bool is_watched : {true, false}) {
        Scene scene{Rows{"r.......", "..#T...."}, 4};
        Sighting stump = *scene.sighting(red, 'T');
        if (!is_watched) scene.move('r', 0, 1);
        scene.edit('T', [](EntityDef& def) { def.state = {def.state.position, blue, 7, 55, 1, def.state.kind, true}; });
        scene.move('r', 0, 0);

        stump.is_remembered = stump.state.is_dead = true;
        EXPECT_EQ(scene.sighting(red, 'T'), is_watched ? std::optional{stump} : std::nullopt);
    }
}

TEST(Leaks, ABlockerCastsNoShadowWhileItIsInUndergrowth) {
    Scene scene{"r.T...", 5};
    const VolumeId reeds =
        must(scene.world.add_volume({.shape = Rect{{2, 0}, {3, 1}}, .attributes = {{"conceals", "true"}}}));
    scene.world.step();
    EXPECT_EQ(scene.fog(red), "vvvvvv");
    scene.move('T', 3);
    EXPECT_EQ(scene.fog(red), "vvvvee");
    scene.move('T', 2);
    EXPECT_EQ(scene.fog(red), "vvvvvv");
    must(scene.world.remove_volume(reeds));
    scene.world.step();
    EXPECT_EQ(scene.fog(red), "vvveee");
}

TEST(Leaks, SmokeBlocksOnlyWhereItRisesAboveTheGround) {
    const Volume::Brush below_zero{{{-1, 0, 0, 2}, {1, 0, 0, -3}, {0, 0, 1, 0}}};
    for (Volume smoke : {Volume{.shape = Rect{{2, 0}, {3, 1}}, .bottom = -9, .top = 0},
                         Volume{.shape = Volume::Brushes{below_zero}}}) {
        Scene scene{"r.....", 5};
        smoke.attributes = {{"blocks_sight", "true"}};
        must(scene.world.add_volume(smoke));
        scene.world.step();
        EXPECT_EQ(scene.fog(red), "vvvvvv");

        must(scene.world.set_heights(Grid<Fixed>{{6, 1}, -1}));
        scene.world = must(World::load(scene.world.save())).world;
        scene.world.step();
        EXPECT_EQ(scene.fog(red), "vvveee");
        EXPECT_EQ(refusal(scene.world.set_heights(Grid<Fixed>{{1, 6}})),
                  "the heights are 1 by 6, but the grid is 6 by 1");
    }
}

TEST(Leaks, ACampFoundEmptyGoesWhetherOrNotItsMembersLiveAndReturnsWithThem) {
    Scene scene{"r.b......"};
    must(scene.world.add_camp({{scene['b']}, 5}));
    scene.world.step();
    EXPECT_THAT(scene.view(red).camps, ElementsAre(Camp{1, {2, 0}, 5}));
    scene.move('b', 8);
    EXPECT_THAT(scene.view(red).camps, IsEmpty());
    scene.move('b', 3);
    EXPECT_THAT(scene.view(red).camps, ElementsAre(Camp{2, {2, 0}, 5}));
}

TEST(Leaks, ACampStaysWhileAnyPostIsUnseen) {
    Scene scene{"r.b..g"};
    must(scene.world.add_camp({{scene['b'], scene['g']}}));
    scene.remove('b');
    scene.remove('g');
    EXPECT_EQ(scene.view(red).camps.size(), 1U);
    scene.move('r', 2);
    EXPECT_THAT(scene.view(red).camps, IsEmpty());
}

struct Lots {
    bool is_older_unit_first = false;
    bool is_older_icon_first = false;
};

/// Two look-alikes with the same icon come into red's sight together, after `vary` has changed the world.
Lots draw_lots(const std::function<void(Scene&)>& vary, PlayerId owner = blue) {
    Scene scene{"r.......g"};
    vary(scene);
    for (const char name : {'1', '2'})
        must(scene.world.add_icon({.place = scene.add(name, {.state = {{1, 0}, owner}})}));
    scene.world.step();
    scene.move('2', 2);
    return {scene.sighting(red, '1')->id < scene.sighting(red, '2')->id, scene.view(red).icons.front().position.x == 1};
}

TEST(LookAlikes, TheOlderComesFirstHalfTheTimeWhateverVaries) {
    const std::array<std::function<void(Scene&, int)>, 3> variations{
        [](Scene& scene, int i) { scene.world.set_secret(i); },
        [](Scene& scene, int i) { scene.edit('g', [&](EntityDef& def) { def.state.health = i; }); },
        [](Scene& scene, int i) {
            for (int step = 0; step < i; ++step) scene.world.step();
        }};
    for (const auto& vary : variations) {
        int units = 0;
        int icons = 0;
        for (int i = 0; i < 400; ++i) {
            const Lots lots = draw_lots([&](Scene& scene) { vary(scene, i); });
            units += lots.is_older_unit_first ? 1 : 0;
            icons += lots.is_older_icon_first ? 1 : 0;
        }
        EXPECT_NEAR(units, 200, 35);
        EXPECT_NEAR(icons, 200, 35);
    }
}

TEST(LookAlikes, AClientThatKnowsAllOfThePresentStillCannotTellTheLots) {
    int older_first = 0;
    for (int detour = 0; detour < 400; ++detour) {
        const Lots lots = draw_lots([&](Scene& scene) {
            scene.edit('g', [&](EntityDef& def) { def.state.position.x = Fixed::from_raw(7 * 256 + detour); });
            scene.move('g', 8);
        });
        older_first += lots.is_older_unit_first ? 1 : 0;
    }
    EXPECT_NEAR(older_first, 200, 35);
}

TEST(LookAlikes, PeersAgreeHoweverTheyOrderTheirMovesWithinAStep) {
    Scene direct{"r.b.....g"};
    Scene devious{"r.b.....g"};
    for (const auto& [name, x] : {std::pair{'b', 4}, {'g', 6}}) must(direct.world.move(direct[name], {x, 0}));
    for (const auto& [name, x] : {std::pair{'g', 7}, {'g', 6}, {'b', 4}})
        must(devious.world.move(devious[name], {x, 0}));
    direct.world.step();
    devious.world.step();
    EXPECT_EQ(direct.world.hash(), devious.world.hash());
}

TEST(LookAlikes, WithASecretTheLotsDoNotDependOnWhereHiddenUnitsAre) {
    for (int secret = 1; secret < 20; ++secret) {
        const auto lot_with_green_at = [&](int x) {
            return draw_lots([&](Scene& scene) {
                       scene.world.set_secret(secret);
                       scene.move('g', x);
                   })
                .is_older_unit_first;
        };
        EXPECT_EQ(lot_with_green_at(7), lot_with_green_at(8));
    }
}

TEST(LookAlikes, ThePlayersOwnKeepTheirOrderSoThatTheyTellNothingOfTheLots) {
    for (int i = 0; i < 20; ++i) {
        EXPECT_TRUE(draw_lots([&](Scene& scene) { scene.world.set_secret(i); }, red).is_older_unit_first);
    }
}

}  // namespace
}  // namespace vantage
