#include "scene.hpp"

namespace vantage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The columns from `first` to `last` of the first row.
Volume strip_of(int first, int last, Attributes attributes = {}) {
    return {.shape = Rect{{static_cast<float>(first), 0}, {static_cast<float>(last + 1), 1}},
            .attributes = std::move(attributes)};
}

Volume smoke_over(int first, int last) {
    return strip_of(first, last, {{"blocks_sight", "true"}});
}

Volume bush_over(int first, int last) {
    return strip_of(first, last, {{"conceals", "true"}});
}

VolumeId add_and_step(Scene& scene, const Volume& volume) {
    const VolumeId id = must(scene.world.add_volume(volume));
    scene.world.step();
    return id;
}

TEST(Volumes, BeginFromTheDefinitionAndThoseAddedLaterWinTies) {
    World world = must(World::create({.grid = {{8, 1}}, .volumes = {strip_of(0, 3, {{"sound", "echo"}})}}));
    const EntityId unit = must(world.spawn({.state = {{2, 0}}}));
    const auto sound = [&] { return must(world.markup().area(must(world.area_of(unit)))).attribute("sound"); };
    EXPECT_EQ(sound(), "echo");

    const VolumeId added = must(world.add_volume(strip_of(2, 5, {{"sound", "hush"}})));
    must(world.set_volume({0, 1}, strip_of(0, 3, {{"sound", "roar"}})));
    world = must(World::load(world.save())).world;
    EXPECT_EQ(must(world.markup().volume(added))->origin, Volume::Origin::runtime);
    EXPECT_EQ(sound(), "hush");
    must(world.remove_volume(added));
    EXPECT_EQ(sound(), "roar");
    EXPECT_FALSE(world.set_volume(added, {}));
}

TEST(Volumes, AreHashedButTheAreasThatWereAskedForAreNot) {
    Scene here{"r..."};
    Scene there{"r..."};
    add_and_step(here, strip_of(0, 1, {{"a", "1"}}));
    const VolumeId volume = add_and_step(there, strip_of(0, 1, {{"a", "2"}}));
    EXPECT_NE(here.world.hash(), there.world.hash());
    EXPECT_EQ(here.view(red), there.view(red));

    must(there.world.set_volume(volume, strip_of(0, 1, {{"a", "1"}})));
    EXPECT_NE(must(there.world.area_of(there['r'])), AreaId::none);
    EXPECT_EQ(here.world.save(), there.world.save());
}

TEST(Volumes, WithASwitchThatIsNeitherOnNorOffAreRefused) {
    Volume odd = strip_of(0, 1, {{"conceals", "maybe"}});
    odd.name = "reeds";
    EXPECT_EQ(refusal(World::create({.grid = {{8, 1}}, .volumes = {{}, odd}})),
              R"(volume 1 ("reeds"): "conceals" must be true or false, not "maybe")");

    Scene scene{"r..."};
    const VolumeId id = add_and_step(scene, smoke_over(1, 1));
    const std::uint64_t hash = scene.world.hash();
    EXPECT_THAT(refusal(scene.world.add_volume(odd)), HasSubstr("maybe"));
    EXPECT_THAT(refusal(scene.world.set_volume(id, strip_of(0, 1, {{"blocks_sight", ""}}))), HasSubstr("blocks_sight"));
    EXPECT_EQ(scene.world.hash(), hash);
}

