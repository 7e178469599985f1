#include "skirmish.hpp"

namespace vantage::generals {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

const Properties of_player_0{{"originalOwner", "teamplayer0"}};
const Properties of_player_1{{"originalOwner", "teamplayer1"}};

/// How many more steps show a point to a connected player, up to 100.
int steps_in_sight(Game& game, PlayerId player, Position point) {
    for (int steps = 0; steps < 100; ++steps) {
        game.step();
        if (must(game.world.view(player))->fog_at_point(point) != FogState::visible) return steps;
    }
    return 100;
}

TEST(Shroud, TheDiscIsTheGamesMidpointCircle) {
    Skirmish skirmish;
    skirmish.place("AmericaInfantryRanger", {500, 500}, of_player_0);
    Match match = skirmish.start();
    EXPECT_EQ(view_after_a_step(match, 0).visible.count(), 349);
}

TEST(Shroud, SightLingersForFiveSecondsAfterAMoveOrADeath) {
    Skirmish skirmish;
    skirmish.place("Jeep", {100, 100}, of_player_0);
    Match match = skirmish.start();
    view_after_a_step(match, 0);
    must(match.game.move(*match.entities[0], {800, 800}));
    EXPECT_EQ(steps_in_sight(match.game, 0, {100, 100}), 50);
    must(match.game.kill(*match.entities[0]));
    EXPECT_EQ(steps_in_sight(match.game, 0, {800, 800}), 50);
}

TEST(Shroud, AVisionObjectShowsItsDiscToEveryone) {
    Skirmish skirmish;
    skirmish.place("VisionObject", {500, 500});
    Match match = skirmish.start();
    EXPECT_EQ(view_after_a_step(match, 0).visible.count(), 37);
    EXPECT_EQ(view_after_a_step(match, 1).visible.count(), 37);
}

TEST(Shroud, ASuperweaponShowsASmallerDiscToItsEnemiesUntilItDies) {
    Skirmish skirmish;
    skirmish.place("GLAScudStorm", {500, 500}, of_player_0);
    Match match = skirmish.start();
    const View& enemy = view_after_a_step(match, 1);
    EXPECT_EQ(enemy.visible.count(), 21);
    ASSERT_EQ(enemy.sightings.size(), 1);
    EXPECT_EQ(match.types.at(enemy.sightings[0].state.type), "GLAScudStorm");

    Game& game = match.game;
    EntityDef site = game.rules->entity_for(game, {"GLAScudStorm", {800, 200}, 0}).value();
    site.state.flags |= unfinished_flag;
    const EntityId built = must(game.spawn(site));
    EXPECT_EQ(view_after_a_step(match, 1).visible.count(), 21);
    site.state.flags = static_cast<std::uint16_t>(site.state.flags & ~unfinished_flag);
    must(game.set_entity(built, site));
    must(game.restore(game.save()));
    must(game.kill(*match.entities[0]));
    EXPECT_EQ(steps_in_sight(game, 1, {500, 500}), 50);
    EXPECT_EQ(steps_in_sight(game, 1, {800, 200}), 100);
    must(game.remove(built));
    EXPECT_LE(steps_in_sight(game, 1, {800, 200}), 50);
}

TEST(Shroud, AStealthedSuperweaponShowsNothing) {
    Skirmish skirmish;
    skirmish.read("Object Jeep\nShroudRevealToAllRange = 60\nEnd");
    skirmish.place("Jeep", {500, 500}, of_player_0);
    Match plain = skirmish.start();
    EXPECT_EQ(view_after_a_step(plain, 1).visible.count(), 21);
    skirmish.data.templates["Jeep"].modules.push_back({.kind = Module::Kind::stealth});
    Match stealthed = skirmish.start();
    EXPECT_EQ(view_after_a_step(stealthed, 1).visible.count(), 0);
}

TEST(Shroud, OnlyALobbyGameBeginsExploredAndWithItsNeutralBuildingsKnown) {
    Skirmish skirmish;
    skirmish.read("Object Mine\nKindOf = IMMOBILE MINE\nBehavior = StealthUpdate Tag\nEnd\nEnd");
    skirmish.place("TechOilDerrick", {500, 500});
    skirmish.place("TechHospital", {700, 700}, of_player_1);
    skirmish.place("Jeep", {300, 300});
    skirmish.place("Mine", {300, 700});
    Match lobby = skirmish.start();
    lobby.game.step();
    const View& late_comer = view_after_a_step(lobby, 0);
    EXPECT_EQ(late_comer.explored.count(), 25 * 25);
    ASSERT_EQ(late_comer.sightings.size(), 1);
    EXPECT_EQ(lobby.types.at(late_comer.sightings[0].state.type), "TechOilDerrick");

    skirmish.map.starts.resize(1);
    Match mission = skirmish.start();
    EXPECT_EQ(view_after_a_step(mission, 0).explored.count(), 0);
    EXPECT_THAT(view_after_a_step(mission, 0).sightings, testing::IsEmpty());
}

/// Whether a detector finds a stealthed object with some kinds.
bool finds(const char* detector, const std::string& kinds, const std::string& detector_fields = "") {
    Skirmish skirmish;
    skirmish.read("Object Lurker\nKindOf = " + kinds + "\nBehavior = StealthUpdate Tag\nEnd\nEnd\n" +
                  "Object Jeep\nBehavior = StealthDetectorUpdate Tag\n" + detector_fields + "\nEnd\nEnd");
    skirmish.place("Lurker", {540, 500}, of_player_1);
    skirmish.place(detector, {500, 500}, of_player_0);
    const Match match = skirmish.start();
    return must(match.game.world.can_see(*match.entities[1], *match.entities[0]));
}

TEST(Stealth, DozersFindOnlyMines) {
    EXPECT_TRUE(finds("AmericaVehicleDozer", "MINE IMMOBILE"));
    EXPECT_FALSE(finds("AmericaVehicleDozer", "INFANTRY"));
    EXPECT_FALSE(finds("GLAInfantryWorker", "VEHICLE"));
    EXPECT_TRUE(finds("Jeep", "MINE IMMOBILE"));
    EXPECT_TRUE(finds("Jeep", "INFANTRY"));
}

TEST(Stealth, ADetectorNeedsEveryRequiredKindAndNoForbiddenOne) {
    const std::string fields = "ExtraRequiredKindOf = VEHICLE HERO\nExtraForbiddenKindOf = AIRCRAFT";
    EXPECT_TRUE(finds("Jeep", "VEHICLE HERO", fields));
    EXPECT_FALSE(finds("Jeep", "VEHICLE", fields));
    EXPECT_FALSE(finds("Jeep", "VEHICLE HERO AIRCRAFT", fields));

    Skirmish skirmish;
    skirmish.read("Object Jeep\nBehavior = StealthDetectorUpdate Tag\n" + fields + " BOAT\nEnd\nEnd");
    skirmish.start();
    EXPECT_THAT(skirmish.warnings, ElementsAre(Field(&Problem::what, HasSubstr("BOAT"))));
}

TEST(Stealth, ABuiltInTypeNeedsNoIniFileToStartInvisible) {
    Skirmish skirmish;
    EXPECT_TRUE(skirmish.entity_from("GC_Slth_GLABarracks").body.is_invisible);
    EXPECT_FALSE(skirmish.entity_from("GLABarracks").body.is_invisible);
}

TEST(Stealth, BombTrucksAndCombatBikesAreVisible) {
    const auto is_invisible = [](const std::string& field) {
        Skirmish skirmish;
        skirmish.read("Object Jeep\nBehavior = StealthUpdate Tag\n" + field + "\nInnateStealth = Yes\nEnd\nEnd");
        return skirmish.entity_from("Jeep").body.is_invisible;
    };
    EXPECT_FALSE(is_invisible("DisguisesAsTeam = Yes"));
    EXPECT_FALSE(is_invisible("UseRiderStealth = Yes"));
    EXPECT_TRUE(is_invisible("DisguisesAsTeam = No"));
}

TEST(Polygons, IncludeTheirEdgesOfGreatestXAndY) {
    MapWriter file;
    file.add_heights({10, 10});
    file.add("PolygonTriggers", 3,
             raw(1) + str("Yard") + raw(1, false, false, 0) + raw(4, 10, 10, 0, 50, 10, 0, 50, 50, 0, 10, 50, 0));
    Diagnostics warnings;
    const Match match = must(start_match(map_in(file), {}, {}, warnings));
    const auto holds = [&](Vec3 point) {
        std::vector<VolumeId> volumes;
        match.game.world.markup().volumes_at(point, volumes);
        return !volumes.empty();
    };
    EXPECT_TRUE(holds({50, 50}));
    EXPECT_FALSE(holds({10, 30}));
    EXPECT_FALSE(holds({30, 10}));
}

}  // namespace
}  // namespace vantage::generals
