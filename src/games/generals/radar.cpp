#include <array>
#include <utility>

#include <vantage/games/generals.hpp>

namespace vantage::generals {
namespace {

/// The game's radar is 128 pixels square, and an object is 2.
constexpr float object_size = 2.0F / 128;

enum RadarLayer : std::uint8_t { structure_layer, unit_layer, own_structure_layer, own_unit_layer };

RadarPriority priority_of(const EntityState& state) {
    const auto priority = static_cast<RadarPriority>(state.variant());
    if (priority != RadarPriority::unset) return priority;

    // What a map spawns always has one, so this is the host's own.
    if (state.kind == EntityKind::scenery) return RadarPriority::not_on_radar;
    return state.kind == EntityKind::unit ? RadarPriority::unit : RadarPriority::structure;
}

std::optional<Contact> radar_contact(const Onlooker& onlooker, const Sighting& sighting,
                                     std::span<const Color> player_colors) {
    const EntityState& state = sighting.state;
    const RadarPriority priority = priority_of(state);
    if (sighting.is_remembered || state.is_dead || priority == RadarPriority::not_on_radar) return std::nullopt;
    const bool is_own = state.owner == onlooker.view.player;
    if (priority == RadarPriority::local_unit_only && !is_own && onlooker.view.player != observer) return std::nullopt;

    const int layer = (priority == RadarPriority::structure ? structure_layer : unit_layer) +
                      (is_own ? own_structure_layer : structure_layer);
    Color color = plain_color(onlooker, state.owner, player_colors);
    Color rim{24, 24, 24};  // The game has none, but gold is then lost on sand.
    if ((state.flags & stealthy_flag) != 0) color.a = rim.a = onlooker.pulse(0.125F);
    return Contact{.shape = Shape::square,
                   .size = object_size,
                   .fill = color,
                   .outline = rim,
                   .layer = static_cast<std::uint8_t>(layer)};
}

struct PingColors {
    Color standard;
    Color color_blind;
    Shape color_blind_shape;
};

/// By PingKind. Two kinds that share a shape differ in lightness.
constexpr std::array<PingColors, 7> ping_colors{{{{255, 255, 0}, {255, 255, 255}, Shape::disc},
                                                 {{255, 255, 0}, {255, 255, 255}, Shape::square},
                                                 {{128, 128, 255}, {255, 255, 255}, Shape::diamond},
                                                 {{255, 0, 0}, {255, 130, 0}, Shape::triangle},
                                                 {{128, 0, 64}, {60, 150, 255}, Shape::diamond},
                                                 {{0, 255, 255}, {255, 130, 0}, Shape::cross},
                                                 {{0, 255, 0}, {60, 150, 255}, Shape::disc}}};

std::optional<PingLook> radar_ping(const Onlooker& onlooker, const Ping& ping) {
    const std::uint32_t kind = ping.kind < ping_colors.size() ? ping.kind : std::uint32_t{information_ping};
    const PingColors& colors = ping_colors[kind];
    const bool is_color_blind = onlooker.palette == Palette::color_blind;
    return PingLook{.color = is_color_blind ? colors.color_blind : colors.standard,
                    .shape = is_color_blind ? colors.color_blind_shape : Shape::disc,
                    .seconds = 4,
                    .is_recalled = kind != information_ping,
                    .throttle_seconds = kind == under_attack_ping ? 10.0 : 0.0,
                    .throttle_radius = 250};
}

}  // namespace

MinimapStyle radar_style(std::vector<Color> player_colors) {
    const auto contact_of = [colors = std::move(player_colors)](const Onlooker& onlooker, const Sighting& sighting) {
        return radar_contact(onlooker, sighting, colors);
    };
    return {.contact_of = contact_of, .ping_of = radar_ping, .explored = {0, 0, 0, 127}, .most_pings = 64};
}

}  // namespace vantage::generals
