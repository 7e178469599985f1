#include <algorithm>
#include <array>
#include <cmath>

#include "screen.hpp"

namespace vantage {
namespace {

using Eye = std::array<std::array<double, 3>, 3>;

/// On linear light: full sight, then protanopia, deuteranopia and tritanopia after Machado, Oliveira and Fernandes.
constexpr std::array<Eye, 4> eyes{{{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
                                   {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
                                   {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
                                   {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}}};

/// How far apart two colours look to the eye that tells them apart least, in steps of sRGB.
double least_difference(Color first, Color second) {
    const auto seen = [](const std::array<double, 3>& weights, Color color) {
        const auto linear = [](int channel) { return std::pow(channel / 255.0, 2.2); };
        const double light = weights[0] * linear(color.r) + weights[1] * linear(color.g) + weights[2] * linear(color.b);
        return 255 * std::pow(std::clamp(light, 0.0, 1.0), 1 / 2.2);
    };
    double least = 1000;
    for (const Eye& eye : eyes) {
        const auto gap = [&](int channel) { return seen(eye[channel], first) - seen(eye[channel], second); };
        least = std::min(least, std::hypot(gap(0), gap(1), gap(2)));
    }
    return least;
}

/// One unit of each relation, as 16 pixels square with the unit in the middle.
std::vector<Image> units_by_relation(Screen screen) {
    screen.add(EntityKind::unit, 1, {8, 8});
    std::vector<Image> images;
    for (const Relation relation : {Relation::own, Relation::allied, Relation::neutral, Relation::hostile}) {
        screen.view.relations[1] = relation;
        const Image whole = screen.draw();
        Image& corner = images.emplace_back(GridSize{16, 16});
        for (int y = 0; y < 16; ++y) std::ranges::copy(whole.row(y).first(16), corner.row(y).begin());
    }
    return images;
}

double least_between_any_two(const std::vector<Image>& images, auto measure) {
    double least = 1000;
    for (std::size_t i = 0; i < images.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) least = std::min(least, measure(images[i], images[j]));
    }
    return least;
}

TEST(ColorBlind, EveryKindOfSightTellsTheRelationsColoursApart) {
    const auto in_the_middle = [](const Image& a, const Image& b) { return least_difference(a[{8, 8}], b[{8, 8}]); };
    Screen screen;
    screen.style.contact_of = [](const Onlooker& onlooker, const Sighting& sighting) {
        return block_of(plain_color(onlooker, sighting.state.owner, {}));
    };
    screen.preferences.filter = 1;
    EXPECT_LT(least_between_any_two(units_by_relation(screen), in_the_middle), 100);
    screen.preferences.palette = Palette::color_blind;
    EXPECT_GT(least_between_any_two(units_by_relation(screen), in_the_middle), 100);
}

TEST(ColorBlind, RelationsDifferWithNoColourAtAllEvenForTheSmallestMarkersAndForPictures) {
    const auto differing_pixels = [](const Image& a, const Image& b) {
        double count = 0;
        for (std::size_t i = 0; i < a.values().size(); ++i) count += std::abs(a.values()[i].r - b.values()[i].r) > 40;
        return count;
    };
    const Picture picture{Image{{1, 1}, {255, 255, 255}}};
    for (const Contact& contact : {block_of(sand, 1), Contact{.size = 0.05F, .fill = sand, .picture = &picture}}) {
        Screen screen;
        screen.preferences.palette = Palette::color_blind;
        screen.style.contact_of = always(contact);
        for (RelationLook& look : screen.style.color_blind) look.color = {255, 255, 255};
        EXPECT_GE(least_between_any_two(units_by_relation(screen), differing_pixels), 4);
    }
}

TEST(ColorBlind, AMemoryIsStillDimAndALandmarkIsLeftAlone) {
    Screen screen;
    screen.preferences.palette = Palette::color_blind;
    screen.add(EntityKind::building, 1).is_remembered = true;
    EXPECT_EQ(screen.at({100, 100}), (Color{153, 96, 0}));

    Contact landmark = block_of(first_color);
    landmark.tells_owner = false;
    screen.style.contact_of = always(landmark);
    EXPECT_EQ(screen.at({103, 96}), first_color);
}

TEST(ColorBlind, ARingIsNotLost) {
    Screen screen;
    screen.preferences.palette = Palette::color_blind;
    screen.style.contact_of = always({.size = 0.05F, .fill = {0, 0, 0, 0}, .outline = sand});
    screen.add(EntityKind::unit, 1);
    EXPECT_EQ(screen.at({100, 100}), (Color{255, 160, 0}));
}

TEST(ColorBlind, EachKindOfPingHasAShapeOfItsOwn) {
    const Screen screen;
    std::vector<Shape> shapes;
    for (const std::uint32_t kind : {scripted_ping, signal_ping, alert_ping, attack_ping}) {
        const Shape shape = plain_ping({.view = screen.view, .palette = Palette::color_blind}, {.kind = kind})->shape;
        EXPECT_EQ(std::ranges::count(shapes, shape), 0) << kind;
        shapes.push_back(shape);
    }
}

}  // namespace
}  // namespace vantage