TEST(VolumeEvents, FollowMovesEditsRemovalsAndSaves) {
    Scene scene{"r......b"};
    World& world = scene.world;
    const VolumeId volume = add_and_step(scene, strip_of(0, 2));
    const VolumeEvents none;
    const VolumeEvents entered{.entered = {{scene['r'], volume}}};
    const VolumeEvents left{.left = {{scene['r'], volume}}};
    const auto after = [&](const Result<>& change) {
        must(change);
        world = must(World::load(world.save())).world;
        world.step();
        return must(World::load(world.save())).world.volume_events();
    };
    EXPECT_EQ(after(world.track(scene['r'])), entered);
    EXPECT_EQ(after(world.move(scene['r'], {2, 0})), none);
    EXPECT_EQ(after(world.move(scene['r'], {3, 0})), left);
    EXPECT_EQ(after(world.set_volume(volume, strip_of(3, 7))), entered);
    EXPECT_EQ(after(world.set_volume(volume, strip_of(3, 7, {{"a", "b"}}))), none);
    EXPECT_EQ(after(world.track(scene['r'], false)), left);
    EXPECT_EQ(after(world.track(scene['r'])), entered);
    EXPECT_EQ(after(world.remove_volume(volume)), left);

    const VolumeId next = add_and_step(scene, strip_of(0, 7));
    EXPECT_THAT(world.volume_events().entered, ElementsAre(VolumeEvent{scene['r'], next}));
    EXPECT_THAT(after(world.remove(scene['r'])).left, ElementsAre(VolumeEvent{scene['r'], next}));
    EXPECT_EQ(after({}), none);
    EXPECT_THAT(refusal(world.track(scene['r'])), HasSubstr("has been removed"));
}

TEST(Smoke, StopsAllOnTheGroundAndNoFlyerAndIsNamed) {
    Scene scene{"r....b", 5};
    const VolumeId smoke = add_and_step(scene, smoke_over(2, 3));
    EXPECT_EQ(scene.fog(red), "vvveee");
    EXPECT_EQ(scene.why(red, 'b'), (Explanation{.reason = Explanation::Reason::behind_blocker,
                                                .source = scene['r'],
                                                .obstacle = Cell{2, 0},
                                                .volume = smoke}));

    must(scene.world.set_blocker({1, 0}, true));
    scene.edit('r', [](EntityDef& def) { def.senses.ignores_obstacles = true; });
    EXPECT_EQ(scene.fog(red), "vvveee");
    scene.edit('r', [](EntityDef& def) { def.body.is_air = true; });
    EXPECT_EQ(scene.fog(red), "vvvvvv");
}

TEST(Smoke, LeavesWhatElseBlocksWhenItClears) {
    Scene scene{"r.T...", 5};
    const VolumeId first = add_and_step(scene, smoke_over(2, 2));
    const VolumeId second = add_and_step(scene, smoke_over(2, 2));
    must(scene.world.remove_volume(first));
    scene.remove('T');
    EXPECT_EQ(scene.fog(red), "vvv...");

    must(scene.world.set_blocker({2, 0}, true));
    must(scene.world.remove_volume(second));
    scene.world.step();
    EXPECT_EQ(scene.fog(red), "vvv...");
    must(scene.world.set_blocker({2, 0}, false));
    scene.world.step();
    EXPECT_EQ(scene.fog(red), "vvvvvv");
}

TEST(Smoke, YieldsToAClearingOfHigherPriority) {
    Scene scene{"r.....", 5};
    add_and_step(scene, strip_of(1, 3, {{"blocks_sight", "No"}, {"priority", "1"}}));
    add_and_step(scene, smoke_over(1, 5));
    EXPECT_EQ(scene.fog(red), "vvvvve");
}

TEST(Smoke, CountsFromAboveWhateverItsHeightAndSlope) {
    Scene scene{"r.......", 7};
    // A roof that meets z = 100 at x = 4, and rises to the east.
    const Volume::Brush roof{{{-1, 0, 1, -96}}};
    add_and_step(scene, {.shape = Volume::Brushes{roof}, .bottom = 100, .attributes = {{"blocks_sight", "on"}}});
    EXPECT_EQ(scene.fog(red), "vvvvveee");
}

