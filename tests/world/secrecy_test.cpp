#include <algorithm>

#include "core/random.hpp"
#include "scene.hpp"

namespace vantage {
namespace {

TEST(Secrecy, RazingARememberedBuildingChangesNothingInTheView) {
    Scene intact{"B.r......"};
    Scene razed{"B.r......"};
    intact.move('r', 8);
    razed.move('r', 8);
    razed.remove('B');
    EXPECT_EQ(intact.view(red), razed.view(red));
}

/// Red's views as it walks past the same things, which were spawned in a seeded order among others that it never sees.
std::vector<View> views_past_secrets(std::uint64_t seed) {
    Random random{seed};
    Scene scene{"r...................#........."};
    std::vector<EntityDef> defs;
    defs.reserve(24);
    for (int i = 0; i < 24; ++i) {
        defs.push_back(
            {.state = {.position = {4 + i / 2, 0}, .owner = blue, .health = i, .kind = static_cast<EntityKind>(i % 3)},
             .is_known_from_start = i % 6 == 1});
    }

    std::vector<EntityId> secrets;
    const auto churn = [&] {
        for (int i = random.below(4); i > 0; --i) {
            const bool is_invisible = random.one_in(2);
            const EntityState state{.position = {is_invisible ? random.below(30) : random.between(21, 29), 0},
                                    .owner = green,
                                    .kind = static_cast<EntityKind>(random.below(3))};
            secrets.push_back(
                must(scene.world.spawn({state, {.sight = 9}, {.is_invisible = is_invisible, .blocks_sight = true}})));
        }
        while (!secrets.empty() && random.one_in(2)) {
            must(scene.world.remove(secrets.back()));
            secrets.pop_back();
        }
    };
    while (!defs.empty()) {
        churn();
        std::swap(defs.back(), defs[random.next() % defs.size()]);
        must(scene.world.spawn(defs.back()));
        defs.pop_back();
    }

    std::vector<View> views;
    for (const int x : {0, 6, 12, 19, 9, 0}) {
        churn();
        scene.move('r', x);
        views.push_back(scene.view(red));
    }
    return views;
}

TEST(Secrecy, NoIdOrOrderDependsOnSlotsOrOnAnythingHidden) {
    const std::vector<View> first = views_past_secrets(0);
    EXPECT_EQ(first.back().sightings.size(), 1U + 16U);
    for (int seed = 1; seed < 20; ++seed) EXPECT_EQ(views_past_secrets(seed), first);
}

TEST(Secrecy, IdsAreNumberedForEachViewer) {
    const Scene scene{"r......b.g"};
    EXPECT_EQ(scene.sighting(red, 'r')->id, SightingId{1});
    EXPECT_EQ(scene.sighting(green, 'b')->id, SightingId{1});
    EXPECT_EQ(must(scene.world.entity_behind(green, SightingId{2})), scene['g']);
    EXPECT_EQ(refusal(scene.world.entity_behind(red, SightingId{2})), "there is no sighting 2 in that view");
}

TEST(Hooks, CustomiseForEachRecipientAndMemoryFreezesTheResult) {
    Scene scene{"B.r......"};
    int variant = 3;
    scene.world.set_hooks(
        {.customize =
             [&](PlayerId recipient, EntityId /*id*/, EntityState& state) {
                 state.set_variant(state.owner == recipient ? 7 : variant);
                 state.kind = EntityKind::scenery;
             },
         .is_priority = [](PlayerId /*recipient*/, const EntityState& state) { return state.variant() == 4; }});
    scene.world.step();
    EXPECT_EQ(scene.sighting(blue, 'B')->state.variant(), 7);
    EXPECT_EQ(scene.sighting(red, 'B')->state.variant(), 3);
    EXPECT_EQ(scene.sighting(red, 'B')->state.kind, EntityKind::building);
    EXPECT_FALSE(scene.sighting(red, 'B')->is_priority);

    variant = 4;
    scene.world.step();
    variant = 5;
    scene.move('r', 8);
    EXPECT_EQ(scene.sighting(red, 'B')->state.variant(), 4);
    EXPECT_TRUE(scene.sighting(red, 'B')->is_priority);
    EXPECT_EQ(must(scene.world.entity(scene['B'])).state.variant(), 0);
}

TEST(Secrecy, APlayersValueIsInItsOwnViewAlone) {
    Scene scene{"rb"};
    must(scene.world.set_player_value(red, 42));
    scene.world.step();
    EXPECT_EQ(scene.view(red).player_value, 42U);
    EXPECT_EQ(scene.view(blue).player_value, 0U);
}

TEST(Secrecy, NothingFinerThanThePrecisionShowsInAPositionOrAnId) {
    const auto view_of = [](int first_raw_x, int second_raw_x) {
        World world = must(World::create({.grid = {{4, 1}, 8, {-16, 0}}, .position_precision = 4}));
        must(world.spawn({.state = {.position = {Fixed::from_raw(first_raw_x), 5, 7}, .health = 2}}));
        must(world.spawn({.state = {.position = {Fixed::from_raw(second_raw_x), 5, 7}, .health = 1}}));
        must(world.connect(observer));
        return *must(world.view(observer));
    };
    EXPECT_EQ(view_of(-1, -1000), view_of(-1000, -1));
    EXPECT_EQ(view_of(-1, -1000).sightings[0].state.position, (Position{-4, 4, 4}));
    for (const Fixed precision : {0, -1, 3}) {
        EXPECT_THAT(refusal(World::create({.grid = {{1, 1}}, .position_precision = precision})),
                    testing::HasSubstr("not a power of two"));
    }
}

}  // namespace
}  // namespace vantage
