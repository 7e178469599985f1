// A server's world, a client's copy of one view, and between them a link that loses every third packet.

#include <cstdio>
#include <cstdlib>

#include <vantage/wire.hpp>
#include <vantage/world.hpp>

#include "or_exit.hpp"

using namespace vantage;

int main() {
    constexpr PlayerId red = 0;
    constexpr PlayerId blue = 1;
    World world = or_exit(World::create({.grid = {.size = {64, 64}, .cell_size = 32}, .position_precision = 1}));
    const EntityId scout =
        or_exit(world.spawn({.state = {.position = {100, 500}, .owner = red}, .senses = {.sight = 256}}));
    or_exit(world.spawn({.state = {.position = {800, 500}, .owner = blue, .kind = EntityKind::building}}));
    or_exit(world.connect(red));
    const View& view = *or_exit(world.view(red));

    wire::Encoder server = or_exit(wire::Encoder::create());
    wire::Decoder client;
    for (int step = 1; step <= 8; ++step) {
        or_exit(world.move(scout, {100 + 64 * step, 500}));
        world.step();

        for (const wire::Packet packet : or_exit(server.encode(view))) {
            if (step % 3 != 0) or_exit(client.receive(packet));
        }
        or_exit(server.acknowledge(client.acknowledgement()));
        std::printf("step %d: %3zu bytes, and the client knows of %zu\n", step, server.stats().bytes,
                    client.view().sightings.size());
    }
    return client.view() == view ? EXIT_SUCCESS : EXIT_FAILURE;
}
