#include "rules.hpp"

#ifdef VANTAGE_FORMAT_GENERALS
#include <vantage/games/generals.hpp>
#endif
#ifdef VANTAGE_FORMAT_WARCRAFT3
#include <vantage/games/warcraft3.hpp>
#endif

namespace vantage::c {
namespace {

Color plain_model_color(const Onlooker& onlooker, PlayerId owner, std::span<const Color> player_colors) {
    return plain_color({onlooker.view, onlooker.filter >= 2 ? 1U : 0U}, owner, player_colors);
}

/// Scenery of Warcraft III closes the ground under it, which only the rules can open again, by killing it.
bool has_ruled_ground(const WorldObject& self, EntityId id) {
    return self.warcraft3 && checked(self.game.world.entity(id)).state.kind == EntityKind::scenery;
}

}  // namespace

void adopt_rules(WorldObject& self, int game, std::vector<Color> colors) {
    Game& played = self.game;
    played.player_colors = std::move(colors);
    switch (constant(game, VANTAGE_GAME_WARCRAFT3, "game")) {
        case VANTAGE_GAME_PLAIN:
            if (played.player_colors.empty()) played.player_colors = default_player_colors();
            played.style.contact_of = plain_contacts(played.player_colors);
            return;
        case VANTAGE_GAME_GENERALS:
#ifdef VANTAGE_FORMAT_GENERALS
            if (played.player_colors.empty()) played.player_colors = generals::lobby_colors();
            played.style = generals::radar_style(played.player_colors);
            return;
#else
            refuse(VANTAGE_NOT_BUILT, "this build of Vantage leaves out Generals");
#endif
        case VANTAGE_GAME_WARCRAFT3:
#ifdef VANTAGE_FORMAT_WARCRAFT3
            self.warcraft3 = std::make_shared<warcraft3::Rules>(warcraft3::GameData::stock(), played);
            return;
#else
            refuse(VANTAGE_NOT_BUILT, "this build of Vantage leaves out Warcraft III");
#endif
    }
}

void settle([[maybe_unused]] WorldObject& self, [[maybe_unused]] std::span<const EntityId> spawned) {
#ifdef VANTAGE_FORMAT_WARCRAFT3
    if (self.warcraft3) checked(self.warcraft3->settle(self.game, spawned));
#endif
}

void kill(WorldObject& self, EntityId id, int lingering_steps) {
#ifdef VANTAGE_FORMAT_WARCRAFT3
    if (has_ruled_ground(self, id) || (self.warcraft3 && lingering_steps == 0))
        return checked(self.warcraft3->kill(self.game, id));
#endif
    checked(self.game.world.kill(id, lingering_steps));
}

void change(WorldObject& self, EntityId id, const EntityDef& def) {
    const EntityDef old = checked(self.game.world.entity(id));
    checked(self.game.set_entity(id, def));
    if (!has_ruled_ground(self, id) || def == old) return;

    // The change is known to be valid, and can be made again with the rules looking on.
    checked(self.game.set_entity(id, old));
    kill(self, id, 0);
    checked(self.game.set_entity(id, def));
    settle(self, {&id, 1});
}

void remove(WorldObject& self, EntityId id) {
    if (has_ruled_ground(self, id)) kill(self, id, 0);
    checked(self.game.world.remove(id));
}

void restore(WorldObject& self, World loaded) {
#ifdef VANTAGE_FORMAT_WARCRAFT3
    if (self.warcraft3) return checked(self.warcraft3->restore(self.game, std::move(loaded)));
#endif
    checked(self.game.replace_world(std::move(loaded)));
}

EntityDef entity_of_type([[maybe_unused]] const WorldObject& self, std::string_view type) {
#ifdef VANTAGE_FORMAT_WARCRAFT3
    if (self.warcraft3) {
        const auto def = self.warcraft3->entity_for(self.game, {type, self.game.world.grid().centre_of({0, 0})});
        if (!def) refuse(VANTAGE_REFUSED, "no table has the type {}", type);
        return *def;
    }
#endif
    refuse(VANTAGE_REFUSED, "only a world of Warcraft III has tables of types, so this one has no {}", type);
}

ColorRule model_color_rule([[maybe_unused]] const WorldObject& self) {
#ifdef VANTAGE_FORMAT_WARCRAFT3
    if (self.warcraft3) return warcraft3::model_color;
#endif
    return plain_model_color;
}

}  // namespace vantage::c
