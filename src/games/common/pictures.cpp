#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>
#include <utility>

#include <vantage/games/pictures.hpp>

#include "core/errors.hpp"

namespace vantage {
namespace {

constexpr Color ink{14, 14, 18};
constexpr Color paper{255, 255, 255};

/// A stored picture has its bars in it, which stretching would blend into the map's edge. This paints over every
/// pixel that is not wholly in the map with the nearest that is.
Image without_bars(const Image& picture, const Projection& projection) {
    const auto bar_in = [&](int pixels, float shown_from) {
        const float bar = shown_from * static_cast<float>(pixels) / static_cast<float>(projection.size());
        return std::min(static_cast<int>(std::ceil(bar - 0.01F)), (pixels - 1) / 2);
    };
    const auto [width, height] = picture.size();
    const Cell bar{bar_in(width, projection.shown().min.x), bar_in(height, projection.shown().min.y)};
    Image image{picture.size()};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image[{x, y}] =
                picture[{std::clamp(x, bar.x, width - 1 - bar.x), std::clamp(y, bar.y, height - 1 - bar.y)}];
        }
    }
    return image;
}

Image backdrop_of(const Map& map, const Game& game, Rect area, const Projection& projection) {
    if (!game.picture.empty() && area == map.terrain.previewed) return without_bars(game.picture, projection);
    return shade_terrain(map.terrain, projection, {.roads = map.roads, .decks = game.decks, .props = game.props});
}

/// Each digit is one stroke through points "xy" of a lattice that is 5 wide and 9 high, from its top left.
constexpr std::array<std::string_view, 10> digit_strokes{
    "10 30 41 47 38 18 07 01 10",
    "02 20 28",
    "01 10 30 41 43 08 48",
    "01 10 30 41 43 34 24 34 45 47 38 18 07",
    "38 30 06 46",
    "40 00 04 13 33 44 47 38 18 07",
    "41 30 10 01 07 18 38 47 45 34 14 05",
    "00 40 18",
    "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "07 18 38 47 41 30 10 01 03 14 34 43",
};

void add_number(DrawList& list, std::size_t number, Vec2 centre, float height, Color color) {
    const std::string digits = std::to_string(number);
    const float unit = height / 8;
    Vec2 corner = centre - Vec2{static_cast<float>(3 * digits.size() - 1), 4} * unit;
    for (const char digit : digits) {
        const std::string_view stroke = digit_strokes[digit - '0'];
        const auto point = [&](std::size_t i) {
            return corner + Vec2{static_cast<float>(stroke[i] - '0'), static_cast<float>(stroke[i + 1] - '0')} * unit;
        };
        for (std::size_t i = 3; i < stroke.size(); i += 3) {
            list.commands.emplace_back(DrawLine{point(i - 3), point(i), 1.4F * unit, color});
        }
        corner.x += 6 * unit;
    }
}

void add_mark(DrawList& list, const PreviewMark& mark, const Projection& projection) {
    const bool is_resource = mark.kind == PreviewMark::Kind::resource;
    const auto side = static_cast<float>(projection.size());
    list.commands.emplace_back(DrawShape{.shape = is_resource ? Shape::diamond : Shape::square,
                                         .centre = projection.to_picture(mark.position),
                                         .size = side * (is_resource ? 0.026F : 0.016F),
                                         .fill = is_resource ? Color{255, 208, 56} : Color{235, 238, 245},
                                         .outline = ink,
                                         .outline_width = side / 400});
}

void add_start(DrawList& list, const Game& game, PlayerId player, const Projection& projection) {
    const float size = 0.05F * static_cast<float>(projection.size());
    // A start on or beyond the edge is drawn just inside it.
    const auto keep_within = [&](float at, float least, float most) {
        const float margin = std::min(0.6F * size, (most - least) / 2);
        return std::max(std::min(at, most - margin), least + margin);
    };
    const Vec2 place = projection.to_picture(game.starts.at(player).xy());
    const Vec2 centre{keep_within(place.x, list.clip.min.x, list.clip.max.x),
                      keep_within(place.y, list.clip.min.y, list.clip.max.y)};

    const Color color = player < std::ssize(game.player_colors) ? game.player_colors[player] : paper;
    const bool is_pale = 3 * color.r + 6 * color.g + color.b > 1450;
    list.commands.emplace_back(
        DrawShape{.centre = centre, .size = size, .fill = color, .outline = ink, .outline_width = size / 16});
    add_number(list, player, centre, size * (player < 10 ? 0.5F : 0.4F), is_pale ? ink : paper);
}

}  // namespace

Result<Minimap> make_minimap(const Map& map, const Game& game, int size, std::optional<Rect> area) {
    if (!area) area = map.terrain.playable;
    const auto projection = Projection::create(*area, size, map.terrain.y_points_up);
    VANTAGE_TRY(projection);
    MinimapStyle style{.contact_of = game.contact_of ? game.contact_of : plain_contacts(game.player_colors)};
    if (map.shows_unexplored_terrain) {
        style.unexplored.a = 172;
        style.explored.a = 88;
    }
    return Minimap{*projection, backdrop_of(map, game, *area, *projection), std::move(style)};
}

Result<Image> draw_preview(const Map& map, const Game& game, int size) {
    const auto projection = Projection::create(map.terrain.previewed, size, map.terrain.y_points_up);
    VANTAGE_TRY(projection);
    const Image backdrop = backdrop_of(map, game, map.terrain.previewed, *projection);
    const auto side = static_cast<float>(size);
    DrawList list{.size = {size, size},
                  .background = MinimapStyle{}.letterbox,
                  .clip = projection->shown(),
                  .commands = {DrawImage{&backdrop, {{0, 0}, {side, side}}}}};
    for (const PreviewMark& mark : game.marks) add_mark(list, mark, *projection);
    for (const auto& [player, start] : game.starts) add_start(list, game, player, *projection);
    return rasterize(list);
}

}  // namespace vantage
