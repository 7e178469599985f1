#include <vantage/view.hpp>

#include "support/results.hpp"

namespace vantage {
namespace {

TEST(View, AnswersForAnyPointAndAnyOwner) {
    View view{1, {{20, 3}, 10, {-50, 0}}};
    view.explored.fill({{16, 0}, {18, 1}}, true);
    view.visible.set({17, 0});

    EXPECT_EQ(view.fog_at_point({119, 9}), FogState::explored);
    EXPECT_EQ(view.fog_at_point({120, 9}), FogState::visible);
    EXPECT_EQ(view.fog_at_point({120, -1}), FogState::unexplored);
    EXPECT_EQ(view.relation_to(1), Relation::own);
    EXPECT_EQ(view.relation_to(63), Relation::hostile);
    EXPECT_EQ(view.relation_to(nobody), Relation::neutral);
}

TEST(View, TakesItsFogFromBytesOrSaysWhyNot) {
    View view{0, {{2, 2}}};
    const std::vector<std::uint8_t> bytes{0, 128, 255, 0};
    must(view.set_fog(std::vector<std::uint8_t>(4, 255)));
    must(view.set_fog(bytes));
    EXPECT_EQ(refusal(view.set_fog(std::span{bytes}.first(3))), "3 fog bytes do not fit a grid of 2 by 2 cells");
    EXPECT_EQ(refusal(view.set_fog(std::vector<std::uint8_t>{255, 255, 1, 255})),
              "cell (0, 1) has the fog byte 1, which is not 0, 128 or 255");

    FogBytes unpacked;
    unpacked.update(view);
    EXPECT_TRUE(std::ranges::equal(unpacked.bytes().values(), bytes));
    EXPECT_TRUE(view.explored.test({0, 1}));
}

std::vector<int> changed_rows(FogBytes& fog, const View& view) {
    const std::span rows = fog.update(view);
    return {rows.begin(), rows.end()};
}

TEST(FogBytes, UnpacksOnlyTheRowsThatChanged) {
    View view{0, {{20, 4}}};
    FogBytes fog;
    EXPECT_THAT(changed_rows(fog, view), testing::ElementsAre(0, 1, 2, 3));
    EXPECT_THAT(changed_rows(fog, view), testing::IsEmpty());

    view.explored.set({19, 1});
    view.explored.set({0, 3});
    view.visible.set({0, 3});
    EXPECT_THAT(changed_rows(fog, view), testing::ElementsAre(1, 3));
    EXPECT_EQ(fog.bytes().row(1)[18], 0);
    EXPECT_EQ(fog.bytes().row(1)[19], 128);
    EXPECT_EQ(fog.bytes().row(3)[0], 255);

    EXPECT_THAT(changed_rows(fog, View{0, {{5, 2}}}), testing::ElementsAre(0, 1));
}

TEST(EntityState, TheVariantIsTheTopThreeFlags) {
    EntityState state{.flags = 0xFFFF};
    state.set_variant(5);
    EXPECT_EQ(state.flags, 0xBFFF);
    EXPECT_EQ(state.variant(), 5);
}

}  // namespace
}  // namespace vantage
