// A step, and the encoding of each view, spread over the host's own threads.

#include <cstdio>
#include <vector>

#include <vantage/wire.hpp>
#include <vantage/world.hpp>

#include "or_exit.hpp"
#include "thread_pool.hpp"

using namespace vantage;

int main() {
    constexpr int players = 4;
    World world = or_exit(World::create({.grid = {.size = {256, 256}, .cell_size = 32}, .players = players}));
    std::vector<wire::Encoder> encoders;
    for (PlayerId player = 0; player < players; ++player) {
        or_exit(world.connect(player));
        encoders.push_back(or_exit(wire::Encoder::create()));
        for (int i = 0; i < 250; ++i) {
            or_exit(world.spawn(
                {.state = {.position = {32 * i, 2000 * player}, .owner = player}, .senses = {.sight = 480}}));
        }
    }

    ThreadPool pool{2};
    or_exit(world.set_threads(
        {.count = 2, .parallel_for = [&](int tasks, const Threads::Task& task) { pool.parallel_for(tasks, task); }}));
    world.step();

    std::vector<Result<std::span<const wire::Packet>>> packets(players);
    pool.parallel_for(players,
                      [&](PlayerId player) { packets[player] = encoders[player].encode(**world.view(player)); });

    for (PlayerId player = 0; player < players; ++player) {
        or_exit(packets[player]);
        std::printf("player %d is told of %zu units\n", player, encoders[player].stats().updates);
    }
}
