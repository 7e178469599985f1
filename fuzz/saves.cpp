#include "support/saves.hpp"

#include <algorithm>

#include "exercise.hpp"
#include "support/bytes.hpp"
#include "support/must.hpp"
#include "support/scratch.hpp"
#include "target.hpp"
#include "world/frozen_save.hpp"

namespace vantage::fuzz {
namespace {

/// A forger would mend the length and the checksum, so the fuzzer need not find them.
SaveBytes forged_save(std::string_view input) {
    std::string save{input};
    save.resize(std::max<std::size_t>(save.size(), 28));
    save.replace(12, 8, raw(std::uint64_t{save.size()}));
    return resealed({bytes_of(save).begin(), bytes_of(save).end()});
}

/// Asks about all that a loaded world holds, and then takes it apart.
void dismantle(World& world) {
    for (const Sighting& sighting : must(world.view(0))->sightings) succeeded(world.entity_behind(0, sighting.id));
    for (const EntityId id : world.entity_ids()) {
        must(world.explain(0, id));
        succeeded(world.move(id, world.grid().centre_of({0, 0})));
        must(id.index % 2 == 0 ? world.remove(id) : world.kill(id, 1));
    }
    for (const VolumeId id : world.markup().volume_ids()) must(world.remove_volume(id));
    must(world.connect(observer));
    world.step();
    must(world.reset_exploration(0));
    exercise(*must(world.view(observer)));
}

bool run_save(std::string_view input) {
    const SaveBytes save = forged_save(input);
    if (auto fog = Fog::load(save); succeeded(fog)) {
        const SaveBytes again = fog->save();
        // Not the input's own bytes: it may be of version 1, or spell out a part of a grid that is all zero.
        require(must(Fog::load(again)).save() == again, "a fog's own save loads and saves unchanged");
        must(fog->update(std::array{Revealer{.radius = 9}}));
        return true;
    }
    auto loaded = SavedGame::load(save);
    if (!succeeded(loaded)) return false;
    loaded->world.set_hooks({});  // A save may ask for its host's hooks.
    exercise(loaded->world);
    dismantle(loaded->world);
    return true;
}

Inputs save_seeds() {
    Fog fog = must(Fog::create({.size = {20, 3}, .viewers = 2}));
    must(fog.sight_grid().add_blocker({2, 1}));
    must(fog.update(std::array{Revealer{.radius = 5}}));

    const Volume::Brush wedge{{{1, 1, 0, -20}, {-1, 0, 0, 0}, {0, -1, 0, 0}}};
    World shapes = must(World::create(
        {.grid = {{3, 2}, 10},
         .players = 1,
         .volumes = {{.shape = Volume::Capsule{{0, 0}, {20, 9}, 4}, .attributes = {{"conceals", "1"}}},
                     {.shape = Volume::Polygon{{{{0, 0}, {30, 0}, {9, 19}}}}, .attributes = {{"blocks_sight", "1"}}},
                     {.shape = Volume::Brushes{wedge}}}}));
    exercise(shapes);

    Game hills{must(
        World::create({.grid = {{3, 2}, 10},
                       .players = 1,
                       .volumes = {{.shape = Rect{{0, 0}, {9, 9}}, .top = 20, .attributes = {{"blocks_sight", "1"}}}},
                       .heights = Grid<Fixed>{{3, 2}, 5},
                       .height_rule = HeightRule{.terrain_blocks_radar = true}}))};
    hills.day = DayCycle{};
    must(hills.spawn({.state = {.owner = 0}, .senses = {.sight = 30, .radar = 30, .eye_height = 9, .arc = 90}}));
    must(hills.spawn(
        {.state = {.position = {25, 5}, .kind = EntityKind::building}, .body = {.blocks_sight = true, .height = 8}}));
    exercise(hills.world);
    const Fog on_heights = must(Fog::create({.size = {4, 2}, .heights = Grid<std::uint16_t>{{4, 2}, 7}}));
    return {text_of(bytes_from_hex(world_save_version_1)),
            text_of(bytes_from_hex(world_save_version_2)),
            text_of(shapes.save()),
            text_of(hills.save()),
            text_of(on_heights.save()),
            text_of(fog.save())};
}

[[maybe_unused]] const bool has_save_targets = add_targets({{"saves", run_save, save_seeds}});

}  // namespace
}  // namespace vantage::fuzz
