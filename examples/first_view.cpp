// A scout walks past a tower, and then remembers it.

#include <iostream>

#include <vantage/world.hpp>

#include "or_exit.hpp"

using namespace vantage;

int main() {
    constexpr PlayerId red = 0;
    constexpr PlayerId blue = 1;

    World world = or_exit(World::create({.grid = {.size = {64, 64}, .cell_size = 32}, .players = 2}));
    const EntityId scout =
        or_exit(world.spawn({.state = {.position = {100, 500}, .owner = red}, .senses = {.sight = 320}}));
    or_exit(world.spawn({.state = {.position = {900, 600}, .owner = blue, .kind = EntityKind::building}}));

    or_exit(world.connect(red));
    const View& view = *or_exit(world.view(red));

    for (const int x : {100, 900, 1700}) {
        or_exit(world.move(scout, {x, 500}));
        world.step();

        std::cout << "From x = " << x << ':';
        for (const Sighting& sighting : view.sightings) {
            if (view.relation_to(sighting.state.owner) != Relation::hostile) continue;
            std::cout << (sighting.is_remembered ? " remembers" : " sees") << " the tower";
        }
        std::cout << '\n';
    }
}
