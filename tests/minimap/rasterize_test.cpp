#include <cmath>

#include <vantage/draw_list.hpp>

#include "core/random.hpp"
#include "minimap/paint.hpp"
#include "support/pictures.hpp"
#include "support/results.hpp"

namespace vantage {
namespace {

constexpr Color full_red{255, 0, 0};
constexpr Color full_green{0, 255, 0};

/// On black, 32 pixels square.
Image draw_alone(const DrawCommand& command, Rect clip = {{0, 0}, {32, 32}}) {
    return rasterize({.size = {32, 32}, .clip = clip, .commands = {command}});
}

/// In pixels.
double red_area(const Image& image) {
    double total = 0;
    for (const Color pixel : image.values()) total += pixel.r / 255.0;
    return total;
}

TEST(Rasterize, ShapesCoverTheirTrueAreaWhereverTheyLie) {
    for (const Vec2 centre : {Vec2{16, 16}, Vec2{15.3F, 16.8F}}) {
        EXPECT_NEAR(red_area(draw_alone(DrawShape{Shape::disc, centre, 20, full_red})), 314, 2);
        EXPECT_NEAR(red_area(draw_alone(DrawShape{Shape::square, centre, 20, full_red})), 400, 2);
        EXPECT_NEAR(red_area(draw_alone(DrawShape{Shape::diamond, centre, 20, full_red})), 200, 6);
        EXPECT_NEAR(red_area(draw_alone(DrawShape{Shape::triangle, centre, 20, full_red})), 173.2, 3);
        EXPECT_NEAR(red_area(draw_alone(DrawShape{Shape::cross, centre, 20, full_red})), 222.2, 3);
    }
}

TEST(Rasterize, AnOutlineLiesOutsideItsShape) {
    const Image image = draw_alone(DrawShape{Shape::square, {16, 16}, 8, full_red, full_green, 2});
    EXPECT_EQ((image[{19, 16}]), full_red);
    EXPECT_EQ((image[{20, 16}]), full_green);
    EXPECT_EQ((image[{21, 16}]), full_green);
    EXPECT_EQ((image[{22, 16}]), Color{});
}

TEST(Rasterize, ALineThinnerThanAPixelIsFainterAndNotWider) {
    EXPECT_NEAR(red_area(draw_alone(DrawLine{{-5, 10.5F}, {40, 10.5F}, 0.25F, full_red})), 8, 0.1);
    EXPECT_NEAR(red_area(draw_alone(DrawLine{{6, 6}, {18, 22}, 4, full_red})), 80 + 12.6, 1);
}

TEST(Rasterize, NothingIsDrawnOutsideTheClip) {
    EXPECT_EQ(red_area(draw_alone(DrawShape{Shape::square, {16, 16}, 1e6F, full_red}, {{4, 8}, {14, 12}})), 40);
}

TEST(Rasterize, CommandsAtNoFinitePlaceDrawNothing) {
    EXPECT_EQ(red_area(draw_alone(DrawShape{Shape::disc, {NAN, 3}, 5, full_red})), 0);
    EXPECT_EQ(red_area(draw_alone(DrawShape{Shape::disc, {3e38F, -INFINITY}, 5, full_red})), 0);
    EXPECT_EQ(red_area(draw_alone(DrawLine{{NAN, NAN}, {3, 3}, 5, full_red})), 0);
}

TEST(Rasterize, APictureAtItsOwnSizeIsCopiedExactly) {
    Image picture{{2, 1}, full_red};
    picture[{1, 0}] = {1, 2, 3};
    const Image image = draw_alone(DrawImage{&picture, {{5, 7}, {7, 8}}});
    EXPECT_EQ((image[{5, 7}]), full_red);
    EXPECT_EQ((image[{6, 7}]), (Color{1, 2, 3}));
    EXPECT_EQ((image[{7, 7}]), Color{});
}

TEST(Rasterize, TheColourOfAClearTexelDoesNotBleed) {
    Image picture{{2, 1}, full_green};
    picture[{1, 0}] = {255, 0, 0, 0};
    const Image image = draw_alone(DrawImage{&picture, {{0, 0}, {32, 32}}});
    EXPECT_EQ(red_area(image), 0);
    EXPECT_NEAR((image[{16, 3}].g), 120, 2);
}

TEST(Rasterize, SmallShapesOfAnyNumberOfKindsLieWithinAnEighthOfAPixelOfTheirPlace) {
    DrawList list{.size = {32, 32}, .clip = {{2, 2}, {30, 30}}};
    Image exact{list.size};
    Random random{1};
    const auto up_to = [&](int most) { return static_cast<float>(random.below(4 * most)) / 4; };
    for (int i = 0; i < 300; ++i) {
        DrawShape shape{static_cast<Shape>(i % 5), {up_to(32), up_to(32)}, 1 + up_to(3), full_red, full_green, 0.5F};
        Canvas{exact, {{2, 2}, {30, 30}}}.draw(shape);
        shape.centre = shape.centre + Vec2{0.12F, -0.12F * std::min(shape.centre.y, 1.0F)};
        list.commands.emplace_back(shape);
    }
    EXPECT_EQ(rasterize(list), exact);
}

TEST(Rasterize, AReducedPictureLosesNoDetailToChance) {
    Image stripes{{256, 256}};
    for (int y = 0; y < 256; ++y) {
        for (int x = 0; x < 256; x += 2) stripes[{x, y}] = full_red;
    }
    const Picture picture{stripes};
    for (const float side : {3.0F, 17.0F, 31.0F}) {
        const Rect area{{0, 0}, {side, side}};
        for (const Image& image : {draw_alone(DrawPicture{&picture, area}), draw_alone(DrawImage{&stripes, area})}) {
            for (const Color pixel : image.row(1).first(static_cast<int>(side))) EXPECT_NEAR(pixel.r, 128, 14) << side;
        }
    }
}

TEST(Rasterize, AReducedPictureKeepsItsEdgesSharp) {
    Image halves{{256, 256}, full_green};
    for (int y = 0; y < 256; ++y) std::ranges::fill(halves.row(y).first(128), full_red);
    const Picture picture{halves};
    const Image image = draw_alone(DrawPicture{&picture, {{0, 0}, {22, 22}}});
    EXPECT_EQ((image[{10, 5}]), full_red);
    EXPECT_EQ((image[{11, 5}]), full_green);
}

TEST(Rasterize, APicturesLevelsArePremultipliedAndHalveAsOpenGLsDo) {
    const Picture picture{Image{{5, 2}, {255, 100, 0, 51}}};
    ASSERT_EQ(picture.levels().size(), 3);
    EXPECT_EQ(picture.levels()[1], (Image{{2, 1}, {51, 20, 0, 51}}));
    EXPECT_EQ(picture.levels()[2].size(), (GridSize{1, 1}));
    const Picture blank{Image{}};
    EXPECT_EQ(red_area(draw_alone(DrawPicture{&blank, {{0, 0}, {9, 9}}})), 0);
}

}  // namespace
}  // namespace vantage
