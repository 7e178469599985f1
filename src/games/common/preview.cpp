#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include <vantage/games/pictures.hpp>

#include "backdrop.hpp"
#include "core/errors.hpp"

namespace vantage {
namespace {

constexpr Color ink{14, 14, 18};
constexpr Color paper{255, 255, 255};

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
