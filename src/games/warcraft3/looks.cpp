#include "looks.hpp"

#include <algorithm>
#include <utility>

#include "entities.hpp"

namespace vantage::warcraft3 {
namespace {

bool is_mine(Marker marker) {
    return marker == Marker::gold_mine || marker == Marker::entangled_mine || marker == Marker::haunted_mine;
}

void restyle(Contact& contact, const View& view, const EntityState& state, bool is_neutral) {
    const Marker marker = marker_of(state);
    if (is_mine(marker)) {
        contact.shape = Shape::diamond;
        contact.size = 0.026F;
        if (is_neutral) contact.fill = {255, 208, 56};
    } else if (marker == Marker::neutral_building) {
        contact.size = 0.016F;
        if (is_neutral) contact.fill = {235, 238, 245};
    } else if (marker == Marker::hero) {
        contact.size = 0.018F;
        contact.outline = {255, 255, 255};
    } else if (state.kind == EntityKind::unit) {
        contact.size *= 0.7F;  // Units stand closer together here than in other games.
        if (is_neutral && view.relation_to(state.owner) == Relation::hostile) contact.fill = {190, 110, 60};
    }
}

}  // namespace

std::vector<Color> team_colors() {
    return {{255, 3, 3},     {0, 66, 255},    {28, 230, 185},  {84, 0, 129},    {255, 252, 0},   {254, 138, 14},
            {32, 192, 0},    {229, 91, 176},  {149, 150, 151}, {126, 191, 241}, {16, 98, 70},    {78, 42, 4},
            {155, 0, 0},     {0, 0, 195},     {0, 234, 255},   {190, 0, 254},   {235, 205, 135}, {248, 164, 139},
            {191, 255, 128}, {220, 185, 235}, {40, 40, 40},    {235, 240, 255}, {0, 120, 30},    {164, 111, 51}};
}

ContactRule contacts(std::vector<Color> player_colors, Rect shown) {
    const auto players = static_cast<int>(player_colors.size());
    const float tree_size = 128 / std::max(shown.width(), shown.height());
    return [=, plain = plain_contacts(std::move(player_colors))](const Onlooker& onlooker,
                                                                 const Sighting& sighting) -> std::optional<Contact> {
        const EntityState& state = sighting.state;
        // The backdrop has every tree that the map began with, so one that is known to be down is painted over.
        if (state.kind == EntityKind::scenery && state.is_dead) {
            return Contact{.shape = Shape::square,
                           .size = tree_size,
                           .fill = sighting.is_remembered ? Color{66, 58, 52} : Color{118, 96, 62}};
        }
        std::optional<Contact> contact = plain(onlooker, sighting);
        const bool is_hidden =
            marker_of(state) == Marker::none && state.type != 0;  // What has no type is the host's own.
        if (!contact || is_hidden) return std::nullopt;

        restyle(*contact, onlooker.view, state, state.owner < 0 || state.owner >= players);
        return contact;
    };
}

void add_props(std::vector<Prop>& props, const DestructableType& type, const EntityDef& def) {
    if (!def.body.blocks_sight || def.state.is_dead || !type.shows_on_minimap) return;
    const Color color = type.has_minimap_color ? type.minimap_color : Color{150, 146, 138};

    // A gate is a row of them.
    const Vec2 size{def.body.width.to_float(), def.body.depth.to_float()};
    const float side = std::max(std::min(size.x, size.y), 32.0F);
    const int count = whole_number(std::max(size.x, size.y) / side);
    const Vec2 step = size.x > size.y ? Vec2{side, 0} : Vec2{0, side};
    for (int i = 0; i < count; ++i) {
        props.push_back(
            {def.state.position.xy() + step * (static_cast<float>(2 * i + 1 - count) / 2), 0.56F * side, color});
    }
}

std::vector<PreviewMark> preview_marks(const Map& map, const World& world) {
    using Kind = PreviewMark::Kind;
    std::vector<PreviewMark> marks;
    for (const LobbyIcon& icon : map.icons) {
        if (icon.kind != LobbyIcon::Kind::resource && icon.kind != LobbyIcon::Kind::neutral_building) continue;
        marks.push_back({icon.kind == LobbyIcon::Kind::resource ? Kind::resource : Kind::neutral_building,
                         position_of(icon, map.terrain)});
    }
    if (!map.icons.empty()) return marks;

    for (const EntityId id : world.entity_ids()) {
        const EntityState state = world.entity(id)->state;
        if (is_mine(marker_of(state))) marks.push_back({Kind::resource, state.position.xy()});
        if (marker_of(state) == Marker::neutral_building)
            marks.push_back({Kind::neutral_building, state.position.xy()});
    }
    return marks;
}

}  // namespace vantage::warcraft3
