#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <vantage/world.hpp>

#include "support/allocations.hpp"
#include "support/results.hpp"
#include "support/views.hpp"

namespace vantage {

inline constexpr PlayerId red = 0;
inline constexpr PlayerId blue = 1;
inline constexpr PlayerId green = 2;

/// A world drawn in characters, with cells one unit wide. Red, blue and green are connected, and it has been stepped.
///
///     r b g   a unit of that player, which sees `sight` cells     #   a blocker of the ground
///     R B G   a building, which is blind                          ^   higher ground
///     T       a tree
class Scene {
public:
    explicit Scene(const Rows& layout, int sight = 3, bool flyers_seen_in_range = false,
                   const std::vector<PlayerId>& connected = {red, blue, green})
        : world{must(World::create({.grid = {{static_cast<int>(layout[0].size()), static_cast<int>(layout.size())}},
                                    .flyers_seen_in_range = flyers_seen_in_range}))} {
        for (int y = 0; y < world.grid().size.height; ++y) {
            for (int x = 0; x < world.grid().size.width; ++x) place(layout[y][x], {x, y}, sight);
        }
        for (const PlayerId player : connected) must(world.connect(player));
        world.step();
    }
    explicit Scene(const char* row, int sight = 3) : Scene{Rows{row}, sight} {}

    World world;

    /// The entity drawn with this character.
    EntityId operator[](char name) const { return ids_.at(name); }

    EntityId add(char name, const EntityDef& def) { return ids_[name] = must(world.spawn(def)); }

    // These change an entity, and then step.

    void move(char name, int x, int y = 0) {
        edit(name, [&](EntityDef& def) { def.state.position = {x, y}; });
    }
    void edit(char name, const auto& change) {
        EntityDef def = must(world.entity(ids_.at(name)));
        change(def);
        must(world.set_entity(ids_.at(name), def));
        world.step();
    }
    void remove(char name) {
        must(world.remove(ids_.at(name)));
        world.step();
    }

    const View& view(PlayerId player) const { return *must(world.view(player)); }
    std::string fog(PlayerId player, int y = 0) const { return fog_of(view(player))[y]; }

    /// The newest, if there are several.
    std::optional<Sighting> sighting(PlayerId player, char name) const {
        std::optional<Sighting> found;
        for (const Sighting& one : view(player).sightings) {
            if (must(world.entity_behind(player, one.id)) == ids_.at(name)) found = one;
        }
        return found;
    }
    bool sees(PlayerId player, char name) const { return sighting(player, name) && !remembers(player, name); }
    bool remembers(PlayerId player, char name) const {
        return sighting(player, name).value_or(Sighting{}).is_remembered;
    }
    Explanation why(PlayerId player, char name) const { return must(world.explain(player, ids_.at(name))); }

private:
    void place(char mark, Cell cell, int sight) {
        const Position position{cell.x, cell.y};
        if (mark == '#') must(world.set_blocker(cell, true));
        if (mark == '^') must(world.set_level(cell, 1));
        if (mark == 'T')
            add(mark, {.state = {.position = position, .kind = EntityKind::scenery}, .body = {.blocks_sight = true}});
        for (const PlayerId owner : {red, blue, green}) {
            if (mark == "rbg"[owner]) add(mark, {.state = {position, owner}, .senses = {.sight = sight}});
            if (mark == "RBG"[owner])
                add(mark, {.state = {.position = position, .owner = owner, .kind = EntityKind::building}});
        }
    }

    std::map<char, EntityId> ids_;
};

/// How often red's third round of the first row allocates. It calls `at_each_stop(x)` before each step.
std::size_t allocations_on_patrol(Scene& scene, auto at_each_stop) {
    std::size_t before = 0;
    for (int round = 0; round < 3; ++round) {
        before = allocation_count();
        for (const int x : {4, 8, 12, 0}) {
            at_each_stop(x);
            must(scene.world.move(scene['r'], {x, 0}));
            scene.world.step();
        }
    }
    return allocation_count() - before;
}

/// The columns from `first` to `last` of the first row.
inline Box columns(int first, int last) {
    return {{first, 0}, {last + 1, 1}};
}

}  // namespace vantage
