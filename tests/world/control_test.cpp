#include "scene.hpp"

// Control over one entity, sensors, questions, copies and lost hooks.

namespace vantage {
namespace {

using Reason = Explanation::Reason;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Reveal, ShowsOneEntityToOnePlayerThroughItsStepsEvenIfItIsInvisible) {
    Scene scene{"r.......b.......g"};
    scene.edit('b', [](EntityDef& def) { def.body.is_invisible = true; });
    must(scene.world.reveal(scene['b'], red, 2));
    must(scene.world.reveal(scene['b'], red, 1));
    for (const bool is_shown : {true, true, false}) {
        scene.world.step();
        EXPECT_EQ(scene.sees(red, 'b'), is_shown);
        EXPECT_EQ(scene.why(red, 'b').reason, is_shown ? Reason::revealed : Reason::out_of_range);
        EXPECT_FALSE(scene.sees(green, 'b'));
    }
}

TEST(Hiding, BeatsDetectorsRadarRevealsAndSharingAndTheEntityStillSees) {
    Scene scene{"rb"};
    scene.edit('r', [](EntityDef& def) { def.senses.detection = def.senses.radar = 3; });
    must(scene.world.reveal(scene['b'], red));
    must(scene.world.share_vision(blue, red));
    scene.edit('b', [](EntityDef& def) { def.body.is_hidden = true; });
    EXPECT_EQ(scene.why(red, 'b').reason, Reason::hidden);
    EXPECT_FALSE(scene.sees(red, 'b'));
    EXPECT_TRUE(scene.view(red).blips.empty());
    EXPECT_TRUE(scene.sees(blue, 'r'));
}

TEST(OffTheMap, AnEntityKeepsItsIdForItsOwnerAndSensesNothing) {
    Scene scene{"rb"};
    const SightingId id = scene.sighting(blue, 'b')->id;
    scene.edit('b', [](EntityDef& def) { def.body.is_off_map = true; });
    scene.move('b', -500);
    EXPECT_EQ(scene.sighting(blue, 'b')->id, id);
    EXPECT_EQ(scene.fog(blue), "ee");
    EXPECT_EQ(scene.why(red, 'b').reason, Reason::off_map);
    EXPECT_THAT(refusal(scene.world.set_body(scene['b'], {})), HasSubstr("off the map"));
}

TEST(Sharing, ShowsBlindWallsAndOneEntitysSightCanBeLent) {
    Scene scene{"r....G....b....."};
    must(scene.world.share_vision(green, red));
    scene.edit('b', [](EntityDef& def) { def.senses.shared_with = PlayerSet::of(red); });
    EXPECT_EQ(scene.fog(red), "vvvv...vvvvvvv..");
    EXPECT_TRUE(scene.sees(red, 'G'));
    EXPECT_EQ(scene.why(red, 'G').reason, Reason::shared);
}

TEST(Kinds, AUnitThatDeploysInSightKeepsItsIdAndIsThenRemembered) {
    Scene scene{"b.r......"};
    const SightingId id = scene.sighting(red, 'b')->id;
    for (const EntityKind kind : {EntityKind::building, EntityKind::unit, EntityKind::building}) {
        scene.edit('b', [&](EntityDef& def) { def.state.kind = kind; });
        EXPECT_EQ(scene.sighting(red, 'b')->id, id);
        EXPECT_EQ(*must(scene.world.events(red)), ViewEvents{});
    }
    scene.move('r', 8);
    EXPECT_TRUE(scene.remembers(red, 'b'));
}

TEST(GracePeriod, KeepsAUnitsIdAndWhereItWasLastSeen) {
    Scene scene{"r..b....."};
    must(scene.world.set_grace_period(2));
    const SightingId id = scene.sighting(red, 'b')->id;
    scene.move('b', 4);
    scene.move('b', 8);
    EXPECT_TRUE(scene.remembers(red, 'b'));
    EXPECT_EQ(scene.sighting(red, 'b')->state.position, (Position{3, 0}));
    EXPECT_FALSE(must(scene.world.sees(red, scene['b'])));
    scene.move('b', 2);
    EXPECT_EQ(scene.sighting(red, 'b')->id, id);

    for (int step = 0; step < 3; ++step) scene.move('b', 8);
    EXPECT_FALSE(scene.sighting(red, 'b'));
}

TEST(Sensors, ADetectorOrASweepFindsOnlyItsCloaks) {
    Scene scene{"rbg"};
    scene.edit('b', [](EntityDef& def) { def.body = {.is_invisible = true, .cloak = 15}; });
    scene.edit('g', [](EntityDef& def) { def.body = {.is_invisible = true, .cloak = 1}; });
    scene.edit('r', [](EntityDef& def) { def.senses = {.sight = 3, .detection = 3, .detects = 1 << 15}; });
    EXPECT_TRUE(scene.sees(red, 'b'));
    EXPECT_EQ(scene.why(red, 'g').reason, Reason::invisible);

    must(scene.world.add_modifier({.player = red, .area = columns(2, 2), .steps = 1, .detects = all_cloaks}));
    for (const bool is_shown : {true, false}) {
        scene.world.step();
        EXPECT_EQ(scene.sees(red, 'g'), is_shown);
    }
}

TEST(Sensors, JammedEntitiesAndProjectilesGiveNoBlip) {
    Scene scene{"r....bgB..."};
    scene.add('p', {.state = {.position = {9, 0}, .owner = green, .kind = EntityKind::projectile}});
    scene.edit('r', [](EntityDef& def) { def.senses.radar = 20; });
    scene.edit('b', [](EntityDef& def) { def.senses.jam = 1; });
    EXPECT_THAT(scene.view(red).blips, ElementsAre(Cell{6, 0}, Cell{7, 0}));
    EXPECT_EQ(scene.why(red, 'b').jammer, scene['b']);
    EXPECT_TRUE(scene.why(red, 'B').gives_blip);
}

TEST(Sensors, AShroudUnexploresWhatEnemiesDoNotSee) {
    Scene scene{"r.........b..."};
    must(scene.world.set_relation(blue, green, Relation::neutral));
    for (const PlayerId player : {red, green})
        must(scene.world.add_modifier({.player = player, .area = columns(0, 13), .steps = 0}));
    scene.edit('b', [](EntityDef& def) { def.senses.shroud = 1; });
    scene.world.step();
    scene.move('b', 4);
    EXPECT_EQ(scene.fog(red), "vvvv..eee...ee");
    EXPECT_EQ(scene.fog(green), "eeeeeeeeeeeeee");
}

TEST(Sensors, SightLingersWhereAUnitWasAtAStepAndNowhereElse) {
    Scene scene{"r..........", 1};
    scene.edit('r', [](EntityDef& def) { def.senses.lingering_steps = 2; });
    must(scene.world.move(scene['r'], {5, 0}));
    for (const char* fog : {"vv.......vv", "vv.......vv", "ee.......vv"}) {
        scene.move('r', 10);
        EXPECT_EQ(scene.fog(red), fog);
    }
}

TEST(Questions, OneEntitySeesWithItsOwnSensesAlone) {
    Scene scene{"r#b.g"};
    scene.add('s', {{{3, 0}, red}, {.sight = 1}});
    scene.world.step();
    EXPECT_TRUE(must(scene.world.sees(red, scene['b'])));
    EXPECT_FALSE(must(scene.world.can_see(scene['r'], scene['b'])));
    EXPECT_TRUE(must(scene.world.can_see(scene['s'], scene['b'])));
    EXPECT_THAT(must(scene.world.enemies_near(red, {0, 0}, 3)), ElementsAre(scene['b']));
    EXPECT_THAT(refusal(scene.world.enemies_near(red, {}, -1)), HasSubstr("negative"));
}

TEST(Copy, GoesItsOwnWayAndOutlivesTheOriginal) {
    auto scene = std::make_unique<Scene>("r.B....b");
    must(scene->world.add_volume(
        {.shape = Rect{{0, 0}, {9, 1}}, .attributes = {{"sound", "the wind in the long grass"}}}));
    const EntityId scout = (*scene)['r'];
    World copy = scene->world;
    const std::uint64_t before = copy.hash();
    scene->move('r', 6);
    const std::uint64_t after = scene->world.hash();
    scene.reset();

    EXPECT_EQ(copy.hash(), before);
    must(copy.move(scout, {6, 0}));
    copy.step();
    EXPECT_EQ(copy.hash(), after);
    EXPECT_EQ(must(copy.markup().area(must(copy.area_of(scout)))).attribute("sound"), "the wind in the long grass");
}

TEST(Hooks, ADisguiseHasTheFieldsOfWhatItPretendsToBeButNotItsOwnSecrets) {
    Scene scene{"rbg"};
    const FieldId mana = must(scene.world.add_field({"mana", FieldType::integer, Audience::allies}));
    const FieldId quarry = must(scene.world.add_field({"quarry", FieldType::entity, Audience::allies}));
    must(scene.world.set_relation(green, red, Relation::allied));
    must(scene.world.set_field(scene['b'], mana, 9));
    must(scene.world.set_field(scene['b'], quarry, scene['r']));
    scene.world.set_hooks({[](PlayerId /*recipient*/, EntityId /*id*/, EntityState& state) {
        if (state.owner == blue) state.owner = green;
    }});
    scene.world.step();
    for (const char name : {'b', 'g'}) {
        const Fields fields = scene.view(red).fields_of(*scene.sighting(red, name));
        EXPECT_EQ(fields.integer(mana), 0);
        EXPECT_EQ(fields.sighting(quarry), SightingId::none);
    }
}

TEST(Hooks, DecideWhatIsSeenOfADeathEvenIfTheEntityIsRemoved) {
    Scene scene{"rbg"};
    scene.edit('b', [](EntityDef& def) { def.tag = 3; });
    scene.world.set_hooks({[&](PlayerId /*recipient*/, EntityId id, EntityState& state) {
        state.position.y = Fixed{static_cast<int>(must(scene.world.entity(id)).tag)};
        state.is_dead = state.is_dead || id == scene['g'];
    }});
    must(scene.world.kill(scene['b']));
    scene.remove('b');
    EXPECT_THAT(scene.view(red).effects, ElementsAre(testing::Field(&Effect::position, Position{1, 3}),
                                                     testing::Field(&Effect::position, Position{2, 0})));
    EXPECT_FALSE(scene.world.entity(scene['b']));
}

TEST(Hooks, OfTheHostRunBeforeThoseOfTheRulesAndDoNotReplaceThem) {
    Scene scene{"rb"};
    scene.world.set_hooks({.customize = [](PlayerId, EntityId, EntityState& state) { state.health *= 2; },
                           .is_priority = [](PlayerId, const EntityState& state) { return state.owner == red; },
                           .are_pure = true,
                           .are_of_rules = true});
    scene.world.set_hooks({.customize = [](PlayerId, EntityId, EntityState& state) { state.health += 1; },
                           .is_priority = [](PlayerId, const EntityState& state) { return state.owner == blue; }});
    scene.edit('b', [](EntityDef& def) { def.state.health = 7; });
    EXPECT_EQ(scene.sighting(red, 'b')->state.health, 16);
    EXPECT_TRUE(scene.sighting(red, 'b')->is_priority && scene.sighting(red, 'r')->is_priority);

    scene.world.set_hooks({});
    scene.world.step();
    EXPECT_EQ(scene.sighting(red, 'b')->state.health, 14);
    EXPECT_FALSE(scene.sighting(red, 'b')->is_priority);
}

TEST(Hooks, AWorldThatWasSavedWithThemBuildsNoViewUntilTheyAreSetAgain) {
    const Hooks hiding{[](PlayerId /*recipient*/, EntityId /*id*/, EntityState& state) { state.health = 0; }};
    Scene scene{"rb"};
    scene.world.set_hooks(hiding);
    scene.edit('b', [](EntityDef& def) { def.state.health = 7; });
    for (int i = 0; i < 2; ++i) scene.world = must(World::load(scene.world.save())).world;

    const View& view = scene.view(red);
    const View before = view;
    scene.world.set_hooks({.are_of_rules = true});
    scene.world.step();
    scene.world.set_fog_enabled(false);
    EXPECT_EQ(view, before);
    EXPECT_THAT(refusal(scene.world.view(red)), HasSubstr("set_hooks()"));
    EXPECT_THAT(refusal(scene.world.connect(observer)), HasSubstr("set_hooks()"));

    scene.world.set_hooks(hiding);
    scene.move('b', 0);
    EXPECT_EQ(scene.sighting(red, 'b')->state, (EntityState{.owner = blue}));
}

}  // namespace
}  // namespace vantage
