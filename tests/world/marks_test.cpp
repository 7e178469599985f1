#include "scene.hpp"

namespace vantage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The column of each mark.
std::vector<int> columns_of(const auto& marks) {
    std::vector<int> found;
    found.reserve(marks.size());
    for (const auto& mark : marks) found.push_back(mark.position.x.raw() / Fixed::one);
    return found;
}

TEST(Icons, ReachOnlyTheirRecipientsAndAreNumberedForEach) {
    Scene scene{"r...b...g"};
    must(scene.world.connect(observer));
    must(scene.world.add_icon({.place = Position{1, 0}, .recipients = std::vector{blue}}));
    must(scene.world.add_icon({.place = Position{8, 0}, .picture = 7, .tint = {1, 2, 3}}));
    scene.world.step();
    EXPECT_THAT(scene.view(red).icons, ElementsAre(Icon{1, {8, 0}, 7, {1, 2, 3}}));
    EXPECT_EQ(scene.view(observer).icons, scene.view(red).icons);
    EXPECT_THAT(columns_of(scene.view(blue).icons), ElementsAre(1, 8));
    EXPECT_EQ(scene.fog(red), "vvvv.....");
}

TEST(Icons, ShowFromTheirLeastFogStateUp) {
    Scene scene{"r...........", 1};
    scene.move('r', 5);
    for (const FogState least : {FogState::unexplored, FogState::explored, FogState::visible}) {
        std::vector<IconId> icons;
        for (const int x : {0, 5, 11})
            icons.push_back(must(scene.world.add_icon({.place = Position{x, 0}, .min_fog = least})));
        scene.world.step();
        const std::map<FogState, std::vector<int>> shown{
            {FogState::unexplored, {0, 5, 11}}, {FogState::explored, {0, 5}}, {FogState::visible, {5}}};
        EXPECT_EQ(columns_of(scene.view(red).icons), shown.at(least));
        for (const IconId icon : icons) must(scene.world.remove_icon(icon));
    }
}

TEST(Icons, KeepTheirIdThroughAChangeButNotWhileSwitchedOff) {
    Scene scene{"r..."};
    const IconId icon = must(scene.world.add_icon({}));
    const auto shown_after = [&](const IconDef& def) {
        must(scene.world.set_icon(icon, def));
        scene.world.step();
        return scene.view(red).icons;
    };
    EXPECT_THAT(shown_after({}), ElementsAre(Icon{1}));
    EXPECT_THAT(shown_after({.place = Position{2, 0}, .picture = 4}), ElementsAre(Icon{1, {2, 0}, 4}));
    EXPECT_THAT(shown_after({.is_visible = false}), IsEmpty());
    EXPECT_THAT(shown_after({}), ElementsAre(Icon{2}));
}

TEST(Icons, OnAUnitShowOnlyWhileItIsSeenAlive) {
    Scene scene{"r.b......"};
    const IconId icon = must(scene.world.add_icon({.place = scene['b']}));
    scene.move('b', 3);
    EXPECT_THAT(columns_of(scene.view(red).icons), ElementsAre(3));
    scene.move('b', 8);
    EXPECT_THAT(scene.view(red).icons, IsEmpty());
    EXPECT_THAT(columns_of(scene.view(blue).icons), ElementsAre(8));

    scene.edit('b', [](EntityDef& def) { def.state.is_dead = true; });
    EXPECT_THAT(scene.view(blue).icons, IsEmpty());
    scene.remove('b');
    EXPECT_THAT(refusal(scene.world.icon(icon)), HasSubstr("there is no icon 1"));
}

TEST(Icons, ThatOutlastTheirEntityStayWhereEachViewerLastSawIt) {
    Scene scene{"r.b...........g"};
    must(scene.world.add_icon({.place = scene['b'], .goes_with_entity = false}));
    scene.world.step();
    scene.move('b', 7);
    const View before = scene.view(red);
    scene.remove('b');
    EXPECT_EQ(scene.view(red), before);
    EXPECT_THAT(columns_of(scene.view(red).icons), ElementsAre(2));
    EXPECT_THAT(columns_of(scene.view(blue).icons), ElementsAre(7));
    EXPECT_THAT(scene.view(green).icons, IsEmpty());
}

