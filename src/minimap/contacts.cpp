#include <utility>

#include <vantage/minimap.hpp>

#include "paint.hpp"

namespace vantage {

ContactRule plain_contacts(std::vector<Color> player_colors) {
    return [colors = std::move(player_colors)](const View& view, const Sighting& sighting) -> std::optional<Contact> {
        const EntityState& state = sighting.state;
        if (state.kind == EntityKind::scenery || state.is_dead) return std::nullopt;

        const bool is_unit = state.kind == EntityKind::unit;
        const bool is_own = view.relation_to(state.owner) == Relation::own;
        const bool has_color = state.owner >= 0 && std::cmp_less(state.owner, colors.size());
        const Color color = has_color ? colors[state.owner] : Color{205, 205, 200};
        const float unit_size = is_own ? 0.014F : 0.011F;
        const float building_size = has_color ? 0.02F : 0.009F;  // A town would otherwise be one blot.
        return Contact{.shape = is_unit ? Shape::disc : Shape::square,
                       .size = is_unit ? unit_size : building_size,
                       .fill = sighting.is_remembered ? to_color(to_rgb(color) * 0.6F) : color,
                       .outline = {10, 10, 14},
                       .layer = static_cast<std::uint8_t>((is_unit ? 2 : 0) + (is_own ? 1 : 0))};
    };
}

std::vector<Color> default_player_colors() {
    std::vector<Color> colors{{40, 120, 255}, {240, 50, 45},  {255, 210, 30}, {185, 85, 245},
                              {30, 220, 210}, {255, 135, 25}, {110, 230, 60}, {255, 130, 195}};
    // The rest are paler and darker forms of those.
    for (int player = 8; player < max_players; ++player) {
        const int round = player / 8;
        const Rgb towards = round % 2 == 0 ? Rgb{255, 255, 255} : Rgb{};
        colors.push_back(to_color(mix(to_rgb(colors[player % 8]), towards, 0.25F + 0.06F * static_cast<float>(round))));
    }
    return colors;
}

}  // namespace vantage
