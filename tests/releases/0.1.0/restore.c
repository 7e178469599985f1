// Restores gorge.save, which 0.1.0 wrote of a match on gorge.tmx. Both are in the working directory.
//
// In the match, a scout of the west went from (24, 40) to the edge of the gorge at (88, 40), in four steps.

#include <stdio.h>
#include <stdlib.h>

#include <vantage/vantage.h>

#define EXPECT(condition) expect(condition, __LINE__)
#define MUST(call) expect((call) == VANTAGE_OK, __LINE__)

enum { west };
enum { width = 12 };

static void expect(int holds, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: this no longer holds. The last error was: %s\n", __FILE__, line, vantage_last_error());
    exit(EXIT_FAILURE);
}

static vantage_bytes stored_save(void) {
    static uint8_t bytes[1 << 16];
    FILE* file = fopen("gorge.save", "rb");
    EXPECT(file != NULL);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    EXPECT(fclose(file) == 0);
    return (vantage_bytes){bytes, size};
}

static void check_view(vantage_view view) {
    vantage_cells fog;
    int32_t first_row, row_count;
    MUST(vantage_view_fog(view, &fog, &first_row, &row_count));
    EXPECT(fog.width == width);
    const uint8_t* row = fog.values + (size_t)2 * width;
    EXPECT(row[0] == VANTAGE_EXPLORED && row[7] == VANTAGE_VISIBLE && row[8] == VANTAGE_UNEXPLORED);

    const vantage_sighting* seen;
    size_t count;
    MUST(vantage_view_sightings(view, &seen, sizeof *seen, &count));
    EXPECT(count == 1 && seen[0].owner == west && seen[0].position.x == 88);
}

int main(void) {
    const vantage_map_def map_def = {.path = "gorge.tmx"};
    const vantage_start_def start_def = {0};
    vantage_map map;
    vantage_world world;
    MUST(vantage_map_open(&map_def, sizeof map_def, &map));
    MUST(vantage_world_start(map, &start_def, sizeof start_def, &world));
    MUST(vantage_world_restore(world, stored_save()));

    vantage_world_info info;
    MUST(vantage_world_get_info(world, &info, sizeof info));
    EXPECT(info.step_count == 4);
    vantage_view view;
    MUST(vantage_view_of_world(world, west, &view));
    check_view(view);
    MUST(vantage_world_step(world, NULL, NULL, 0));
    check_view(view);

    MUST(vantage_destroy(view.id));
    MUST(vantage_destroy(world.id));
    MUST(vantage_destroy(map.id));
    return EXIT_SUCCESS;
}
