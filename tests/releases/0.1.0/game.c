// A game written against 0.1.0. Red's scout passes a tree and a tower, and stops under a cliff on which blue stands.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <vantage/vantage.h>

#define EXPECT(condition) expect(condition, __LINE__)
#define MUST(call) expect((call) == VANTAGE_OK, __LINE__)

enum { red, blue };
enum { width = 32, height = 16 };
enum { scout, tree, archer, tower, lookout, entity_count };

static void expect(int holds, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: this no longer holds. The last error was: %s\n", __FILE__, line, vantage_last_error());
    exit(EXIT_FAILURE);
}

static vantage_point at(int x, int y) {
    return (vantage_point){x * 32 + 16, y * 32 + 16, 0};
}

static int has_reason(vantage_world world, int32_t player, uint64_t id, const char* expected) {
    int32_t is_seen;
    const char* reason;
    MUST(vantage_world_explain(world, player, id, &is_seen, &reason));
    return strcmp(reason, expected) == 0;
}

static vantage_world make_world(uint64_t* ids) {
    uint8_t levels[height][width] = {{0}};
    for (int y = 0; y < height; ++y) memset(&levels[y][24], 1, width - 24);
    const vantage_world_def def = {.grid = {.width = width, .height = height, .cell_size = 32},
                                   .levels = {&levels[0][0], width, height},
                                   .players = 2};
    vantage_world world;
    MUST(vantage_world_create(&def, sizeof def, &world));

    const vantage_entity entities[entity_count] = {
        [scout] = {.position = at(4, 4), .owner = red, .sight = 192},
        [tree] = {.position = at(8, 4), .owner = VANTAGE_NOBODY, .kind = VANTAGE_SCENERY, .blocks_sight = 1},
        [archer] = {.position = at(10, 4), .owner = blue},
        [tower] = {.position = at(4, 8), .owner = blue, .health = 500, .kind = VANTAGE_BUILDING},
        [lookout] = {.position = at(24, 6), .owner = blue, .sight = 192}};
    MUST(vantage_world_spawn(world, entities, sizeof entities[0], entity_count, ids));
    MUST(vantage_world_connect(world, red, 1));
    MUST(vantage_world_connect(world, blue, 1));
    return world;
}

static void check_last_view(vantage_view view) {
    vantage_cells fog;
    int32_t first_row, row_count;
    MUST(vantage_view_fog(view, &fog, &first_row, &row_count));
    EXPECT(fog.width == width && fog.height == height && fog.values[8 * width + 4] == VANTAGE_EXPLORED);
    EXPECT(fog.values[6 * width + 23] == VANTAGE_VISIBLE && fog.values[6 * width + 24] == VANTAGE_UNEXPLORED);

    const vantage_sighting* seen;
    size_t count;
    MUST(vantage_view_sightings(view, &seen, sizeof *seen, &count));
    EXPECT(count == 3 && seen[0].is_remembered && seen[1].is_remembered);
    const vantage_sighting* building = seen[0].kind == VANTAGE_BUILDING ? &seen[0] : &seen[1];
    EXPECT(building->owner == blue && building->health == 500 && building->position.y == 272);
    EXPECT(seen[2].owner == red && seen[2].position.x == 688 && !seen[2].is_remembered);

    const vantage_mark* marks;
    MUST(vantage_view_marks(view, &marks, sizeof *marks, &count));
    EXPECT(count == 1 && marks[0].kind == VANTAGE_ICON && marks[0].value == 3 && marks[0].position.x == 900);
}

static void check_minimap(vantage_world world, vantage_view view) {
    vantage_minimap minimap;
    MUST(vantage_minimap_for_world(world, 128, &minimap));
    const vantage_frame frame = {.seconds = 1};
    vantage_image image;
    MUST(vantage_minimap_draw(minimap, view, &frame, sizeof frame, &image));
    EXPECT(image.width == 128 && image.height == 128);

    const vantage_contact* contacts;
    size_t count;
    MUST(vantage_minimap_contacts(minimap, view, &frame, sizeof frame, &contacts, sizeof *contacts, &count));
    EXPECT(count == 3 && contacts[2].is_shown);

    // Eight world units to a pixel, and bars of 32 pixels above and below.
    const vantage_input click = {.x = 64, .y = 48, .kind = VANTAGE_PRESS_RIGHT};
    int32_t intent;
    vantage_point point;
    MUST(vantage_minimap_input(minimap, &click, sizeof click, &intent, &point));
    EXPECT(intent == VANTAGE_ORDER && point.x == 512 && point.y == 384);
    MUST(vantage_destroy(minimap.id));
}

