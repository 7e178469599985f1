#include "screen.hpp"

namespace vantage {
namespace {

/// Ten units for each pixel, with north up, and bars 25 pixels high.
class Input : public testing::Test {
protected:
    using enum Intent::Kind;
    static constexpr Click::Button right = Click::Button::right;
    static constexpr Vec2 pixel{10, 30};
    static constexpr Vec2 point{100, 450};
    static constexpr Vec2 bar{10, 24};

    Minimap minimap{must(Projection::create({{0, 0}, {1000, 500}}, 100)), {}};
};

TEST_F(Input, LeftMovesTheCameraRightOrdersShiftQueuesAndAltSignals) {
    EXPECT_EQ(minimap.press({pixel}), (Intent{move_camera, point}));
    EXPECT_EQ(minimap.press({.place = pixel, .shift = true}), (Intent{move_camera, point}));
    EXPECT_EQ(minimap.press({pixel, right}), (Intent{order, point}));
    EXPECT_EQ(minimap.press({.place = pixel, .button = right, .shift = true}), (Intent{queue_order, point}));
    EXPECT_EQ(minimap.press({.place = pixel, .alt = true}), (Intent{signal, point}));
    EXPECT_EQ(minimap.press({pixel, right, true, true}), (Intent{signal, point}));
}

TEST_F(Input, AnOrderOnAMarkerGoesToThePointThatWasClicked) {
    Screen screen;
    screen.add(EntityKind::building, 1, {104, 446});
    minimap.compose(screen.view);
    EXPECT_EQ(minimap.press({pixel, right}), (Intent{order, point}));
}

TEST_F(Input, TheLetterboxGivesNothingAndBeginsNoDrag) {
    EXPECT_EQ(minimap.press({bar, right}), std::nullopt);
    EXPECT_EQ(minimap.press({.place = {-1, 50}, .alt = true}), std::nullopt);
    EXPECT_EQ(minimap.press({bar}), std::nullopt);
    EXPECT_EQ(minimap.drag(pixel), std::nullopt);
}

TEST_F(Input, TheCameraFollowsADragUntilItsRelease) {
    minimap.press({{50, 50}});
    EXPECT_EQ(minimap.drag(bar), std::nullopt);
    minimap.press({{50, 50}, right});
    EXPECT_EQ(minimap.drag(pixel), (Intent{move_camera, point}));
    minimap.release();
    EXPECT_EQ(minimap.drag(pixel), std::nullopt);
}

TEST_F(Input, OrdersAndSignalsAreNotDragged) {
    minimap.press({pixel, right});
    EXPECT_EQ(minimap.drag(pixel), std::nullopt);
    minimap.press({.place = pixel, .alt = true});
    EXPECT_EQ(minimap.drag(pixel), std::nullopt);
}

}  // namespace
}  // namespace vantage