TEST(Icons, OnABuildingRazedUnseenLastAsLongAsTheMemory) {
    Scene scene{"B.r......"};
    const IconId icon = must(scene.world.add_icon({.place = scene['B']}));
    scene.move('r', 8);
    scene.remove('B');
    must(scene.world.set_icon(icon, {.place = scene['B'], .picture = 2}));
    scene.world.step();
    EXPECT_THAT(scene.view(red).icons, ElementsAre(Icon{1, {0, 0}, 2}));
    EXPECT_THAT(scene.view(blue).icons, IsEmpty());

    scene.move('r', 2);
    EXPECT_THAT(scene.view(red).icons, IsEmpty());
    EXPECT_FALSE(scene.world.icon(icon));
}

TEST(Icons, OnWhatIsKnownFromTheStartReachOneWhoConnectsAfterItHasGone) {
    Scene scene{"r...."};
    scene.add('M', {.state = {.position = {1, 0}, .kind = EntityKind::building}, .is_known_from_start = true});
    must(scene.world.add_icon({.place = scene['M']}));
    for (const PlayerId player : {blue, green}) must(scene.world.disconnect(player));
    scene.remove('M');
    must(scene.world.connect(5));
    EXPECT_THAT(scene.view(red).icons, IsEmpty());
    EXPECT_THAT(columns_of(scene.view(5).icons), ElementsAre(1));
}

TEST(Icons, FollowWhatTheHooksShowAndNotTheTruth) {
    Scene scene{"r.b."};
    scene.world.set_hooks({.customize = [](PlayerId, EntityId, EntityState& state) { state.position.x = 3; }});
    must(scene.world.add_icon({.place = scene['b']}));
    scene.world.step();
    EXPECT_THAT(columns_of(scene.view(red).icons), ElementsAre(3));
}

TEST(Routes, ReachTheirOwnerAndWhomTheHostChoosesButNotThoseWhoShareVision) {
    Scene scene{"r.b.g"};
    must(scene.world.connect(observer));
    must(scene.world.share_vision(red, green));
    must(scene.world.add_route({.owner = blue, .points = {{0, 0}}}));
    const RouteId route = must(scene.world.add_route({.owner = red, .kind = 3, .shared_with = {blue}}));
    must(scene.world.set_route(route, std::array<Position, 2>{{{1, 0}, {2, 0}}}));
    must(scene.world.append_to_route(route, {4, 0}));
    scene.world.step();
    EXPECT_THAT(scene.view(red).routes, ElementsAre(Route{1, red, 3, {{1, 0}, {2, 0}, {4, 0}}}));
    EXPECT_EQ(scene.view(blue).routes.size(), 2U);
    EXPECT_THAT(scene.view(green).routes, IsEmpty());
    EXPECT_THAT(scene.view(observer).routes, IsEmpty());

    must(scene.world.set_route(route, {}));
    scene.world.step();
    EXPECT_THAT(scene.view(red).routes, ElementsAre(Route{1, red, 3}));
    must(scene.world.remove_route(route));
    scene.world.step();
    EXPECT_THAT(scene.view(red).routes, IsEmpty());
}

TEST(Camps, AreKnownFromTheStartAndOneClearedOutOfSightStaysUntilItsPostsAreSeen) {
    Scene scene{"r...........b...g"};
    const CampId camp = must(scene.world.add_camp(
        {.members = {scene.add('1', {.state = {{8, 0}}}), scene.add('2', {.state = {{10, 0}}})}, .strength = 12}));
    scene.remove('1');
    EXPECT_THAT(scene.view(red).camps, ElementsAre(Camp{1, {9, 0}, 12}));
    EXPECT_EQ(scene.view(blue).camps.size(), 1U);
    EXPECT_FALSE(must(scene.world.is_cleared(camp)));

    const View before = scene.view(red);
    scene.edit('2', [](EntityDef& def) { def.state.is_dead = true; });
    EXPECT_TRUE(must(scene.world.is_cleared(camp)));
    EXPECT_EQ(scene.view(red), before);
    EXPECT_EQ(scene.view(blue).camps.size(), 1U) << "it sees one member dead, but not where the other stood";
    scene.move('b', 11);
    EXPECT_THAT(scene.view(blue).camps, IsEmpty());

    scene.world = must(World::load(scene.world.save())).world;
    must(scene.world.connect(5));
    EXPECT_EQ(scene.view(5).camps, before.camps);
    scene.move('r', 7);
    scene.move('r', 0);
    EXPECT_THAT(scene.view(red).camps, IsEmpty());
    EXPECT_EQ(scene.view(green).camps.size(), 1U);
}

