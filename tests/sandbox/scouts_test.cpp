#include <algorithm>
#include <cmath>
#include <vector>

#include <vantage/sandbox.hpp>

#include "games.hpp"

namespace vantage {
namespace {

/// Where player 0's scouts are after each step.
struct Patrol {
    std::vector<Position> track;
    Diagnostics warnings;

    Patrol(const Terrain& terrain, const std::vector<Position>& starts,
           const sandbox::ScoutsDef& def = {.per_player = 1}, const GameDef& rules = plain_rules(),
           const GameOptions& options = {}) {
        Game game = must(Game::create(terrain, rules, options));
        for (const Position start : starts) game.starts.emplace(static_cast<PlayerId>(game.starts.size()), start);
        sandbox::Scouts scouts = must(sandbox::Scouts::create(game, def, warnings));
        for (int step = 0; step < 400; ++step) {
            must(scouts.walk(game));
            for (const Sighting& scout : look(game).sightings) track.push_back(scout.state.position);
        }
        passability = game.passability;
    }

    Passability passability;
    Fixed furthest_east() const { return std::ranges::max(track).x; }
};

/// A river from south to north, between x = 190 and 220.
Terrain two_banks() {
    Terrain terrain = shaped_terrain({40, 40}, [](int x, int) { return x == 200 || x == 210 ? 0 : 30; });
    terrain.waters = {pool({{-5, -5}, {405, 405}}, 10)};
    return terrain;
}

TEST(Scouts, KeepToTheGround) {
    const Terrain slope = shaped_terrain({40, 40}, [](int x, int) { return 10 + x / 10; });
    for (const Position position : Patrol{slope, {{50, 50}}}.track) {
        ASSERT_NEAR(position.z.to_float(), slope.heights.height_at(position.xy()), 0.01);
    }
}

TEST(Scouts, CrossARiverOnlyByItsBridgeAndNeverLeaveOpenGround) {
    EXPECT_LT(Patrol(two_banks(), {{50, 50}}).furthest_east(), Fixed{190});

    GameDef bridged = plain_rules();
    bridged.decks = {{{170, 300}, {240, 340}, 10}};
    const Patrol patrol{two_banks(), {{50, 50}}, {}, bridged};
    EXPECT_GT(patrol.furthest_east(), Fixed{350});
    for (const Position position : patrol.track) ASSERT_TRUE(patrol.passability.is_open_at(position));
}

TEST(Scouts, WalkAtTheirSpeed) {
    const Patrol patrol{flat_terrain({100, 100}), {{500, 500}}};
    float total = 0;
    for (std::size_t i = 1; i < patrol.track.size(); ++i) {
        const Vec2 stride = patrol.track[i].xy() - patrol.track[i - 1].xy();
        ASSERT_LT(std::hypot(stride.x, stride.y), 7.02F);
        total += std::hypot(stride.x, stride.y);
    }
    EXPECT_GT(total, 0.95F * 7 * 399);
}

TEST(Scouts, TheSeedChoosesTheWayAndTheSightRuleDoesNot) {
    const Patrol patrol{two_banks(), {{50, 50}}, {.seed = 5}};
    EXPECT_EQ(patrol.track, Patrol(two_banks(), {{50, 50}}, {.seed = 5}, plain_rules(), {SightRule::terrain}).track);
    EXPECT_NE(patrol.track, Patrol(two_banks(), {{50, 50}}, {.seed = 6}).track);
}

TEST(Scouts, AStartThatIsWalledInBeginsOutsideTheWall) {
    Terrain terrain = flat_terrain({40, 40});
    terrain.cliffs.fill(CellRect::around({5, 5}, 3), true);
    terrain.cliffs.fill(CellRect::around({5, 5}, 1), false);
    EXPECT_GT(Patrol(terrain, {{55, 55}}).furthest_east(), Fixed{300});
}

TEST(Scouts, AStartThatIsMissingOrOffTheMapGetsAWarningAndStillExplores) {
    const Patrol lost{flat_terrain({40, 40}), {{-900, 50}}};
    ASSERT_EQ(lost.warnings.size(), 1);
    EXPECT_THAT(lost.warnings[0].text(), testing::HasSubstr("-900,50, is outside"));
    EXPECT_GT(lost.furthest_east(), Fixed{300});

    const Patrol homeless{flat_terrain({40, 40}), {}};
    ASSERT_EQ(homeless.warnings.size(), 1);
    EXPECT_THAT(homeless.warnings[0].text(), testing::HasSubstr("no starts"));
    EXPECT_GT(homeless.furthest_east(), Fixed{300});
}

TEST(Scouts, StandStillWhereThereIsNowhereToGo) {
    Terrain terrain = flat_terrain({4, 4});
    terrain.cliffs.fill(true);
    const Patrol stranded{terrain, {{15, 15}}};
    EXPECT_THAT(stranded.track, testing::Each(Position{10, 10, 10}));
    EXPECT_EQ(stranded.warnings.size(), 1);

    terrain.cliffs.set({2, 2}, false);
    EXPECT_THAT(Patrol(terrain, {{15, 15}}).track, testing::Each(Position{25, 25, 10}));
}

}  // namespace
}  // namespace vantage
