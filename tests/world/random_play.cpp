#include "random_play.hpp"

#include "support/results.hpp"
#include "support/views.hpp"

namespace vantage {
namespace {

Hooks disguising_hooks(bool are_said_to_be_pure) {
    return {.customize =
                [](PlayerId recipient, EntityId /*id*/, EntityState& state) {
                    state.set_variant(recipient % 8);
                    if (state.owner != recipient) state.health = 0;
                },
            .is_priority = [](PlayerId /*recipient*/, const EntityState& state) { return state.type == 1; },
            .are_pure = are_said_to_be_pure};
}

}  // namespace

RandomPlay::RandomPlay(std::uint64_t seed, const Options& options)
    : random_{seed}, options_{options}, world_{must(World::create(any_world()))} {
    must(world_.set_threads(options.threads));
    model_.world.height_rule = world_.height_rule();
    world_.set_diagonals_sealed(model_.are_diagonals_sealed = random_.one_in(3));
    for (int i = 0; i < options.crowd; ++i) spawn();
    for (int i = 0; i < 2; ++i) change_player();
    for (int i = 0; i < options.crowd / 3; ++i) change_icon();
    for (int i = 0; i < options.crowd / 6; ++i) change_camp();
    change_tracking();
    for (int count = random_.below(6); count > 0; --count) add_field();
    set_fields();
    must(world_.set_grace_period(model_.grace_period = random_.one_in(2) ? 0 : random_.below(4)));
}

WorldDef RandomPlay::any_world() {
    WorldDef& def = model_.world;
    const auto any_side = [&] { return random_.between(options_.largest_side / 4, options_.largest_side); };
    def = {.grid = {{any_side(), any_side()},
                    random_.between(1, 40),
                    {random_.between(-99, 99), random_.between(-99, 99)}},
           .players = random_.between(2, 4),
           .flyers_seen_in_range = random_.one_in(3),
           .kernel = options_.kernel,
           .position_precision = Fixed::from_raw(random_.one_in(2) ? 1 : 1 << random_.below(12))};
    def.grid.size = options_.size.value_or(def.grid.size);
    def.levels = Grid<std::uint8_t>{def.grid.size};
    def.blockers = BitPlane{def.grid.size};
    for (std::size_t i = 0; i < def.grid.size.cell_count() / 30; ++i) {
        def.blockers.set(any_cell());
        const Cell cell = any_cell();
        def.levels[cell] = static_cast<std::uint8_t>(random_.below(3));
    }
    if (options_.uses_heights.value_or(random_.one_in(2))) {
        const Grid<Fixed> heights = any_heights(def.grid.size);
        model_.use_height_rule(heights, any_height_rule());
    }
    def.volumes.resize(random_.below(4));
    for (std::uint32_t index = 0; Volume& volume : def.volumes) {
        volume = any_volume();
        volume.origin = random_.one_in(2) ? Volume::Origin::generated : Volume::Origin::authored;
        model_.volumes[{index++, 1}] = {volume, volumes_added_++};
    }
    return def;
}

/// Mostly near 0, where the volumes' floors and ceilings are, with some hills.
Grid<Fixed> RandomPlay::any_heights(GridSize size) {
    Grid<Fixed> heights{size};
    const int cell = model_.world.grid.cell_size.raw() / Fixed::one;
    for (Fixed& z : heights.values()) z = random_.one_in(8) ? random_.between(-cell, 2 * cell) : random_.between(-2, 2);
    return heights;
}

HeightRule RandomPlay::any_height_rule() {
    HeightRule rule{.terrain_blocks_radar = random_.one_in(2)};
    if (random_.one_in(2)) rule.target_height = random_.below(4);
    if (random_.one_in(4)) rule.max_z = model_.world.grid.cell_size * random_.between(3, 900);
    return rule;
}

Cell RandomPlay::any_cell() {
    return {random_.below(model_.world.grid.size.width), random_.below(model_.world.grid.size.height)};
}

Fixed RandomPlay::any_length(int most_cells) {
    const int cell = model_.world.grid.cell_size.raw();
    return Fixed::from_raw(random_.one_in(2) ? cell * random_.between(0, most_cells)
                                             : random_.below(cell * most_cells));
}

/// Now and then just off the map.
Position RandomPlay::any_position() {
    const GridFrame& grid = model_.world.grid;
    const auto along = [&](Fixed origin, int cells) {
        const int shift = random_.one_in(3) ? grid.cell_size.raw() / 2 : 0;
        return Fixed::from_raw(origin.raw() + any_length(cells).raw() - shift);
    };
    return {along(grid.origin.x, grid.size.width), along(grid.origin.y, grid.size.height), random_.below(3)};
}

EntityDef RandomPlay::any_entity() {
    EntityDef def{
        .state = {.position = any_position(),
                  .owner = random_.one_in(4) ? nobody : any_player(),
                  .type = static_cast<std::uint32_t>(random_.below(3)),
                  .health = random_.below(100),
                  .kind = random_.one_in(2) ? EntityKind::unit : static_cast<EntityKind>(random_.between(1, 2)),
                  .is_dead = random_.one_in(20)}};
    const int longest = options_.largest_side / 3;
    const auto now_and_then = [&](int chances, int most_cells) {
        return random_.one_in(chances) ? any_length(most_cells) : Fixed{};
    };
    def.senses = {.sight = any_length(longest),
                  .detection = now_and_then(4, longest),
                  .radar = now_and_then(8, 2 * longest),
                  .ignores_obstacles = random_.one_in(12)};
    if (random_.one_in(4)) def.senses.night_sight = any_length(longest);
    if (random_.one_in(8)) def.senses.eye = random_.below(4);

    const bool is_unit = def.state.kind == EntityKind::unit;
    def.body = {.width = now_and_then(is_unit ? 6 : 2, 3),
                .depth = now_and_then(is_unit ? 6 : 2, 3),
                .is_air = random_.one_in(7),
                .is_invisible = random_.one_in(7),
                .blocks_sight = random_.one_in(is_unit ? 10 : 2),
                .top = random_.one_in(3) ? random_.below(3) : max_level};
    def.is_known_from_start = !is_unit && random_.one_in(5);
    add_cone_and_heights(def);
    add_abilities(def);
    return def;
}

void RandomPlay::add_cone_and_heights(EntityDef& def) {
    if (random_.one_in(4)) {
        def.senses.facing = random_.between(-400, 400);
        def.senses.arc = random_.between(1, 360);
        def.senses.near_sight = any_length(2);
    }
    if (!model_.world.height_rule) return;
    def.senses.eye.reset();
    def.body.top = max_level;
    if (random_.one_in(2)) def.senses.eye_height = any_length(3);
    def.senses.looks_from_altitude = random_.one_in(2);
    if (random_.one_in(3)) def.body.height = any_length(3);
    if (def.body.is_air) def.state.position.z = any_length(4);
}

void RandomPlay::refresh(auto is_affected) {
    for (const auto& [player, mind] : model_.minds) {
        if (options_.is_modelled && mind.is_connected && is_affected(player)) model_.refresh(player);
    }
}

void RandomPlay::spawn() {
    spawn(any_entity());
}

void RandomPlay::spawn(EntityDef def) {
    def.is_known_from_start &= !is_a_unit(def) && !def.body.is_hidden && !def.body.is_off_map;
    const Result<EntityId> id = world_.spawn(def);
    ASSERT_EQ(id.has_value(), !model_.cells_of(def).empty());
    if (!id) return;
    ASSERT_TRUE(model_.things.insert({*id, {def, spawn_count_++}}).second);
    if (def.is_known_from_start) model_.landmarks.emplace_back(*id, def);
}

void RandomPlay::change_entity() {
    if (model_.things.empty()) return spawn();
    const auto thing = any_of(model_.things);
    const EntityId id = thing->first;
    EntityDef def = thing->second.def;
    EntityDef other = any_entity();
    if (!random_.one_in(2)) other.state.kind = def.state.kind;

    Result<> outcome;
    const int choice = random_.below(15);
    if (choice >= 12) {
        // A look-alike, beside it or in its place.
        if (random_.one_in(3)) def.state.health = other.state.health;
        spawn(def);
        if (choice == 12) return;
    }
    if (choice < 2 || choice >= 12) {
        if (random_.one_in(2)) {
            must(world_.kill(id));
            thing->second.def.state.is_dead = true;
        }
        model_.remove(id);
        return must(world_.remove(id));
    }
    if (choice == 2) {
        const int steps = random_.below(3);
        EntityDef glow = def;
        glow.senses.night_sight = glow.senses.sight = model_.sight_of(def.senses);
        glow.senses.detection = glow.senses.radar = glow.senses.shroud = 0;
        if (steps > 0) model_.afterglows.push_back({glow, steps});
        def.state.is_dead = true;
        outcome = world_.kill(id, steps);
    } else if (choice == 3) {
        outcome = world_.set_senses(id, def.senses = other.senses);
    } else if (choice == 4) {
        outcome = world_.set_body(id, def.body = other.body);
    } else if (choice < 7) {
        if (choice == 5) other.state.position = def.state.position;
        outcome = world_.set_state(id, def.state = other.state);
    } else if (choice < 9) {
        outcome = world_.move(id, def.state.position = other.state.position);
    } else {
        def.state.position.x =
            Fixed::from_raw(def.state.position.x.raw() + any_length(2).raw() - model_.world.grid.cell_size.raw());
        outcome = world_.move(id, def.state.position);
    }
    ASSERT_EQ(outcome.has_value(), !model_.cells_of(def).empty());
    if (outcome && def.state.owner != thing->second.def.state.owner) model_.captured.insert(id);
    if (outcome) thing->second.def = def;
    ASSERT_EQ(must(world_.entity(id)), thing->second.def);
}

void RandomPlay::change_player() {
    const PlayerId viewer = any_viewer();
    const PlayerId from = any_player();
    const PlayerId to = (from + random_.between(1, model_.world.players - 1)) % model_.world.players;
    const int choice = world_.step_count() == 0 ? 0 : random_.below(12);
    if (choice < 4) {
        must(world_.connect(viewer));
        const bool was_connected = std::exchange(model_.minds[viewer].is_connected, true);
        refresh([&](PlayerId player) { return player == viewer && !was_connected; });
    } else if (choice == 4) {
        must(world_.disconnect(viewer));
        model_.disconnect(viewer);
    } else if (choice == 5) {
        must(world_.reset_exploration(from));
        model_.reset(from);
        refresh([&](PlayerId player) { return player == from; });
    } else if (choice == 6) {
        must(
            world_.set_relation(from, to, model_.relations[{from, to}] = static_cast<Relation>(random_.between(1, 3))));
        world_.set_secret(model_.secret = random_.one_in(2) ? 0 : random_.next());
        must(world_.set_player_value(viewer, model_.values[viewer] = random_.below(9)));
    } else if (choice == 7) {
        world_.set_hooks(model_.hooks = random_.one_in(2) ? disguising_hooks(world_.step_count() % 2 == 0) : Hooks{});
    } else {
        if (model_.shares.erase({from, to}) == 0) model_.shares.insert({from, to});
        must(world_.share_vision(from, to, model_.shares.contains({from, to})));
    }
}

void RandomPlay::change_heights() {
    WorldDef& def = model_.world;
    if (!def.height_rule && !options_.uses_heights && random_.one_in(2)) {
        const Grid<Fixed> heights = any_heights(def.grid.size);
        must(world_.use_height_rule(heights, any_height_rule()));
        return model_.use_height_rule(world_.heights(), *world_.height_rule());
    }
    if (def.heights.empty() || random_.one_in(4))
        return must(world_.set_heights(def.heights = any_heights(def.grid.size)));

    const Cell corner = any_cell();
    const Grid<Fixed> patch = any_heights({std::min(random_.between(1, 4), def.grid.size.width - corner.x),
                                           std::min(random_.between(1, 4), def.grid.size.height - corner.y)});
    must(world_.set_heights(corner, patch));
    for (int y = 0; y < patch.size().height; ++y)
        std::ranges::copy(patch.row(y), &def.heights[{corner.x, corner.y + y}]);
}

void RandomPlay::change_ground_facts() {
    for (int count = random_.between(1, 6); count > 0; --count) {
        const std::uint64_t key = random_.below(12) * 0x1234'5678'9ABC'DEF1ULL;
        GroundFactDef& fact = model_.ground_facts[key];
        fact.key = key;
        fact.value = random_.below(3);
        if (fact.cells.empty() || random_.one_in(3)) {
            const Cell centre = any_cell();
            fact.cells = CellRect::around(centre, random_.below(3)).intersection(model_.world.grid.size.cells());
        }
        if (random_.one_in(12)) fact.cells = {};
        must(world_.set_ground_fact(fact));
    }
}

void RandomPlay::change_ground() {
    if (random_.one_in(2)) change_ground_facts();
    if (random_.one_in(4)) return world_.set_night(model_.is_night = !model_.is_night);
    if (random_.one_in(6))
        return world_.set_diagonals_sealed(model_.are_diagonals_sealed = !model_.are_diagonals_sealed);
    if (random_.one_in(model_.world.height_rule ? 2 : 4)) return change_heights();
    for (int count = random_.one_in(8) ? 24 : 1; count > 0; --count) {
        const Cell cell = any_cell();
        if (random_.one_in(3) && !model_.world.height_rule) {
            must(world_.set_level(cell, model_.world.levels[cell] = static_cast<std::uint8_t>(random_.below(3))));
        } else {
            model_.world.blockers.set(cell, random_.one_in(2));
            must(world_.set_blocker(cell, model_.world.blockers.test(cell)));
        }
    }
}

void RandomPlay::change_fog() {
    if (random_.one_in(4)) {
        const bool is_fog = random_.one_in(2);
        const bool is_on = !random_.one_in(3);
        const bool was_on = std::exchange(is_fog ? model_.has_fog : model_.has_mask, is_on);
        is_fog ? world_.set_fog_enabled(is_on) : world_.set_mask_enabled(is_on);
        return refresh([&](PlayerId /*player*/) { return is_on != was_on; });
    }

    constexpr std::array states{FogState::visible, FogState::explored, FogState::unexplored};
    const Position a = any_position();
    const Position b = any_position();
    ModifierDef def{any_player(), Circle{a, any_length(6)}, states[random_.below(3)], random_.one_in(2),
                    random_.one_in(2)};
    if (random_.one_in(2))
        def.area = Box{{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    if (random_.one_in(2)) def.steps = random_.below(4);
    if (random_.one_in(3)) def.detects = static_cast<CloakSet>(random_.below(8));

    def.is_only_if_unseen = random_.one_in(4);
    if (!model_.modifiers.empty() && random_.one_in(4))
        def = any_of(model_.modifiers)->second.def;  // Alike ones share their work.

    const std::optional<int> steps = def.steps == 0 ? 1 : def.steps;
    if (model_.modifiers.size() <= random_.next() % 8) {
        model_.modifiers[must(world_.add_modifier(def))] = {def, steps};
    } else if (const auto modifier = any_of(model_.modifiers); random_.one_in(2)) {
        must(world_.remove_modifier(model_.modifiers.extract(modifier).key()));
    } else {
        must(world_.set_modifier(modifier->first, def));
        modifier->second = {def, steps};
    }
}

void RandomPlay::step() {
    world_.step();
    model_.pass_time();
    if (options_.is_modelled) model_.discard_needless_modifiers();
    std::erase_if(model_.modifiers, [&](const auto& entry) {
        EXPECT_TRUE(world_.has_modifier(entry.first) || !options_.is_modelled);
        return !world_.has_modifier(entry.first);
    });
    for (const auto& [player, mind] : model_.minds) {
        if (options_.is_modelled && mind.is_connected) model_.refresh(player, true);
    }
    model_.finish_step();
    follow_marks();
    follow_volume_events();

    for (const auto& [player, mind] : model_.minds) {
        if (!mind.is_connected || !options_.is_modelled) continue;
        std::map<SightingId, EntityId>& told = told_by_events_[player];
        const ViewEvents& events = *must(world_.events(player));
        for (const auto& [sighting, entity] : events.entered) ASSERT_TRUE(told.insert({sighting, entity}).second);
        for (const auto& [sighting, entity] : events.replaced)
            ASSERT_NE(std::exchange(told.at(sighting), entity), entity);
        for (const auto& [sighting, entity] : events.left) ASSERT_EQ(told.erase(sighting), 1U);

        std::map<SightingId, EntityId> known;
        for (const Model::Known& one : mind.known) known[one.sighting.id] = one.entity;
        ASSERT_EQ(told, known);
    }
}

void RandomPlay::explain() {
    const PlayerId player = any_viewer();
    if (!options_.is_modelled || !world_.is_connected(player)) return;
    for (const auto& [id, thing] : model_.things) {
        const Explanation explanation = must(world_.explain(player, id));
        ASSERT_EQ(explanation.is_seen(), model_.sees_now(player, thing.def, id)) << name_of(explanation.reason);
        ASSERT_EQ(explanation.is_seen() || explanation.gives_blip, model_.notices_now(player, thing.def, id));
    }
    ask_questions(player);
}

void RandomPlay::save_and_load() {
    if (random_.one_in(3)) {
        World copy = world_;
        ASSERT_EQ(copy.save(), world_.save());
        ASSERT_EQ(copy.quick_hash(), world_.quick_hash());
        world_ = std::move(copy);
        return;
    }
    World loaded = must(World::load(world_.save(), options_.kernel)).world;
    loaded.set_hooks(model_.hooks);
    must(loaded.set_threads(options_.threads));
    ASSERT_EQ(loaded.save(), world_.save());
    ASSERT_EQ(loaded.quick_hash(), world_.quick_hash());
    world_ = std::move(loaded);
}

void RandomPlay::play_one() {
    const int choice = random_.below(58);
    if (choice < 13) return change_entity();
    if (choice < 16) return spawn();
    if (choice < 20) return change_player();
    if (choice < 22) return change_ground();
    if (choice < 26) return change_fog();
    if (choice < 27) return explain();
    if (choice < 29) return save_and_load();
    if (choice < 31) return change_icon();
    if (choice < 32) return change_route();
    if (choice < 33) return change_camp();
    if (choice < 35) return change_volume();
    if (choice < 36) return change_tracking();
    if (choice < 39) return set_fields();
    if (choice < 42) return emit();
    if (choice < 44) return reveal();
    step();
}

void RandomPlay::compare() const {
    for (const auto& [player, mind] : model_.minds) {
        ASSERT_EQ(world_.is_connected(player), mind.is_connected);
        if (!mind.is_connected) continue;
        ASSERT_EQ(*must(world_.view(player)), mind.view);
        ASSERT_EQ(must(world_.view(player))->step, mind.view.step);
        for (const Model::Known& known : mind.known) {
            ASSERT_EQ(must(world_.entity_behind(player, known.sighting.id)), known.entity);
            ASSERT_EQ(must(world_.sighting_of(player, known.entity)) == known.sighting.id, !known.is_superseded);
        }
    }
}

}  // namespace vantage
