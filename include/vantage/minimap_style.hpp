#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include <vantage/draw_list.hpp>
#include <vantage/minimap_preferences.hpp>
#include <vantage/view.hpp>

// How a game's minimap looks. Sizes and widths are parts of the minimap's side, so one style suits every size.

namespace vantage {

/// Whom a minimap is being drawn for, and when.
struct Onlooker {
    const View& view;
    std::uint32_t filter = 0;  ///< The player's preference, or else View::player_value.
    Palette palette = Palette::standard;
    double seconds = 0;

    /// An alpha that swings from 255 down to `least` (0 to 1) of that, and back, once in each period.
    std::uint8_t pulse(float least, double period_seconds = 1) const;
};

/// How one sighting, camp, icon or waypoint is marked: by a shape, or by a picture.
struct Contact {
    Shape shape = Shape::disc;
    float size = 0.01F;  ///< A shape's width, or a picture's longer side. It is never drawn smaller than a pixel.
    Color fill;          ///< It tints a picture: white keeps the artwork's own colours.
    Color outline{0, 0, 0, 0};         ///< Outside a shape. A picture brings its own.
    float outline_width = 1.0F / 512;  ///< It counts only if the outline is not clear.
    std::uint8_t layer = 0;            ///< Higher cover lower. Within one, the viewer's own come last.
    bool tells_owner = true;           ///< If so, the colour-blind palette restyles a sighting by its relation.
    const Picture* picture = nullptr;  ///< In place of the shape. The rule keeps it alive, by holding a SharedPicture.
};

struct RouteLook {
    Color color{120, 255, 120};
    float width = 1.0F / 300;
    std::optional<Contact> waypoint;  ///< At each point.
};

/// Rings that close in on a point, and when they are held back.
struct PingLook {
    Color color{255, 255, 255};
    Shape shape = Shape::disc;
    float size = 0.12F;  ///< Of the widest ring.
    double seconds = 1;
    bool is_recalled = false;  ///< It is an alert, which Minimap::recall() goes back to.

    /// It is dropped if it comes this soon after the last of its kind that was shown, and this near it in world units.
    double throttle_seconds = 0;
    float throttle_radius = std::numeric_limits<float>::infinity();

    float quiet_radius = 0;  ///< It is dropped if it is nearer than this to the camera's target, in world units.
};

/// Chooses how something in a view looks, or leaves it out. An empty rule leaves everything out.
template <class Thing, class Look = Contact>
using LookRule = std::function<std::optional<Look>(const Onlooker& onlooker, const Thing& thing)>;

using ContactRule = LookRule<Sighting>;

// ---- The plain style, for a game that has none of its own.

/// A colour for each of max_players. The first eight are the easiest to tell apart.
std::vector<Color> default_player_colors();

/// The owner's colour, or grey for one who has none. Under any filter but 0 it is that of the relation instead: green
/// for the viewer's own, blue for allies, grey for neutrals and red for enemies.
inline Color plain_color(const Onlooker& onlooker, PlayerId owner, std::span<const Color> player_colors) {
    constexpr Color grey{205, 205, 200};
    static constexpr std::array<Color, 4> by_relation{{{70, 235, 90}, {60, 160, 255}, grey, {245, 45, 40}}};
    if (onlooker.filter != 0) return by_relation[static_cast<int>(onlooker.view.relation_to(owner))];
    return owner >= 0 && owner < std::ssize(player_colors) ? player_colors[owner] : grey;
}

/// Discs for units over squares for buildings, in plain_color(). Memories are dimmed, and scenery and the dead are left
/// out.
ContactRule plain_contacts(std::vector<Color> player_colors);

/// A ring, which grows with the camp's strength.
std::optional<Contact> plain_camp(const Onlooker& onlooker, const Camp& camp);

/// The icon's tint, in the Shape that its picture's number counts round to.
std::optional<Contact> plain_icon(const Onlooker& onlooker, const Icon& icon);

/// Green for the viewer's own, and blue for another's.
std::optional<RouteLook> plain_route(const Onlooker& onlooker, const Route& route);

/// The values of Ping::kind that plain_ping() knows. It takes any other as scripted.
enum PlainPingKind : std::uint8_t {
    scripted_ping,  ///< The game points something out. It is not recalled.
    signal_ping,    ///< An ally does.
    alert_ping,     ///< Something is finished or found.
    attack_ping,    ///< At most one in 30 seconds, and none within 1250 units of the camera.
};
std::optional<PingLook> plain_ping(const Onlooker& onlooker, const Ping& ping);

// ---- A whole style.

struct Stroke {
    Color color{0, 0, 0, 0};
    float width = 0;  ///< It is never drawn thinner than a pixel.
};

/// What a contact becomes in the colour-blind palette. A picture takes the colour, and wears the shape as a badge.
struct RelationLook {
    Shape shape = Shape::disc;
    Color color;
    float scale = 1;  ///< Makes up for a shape that fills less of its square.
};

struct MinimapStyle {
    ContactRule contact_of = plain_contacts(default_player_colors());
    LookRule<Camp> camp_of = plain_camp;
    LookRule<Icon> icon_of = plain_icon;
    LookRule<Route, RouteLook> route_of = plain_route;
    LookRule<Ping, PingLook> ping_of = plain_ping;  ///< All but the looks are settled when the ping arrives.
    std::optional<Contact> blip = Contact{Shape::diamond, 0.012F, {0, 0, 0, 90}, {225, 225, 225}, 0.003F};

    Color unexplored{0, 0, 0, 255};  ///< Laid over the backdrop.
    Color explored{6, 12, 34, 118};  ///< Laid over the backdrop.
    Color letterbox{28, 30, 34};
    Stroke camera{{255, 255, 255}, 1.0F / 400};
    Stroke border{{96, 102, 114}, 1.0F / 512};  ///< Just inside the edge of what is shown.

    int max_pings = 16;  ///< At once. One more replaces the oldest.

    /// By Relation.
    std::array<RelationLook, 4> color_blind{{{Shape::disc, {255, 255, 255}, 1.05F},
                                             {Shape::square, {60, 150, 255}, 0.95F},
                                             {Shape::cross, {125, 125, 125}, 1.2F},
                                             {Shape::triangle, {255, 160, 0}, 1.4F}}};
};

}  // namespace vantage
