#include "scene.hpp"

namespace vantage {
namespace {

TEST(Pings, ReachOnlyTheirRecipientAndRevealNothing) {
    Scene scene{"r......B.g"};
    const View red_before = scene.view(red);
    const View blue_before = scene.view(blue);
    must(scene.world.ping(red, {.position = {7, 0}, .sender = green, .kind = 5}));

    View expected = red_before;
    expected.pings = {{1, {7, 0}, green, 5}};
    EXPECT_EQ(scene.view(red), expected);
    scene.world.step();
    EXPECT_EQ(scene.view(red), expected);
    EXPECT_EQ(scene.view(blue), blue_before);

    must(scene.world.ping(blue, {}));
    EXPECT_EQ(scene.view(blue).pings.at(0).id, 1U);
}

TEST(Pings, EachLastsThroughItsOwnSteps) {
    Scene scene{"r"};
    for (const int steps : {2, 1, 3}) must(scene.world.ping(red, {.steps = steps}));
    std::vector<std::string> ids;
    for (int step = 0; step < 4; ++step) {
        scene.world.step();
        ids.emplace_back();
        for (const Ping& ping : scene.view(red).pings) ids.back() += std::to_string(ping.id);
    }
    EXPECT_THAT(ids, testing::ElementsAre("123", "13", "3", ""));
}

TEST(Pings, TheOldestMakesRoom) {
    Scene scene{"r"};
    for (int i = 0; i <= max_pings; ++i) must(scene.world.ping(red, {}));
    EXPECT_EQ(std::ssize(scene.view(red).pings), max_pings);
    EXPECT_EQ(scene.view(red).pings.front().id, 2U);
}

TEST(Pings, AreMissedWhileDisconnectedAndAreNotSaved) {
    Scene scene{"r"};
    const std::uint64_t hash = scene.world.hash();
    must(scene.world.ping(red, {}));
    EXPECT_EQ(scene.world.hash(), hash);

    must(scene.world.disconnect(red));
    must(scene.world.ping(red, {}));
    must(scene.world.connect(red));
    EXPECT_TRUE(scene.view(red).pings.empty());
}

TEST(Pings, BadOnesAreRefused) {
    Scene scene{"r"};
    EXPECT_EQ(refusal(scene.world.ping(red, {.position = {1, 0}})), "a ping at (1, 0) is off the grid");
    EXPECT_EQ(refusal(scene.world.ping(red, {.steps = 0})), "a ping must last at least one step, not 0");
    EXPECT_THAT(refusal(scene.world.ping(red, {.sender = 99})), testing::HasSubstr("no player 99"));
    EXPECT_THAT(refusal(scene.world.ping(-1, {})), testing::HasSubstr("no player -1"));
}

}  // namespace
}  // namespace vantage