TEST(Undergrowth, HidesWhatStandsInItFromAllButThoseWithASourceInside) {
    Scene scene{"r..b.g..", 7};
    const VolumeId bush = add_and_step(scene, bush_over(3, 5));
    add_and_step(scene, bush_over(0, 0));
    EXPECT_EQ(scene.fog(red), "vvvvvvvv");
    EXPECT_EQ(scene.why(red, 'b'),
              (Explanation{.reason = Explanation::Reason::concealed, .source = scene['r'], .volume = bush}));
    EXPECT_FALSE(scene.sees(red, 'b')) << "another bush is no help";
    EXPECT_TRUE(scene.sees(green, 'b'));

    must(scene.world.share_vision(green, red));
    scene.world.step();
    EXPECT_TRUE(scene.sees(red, 'b'));
    scene.move('g', 6);
    EXPECT_FALSE(scene.sees(red, 'b'));
}

TEST(Undergrowth, HidesNoFlyerAndAFlyerIsNoSourceInside) {
    Scene scene{"r.b"};
    add_and_step(scene, bush_over(0, 2));
    scene.edit('r', [](EntityDef& def) { def.body.is_air = true; });
    EXPECT_TRUE(scene.sees(blue, 'r'));
    EXPECT_FALSE(scene.sees(red, 'b'));
}

TEST(Undergrowth, HidesOnlyWithinItsHeightsAndNotInAClearing) {
    Scene scene{"r.bg"};
    Volume bush = bush_over(2, 3);
    bush.top = 10;
    add_and_step(scene, bush);
    add_and_step(scene, strip_of(3, 3, {{"conceals", "false"}}));
    EXPECT_TRUE(scene.sees(red, 'g'));
    EXPECT_FALSE(scene.sees(green, 'b'));
    scene.edit('b', [](EntityDef& def) { def.state.position.z = 10; });
    EXPECT_TRUE(scene.sees(red, 'b'));
}

TEST(Undergrowth, GivesWayToADetectorAndStillGivesRadarItsBlip) {
    Scene scene{"r.bB"};
    add_and_step(scene, bush_over(2, 3));
    scene.edit('r', [](EntityDef& def) { def.senses.radar = 3; });
    EXPECT_THAT(scene.view(red).blips, ElementsAre(Cell{2, 0}, Cell{3, 0}));
    scene.edit('r', [](EntityDef& def) { def.senses.detection = 3; });
    EXPECT_TRUE(scene.sees(red, 'b') && scene.sees(red, 'B'));
    EXPECT_THAT(scene.view(red).blips, IsEmpty());
    scene.edit('r', [](EntityDef& def) { def.senses.detection = 0; });
    EXPECT_TRUE(!scene.sees(red, 'b') && scene.remembers(red, 'B'));
}

TEST(Undergrowth, KeepsTheMemoryOfABuildingUntilSomeoneLooksInside) {
    Scene scene{"r.B."};
    add_and_step(scene, bush_over(2, 3));
    scene.remove('B');
    EXPECT_TRUE(scene.remembers(red, 'B'));
    scene.move('r', 1);
    EXPECT_TRUE(scene.remembers(red, 'B'));
    scene.move('r', 3);
    EXPECT_FALSE(scene.sighting(red, 'B'));
}

TEST(Undergrowth, HidesATreeThatFallsIntoIt) {
    Scene scene{"r.T."};
    add_and_step(scene, {.shape = Rect{{2.5F, 0}, {4, 1}}, .attributes = {{"conceals", "true"}}});
    scene.edit('T', [](EntityDef& def) {
        def.state.is_dead = true;
        def.state.position.x = must(Fixed::from_float(2.75));
    });
    EXPECT_FALSE(scene.sighting(red, 'T'));
}

TEST(Volumes, CostAnIdleStepNothingAndABusyOneNoAllocation) {
    Scene scene{"r..T..B..b.....g"};
    add_and_step(scene, bush_over(6, 9));
    add_and_step(scene, smoke_over(13, 13));
    must(scene.world.track(scene['r']));
    EXPECT_EQ(allocations_on_patrol(scene, [](int /*x*/) {}), 0U);

    add_and_step(scene, strip_of(0, 15));
    const StepStats stats = scene.world.stats();
    EXPECT_EQ(stats.revealers_cast + stats.fog_tiles_composed + stats.entities_tested, 0U);
}

}  // namespace
}  // namespace vantage
