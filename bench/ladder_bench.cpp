// A match of a real one's shape on a real map, with each step timed on its own.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <limits>
#include <vector>

#include <benchmark/benchmark.h>

#include <vantage/games/warcraft3.hpp>
#include <vantage/sandbox.hpp>
#include <vantage/wire.hpp>

#include "support/must.hpp"

namespace vantage::bench {
namespace {

constexpr int ladder_players = 12;
constexpr int ladder_units = 1200;
constexpr int ladder_walkers = ladder_units / 3;
constexpr int ladder_steps = 1200;  ///< Two minutes, with dusk in the middle.
constexpr int steps_for_a_tree = 4;

float squared_distance(Vec2 a, Vec2 b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// The players that the map lacks begin at the expansions that are furthest from everyone else.
warcraft3::Match start_ladder_match(const Map& map) {
    Diagnostics warnings;
    const GameOptions options{.extra_players = ladder_players - static_cast<int>(map.starts.size()),
                              .position_precision = 1};
    warcraft3::Match match = must(warcraft3::start_match(map, warcraft3::GameData::stock(), options, warnings));
    Game& game = match.game;
    const auto room_at = [&](const PreviewMark& mark) {
        float room = mark.kind == PreviewMark::Kind::resource ? std::numeric_limits<float>::max() : 0;
        for (const auto& [player, start] : game.starts)
            room = std::min(room, squared_distance(start.xy(), mark.position));
        return room;
    };
    for (PlayerId player = game.world.player_count() - options.extra_players; player < game.world.player_count();
         ++player) {
        const Vec2 mine = std::ranges::max(game.preview_marks, {}, room_at).position;
        game.starts[player] = must(Position::from_floats({mine.x, mine.y}));
    }
    must(game.set_time(game.day.value().dusk - ladder_steps / 2));
    return match;
}

/// For each step, the state of each walker. Finding their ways is the host's work, and so is done beforehand.
std::vector<std::vector<EntityState>> rehearse(const Map& map) {
    Game game = start_ladder_match(map).game;
    const std::size_t placed = game.world.entity_ids().size();
    Diagnostics warnings;
    sandbox::Scouts scouts =
        must(sandbox::Scouts::create(game, {.per_player = ladder_walkers / ladder_players + 1}, warnings));
    const std::vector<EntityId> ids = game.world.entity_ids();
    std::vector<std::vector<EntityState>> steps(ladder_steps);
    for (std::vector<EntityState>& states : steps) {
        must(scouts.walk(game));
        for (const EntityId id : std::span{ids}.subspan(placed, ladder_walkers))
            states.push_back(must(game.world.entity(id)).state);
    }
    return steps;
}

/// The trees nearest to the starts come first.
std::vector<EntityId> trees_to_fell(const Game& game) {
    std::vector<std::pair<float, EntityId>> trees;
    for (const EntityId id : game.world.entity_ids()) {
        const EntityDef def = must(game.world.entity(id));
        if (def.state.kind != EntityKind::scenery || !def.body.blocks_sight || def.state.is_dead) continue;
        float& distance = trees.emplace_back(std::numeric_limits<float>::max(), id).first;
        for (const auto& [player, start] : game.starts)
            distance = std::min(distance, squared_distance(start.xy(), def.state.position.xy()));
    }
    std::ranges::sort(trees);
    std::vector<EntityId> ids(trees.size());
    std::ranges::transform(trees, ids.begin(), &std::pair<float, EntityId>::second);
    return ids;
}

/// Plays the match once, and keeps each step's time where it is the least so far.
void play_ladder_match(const Map& map, const std::vector<std::vector<EntityState>>& ways,
                       std::vector<double>& microseconds) {
    warcraft3::Match match = start_ladder_match(map);
    Game& game = match.game;
    const std::vector<EntityId> trees = trees_to_fell(game);

    // Those who do not walk stand where a walker was in the first few seconds, and so around their base.
    constexpr std::array types{"hpea", "hfoo", "hrif", "hkni", "ogru", "ugho", "earc", "hgry"};
    std::vector<EntityId> units;
    for (int i = 0; i < ladder_units; ++i) {
        const EntityState& place = ways[i < ladder_walkers ? 0 : 5 + i % 47][i % ladder_walkers];
        units.push_back(must(
            game.spawn(match.rules.entity_for(game, {types[i % types.size()], place.position, place.owner}).value())));
    }
    std::vector<std::pair<const View*, wire::Encoder>> clients;
    for (const auto& [player, start] : game.starts) {
        must(game.world.connect(player));
        clients.emplace_back(must(game.world.view(player)),
                             must(wire::Encoder::create({.max_updates = wire::max_sightings})));
    }
    const auto send = [&] {
        for (auto& [view, encoder] : clients) {
            benchmark::DoNotOptimize(must(encoder.encode(*view)));
            encoder.acknowledge_all();
        }
    };
    send();

    for (int step = 0; step < ladder_steps; ++step) {
        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < ladder_walkers; ++i) must(game.move(units[i], ways[step][i].position));
        if (step % steps_for_a_tree == 0) must(match.rules.kill(game, trees.at(step / steps_for_a_tree)));
        game.step();
        send();
        const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
        microseconds[step] = std::min(microseconds[step], taken.count());
    }
}

/// Every playing is alike, so the least of a step's times is what it costs when the machine does not interrupt it.
void time_ladder_match(benchmark::State& state, const std::filesystem::path& path) {
    const auto members = warcraft3::Members::open(path);
    if (!members) return state.SkipWithError(members.error().text().c_str());
    Diagnostics warnings;
    CodePage code_page = must(CodePage::open(warcraft3::default_encoding));
    const Map map = must(warcraft3::read_map(*members, code_page, warnings));
    static const auto ways = rehearse(map);
    static std::vector<double> microseconds(ladder_steps, std::numeric_limits<double>::max());
    for ([[maybe_unused]] const auto iteration : state) play_ladder_match(map, ways, microseconds);

    std::vector<double> sorted = microseconds;
    std::ranges::sort(sorted);
    state.counters["median_us"] = sorted[ladder_steps / 2];
    state.counters["p99_us"] = sorted[ladder_steps * 99 / 100];
    state.counters["worst_us"] = sorted.back();
    state.counters["worst_step"] = static_cast<double>(std::ranges::max_element(microseconds) - microseconds.begin());
}

[[maybe_unused]] const bool has_ladder_benchmark = [] {
    const char* const corpus = std::getenv("VANTAGE_CORPUS");
    if (corpus == nullptr) return false;
    benchmark::RegisterBenchmark("ladder/ruins/vantage", time_ladder_match,
                                 std::filesystem::path{corpus} / "warcraft3/tft_twilight_ruins.w3x")
        ->Unit(benchmark::kMillisecond)
        ->Iterations(1);
    return true;
}();

}  // namespace
}  // namespace vantage::bench
