#include <vantage/sandbox.hpp>

#include "rules.hpp"

using namespace vantage;
using namespace vantage::c;

namespace {

constexpr std::string_view rules_heading = "vantage rules 1\n";

/// The host's bytes of a save, as docs/saves.md has them. A world with no rules has none.
std::string note_on_rules(const WorldObject& self) {
    if (!self.map && !self.warcraft3) return {};
    const Game& game = self.game;
    return fmt::format("{}map {:016x}, eyes from heights {:d}, steps a second {}, day {}\n", rules_heading,
                       self.map ? sandbox::hash_of(self.map->opened.map) : 0, game.levels.has_value(),
                       game.steps_per_second, game.day ? game.day->length : 0);
}

/// Another program's bytes say nothing to us.
std::string_view note_in(const LoadedWorld& loaded) {
    const std::string_view text{reinterpret_cast<const char*>(loaded.host_data.data()), loaded.host_data.size()};
    return text.starts_with(rules_heading) ? text : std::string_view{};
}

}  // namespace

vantage_status vantage_world_hash(vantage_world world, uint64_t* hash) {
    return with<WorldObject>(world.id, [&](WorldObject& self) { required(hash, "hash") = self.game.world.hash(); });
}

vantage_status vantage_world_save(vantage_world world, vantage_bytes* bytes) {
    return with<WorldObject>(world.id, [&](WorldObject& self) {
        const std::string note = note_on_rules(self);
        self.save = self.game.world.save(std::as_bytes(std::span{note}));
        required(bytes, "bytes") = to_c(self.save);
    });
}

vantage_status vantage_world_load(vantage_bytes bytes, vantage_world* world) {
    return create(world, [&] {
        LoadedWorld loaded = checked(World::load(bytes_of(bytes, "bytes")));
        if (!note_in(loaded).empty()) {
            refuse(VANTAGE_REFUSED,
                   "this save needs the rules of its map or game; make that world again, and restore the save to it");
        }
        auto made = std::make_shared<WorldObject>(Game{.world = std::move(loaded.world)});
        adopt_rules(*made, VANTAGE_GAME_PLAIN);
        return made;
    });
}

vantage_status vantage_world_restore(vantage_world world, vantage_bytes bytes) {
    return with<WorldObject>(world.id, [&](WorldObject& self) {
        LoadedWorld loaded = checked(World::load(bytes_of(bytes, "bytes")));
        const World& own = self.game.world;
        if (loaded.world.grid() != own.grid() || loaded.world.player_count() != own.player_count() ||
            note_in(loaded) != note_on_rules(self)) {
            refuse(VANTAGE_REFUSED, "this save is of another grid or map, or of a world that was made otherwise");
        }
        restore(self, std::move(loaded.world));
    });
}
