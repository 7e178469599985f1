#include "style.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <utility>

#include "entities.hpp"
#include "scenery.hpp"

namespace vantage::warcraft3 {
namespace {

constexpr Color white{255, 255, 255};
constexpr Color black{0, 0, 0};
constexpr Color ink{14, 14, 18};

constexpr auto slot_colors = std::to_array<Color>(
    {{255, 3, 3},     {0, 66, 255},    {28, 230, 185},  {84, 0, 129},    {255, 252, 0},   {254, 138, 14},
     {32, 192, 0},    {229, 91, 176},  {149, 150, 151}, {126, 191, 241}, {16, 98, 70},    {78, 42, 4},
     {155, 0, 0},     {0, 0, 195},     {0, 234, 255},   {190, 0, 254},   {235, 205, 135}, {248, 164, 139},
     {191, 255, 128}, {220, 185, 235}, {40, 40, 40},    {235, 240, 255}, {0, 120, 30},    {164, 111, 51}});

/// The game measures markers on a canvas of 0.8 by 0.6, where the minimap is a square of this side.
constexpr float of_canvas(float side) {
    return side / 0.1395F;
}

constexpr float icon_size = of_canvas(0.0105F);

enum Layer : std::uint8_t { stump_layer, building_layer, landmark_layer, unit_layer, hero_layer };

struct MarkerLook {
    float size = 0;
    Layer layer = stump_layer;
    std::optional<PictureNumber> picture;
};

/// By Marker.
constexpr std::array<MarkerLook, 8> marker_looks{{{},
                                                  {of_canvas(0.002F), unit_layer},
                                                  {of_canvas(0.005F), building_layer},
                                                  {of_canvas(0.014F), hero_layer, hero_picture},
                                                  {icon_size, landmark_layer, gold_mine_picture},
                                                  {icon_size, landmark_layer, entangled_mine_picture},
                                                  {icon_size, landmark_layer, haunted_mine_picture},
                                                  {icon_size, landmark_layer, neutral_building_picture}}};

/// The four neutral owners follow the players. Any after those are the host's own.
bool is_neutral_slot(PlayerId owner, std::span<const Color> player_colors) {
    const auto players = static_cast<int>(player_colors.size());
    return owner < 0 || (owner >= players && owner < players + 4);
}

Color team_color(PlayerId owner, std::span<const Color> player_colors) {
    if (is_neutral_slot(owner, player_colors)) return black;
    return owner < std::ssize(player_colors) ? player_colors[owner] : slot_colors[owner % slot_colors.size()];
}

class MarkerRule {
public:
    MarkerRule(const Game& game, const GameData& data, std::shared_ptr<const Artwork> artwork)
        : player_colors_{game.player_colors}, artwork_{std::move(artwork)} {
        const Rect shown = game.world.grid().bounds();
        for (const auto& [id, type] : data.destructables) {
            if (const auto side = prop_side(type)) {
                stump_sizes_[type_number(id)] = *side / std::max(shown.width(), shown.height());
            }
        }
    }

    std::optional<Contact> operator()(const Onlooker& onlooker, const Sighting& sighting) const {
        const EntityState& state = sighting.state;
        if (state.is_dead) return stump(sighting);
        if (marker_of(state) == Marker::none) return std::nullopt;
        const MarkerLook& look = marker_looks[state.variant()];
        if (look.picture || (state.flags & alternative_icon_flag) != 0) return pictured(onlooker, state, look);
        // Without a rim, a black building would pass for a hole in the fog.
        const bool has_rim = look.layer == building_layer && is_neutral_slot(state.owner, player_colors_);
        return Contact{.shape = Shape::square,
                       .size = look.size,
                       .fill = marker_color(onlooker, state.owner, player_colors_),
                       .outline = has_rim ? Color{150, 150, 150} : Color{0, 0, 0, 0},
                       .layer = look.layer};
    }

private:
    Contact pictured(const Onlooker& onlooker, const EntityState& state, MarkerLook look) const {
        if ((state.flags & alternative_icon_flag) != 0)
            look = {std::max(look.size, icon_size), hero_layer, alternative_picture};
        const SharedPicture& picture = artwork_->picture(*look.picture);
        // A tint could only make the placeholder quieter.
        const bool takes_tint = look.layer == hero_layer && picture != Artwork::placeholder();
        Color tint =
            takes_tint && onlooker.filter != filter_off ? marker_color(onlooker, state.owner, player_colors_) : white;
        if (marker_of(state) == Marker::hero) tint.a = onlooker.pulse(0.6F);
        return {
            .size = look.size, .fill = tint, .layer = look.layer, .tells_owner = takes_tint, .picture = picture.get()};
    }

