#include "scene.hpp"

namespace vantage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Sight, LeavesExploredGroundBehind) {
    Scene scene{"r.........", 2};
    scene.move('r', 6);
    EXPECT_EQ(scene.fog(red), "eee.vvvvv.");
}

TEST(Sight, ARadiusRoundsDownToCellsAndZeroRevealsNothing) {
    World world = must(World::create({.grid = {{9, 1}, 32}}));
    must(world.spawn({.state = {{0, 0}, red}, .senses = {.sight = 95}}));
    must(world.spawn({.state = {{5 * 32, 0}, red}, .senses = {.sight = 31}}));
    must(world.spawn({.state = {{8 * 32, 0}, red}}));
    must(world.connect(red));

    EXPECT_THAT(fog_of(*must(world.view(red))), ElementsAre("vvv..v..."));
    EXPECT_EQ(must(world.view(red))->sightings.size(), 3U) << "a player always sees what it owns";
}

TEST(Sight, NightHasItsOwnRadiusWhereOneIsGiven) {
    Scene scene{"r........b"};
    scene.edit('r', [](EntityDef& def) { def.senses.night_sight = 1; });
    EXPECT_FALSE(scene.world.is_night());
    scene.world.set_night(true);
    EXPECT_TRUE(scene.world.is_night());
    scene.world.step();
    EXPECT_EQ(scene.fog(red), "vvee......");
    EXPECT_EQ(scene.fog(blue), "......vvvv");

    scene.world.set_night(false);
    scene.world.step();
    EXPECT_EQ(scene.fog(red), "vvvv......");
}

TEST(Sight, AFlyerSeesOverBlockersAndHigherGround) {
    Scene scene{"r#^..", 3};
    EXPECT_EQ(scene.fog(red), "vv...");
    scene.edit('r', [](EntityDef& def) { def.body.is_air = true; });
    EXPECT_EQ(scene.fog(red), "vvvv.");
}

TEST(Sight, AHighEyeSeesOverALowBlocker) {
    Scene scene{"rT..."};
    scene.edit('T', [](EntityDef& def) { def.body.top = 1; });
    scene.edit('r', [](EntityDef& def) { def.senses.eye = 1; });
    EXPECT_EQ(scene.fog(red), "vv...");
    scene.edit('r', [](EntityDef& def) { def.senses.eye = 2; });
    EXPECT_EQ(scene.fog(red), "vvvv.");
}

TEST(Sight, TheDeadSeeNothing) {
    Scene scene{"r...."};
    must(scene.world.kill(scene['r']));
    scene.world.step();
    EXPECT_EQ(scene.fog(red), "eeee.");
}

TEST(Sight, LingersForTheStepsAskedEvenIfTheBodyIsRemoved) {
    Scene scene{"r...."};
    must(scene.world.kill(scene['r'], 2));
    scene.remove('r');
    scene.world.step();
    EXPECT_EQ(scene.fog(red), "vvvv.");
    scene.world.step();
    EXPECT_EQ(scene.fog(red), "eeee.");
}

TEST(Sight, ClearingSmokeLeavesTheTreeUnderIt) {
    Scene scene{"rT..."};
    scene.add('S', {.state = {{1, 0}}, .body = {.blocks_sight = true}});
    scene.remove('S');
    EXPECT_EQ(scene.fog(red), "vv...");
    scene.remove('T');
    EXPECT_EQ(scene.fog(red), "vvvv.");
}

TEST(Sight, ABlockerThatMovesTakesItsShadowAlong) {
    Scene scene{"..Tr..."};
    scene.move('T', 4);
    EXPECT_EQ(scene.fog(red), "vvvvvee");
}

TEST(Relations, AreOneWayCanChangeAndShareNoSight) {
    Scene scene{"r........b"};
    must(scene.world.set_relation(red, blue, Relation::allied));
    scene.world.step();

    EXPECT_EQ(scene.view(red).relation_to(red), Relation::own);
    EXPECT_EQ(scene.view(red).relation_to(blue), Relation::allied);
    EXPECT_EQ(scene.view(blue).relation_to(red), Relation::hostile);
    EXPECT_EQ(scene.fog(red), "vvvv......");
    EXPECT_EQ(scene.fog(blue), "......vvvv");
}

TEST(Sharing, IsOneWayAndNotTransitive) {
    Scene scene{"r...b...g", 1};
    must(scene.world.share_vision(green, blue));
    must(scene.world.share_vision(blue, red));
    EXPECT_TRUE(scene.world.shares_vision(blue, red));
    EXPECT_FALSE(scene.world.shares_vision(red, blue));
    EXPECT_FALSE(scene.world.shares_vision(green, red));
    EXPECT_FALSE(scene.world.shares_vision(blue, observer));
    scene.world.step();

    EXPECT_EQ(scene.fog(red), "vv.vvv...");
    EXPECT_EQ(scene.fog(blue), "...vvv.vv");
    EXPECT_EQ(scene.fog(green), ".......vv");
}

