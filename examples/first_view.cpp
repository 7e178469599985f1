// A scout walks past a tower, and then remembers it.

#include <cstdlib>
#include <iostream>
#include <type_traits>
#include <utility>

#include <vantage/world.hpp>

using namespace vantage;

namespace {

/// A call that fails says why, and changes nothing. Here, that would be the end.
template <class T>
T or_exit(Result<T> result) {
    if (!result) {
        std::cerr << result.error().text() << '\n';
        std::exit(EXIT_FAILURE);
    }
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace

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
