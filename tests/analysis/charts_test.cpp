#include "charts/charts.hpp"

#include <gtest/gtest.h>

#include "charts/truetype.hpp"
#include "fields.hpp"
#include "support/pictures.hpp"

namespace vantage {
namespace {

constexpr Color bare_ground{40, 40, 40};

/// A pixel for each unit, with y down.
Projection chart_projection() {
    return must(Projection::create({{0, 0}, {400, 400}}, 400, false));
}

Image chart_of(const std::vector<Volume>& volumes) {
    Image picture{{400, 400}, bare_ground};
    must(draw_volumes(picture, chart_projection(), volumes));
    return picture;
}

int marked_pixels(const Image& picture, CellRect area) {
    int count = 0;
    for (int y = area.min.y; y < area.max.y; ++y) {
        for (int x = area.min.x; x < area.max.x; ++x) count += picture[{x, y}] == bare_ground ? 0 : 1;
    }
    return count;
}

Volume::Brush slab_from(double left, double right) {
    return {{{-1, 0, 0, left}, {1, 0, 0, -right}, {0, -1, 0, 150}, {0, 1, 0, -250}, {0, 0, -1, 0}, {0, 0, 1, -10}}};
}

TEST(VolumeChart, PaintsJustWhatEachShapeHolds) {
    const std::vector<Volume::Shape> shapes{
        Rect{{150, 170}, {260, 230}},
        Volume::Ellipse{{200, 200}, {80, 30}, {0.6F, 0.8F}},
        Volume::Capsule{{150, 250}, {240, 160}, 20},
        Volume::Polygon{{{{120, 120}, {280, 130}, {200, 280}}, {{180, 160}, {220, 160}, {200, 200}}}},
        Volume::Brushes{slab_from(130, 210), slab_from(190, 270)},
    };
    for (const Volume::Shape& shape : shapes) {
        const Volume volume{.category = "trigger", .shape = shape};
        const Image picture = chart_of({volume});
        const auto is_inside = [&](int x, int y) {
            return contains(volume, {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F, 5});
        };
        for (int y = 100; y < 300; y += 3) {
            for (int x = 100; x < 300; x += 3) {
                const bool inside = is_inside(x, y);
                const bool is_on_outline = is_inside(x - 3, y - 3) != inside || is_inside(x + 3, y + 3) != inside ||
                                           is_inside(x - 3, y + 3) != inside || is_inside(x + 3, y - 3) != inside ||
                                           is_inside(x, y - 3) != inside || is_inside(x - 3, y) != inside ||
                                           is_inside(x, y + 3) != inside || is_inside(x + 3, y) != inside;
                if (is_on_outline) continue;
                ASSERT_EQ((picture[{x, y}] != bare_ground), inside) << shape.index() << " at " << x << ", " << y;
            }
        }
    }
}

TEST(VolumeChart, BrushesThatOverlapArePaintedOnce) {
    const Image picture = chart_of({{.shape = Volume::Brushes{slab_from(130, 210), slab_from(190, 270)}}});
    EXPECT_EQ((picture[{200, 200}]), (picture[{150, 200}]));
}

TEST(VolumeChart, EachCategoryHasItsOwnColorAndWaterIsBlue) {
    const Image picture = chart_of({{.category = "water", .shape = Rect{{100, 150}, {140, 250}}},
                                    {.category = "echo", .shape = Rect{{150, 150}, {190, 250}}},
                                    {.category = "trigger", .shape = Rect{{200, 150}, {240, 250}}},
                                    {.category = "echo", .shape = Rect{{250, 150}, {290, 250}}}});
    EXPECT_GT((picture[{120, 200}].b), (picture[{120, 200}].r + 30));
    EXPECT_NE((picture[{170, 200}]), (picture[{220, 200}]));
    EXPECT_EQ((picture[{170, 200}]), (picture[{270, 200}]));
}

TEST(VolumeChart, TheLegendGoesWhereItHidesNothing) {
    const Volume top{.category = "echo", .shape = Rect{{10, 10}, {390, 300}}};
    const Volume low_left{.category = "echo", .shape = Rect{{5, 375}, {20, 395}}};
    EXPECT_NE((chart_of({top})[{0, 399}]), bare_ground);
    EXPECT_EQ((chart_of({top, low_left})[{0, 399}]), bare_ground);
    EXPECT_NE((chart_of({top, low_left})[{399, 399}]), bare_ground);
    EXPECT_EQ(marked_pixels(chart_of({}), {{0, 0}, {400, 400}}), 0);
}

TEST(VolumeChart, AnyNameAndAnyNumberOfCategoriesFit) {
    std::vector<Volume> volumes(100);
    for (int i = 0; i < 100; ++i) volumes[i].category = std::string(5000, 'W') + std::to_string(i);
    volumes.push_back(
        {.name = "\x1b[2J Озеро 湖 \xff" + std::string(5000, 'x'), .shape = Rect{{200, 300}, {390, 390}}});
    const Image picture = chart_of(volumes);
    EXPECT_GT(marked_pixels(picture, {{0, 0}, {160, 280}}), 30'000);
    EXPECT_EQ(marked_pixels(picture, {{162, 0}, {400, 290}}), 0);
}

TEST(VolumeChart, RefusesAPictureOfAnotherSize) {
    Image picture{{10, 10}};
    EXPECT_EQ(refusal(draw_volumes(picture, chart_projection(), {})),
              "the picture is 10 by 10 pixels, but its projection is 400 square");
}

/// Ten pixels for each cell.
Image chart_of_two_rooms(const AnalysisChartDef& def, bool y_points_up = false) {
    const Analysis analysis = must(analyze(two_rooms({{3, 3}})));
    const Projection projection = must(Projection::create(analysis.grid.bounds(), 490, y_points_up));
    return must(draw_analysis(Image{{490, 490}, {120, 120, 120}}, projection, analysis, def));
}

bool is_red(Color color) {
    return color.r > 200 && color.g < 60 && color.b < 60;
}

bool has_red(const Image& picture, CellRect area) {
    return std::ranges::any_of(cells_of(picture.size()),
                               [&](Cell at) { return area.contains(at) && is_red(picture[at]); });
}

TEST(AnalysisChart, ShowsRegionsChokepointsHidingPlacesAndStarts) {
    const Color blue{0, 0, 255};
    const Image picture = chart_of_two_rooms({.starts = {{1, {6, 15}, blue}}});
    EXPECT_EQ(picture.size().height, 230);
    EXPECT_GT(picture.size().width, 490 + 100);
    EXPECT_NE((picture[{60, 60}]), (picture[{400, 60}]));
    EXPECT_LT(brightness(picture[{245, 150}]), brightness(picture[{60, 60}]) / 2);
    EXPECT_EQ((picture[{15, 15}]), (Color{235, 30, 215}));
    EXPECT_EQ((picture[{53, 150}]), blue);
    EXPECT_TRUE(has_red(picture, {{220, 30}, {270, 60}}));
    EXPECT_FALSE(has_red(picture, {{0, 70}, {490, 230}}));
    EXPECT_TRUE(has_red(chart_of_two_rooms({}, true), {{220, 170}, {270, 200}}));
}

TEST(AnalysisChart, ALayerIsLighterWhereItsValueIsGreater) {
    using enum AnalysisChartDef::Layer;
    for (const auto layer : {clearance, open_space, viewshed, exposure}) {
        const Image picture = chart_of_two_rooms({.layer = layer}, true);
        EXPECT_GT(brightness(picture[{115, 115}]), brightness(picture[{15, 15}]) + 100);
        EXPECT_GT(brightness(picture[{245, 185}]), brightness(picture[{245, 45}]));  // The passage, and rock.
    }
    const Image islands = chart_of_two_rooms({.layer = island});
    EXPECT_EQ((islands[{60, 60}]), (islands[{400, 60}]));
}

TEST(Lettering, HasCyrillicAndGreekAndSpellsOutControls) {
    const auto missing = charts::set_type("湖", 20);
    EXPECT_NE(charts::set_type("Ж", 20), missing);
    EXPECT_NE(charts::set_type("Ω", 20), missing);
    EXPECT_EQ(charts::set_type("山", 20), missing);
    EXPECT_EQ(charts::set_type("a\n", 20), charts::set_type("a\\x0a", 20));
}

}  // namespace
}  // namespace vantage