    /// The backdrop has every tree that the map began with, so one that is known to be down is painted over.
    std::optional<Contact> stump(const Sighting& sighting) const {
        if (sighting.state.kind != EntityKind::scenery) return std::nullopt;
        const auto size = stump_sizes_.find(sighting.state.type);
        if (size == stump_sizes_.end()) return std::nullopt;
        return Contact{.shape = Shape::square,
                       .size = size->second,
                       .fill = sighting.is_remembered ? Color{66, 58, 52} : Color{118, 96, 62},
                       .layer = stump_layer,
                       .tells_owner = false};
    }

    std::vector<Color> player_colors_;
    std::shared_ptr<const Artwork> artwork_;
    std::map<std::uint32_t, float> stump_sizes_;  ///< By type.
};

std::optional<Contact> camp_look(const Onlooker& onlooker, const Camp& camp) {
    constexpr float small = of_canvas(0.005F);
    constexpr float large = 1.3F * small;
    constexpr float rim = 1.0F / 320;
    static constexpr std::array<Contact, 3> standard{{{Shape::disc, small, {0, 200, 0}, ink, rim},
                                                      {Shape::disc, large, {255, 128, 0}, ink, rim},
                                                      {Shape::disc, large, {220, 0, 0}, ink, rim}}};
    // Hollow, solid, and solid with a halo. No relation is a diamond, and one fills less of its square than a disc.
    static constexpr std::array<Contact, 3> color_blind{
        {{Shape::diamond, small, ink, {200, 200, 200}, 1.5F * rim},
         {Shape::diamond, 1.2F * large, {240, 228, 66}, ink, rim},
         {Shape::diamond, 1.2F * large, {170, 40, 120}, white, 2 * rim}}};
    return (onlooker.palette == Palette::color_blind ? color_blind : standard)[std::min(camp.strength / 10, 2U)];
}

std::optional<PingLook> ping_look(float alert_seconds, float alert_range, const Onlooker& onlooker, const Ping& ping) {
    std::optional<PingLook> look = plain_ping(onlooker, ping);
    if (ping.kind == attack_ping) {
        look->throttle_seconds = alert_seconds;
        look->quiet_radius = alert_range;
    } else if (onlooker.palette == Palette::standard && ping.kind != signal_ping) {
        look->color = ping.kind == alert_ping ? Color{255, 255, 0} : Color{0, 255, 0};
    }
    return look;
}

}  // namespace

std::vector<Color> team_colors() {
    return {slot_colors.begin(), slot_colors.end()};
}

Color marker_color(const Onlooker& onlooker, PlayerId owner, std::span<const Color> player_colors) {
    if (owner == onlooker.view.player) return white;
    if (onlooker.filter == filter_off || is_neutral_slot(owner, player_colors)) return team_color(owner, player_colors);
    return onlooker.view.relation_to(owner) == Relation::hostile ? Color{255, 3, 3} : Color{28, 230, 185};
}

Color model_color(const Onlooker& onlooker, PlayerId owner, std::span<const Color> player_colors) {
    return onlooker.filter >= filter_minimap_and_world ? marker_color(onlooker, owner, player_colors)
                                                       : team_color(owner, player_colors);
}

void set_style(Game& game, const GameData& data, const std::shared_ptr<const Artwork>& artwork) {
    game.style.contact_of = MarkerRule{game, data, artwork};
    game.style.camp_of = camp_look;
    game.style.ping_of = std::bind_front(ping_look, data.constants.alert_seconds, data.constants.alert_range);
    game.style.icon_of = [artwork](const Onlooker& /*onlooker*/, const Icon& icon) {
        const SharedPicture& picture = artwork->picture(icon.picture);
        return Contact{
            .size = icon_size, .fill = picture == Artwork::placeholder() ? white : icon.tint, .picture = picture.get()};
    };
    game.picture_of_mark = [artwork](PreviewMark::Kind kind) {
        return artwork->picture(kind == PreviewMark::Kind::resource ? gold_mine_picture : neutral_building_picture);
    };
}

}  // namespace vantage::warcraft3
