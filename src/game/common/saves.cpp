// A game's save is a world's save. If the game has a map or a clock, the world's host data is a second envelope of
// core/archive.hpp, VNTG-GAM, which holds a SavedSetup and then the host's own bytes.
//
// The map is identified by two hashes, and either may match. The hash of the file keeps a save valid after a release
// improves the reader. The hash of the parsed map keeps it valid after an edit that changes nothing in play, such as
// other line ends. Release 0.1.0 stored only the second hash, so its saves are accepted on their fog grid and options
// once the format's reader has changed.

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <string>
#include <utility>

#include <vantage/games/game.hpp>

#include "core/archive.hpp"
#include "core/byte_reader.hpp"
#include "core/errors.hpp"
#include "ground.hpp"

namespace vantage {

// The archives find these by argument-dependent look-up, so they cannot be in the unnamed namespace.
// NOLINTBEGIN(misc-use-anonymous-namespace)

static void fields(auto& archive, MaybeConst<detail::MapId> auto& map) {
    archive(map.content, map.file);
}

static void fields(auto& archive, MaybeConst<DayCycle> auto& day) {
    archive(day.length, day.dawn, day.dusk, day.start);
}

static void fields(auto& archive, MaybeConst<detail::SavedSetup> auto& setup) {
    archive(setup.map, setup.has_terrain_sight, setup.steps_per_second, setup.day);
}
// NOLINTEND(misc-use-anonymous-namespace)

namespace {

constexpr SaveKind game_save{"VNTG-GAM", "game", 2};

/// Version 1 is two lines of text, which only the C API wrote.
constexpr std::string_view version_1_heading = "vantage rules 1\n";

Result<> read_version_1(std::string_view text, SavedGame& saved) {
    const std::string line{text.substr(version_1_heading.size(), 100)};
    std::uint64_t hash = 0;
    int has_terrain_sight = 0;
    int steps_per_second = 0;
    int day_length = 0;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the widths rule out an overflow.
    if (std::sscanf(line.c_str(), "map %16" SCNx64 ", eyes from heights %1d, steps a second %4d, day %9d", &hash,
                    &has_terrain_sight, &steps_per_second, &day_length) != 4) {
        return fail("this save is not valid: its note on the game's rules cannot be read");
    }
    detail::SavedSetup& setup =
        saved.setup.emplace(detail::SavedSetup{1, {}, has_terrain_sight != 0, steps_per_second});
    if (hash != 0) setup.map = detail::MapId{.content = hash};
    if (day_length != 0) setup.day = DayCycle{.length = day_length};
    saved.host_data.clear();
    return {};
}

Result<> read_setup(std::span<const std::byte> bytes, SavedGame& saved) {
    auto in = SaveReader::open(game_save, bytes);
    VANTAGE_TRY(in);
    detail::SavedSetup& setup = saved.setup.emplace(detail::SavedSetup{in->version()});
    (*in)(setup, saved.host_data);
    in->require(setup.version >= 2, "its version is impossible");
    if (const auto& day = setup.day) {
        in->require(day->length > 0 && std::min({day->dawn, day->dusk, day->start}) >= 0, "its clock is impossible");
    }
    return in->finish();
}

bool is_same_map(const detail::SavedSetup& setup, const detail::MapId& own) {
    const detail::MapId& saved = *setup.map;
    if (saved.content == own.content || saved.content == 0 || own.content == 0) return true;

    // The parsed maps differ, but that may be only because the reader has been improved since the save was made.
    return setup.version == 1 ? own.has_changed_since_0_1 : saved.file != 0 && saved.file == own.file;
}

Result<> check_setup(const detail::SavedSetup& setup, const Game& game) {
    if (setup.map.has_value() != game.detail.map_id.has_value()) {
        return fail("this save was made {} a map, and must be restored so", setup.map ? "with" : "without");
    }
    if (setup.map && !is_same_map(setup, *game.detail.map_id)) return fail("this save was made on another map");
    if (setup.day.has_value() != game.day.has_value()) return fail("this save was made under another game's rules");
    if (setup.has_terrain_sight != game.world.height_rule().has_value()) {
        return fail("this save was made {} terrain sight, and must be restored so",
                    setup.has_terrain_sight ? "with" : "without");
    }
    if (setup.steps_per_second != game.steps_per_second) {
        return fail("this save was made at {} steps a second, and the game takes {}", setup.steps_per_second,
                    game.steps_per_second);
    }
    return {};
}

}  // namespace

Result<SavedGame> SavedGame::load(std::span<const std::byte> bytes, std::optional<Kernel> kernel) {
    auto loaded = World::load(bytes, kernel);
    VANTAGE_TRY(loaded);
    SavedGame saved{std::move(loaded->world), {}, loaded->host_data};
    const std::string_view text = as_text(loaded->host_data);
    if (text.starts_with(game_save.magic)) VANTAGE_TRY(read_setup(loaded->host_data, saved));
    if (text.starts_with(version_1_heading)) VANTAGE_TRY(read_version_1(text, saved));
    return saved;
}

std::vector<std::byte> Game::save(std::span<const std::byte> host_data) const {
    if (!detail.map_id && !day) return world.save(host_data);
    SaveWriter out{game_save};
    const detail::SavedSetup setup{game_save.version, detail.map_id, world.height_rule().has_value(), steps_per_second,
                                   day};
    out(setup, std::vector(host_data.begin(), host_data.end()));
    return world.save(std::move(out).finish());
}

Result<> Game::restore(std::span<const std::byte> bytes) {
    auto saved = SavedGame::load(bytes, world.sight_grid().kernel());
    VANTAGE_TRY(saved);
    return restore(std::move(*saved));
}

Result<> Game::restore(SavedGame saved) {
    if (saved.setup) VANTAGE_TRY(check_setup(*saved.setup, *this));
    if (saved.setup) VANTAGE_TRY(check_ground(*this, saved.world));
    VANTAGE_TRY(rules->restore(*this, std::move(saved.world)));
    if (saved.setup && saved.setup->version >= 2) {
        day = saved.setup->day;
    } else {
        rules->follow_blockers(*this, world.grid().size.cells());  // Its blockers may have no ground facts.
    }
    return {};
}

}  // namespace vantage
