#include "random_play.hpp"
#include "support/kernels.hpp"
#include "support/results.hpp"

namespace vantage {
namespace {

void play_against_the_model(int seed, const RandomPlay::Options& options, int calls) {
    RandomPlay play(seed, options);
    for (int call = 0; call < calls && !testing::Test::HasFailure(); ++call) {
        SCOPED_TRACE(testing::Message{} << "seed " << seed << ", call " << call);
        play.play_one();
        play.compare();
    }
}

using WorldAndModel = testing::TestWithParam<int>;
INSTANTIATE_TEST_SUITE_P(Batch, WorldAndModel, testing::Range(0, 4));

TEST_P(WorldAndModel, AgreeOverFiveHundredRandomSequencesWithSavesAndLoads) {
    for (int i = 0; i < 500 && !HasFailure(); ++i) play_against_the_model(GetParam() * 500 + i, {}, 50);
}

TEST_P(WorldAndModel, AgreeInLongCrowdedGamesThatSpanManyTiles) {
    for (const bool uses_heights : {false, true})
        play_against_the_model(10'000 + GetParam(), {.largest_side = 60, .crowd = 40, .uses_heights = uses_heights},
                               150);
}

TEST_P(WorldAndModel, AgreeOnAStripThatCrossesBlocks) {
    for (int i = 0; i < 3; ++i)
        play_against_the_model(20'000 + GetParam() * 3 + i, {.crowd = 60, .size = GridSize{300, 6}}, 100);
    play_against_the_model(20'100 + GetParam(), {.crowd = 60, .size = GridSize{6, 300}}, 100);
}

using WorldKernel = KernelTest;
VANTAGE_ON_EVERY_KERNEL(WorldKernel);

TEST_P(WorldKernel, GivesThePinnedHashAfterALongScenario) {
    const auto hash_after_play = [](bool uses_heights) {
        RandomPlay play{7,
                        {.largest_side = 128,
                         .crowd = 400,
                         .kernel = GetParam(),
                         .is_modelled = false,
                         .uses_heights = uses_heights}};
        for (int call = 0; call < 4000; ++call) play.play_one();
        EXPECT_GT(play.world().step_count(), 900U);
        return play.world().hash();
    };
    EXPECT_EQ(hash_after_play(false), 0x03F6C5633C4383F5U);
    EXPECT_EQ(hash_after_play(true), 0xB1E6C4975603E21EU);
}

}  // namespace
}  // namespace vantage
