#include "arena.hpp"
#include "core/random.hpp"
#include "support/views.hpp"

namespace vantage::warcraft3 {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The parameter is the size of a fog cell.
class Sight : public Arena<testing::TestWithParam<int>> {
protected:
    Game& begin() { return start({.cell_size = GetParam()}); }

    /// Of the visible cells whose centres satisfy a test.
    int count_visible(auto is_counted) {
        const View& view = look();
        int count = 0;
        for (int y = 0; y < view.grid.size.height; ++y) {
            for (int x = 0; x < view.grid.size.width; ++x) {
                if (view.visible.test({x, y}) && is_counted(view.grid.centre_of({x, y}).xy())) ++count;
            }
        }
        return count;
    }

    /// Plants a row across the map, and from every cell near it that no tree stands in, expects nothing of the other
    /// side to be seen. `side_of` is the signed distance from the row.
    void expect_no_light_through(auto tree_at, auto side_of) {
        const auto open = std::make_shared<std::vector<std::byte>>(128 * 128);
        map.terrain.pathing = {{{open, open->data()}, {128, 128}, 1, 1, 128}, 32};
        map.spawns.clear();
        for (int i = -17; i <= 17; ++i) place("LTlt", tree_at(i).x, tree_at(i).y);
        const std::size_t watcher = place("hfoo", 0, 0, 0);
        Game& game = begin();
        int lit = 0;
        for (int y = -368; y <= 368; y += 32) {
            for (int x = -144; x <= 144; x += 32) {
                const Vec2 middle = game.world.grid().centre_of(game.world.grid().cell_at({x, y})).xy();
                const auto shares_the_cell = [&](const Spawn& tree) {
                    const Vec2 offset = tree.position.xy() - middle;
                    return std::max(std::abs(offset.x), std::abs(offset.y)) < 64 + static_cast<float>(GetParam()) / 2;
                };
                if (std::ranges::any_of(std::span{map.spawns}.first(watcher), shares_the_cell)) continue;
                must(game.move(entity(watcher), {x, y}));
                const float side = side_of(Position{x, y}.xy()) > 0 ? 1 : -1;
                ASSERT_EQ(count_visible([&](Vec2 at) { return side * side_of(at) < -450; }), 0) << x << ',' << y;
                lit += count_visible([&](Vec2 at) { return side * side_of(at) > 450; });
            }
        }
        EXPECT_GT(lit, 2000);
    }
};

INSTANTIATE_TEST_SUITE_P(CellSizes, Sight, testing::Values(64, 128), testing::PrintToStringParamName{});

TEST_P(Sight, FromTheFootOfACliffShowsNothingOnTop) {
    raise_from(256, 3);
    place("hfoo", 0, 0, 0);
    begin();
    EXPECT_TRUE(sees(150, 0));
    EXPECT_EQ(count_visible([](Vec2 at) { return at.x > 192; }), 0);
}

TEST_P(Sight, FromTheTopOfACliffShowsTheGroundBelow) {
    raise_from(256, 3);
    place("hfoo", 512, 0, 0);
    begin();
    EXPECT_TRUE(sees(150, 0));
    EXPECT_TRUE(sees(-700, 0));
}

TEST_P(Sight, TheTopComesIntoViewPartOfTheWayUpARamp) {
    raise_from(256, 3);
    const std::size_t climber = place("hfoo", 191, 0, 0);
    Game& game = begin();
    EXPECT_FALSE(sees(600, 0));
    must(game.move(entity(climber), {192, 0}));
    EXPECT_TRUE(sees(600, 0));
}

TEST_P(Sight, HillsHideNothingUnderEitherRule) {
    map.terrain.heights.samples[{18, 16}] = 2000;
    place("hfoo", 0, 0, 0);
    start({.sight = SightRule::terrain, .cell_size = GetParam()});
    EXPECT_TRUE(sees(700, 0));
}

TEST_P(Sight, NoLightPassesAStraightRowOfTrees) {
    for (const int shift : {0, 64}) {
        expect_no_light_through([&](int i) { return Cell{shift, 128 * i + shift}; },
                                [&](Vec2 at) { return at.x - static_cast<float>(shift); });
    }
}

TEST_P(Sight, NoLightPassesAStaggeredRowOfTrees) {
    for (const int stagger : {64, 128}) {
        expect_no_light_through([&](int i) { return Cell{128 * i, i % 2 == 0 ? 0 : stagger}; },
                                [&](Vec2 at) { return at.y - static_cast<float>(stagger) / 2; });
    }
}

TEST_P(Sight, NoLightPassesADiagonalRowOfTrees) {
    for (const int shift : {0, 64}) {
        for (const int slope : {-1, 1}) {
            expect_no_light_through(
                [&](int i) { return Cell{128 * i + shift, slope * 128 * i}; },
                [&](Vec2 at) { return at.x - static_cast<float>(shift) - static_cast<float>(slope) * at.y; });
        }
    }
}

TEST_P(Sight, TreesThatMeetAtACornerKeepTheirSize) {
    const std::size_t tree = place("LTlt", 0, 0);
    place("LTlt", 128, 128);
    EXPECT_EQ(must(begin().world.entity(entity(tree))).body.width, Fixed{128});
}

TEST_P(Sight, ACornerThatFellingLaysBareIsSealed) {
    place("LTlt", 192, 64);
    place("LTlt", 64, 192);
    const std::size_t backing = place("LTlt", 192, 192);
    place("hfoo", 96, 96, 0);
    Game& game = begin();
    must(match->rules.kill(game, entity(backing)));
    EXPECT_FALSE(sees(544, 544));
    must(match->rules.kill(game, entity(0)));
    EXPECT_TRUE(sees(544, 544));
}

TEST_P(Sight, NoTreeThatThePlayerDoesNotSeeChangesItsView) {
    int secrets = 0;
    for (int seed = 0; seed < 10; ++seed) {
        Random random(seed);
        const auto anywhere = [&] { return Position{128 * random.between(-12, 12), 128 * random.between(-12, 12)}; };
        map.spawns.clear();
        for (int i = 0; i < 90; ++i) place("LTlt", 128 * random.between(-12, 12), 128 * random.between(-12, 12));
        place("hfoo", 32, 32, 0);
        std::array twins{must(start_match(map, data, {.cell_size = GetParam()}, warnings)),
                         must(start_match(map, data, {.cell_size = GetParam()}, warnings))};
        const auto plant = [](Match& twin, Position at) {
            const EntityId id = must(twin.game.spawn(twin.rules.entity_for(twin.game, {"LTlt", at}).value()));
            must(twin.rules.settle(twin.game, {&id, 1}));
            return id;
        };
        for (Match& twin : twins) must(twin.game.world.connect(0));

        // Trees are planted in both worlds, and then those that the player has never seen are felled in one.
        Match& secretive = twins[1];
        std::vector<EntityId> unseen = secretive.game.world.entity_ids();
        for (int round = 0; round < 20; ++round) {
            const Position at = anywhere();
            plant(twins[0], at);
            unseen.push_back(plant(secretive, at));
            for (Match& twin : twins) twin.game.step();
            ASSERT_EQ(*must(twins[0].game.world.view(0)), *must(secretive.game.world.view(0))) << "seed " << seed;

            std::erase_if(unseen, [&](EntityId id) { return must(twins[0].game.world.explain(0, id)).is_seen(); });
            if (unseen.empty()) break;
            must(secretive.rules.kill(secretive.game, unseen[random.next() % unseen.size()]));
            ++secrets;
        }
    }
    EXPECT_GT(secrets, 150);
}

TEST_P(Sight, AFelledTreeOpensToSightAndToWalkers) {
    const std::size_t tree = place("LTlt", 256, 0);
    place("hfoo", 0, 0, 0);
    Game& game = begin();
    EXPECT_FALSE(sees(700, 0));
    EXPECT_THAT(known_types(), HasSubstr("LTlt"));
    EXPECT_FALSE(game.passability.is_open_at({256, 0}));

    must(match->rules.kill(game, entity(tree)));
    EXPECT_TRUE(sees(700, 0));
    EXPECT_TRUE(look().sightings.front().state.is_dead);
    EXPECT_TRUE(game.passability.is_open_at({256, 0}));
}

TEST_P(Sight, ATreeIsOverlookedFromTwoLevelsUp) {
    place("LTlt", 0, 0);
    place("hfoo", 512, 0, 0);
    for (const int level : {3, 4}) {
        raise_from(256, static_cast<std::uint8_t>(level));
        begin();
        EXPECT_EQ(sees(-512, 0), level == 4);
    }
}

TEST_P(Sight, DecorationsStumpsAndBuildingsHideNothing) {
    place("ZZzz", 256, 0);
    map.spawns[place("LTlt", 384, 0)].life = 0;
    place("ngme", 640, 0, passive);
    place("hfoo", 0, 0, 0);
    begin();
    EXPECT_TRUE(sees(1100, 0));
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_P(Sight, AGateBlocksAcrossItsFacing) {
    place("hfoo", 0, 0, 0);
    place("LTg1", 0, 512, Spawn::no_owner, 270);
    place("LTg3", 512, 0, Spawn::no_owner, 0);
    begin();
    EXPECT_FALSE(sees(-400, 900));
    EXPECT_FALSE(sees(900, -400));
    EXPECT_TRUE(sees(300, 0));
}

TEST_P(Sight, ADiagonalGateBlocksWhicheverWayItFaces) {
    place("hfoo", -500, 150, 0);
    place("LTg2", 0, 0, Spawn::no_owner, 270);
    begin();
    EXPECT_FALSE(sees(500, 150));
}

TEST_P(Sight, AFlyerSeesOverCliffsAndTreesAndHidesOverThem) {
    raise_from(512, 5);
    place("LTlt", 256, 0);
    place("hgry", 0, 0, 0);
    place("hfoo", 0, 300, 1);
    place("owyv", 700, 300, 2);
    begin();
    EXPECT_TRUE(sees(900, 0));
    EXPECT_THAT(known_types(1), testing::AllOf(HasSubstr("hgry"), Not(HasSubstr("owyv"))));
}

TEST_P(Sight, NoTypeSeesPastTheCap) {
    data.units["hfoo"].sight_day = 2200;
    place("hfoo", -1000, 0, 0);
    begin();
    EXPECT_TRUE(sees(792, 0));
    EXPECT_FALSE(sees(920, 0));
}

TEST_P(Sight, TheInvisibleShowOnlyWithinADetectorsRange) {
    place("hfoo", 0, 0, 0);
    place("osw3", 600, 0, 1);
    const std::size_t shade = place("ushd", -600, 0, 0);
    place("hgyr", 600, 100, 0);  // Its true sight needs research.
    Game& game = begin();
    EXPECT_THAT(known_types(), Not(HasSubstr("osw3")));
    must(game.move(entity(shade), {-200, 0}));
    EXPECT_THAT(known_types(), HasSubstr("osw3"));
}

}  // namespace
}  // namespace vantage::warcraft3
