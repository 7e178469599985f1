#include "scene.hpp"

namespace vantage {
namespace {

TEST(Memory, FreezesABuildingUnderTheSameIdUntilItIsSeenAgain) {
    Scene scene{"B.r......"};
    Sighting last_seen = *scene.sighting(red, 'B');
    scene.move('r', 8);
    scene.edit('B', [](EntityDef& def) {
        def.state.owner = green;
        def.state.health = 5;
        def.state.flags = 1;
    });
    last_seen.is_remembered = true;
    EXPECT_EQ(scene.sighting(red, 'B'), last_seen);

    scene.move('r', 2);
    EXPECT_EQ(scene.sighting(red, 'B'), (Sighting{last_seen.id, must(scene.world.entity(scene['B'])).state}));
}

TEST(Memory, OutlivesTheBuildingUntilItsPlaceIsSeen) {
    Scene scene{"B.r......"};
    scene.move('r', 8);
    scene.remove('B');
    EXPECT_TRUE(scene.remembers(red, 'B'));
    EXPECT_FALSE(scene.sighting(blue, 'B')) << "an owner knows of its loss";

    scene.move('r', 3);
    EXPECT_FALSE(scene.sighting(red, 'B'));
}

TEST(Memory, ABuildingCapturedFromTheViewerIsRememberedAsItWas) {
    Scene scene{"R.......r"};
    scene.edit('R', [](EntityDef& def) { def.state.owner = blue; });
    EXPECT_TRUE(scene.remembers(red, 'R'));
    EXPECT_EQ(scene.sighting(red, 'R')->state.owner, red);

    scene.remove('R');
    EXPECT_TRUE(scene.remembers(red, 'R'));
    scene.move('r', 1);
    EXPECT_FALSE(scene.sighting(red, 'R'));
}

TEST(Memory, KeepsWhatWasSeenWhileTheFogWasOff) {
    Scene scene{"r.......B"};
    for (const bool is_on : {false, true}) {
        scene.world.set_mask_enabled(is_on);
        scene.world.set_fog_enabled(is_on);
    }
    EXPECT_TRUE(scene.remembers(red, 'B'));
}

TEST(Memory, AUnitLeavesNoTraceAndComesBackWithAFreshId) {
    Scene scene{"b.r......"};
    const SightingId before = scene.sighting(red, 'b')->id;
    scene.move('b', 8);
    EXPECT_FALSE(scene.sighting(red, 'b'));
    scene.move('b', 0);
    EXPECT_GT(scene.sighting(red, 'b')->id, before);
}

TEST(Memory, KeepsATreeFelledOutOfSight) {
    Scene scene{"T.r......"};
    scene.move('r', 8);
    must(scene.world.kill(scene['T']));
    scene.world.step();
    EXPECT_TRUE(scene.remembers(red, 'T'));
    EXPECT_FALSE(scene.sighting(red, 'T')->state.is_dead);

    scene.move('r', 2);
    EXPECT_TRUE(scene.sighting(red, 'T')->state.is_dead);
}

const Rows tree_lit_only_at_its_edge{"r.......", "..#T...."};

TEST(Memory, ATreeFelledInPlainSightIsForgottenAtOnceThoughItsCellGoesDark) {
    Scene scene{tree_lit_only_at_its_edge, 4};
    EXPECT_TRUE(scene.sees(red, 'T'));
    scene.remove('T');
    EXPECT_EQ(scene.view(red).fog_at({3, 1}), FogState::explored);
    EXPECT_FALSE(scene.sighting(red, 'T'));
}

TEST(Memory, ATreeThatLeavesAStumpIsSeenToFallThoughItsCellGoesDark) {
    Scene scene{tree_lit_only_at_its_edge, 4};
    const SightingId id = scene.sighting(red, 'T')->id;
    scene.edit('T', [](EntityDef& def) { def.state.is_dead = true; });
    ASSERT_TRUE(scene.remembers(red, 'T'));
    EXPECT_TRUE(scene.sighting(red, 'T')->state.is_dead);
    EXPECT_EQ(scene.sighting(red, 'T')->id, id);
}

TEST(Memory, ATreeFelledEarlierIsForgottenWhereItsEdgeWouldHaveBeenLit) {
    Scene scene{tree_lit_only_at_its_edge, 4};
    scene.move('r', 0, 1);
    scene.remove('T');
    EXPECT_TRUE(scene.remembers(red, 'T'));
    scene.move('r', 0, 0);
    EXPECT_FALSE(scene.sighting(red, 'T'));
}

TEST(Memory, AnInvisibleBuildingIsKeptUntilADetectorLooks) {
    Scene scene{"r.B"};
    scene.edit('r', [](EntityDef& def) { def.senses.detection = 3; });
    scene.edit('B', [](EntityDef& def) { def.body.is_invisible = true; });
    scene.edit('r', [](EntityDef& def) { def.senses.detection = 0; });
    scene.remove('B');
    EXPECT_TRUE(scene.remembers(red, 'B'));

    scene.edit('r', [](EntityDef& def) { def.senses.detection = 3; });
    EXPECT_FALSE(scene.sighting(red, 'B'));
}

TEST(Memory, ABuildingThatMovedUnseenIsAStrangerAndItsMemoryStays) {
    Scene scene{"B.r......"};
    Sighting memory = *scene.sighting(red, 'B');
    memory.is_remembered = true;
    scene.move('r', 8);
    scene.move('B', 7);

    EXPECT_TRUE(scene.sees(red, 'B'));
    EXPECT_NE(scene.sighting(red, 'B')->id, memory.id);
    EXPECT_THAT(scene.view(red).sightings, testing::Contains(memory));
}

EntityDef landmark_at(int x) {
    return {.state = {.position = {x, 0}, .health = 100, .kind = EntityKind::building}, .is_known_from_start = true};
}

TEST(Memory, WhatIsKnownFromTheStartIsKnownAsItWasEvenToLatecomers) {
    Scene scene{"r........"};
    scene.add('M', landmark_at(8));
    scene.edit('M', [](EntityDef& def) { def.state.health = 1; });
    scene.remove('M');
    must(scene.world.connect(5));

    for (const PlayerId player : {red, 5}) {
        EXPECT_TRUE(scene.remembers(player, 'M'));
        EXPECT_EQ(scene.sighting(player, 'M')->state.health, 100);
    }
}

TEST(Memory, ALandmarkInTheSlotOfARazedBuildingDoesNotKeepItInView) {
    Scene scene{"r.B......"};
    must(scene.world.remove(scene['B']));
    scene.add('M', landmark_at(8));
    scene.world.step();
    EXPECT_EQ(scene['M'].index, scene['B'].index);
    EXPECT_FALSE(scene.sighting(red, 'B'));
}

TEST(Memory, SurvivesADisconnectionDuringWhichNothingIsLearnt) {
    Scene scene{"B.r.........", 2};
    must(scene.world.disconnect(red));
    scene.move('r', 6);
    scene.remove('B');
    scene.move('r', 11);
    must(scene.world.connect(red));

    EXPECT_EQ(scene.fog(red), "eeeee....vvv");
    EXPECT_TRUE(scene.remembers(red, 'B'));
}

TEST(Observer, SeesEverythingAsItIs) {
    Scene scene{"r#..B.b"};
    scene.edit('b', [](EntityDef& def) { def.body.is_invisible = true; });
    must(scene.world.connect(observer));
    EXPECT_EQ(scene.fog(observer), "vvvvvvv");
    EXPECT_TRUE(scene.sees(observer, 'b'));

    scene.remove('B');
    EXPECT_EQ(scene.view(observer).sightings.size(), 2U);
}

}  // namespace
}  // namespace vantage
