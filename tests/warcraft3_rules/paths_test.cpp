#include <optional>
#include <utility>
#include <vector>

#include <vantage/sandbox.hpp>

#include "arena.hpp"
#include "support/views.hpp"

namespace vantage::warcraft3 {
namespace {

struct NoFixture {};

/// A line of trees from the south edge to y = 1024, between a short-sighted scout and its goal.
struct TreeLine : Arena<NoFixture> {
    std::vector<std::size_t> gap;
    std::optional<sandbox::Host> host;

    TreeLine() {
        seat(0, {-1500, 0});
        for (int y = -1984; y < 1024; y += 128) {
            const std::size_t tree = place("LTlt", 64, y);
            if (y > -800 && y < -500) gap.push_back(tree);
        }
        start().scout.sight = 256;
        match->game.scout.night_sight.reset();
        host = must(sandbox::Host::create(std::move(match->game), {.per_player = 1}, warnings));
    }

    void fell_gap() {
        for (const std::size_t tree : gap) must(match->rules.kill(host->game(), entity(tree)));
        host->scouts().resurvey(host->game());
    }

    const View& step() {
        must(host->step());
        return *must(host->game().world.view(0));
    }
};

TEST(Paths, GoThroughFelledTreesOnlyOnceTheStumpsAreSeen) {
    TreeLine felled;
    TreeLine intact;
    felled.fell_gap();
    constexpr SightingId scout{1};
    for (TreeLine* line : {&felled, &intact}) must(line->host->move(0, scout, {1472, 64}));
    for (int i = 0; i < 250; ++i) ASSERT_EQ(felled.step(), intact.step()) << i;
    ASSERT_EQ(felled.step().sightings.back().state.position.xy(), (Vec2{1472, 64}));

    must(felled.host->game().world.add_modifier({.player = 0, .area = Circle{{64, -640}, 400}, .steps = 1}));
    must(felled.host->move(0, scout, {-1472, 64}));
    for (int i = 0; i < 250; ++i) ASSERT_LT(felled.step().sightings.back().state.position.y, Fixed{100});
    EXPECT_EQ(felled.step().sightings.back().state.position.xy(), (Vec2{-1472, 64}));
}

}  // namespace
}  // namespace vantage::warcraft3