TEST(Camps, AroundAHillAreSeenToBeClearedThoughTheirMiddleIsHidden) {
    Scene scene{"r.^."};
    must(scene.world.add_camp({.members = {scene.add('1', {.state = {{1, 0}}})}, .position = Position{2, 0}}));
    scene.remove('1');
    EXPECT_EQ(scene.fog(red), "vv..");
    EXPECT_THAT(scene.view(red).camps, IsEmpty());
}

TEST(Marks, ThatAreUnsoundAreRefusedAndChangeNothing) {
    Scene scene{"r.b.g"};
    World& world = scene.world;
    const IconId icon = must(world.add_icon({}));
    const RouteId route = must(world.add_route({.points = std::vector<Position>(max_route_points)}));
    must(world.kill(scene['g']));
    scene.remove('b');
    const std::uint64_t hash = world.hash();

    EXPECT_EQ(refusal(world.add_icon({.place = Position{5, 0}})), "an icon at (5, 0) is off the grid");
    EXPECT_THAT(refusal(world.set_icon(icon, {.place = scene['b']})), HasSubstr("has been removed"));
    EXPECT_THAT(refusal(world.set_icon(icon, {.min_fog = FogState{1}})), HasSubstr("not a state of the fog"));
    EXPECT_THAT(refusal(world.add_icon({.recipients = std::vector{65}})), HasSubstr("there is no player 65"));
    EXPECT_THAT(refusal(world.add_route({.owner = observer})), HasSubstr("not for the observer"));
    EXPECT_THAT(refusal(world.add_route({.shared_with = {nobody}})), HasSubstr("there is no player -1"));
    EXPECT_THAT(refusal(world.set_route(route, std::array{Position{0, -1}})), HasSubstr("off the grid"));
    EXPECT_EQ(refusal(world.append_to_route(route, {})), "a route may have 64 points, and this would have 65");
    EXPECT_THAT(refusal(world.remove_route(RouteId{2})), HasSubstr("there is no route 2"));
    EXPECT_EQ(refusal(world.add_camp({})), "a camp needs at least one member");
    EXPECT_THAT(refusal(world.add_camp({{scene['r'], scene['b']}})), HasSubstr("has been removed"));
    EXPECT_THAT(refusal(world.add_camp({{scene['g']}})), HasSubstr("is dead"));
    EXPECT_THAT(refusal(world.add_camp({{scene['r']}, 0, Position{9, 0}})), HasSubstr("off the grid"));
    EXPECT_EQ(world.hash(), hash);

    for (int count = 1; count < max_marks; ++count) must(world.add_icon({}));
    EXPECT_EQ(refusal(world.add_icon({})), "a world may have 4096 icons at once");
}

TEST(Marks, ThatChangeAtEveryStepAllocateNothing) {
    Scene scene{"r..T..B..b.....g"};
    for (const char name : {'r', 'B', 'b'}) must(scene.world.add_icon({.place = scene[name]}));
    must(scene.world.add_camp({{scene['g']}}));
    const IconId icon = must(scene.world.add_icon({}));
    const RouteId route = must(scene.world.add_route({.shared_with = {blue}}));
    const auto change_marks = [&](int x) {
        must(x == 0 ? scene.world.set_route(route, {}) : scene.world.append_to_route(route, {x, 0}));
        must(scene.world.set_icon(icon, {.place = Position{x, 0}}));
    };
    EXPECT_EQ(allocations_on_patrol(scene, change_marks), 0U);
}

}  // namespace
}  // namespace vantage
