// A server's world, a client's copy of one view, and between them a link that loses every third packet.

#include "or_exit.h"

int main(void) {
    enum { red, blue };
    const vantage_world_def world_def = {.grid = {64, 64, .cell_size = 32}, .players = 2};
    vantage_world world;
    or_exit(vantage_world_create(&world_def, sizeof world_def, &world));

    const vantage_entity entities[] = {{.position = {100, 500}, .owner = red, .sight = 256},
                                       {.position = {800, 500}, .owner = blue, .kind = VANTAGE_BUILDING}};
    uint64_t ids[2];
    or_exit(vantage_world_spawn(world, entities, sizeof entities[0], 2, ids));

    const vantage_encoder_def encoder_def = {0};
    vantage_encoder server;
    vantage_decoder client;
    vantage_view sent;
    vantage_view received;
    or_exit(vantage_world_connect(world, red, 1));
    or_exit(vantage_view_of_world(world, red, &sent));
    or_exit(vantage_encoder_create(&encoder_def, sizeof encoder_def, &server));
    or_exit(vantage_decoder_create(&client));
    or_exit(vantage_view_of_decoder(client, &received));

    for (int step = 1; step <= 8; ++step) {
        const vantage_point scout = {100 + 64 * step, 500};
        or_exit(vantage_world_step(world, ids, &scout, 1));

        const vantage_bytes* packets;
        size_t count;
        int32_t is_updated;
        vantage_bytes acknowledgement;
        or_exit(vantage_encoder_encode(server, sent, &packets, &count));
        if (step % 3 != 0) or_exit(vantage_decoder_receive(client, packets, count, &is_updated));
        or_exit(vantage_decoder_acknowledgement(client, &acknowledgement));
        or_exit(vantage_encoder_acknowledge(server, acknowledgement));
    }

    const vantage_sighting* sightings;
    size_t count;
    or_exit(vantage_view_sightings(received, &sightings, sizeof *sightings, &count));
    for (size_t i = 0; i < count; ++i) printf("player %d at x = %g\n", sightings[i].owner, sightings[i].position.x);

    const uint64_t handles[] = {world.id, server.id, client.id, sent.id, received.id};
    for (size_t i = 0; i < 5; ++i) or_exit(vantage_destroy(handles[i]));
}