TEST(Sharing, GivesWhatIsSeenNowButNoPastAndLeavesExplorationWhenItEnds) {
    Scene scene{"r...b....", 1};
    scene.move('b', 8);
    must(scene.world.share_vision(blue, red));
    scene.world.step();
    must(scene.world.share_vision(blue, red, false));
    scene.world.step();
    EXPECT_EQ(scene.fog(red), "vv.....ee");
}

TEST(Sharing, OnePlayersExplorationCanBeResetAlone) {
    Scene scene{"rG.......", 1};
    must(scene.world.share_vision(red, blue));
    scene.world.step();
    scene.move('r', 8);
    must(scene.world.reset_exploration(blue));

    EXPECT_EQ(scene.fog(red), "ee.....vv");
    EXPECT_EQ(scene.fog(blue), ".......vv");
    EXPECT_TRUE(scene.remembers(red, 'G'));
    EXPECT_FALSE(scene.sighting(blue, 'G'));
}

TEST(Invisibility, NeedsBothSightAndADetector) {
    Scene scene{"r.b....."};
    scene.edit('b', [](EntityDef& def) { def.body.is_invisible = true; });
    EXPECT_FALSE(scene.sees(red, 'b'));
    EXPECT_TRUE(scene.sees(blue, 'b'));

    scene.edit('r', [](EntityDef& def) { def.senses.detection = 7; });
    EXPECT_TRUE(scene.sees(red, 'b'));
    scene.move('b', 5);
    EXPECT_FALSE(scene.sees(red, 'b'));
}

TEST(Invisibility, DoesNotHideFromThoseWithWhomTheOwnerShares) {
    Scene scene{"r.b"};
    must(scene.world.share_vision(blue, red));
    scene.edit('b', [](EntityDef& def) { def.body.is_invisible = true; });
    EXPECT_TRUE(scene.sees(red, 'b'));
}

TEST(Invisibility, CastsNoShadow) {
    Scene scene{"rT..."};
    scene.edit('T', [](EntityDef& def) { def.body.is_invisible = true; });
    EXPECT_EQ(scene.fog(red), "vvvv.");
}

TEST(Radar, GivesOneSortedBlipForEachCellWithSomethingUnseen) {
    Scene scene{Rows{"rb.....G.", "....T.g.."}, 1};
    scene.add('x', {.state = {{Fixed::from_raw(6 * 256 + 200), 1}, blue}});
    scene.add('y', {.state = {{3, 0}, blue}, .body = {.is_invisible = true}});
    scene.add('z', {.state = {{8, 0}, blue}});
    scene.edit('r', [](EntityDef& def) { def.senses.radar = 7; });

    EXPECT_THAT(scene.view(red).blips, ElementsAre(Cell{7, 0}, Cell{6, 1}));
    EXPECT_EQ(scene.view(red).sightings.size(), 2U);
    EXPECT_EQ(scene.fog(red), "vv.......");
    EXPECT_THAT(scene.view(blue).blips, IsEmpty());
}

TEST(LargeEntities, AreSeenByAnyCell) {
    Scene scene{"r.....B.."};
    scene.edit('B', [](EntityDef& def) { def.body.width = 4; });
    EXPECT_FALSE(scene.sees(red, 'B'));
    scene.edit('B', [](EntityDef& def) { def.body.width = 6; });
    EXPECT_TRUE(scene.sees(red, 'B'));
}

TEST(LargeEntities, AreSeenWhereTheyStraddleTheEdge) {
    Scene scene{"...r"};
    scene.add('B', {.state = {{-1, -1}, blue}, .body = {.width = 3, .depth = 3}});
    scene.world.step();
    EXPECT_TRUE(scene.sees(red, 'B'));
}

TEST(LargeEntities, ThatBlockLookOutFromTheirRims) {
    Scene scene{Rows(9, ".........")};
    scene.add('R', {.state = {scene.world.grid().centre_of({4, 4}), red},
                    .senses = {.sight = 1},
                    .body = {.width = 5, .depth = 5, .blocks_sight = true}});
    scene.world.step();
    EXPECT_EQ(scene.fog(red, 1), "..vvvvv..");
    EXPECT_EQ(scene.fog(red, 4), ".vvvvvvv.");
}

TEST(Flyers, AreSeenWithTheCellBeneathOrAsAnOptionWheneverInRange) {
    for (const bool seen_in_range : {false, true}) {
        Scene scene{Rows{"r#b..."}, 3, seen_in_range};
        EXPECT_FALSE(scene.sees(red, 'b'));
        scene.edit('b', [](EntityDef& def) { def.body.is_air = true; });
        EXPECT_EQ(scene.sees(red, 'b'), seen_in_range);
        EXPECT_EQ(scene.fog(red), "vv....");
        scene.move('b', 4);
        EXPECT_FALSE(scene.sees(red, 'b'));
    }
}

}  // namespace
}  // namespace vantage
