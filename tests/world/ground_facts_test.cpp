#include <vantage/wire.hpp>

#include "scene.hpp"

namespace vantage {
namespace {

constexpr std::uint64_t crater = 5;

void dig(Scene& scene, int x, std::uint64_t depth) {
    must(scene.world.set_ground_fact({crater, depth, CellRect::around({x, 0}, 0)}));
    scene.world.step();
}

TEST(GroundFacts, AreKnownAsTheyWereLastSeen) {
    Scene scene{"r...........b"};
    must(scene.world.connect(observer));
    dig(scene, 10, 3);
    EXPECT_EQ(scene.view(blue).ground_fact(crater), 3U);
    EXPECT_EQ(scene.view(observer).ground_fact(crater), 3U);
    EXPECT_TRUE(scene.view(red).ground_facts.empty());

    scene.move('r', 8);
    scene.move('r', 0);
    dig(scene, 10, 0);
    EXPECT_EQ(scene.view(red).ground_facts, (std::vector<GroundFact>{{crater, 3}}));
    EXPECT_TRUE(scene.view(blue).ground_facts.empty());
    scene.move('r', 8);
    EXPECT_TRUE(scene.view(red).ground_facts.empty());
}

TEST(GroundFacts, AreNotLearntFromGroundThatIsOnlyExplored) {
    Scene scene{"r...........b"};
    dig(scene, 10, 3);
    scene.world.set_mask_enabled(false);
    must(scene.world.add_modifier({.player = red, .area = Circle{{10, 0}, 2}, .state = FogState::explored}));
    scene.world.step();
    EXPECT_EQ(scene.view(red).ground_fact(crater), 0U);
}

TEST(GroundFacts, FollowAResetAndARollbackToTheClient) {
    Scene scene{"r...........b"};
    wire::Encoder encoder = must(wire::Encoder::create());
    wire::Decoder decoder;
    const auto depth_at_client = [&] {
        for (const wire::Packet packet : must(encoder.encode(scene.view(red)))) must(decoder.receive(packet));
        encoder.acknowledge_all();
        return decoder.view().ground_fact(crater);
    };
    dig(scene, 1, 3);
    const World shallow = scene.world;
    EXPECT_EQ(depth_at_client(), 3U);
    dig(scene, 1, 4);
    scene.move('r', 8);
    EXPECT_EQ(depth_at_client(), 4U);
    must(scene.world.reset_exploration(red));
    EXPECT_EQ(depth_at_client(), 0U);
    scene.world = shallow;
    EXPECT_EQ(depth_at_client(), 3U);
}

TEST(GroundFacts, CostNoMemoryOnceTheyHaveAllBeenSeen) {
    Scene scene{"r................"};
    const auto redig = [&](int x) {
        must(scene.world.set_ground_fact({crater, static_cast<std::uint64_t>(x), CellRect::around({6, 0}, 0)}));
    };
    EXPECT_EQ(allocations_on_patrol(scene, redig), 0U);
}

TEST(GroundFacts, OffTheGridAreRefused) {
    Scene scene{"r..."};
    EXPECT_EQ(refusal(scene.world.set_ground_fact({crater, 1, {{3, 0}, {5, 1}}})),
              "the cells of ground fact 5, from (3, 0) up to (5, 1), are not a part of the 4 by 1 grid");
    EXPECT_TRUE(scene.world.ground_facts().empty());
}

}  // namespace
}  // namespace vantage
