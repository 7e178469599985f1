// Fog of war for a grid of your own.

#include "or_exit.h"

int main(void) {
    const uint8_t trees[5][16] = {[2][6] = 1};
    const vantage_fog_def def = {.width = 16, .height = 5, .blockers = {&trees[0][0], 16, 5}};
    vantage_fog fog;
    or_exit(vantage_fog_create(&def, sizeof def, &fog));

    const vantage_revealer revealers[] = {{.x = 2, .y = 2, .radius = 10}};
    or_exit(vantage_fog_update(fog, revealers, sizeof revealers[0], 1));

    vantage_cells cells;
    or_exit(vantage_fog_cells(fog, 0, &cells));
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) putchar(cells.values[y * cells.width + x] == VANTAGE_VISIBLE ? 'o' : '.');
        putchar('\n');
    }
    or_exit(vantage_destroy(fog.id));
}
