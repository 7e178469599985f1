// Felling, killing, removing, saving and restoring must give the same world in every front end.

#include <fstream>
#include <optional>

#include <vantage/wire.hpp>

#include "c/scene.hpp"
#include "chosen_map.hpp"
#include "cli/program.hpp"
#include "core/cells.hpp"
#include "generals/sample_map.hpp"
#include "python.hpp"
#include "warcraft3/map_files.hpp"

namespace vantage {
namespace {

using c_test::ok;
using c_test::Owned;

std::string hex(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

/// Two scouts and a rock appear at player 0's start. Then a tree of the map is felled, one scout dies, and the rock is
/// removed. The match is saved, restored in a new game, and stepped once more.
class FrontEnds : public testing::TestWithParam<std::string> {
protected:
    FrontEnds() {
        const Game game = must(file_.start({}, warnings_));
        extra_players_ = max_players - game.world.player_count();
        start_ = game.on_ground(game.starts.at(0));
        sight_ = game.world.grid().cell_size * 5;
        if (const auto variants = game.rules->marker_variants()) {
            EntityState scout;
            scout.set_variant(variants->unit);
            flags_ = scout.flags;
        }

        const std::vector<EntityId> ids = game.world.entity_ids();
        const auto is_scenery = [&](EntityId id) {
            return must(game.world.entity(id)).state.kind == EntityKind::scenery;
        };
        tree_ = std::ranges::find_if(ids, is_scenery) - ids.begin();
        if (game.rules->has_tiles()) {
            const int width = game.world.grid().size.width;
            int index = 0;
            while (!game.rules->is_tree_tile({index % width, index / width})) ++index;
            tile_ = Cell{index % width, index / width};
        } else {
            tree_state_ = must(game.world.entity(ids.at(tree_))).state;
        }
    }

    std::string put_map() const {
        if (GetParam() == "tiled") return VANTAGE_SOURCE "/examples/millbrook/millbrook.tmx";
        if (GetParam() == "generals") return shell.put("a.map", generals::sample_map().bytes());
        if (GetParam() == "generic") return "";
        const warcraft3::PlacementFile placed;
        const std::string tree = placed.file_of({placed.doodad("LTlt", {192, 64})}) + raw(0, 0);
        return shell.put("a.w3x", warcraft3::archive_of(warcraft3::sample_with({{"war3map.doo", tree}})));
    }

    Game start() { return must(file_.start({.extra_players = extra_players_}, warnings_)); }

    static std::string outcome_of(const Game& game) {
        return fmt::format("{} {}", hex(game.world.hash()), game.passability.open.count());
    }

    std::string after_restoring(std::span<const std::byte> save) {
        Game game = start();
        must(game.restore(save));
        game.step();
        return outcome_of(game);
    }

    std::string in_cpp() {
        Game game = start();
        const std::size_t open_at_first = game.passability.open.count();
        must(game.world.connect(0));
        const EntityDef scout{.state = {.position = start_, .owner = 0, .flags = flags_},
                              .senses = {.sight = sight_, .ignores_obstacles = true}};
        must(game.spawn(scout));
        const EntityId doomed = must(game.spawn(scout));
        const EntityId rock =
            must(game.spawn({.state = {.position = start_, .type = tree_state_.type, .kind = EntityKind::scenery},
                             .senses = {.ignores_obstacles = true},
                             .body = {.width = 64, .depth = 64}}));
        game.step();
        must(tile_ ? game.set_blocker(*tile_, false) : game.kill(game.world.entity_ids()[tree_]));
        must(game.kill(doomed));
        must(game.remove(rock));
        game.step();

        // The scenery of Generals closes no ground.
        EXPECT_EQ(game.passability.open.count() > open_at_first, GetParam() != "generals");
        const std::vector<std::byte> save = game.save();
        game.step();
        EXPECT_EQ(after_restoring(save), outcome_of(game));
        return outcome_of(game);
    }

    /// A client sees that a tree is gone, and then the place goes dark again.
    void check_ground_of_a_client() {
        Game host = start();
        const PlayerId player = host.world.player_count() - 1;
        must(host.world.connect(player));
        must(tile_ ? host.set_blocker(*tile_, false) : host.remove(host.world.entity_ids()[tree_]));
        const GridFrame& grid = host.world.grid();
        const Position place = tile_ ? grid.centre_of(*tile_) : tree_state_.position;
        must(host.world.add_modifier({.player = player, .area = Circle{place, grid.cell_size * 2}, .steps = 1}));
        for (int step = 0; step < 2; ++step) host.step();

        wire::Encoder encoder = must(wire::Encoder::create({.max_updates = wire::max_sightings}));
        wire::Decoder client;
        for (const wire::Packet packet : must(encoder.encode(*must(host.world.view(player)))))
            must(client.receive(packet));
        ASSERT_NE(client.view().fog_at_point(place), FogState::visible);
        const Game own = start();
        const Passability known = own.ground_known_to(client.view());
        EXPECT_TRUE(known == host.ground_known_to(*must(host.world.view(player))));
        const BitPlane at_first = own.ground_known_to(View{player, grid}).open;
        bool has_opened = false;
        for_each_cell(at_first.size().cells(),
                      [&](Cell cell) { has_opened |= known.open.test(cell) && !at_first.test(cell); });
        EXPECT_EQ(has_opened, GetParam() != "generals");
    }

    std::string in_c() {
        Owned<vantage_map> map;
        const vantage_map_def def{.path = path_.empty() ? nullptr : path_.c_str(), .seed = 1};
        ok(vantage_map_open(&def, sizeof def, &map));
        const vantage_start_def options{.extra_players = extra_players_};
        Owned<vantage_world> world;
        ok(vantage_world_start(map, &options, sizeof options, &world));
        ok(vantage_world_connect(world, 0, 1));

        const vantage_point at{start_.x.to_double(), start_.y.to_double(), start_.z.to_double()};
        const vantage_entity scout{
            .position = at, .flags = flags_, .sight = sight_.to_double(), .ignores_obstacles = 1};
        const vantage_entity rock{.position = at,
                                  .owner = VANTAGE_NOBODY,
                                  .type = tree_state_.type,
                                  .kind = VANTAGE_SCENERY,
                                  .width = 64,
                                  .depth = 64,
                                  .ignores_obstacles = 1};
        const std::array entities{scout, scout, rock};
        std::array<std::uint64_t, 3> ids{};
        ok(vantage_world_spawn(world, entities.data(), sizeof scout, 3, ids.data()));
        ok(vantage_world_step(world, nullptr, nullptr, 0));
        if (tile_) {
            const vantage_edit edit{tile_->x, tile_->y, VANTAGE_REMOVE_BLOCKER};
            ok(vantage_world_edit(world, &edit, sizeof edit, 1));
        } else {
            const std::uint64_t* all = nullptr;
            std::size_t count = 0;
            ok(vantage_world_entity_ids(world, &all, &count));
            ok(vantage_world_kill(world, all + tree_, 1, 0));
        }
        ok(vantage_world_kill(world, &ids[1], 1, 0));
        ok(vantage_world_remove(world, &ids[2], 1));
        ok(vantage_world_step(world, nullptr, nullptr, 0));
        vantage_bytes save{};
        ok(vantage_world_save(world, &save));

        Owned<vantage_world> restored;
        ok(vantage_world_start(map, &options, sizeof options, &restored));
        ok(vantage_world_restore(restored, save));
        ok(vantage_world_step(restored, nullptr, nullptr, 0));
        std::uint64_t hash = 0;
        ok(vantage_world_hash(restored, &hash));
        vantage_grid grid{};
        vantage_cells open{};
        ok(vantage_world_layer(restored, VANTAGE_WALKABLE, &grid, &open));
        return fmt::format("{} {}", hex(hash),
                           std::count(open.values, open.values + GridSize{open.width, open.height}.cell_count(), 1));
    }

    static nlohmann::json json_of(Position at) { return {at.x.to_double(), at.y.to_double(), at.z.to_double()}; }
    nlohmann::json tile() const { return tile_ ? nlohmann::json{tile_->x, tile_->y} : nlohmann::json{}; }

    /// Only the hash, since a script cannot ask about walkable ground.
    std::string in_a_script() const {
        const std::string scout = fmt::format(R"("owner":0,"at":{},"sight":{},"ignores_obstacles":true)",
                                              json_of(start_).dump(), sight_.to_double());
        const std::string fell = tile_ ? fmt::format(R"("block","cell":{},"on":false)", tile().dump())
                                       : fmt::format(R"("fell","at":{})", json_of(tree_state_.position).dump());
        shell.put("play", fmt::format(R"({{"do":"connect","player":0}}
            {{"do":"spawn","name":"scout",{0}}}
            {{"do":"spawn","name":"doomed",{0}}}
            {{"do":"spawn","name":"rock","kind":"scenery","at":{1},"type":{2},"size":[64,64],"ignores_obstacles":true}}
            {{"do":"step"}}
            {{"do":{3}}}
            {{"do":"kill","name":"doomed"}}
            {{"do":"remove","name":"rock"}}
            {{"do":"step"}}
            {{"do":"save","path":"script.save"}})",
                                      scout, json_of(start_).dump(), tree_state_.type, fell));
        shell.put("resume", R"({"do":"load","path":"script.save"}
            {"do":"step"}
            {"ask":"hash"})");
        const std::string map = path_.empty() ? "--built-in" : fmt::format("--map '{}'", path_);
        shell.succeed("script play " + map);
        return shell.succeed("script resume " + map).json()["hash"];
    }

#ifdef VANTAGE_PYTHON
    std::string in_python() const {
        const nlohmann::json plan{{"map", path_},
                                  {"extra_players", extra_players_},
                                  {"start", json_of(start_)},
                                  {"sight", sight_.to_double()},
                                  {"flags", flags_},
                                  {"type", tree_state_.type},
                                  {"tree", tree_},
                                  {"tile", tile()}};
        shell.put("plan.json", plan.dump());
        return run_python(shell, "play.py plan.json");
    }
#endif

    Shell shell;

private:
    Diagnostics warnings_;
    std::string path_ = put_map();
    MapFile file_ = must(open_map_or_built_in({path_}, 1, warnings_));
    int extra_players_ = 0;
    Position start_;
    Fixed sight_;
    std::uint16_t flags_ = 0;
    std::ptrdiff_t tree_ = 0;  ///< Its place among the entities.
    EntityState tree_state_;
    std::optional<Cell> tile_;  ///< Where trees are tiles.
};

TEST_P(FrontEnds, AClientRemembersThatATreeIsGone) {
    check_ground_of_a_client();
}

TEST_P(FrontEnds, GiveTheSameResultAndReadOneAnothersSaves) {
    const std::string expected = in_cpp();
    EXPECT_EQ(in_c(), expected);
    EXPECT_EQ(in_a_script(), expected.substr(0, 16));
    EXPECT_EQ(after_restoring(bytes_of(shell.text("script.save"))), expected);
#ifdef VANTAGE_PYTHON
    EXPECT_EQ(in_python(), expected + '\n');
    EXPECT_EQ(after_restoring(bytes_of(shell.text("python.save"))), expected);
#endif
}

INSTANTIATE_TEST_SUITE_P(OnEachGame, FrontEnds, testing::Values("generic", "generals", "tiled", "warcraft3"),
                         [](const auto& game) { return game.param; });

}  // namespace
}  // namespace vantage
