// Opens a map of any format, starts its game, and saves player 0's minimap: play_map MAP PICTURE.png

#include <iostream>

#include <vantage/files.hpp>
#include <vantage/games/pictures.hpp>
#include <vantage/map_file.hpp>
#include <vantage/png.hpp>

#include "or_exit.hpp"

using namespace vantage;

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: play_map MAP PICTURE.png\n";
        return 2;
    }
    Diagnostics warnings;
    MapFile file = or_exit(MapFile::open({.path = argv[1]}, warnings));
    Game game = or_exit(file.start({}, warnings));
    for (const Problem& warning : warnings) std::cerr << printable(warning.text()) << '\n';

    for (const auto& [player, start] : game.starts) {
        or_exit(game.spawn({.state = {.position = start, .owner = player}, .senses = {.sight = game.scout.sight}}));
    }
    or_exit(game.world.connect(0));
    game.step();

    const View& view = *or_exit(game.world.view(0));
    Minimap minimap = or_exit(make_minimap(file.map(), game, 256));
    or_exit(write_file(argv[2], or_exit(encode_png(rasterize(minimap.compose(view))))));
    std::cout << "Player 0 sees " << view.visible.count() << " of " << view.grid.size.cell_count() << " cells.\n";
}