static void check_markup(vantage_world world) {
    vantage_markup markup;
    MUST(vantage_markup_of_world(world, &markup));
    const vantage_attribute sound = {"sound", "splash"};
    const vantage_point corners[] = {{640, 0, 0}, {704, 512, 0}};
    const vantage_volume_def def = {.category = "water",
                                    .attributes = &sound,
                                    .attribute_count = 1,
                                    .points = corners,
                                    .point_count = 2,
                                    .shape = VANTAGE_BOX};
    uint64_t ford, areas[2];
    MUST(vantage_markup_add(markup, &def, sizeof def, &ford));
    const vantage_point points[] = {at(21, 6), at(22, 6)};
    MUST(vantage_markup_areas_at(markup, points, 2, areas));
    vantage_area area;
    MUST(vantage_markup_get_area(markup, areas[0], &area, sizeof area));
    EXPECT(areas[1] == 0 && area.water && area.volume_count == 1 && area.volumes[0] == ford);
    EXPECT(area.attribute_count == 1 && strcmp(area.attributes[0].value, "splash") == 0);
    MUST(vantage_destroy(markup.id));
}

int main(void) {
    uint64_t ids[entity_count];
    const vantage_world world = make_world(ids);
    EXPECT(has_reason(world, red, ids[archer], "behind_blocker"));
    const vantage_icon_def icon = {.position = {900, 400, 0}, .picture = 3};
    uint32_t icon_id;
    MUST(vantage_world_add_icon(world, &icon, sizeof icon, &icon_id));

    const vantage_encoder_def encoder_def = {.max_packet_size = 200};
    vantage_encoder server;
    vantage_decoder client;
    vantage_view view, client_view, loaded_view;
    MUST(vantage_encoder_create(&encoder_def, sizeof encoder_def, &server));
    MUST(vantage_decoder_create(&client));
    MUST(vantage_view_of_world(world, red, &view));
    MUST(vantage_view_of_decoder(client, &client_view));
    for (int x = 5; x <= 21; ++x) {
        const vantage_point next = at(x, 6);
        MUST(vantage_world_step(world, &ids[scout], &next, 1));
        const vantage_bytes* packets;
        size_t count;
        MUST(vantage_encoder_encode(server, view, &packets, &count));
        if (x % 4 == 0) continue;  // They are lost.
        int32_t is_updated;
        MUST(vantage_decoder_receive(client, packets, count, &is_updated));
        EXPECT(is_updated);
        vantage_bytes acknowledgement;
        MUST(vantage_decoder_acknowledgement(client, &acknowledgement));
        MUST(vantage_encoder_acknowledge(server, acknowledgement));
    }
    EXPECT(has_reason(world, red, ids[lookout], "on_higher_ground") && has_reason(world, blue, ids[scout], "in_sight"));
    check_last_view(client_view);
    check_minimap(world, client_view);
    check_markup(world);

    vantage_bytes save;
    vantage_world loaded;
    MUST(vantage_world_save(world, &save));
    MUST(vantage_world_load(save, &loaded));
    MUST(vantage_view_of_world(loaded, red, &loaded_view));
    check_last_view(loaded_view);
    MUST(vantage_world_remove(loaded, &ids[archer], 1));
    EXPECT(vantage_world_remove(loaded, &ids[archer], 1) == VANTAGE_REFUSED);

    const uint64_t handles[] = {world.id, loaded.id, view.id, client_view.id, loaded_view.id, server.id, client.id};
    for (size_t i = 0; i < sizeof handles / sizeof handles[0]; ++i) MUST(vantage_destroy(handles[i]));
    EXPECT(vantage_world_step(world, NULL, NULL, 0) == VANTAGE_BAD_HANDLE);
    return EXIT_SUCCESS;
}
