#include <charconv>

#include <vantage/sandbox.hpp>

#include "rules.hpp"

using namespace vantage;
using namespace vantage::c;

namespace {

constexpr std::string_view rules_heading = "vantage rules 1\n";
constexpr std::string_view ids_heading = "vantage ids 1\n";

/// The first of the host's bytes in a save, as docs/saves.md has them. A world with no rules has none.
std::string note_on_rules(const WorldObject& self) {
    if (!self.map && !self.warcraft3) return {};
    const Game& game = self.game;
    return fmt::format("{}map {:016x}, eyes from heights {:d}, steps a second {}, day {}\n", rules_heading,
                       self.map ? sandbox::hash_of(self.map->opened.map) : 0, game.levels.has_value(),
                       game.steps_per_second, game.day ? game.day->length : 0);
}

/// What follows the note on rules.
std::string note_on_ids(const WorldObject& self) {
    return self.series.number() == 0 ? "" : fmt::format("{}series {:016x}\n", ids_heading, self.series.number());
}

struct Notes {
    std::string_view rules;
    IdSeries series;
};

/// Another program's bytes say nothing to us.
Notes notes_in(const LoadedWorld& loaded) {
    const std::string_view text{reinterpret_cast<const char*>(loaded.host_data.data()), loaded.host_data.size()};
    if (!text.starts_with(rules_heading) && !text.starts_with(ids_heading)) return {};
    const std::size_t ids = text.find(ids_heading);
    if (ids == std::string_view::npos) return {text};

    constexpr std::string_view label = "series ";
    const std::string_view line = text.substr(ids + ids_heading.size());
    std::uint64_t series = 0;
    if (!line.starts_with(label) ||
        std::from_chars(line.data() + label.size(), line.data() + line.size(), series, 16).ec != std::errc{}) {
        refuse(VANTAGE_REFUSED, "this save is not valid: its series of ids is not a number");
    }
    return {text.substr(0, ids), IdSeries{series}};
}

}  // namespace

vantage_status vantage_world_hash(vantage_world world, uint64_t* hash) {
    return with<WorldObject>(world.id, [&](WorldObject& self) { required(hash, "hash") = self.game.world.hash(); });
}

vantage_status vantage_world_save(vantage_world world, vantage_bytes* bytes) {
    return with<WorldObject>(world.id, [&](WorldObject& self) {
        const std::string note = note_on_rules(self) + note_on_ids(self);
        self.save = self.game.world.save(std::as_bytes(std::span{note}));
        required(bytes, "bytes") = to_c(self.save);
    });
}

vantage_status vantage_world_load(vantage_bytes bytes, vantage_world* world) {
    return create(world, [&] {
        LoadedWorld loaded = checked(World::load(bytes_of(bytes, "bytes")));
        const Notes notes = notes_in(loaded);
        if (!notes.rules.empty()) {
            refuse(VANTAGE_REFUSED,
                   "this save needs the rules of its map or game; make that world again, and restore the save to it");
        }
        auto made = std::make_shared<WorldObject>(Game{.world = std::move(loaded.world)});
        adopt_rules(*made, VANTAGE_GAME_PLAIN);
        made->series = notes.series;
        return made;
    });
}

vantage_status vantage_world_restore(vantage_world world, vantage_bytes bytes) {
    return with<WorldObject>(world.id, [&](WorldObject& self) {
        LoadedWorld loaded = checked(World::load(bytes_of(bytes, "bytes")));
        const Notes notes = notes_in(loaded);
        const World& own = self.game.world;
        if (loaded.world.grid() != own.grid() || loaded.world.player_count() != own.player_count() ||
            notes.rules != note_on_rules(self)) {
            refuse(VANTAGE_REFUSED, "this save is of another grid or map, or of a world that was made otherwise");
        }
        restore(self, std::move(loaded.world));
        self.series = notes.series;
    });
}
