// A host with fog and entities of its own draws a minimap, and takes a click on it. There is no World.

#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

#include <vantage/minimap.hpp>

#include "or_exit.hpp"

using namespace vantage;

int main() {
    struct Soldier {
        int x;
        int y;
        PlayerId side;
    };

    // What the host has already: a byte of fog for each cell, and the soldiers that player 0 can see.
    constexpr GridFrame grid{.size = {32, 32}, .cell_size = 10};
    std::vector<std::uint8_t> fog(grid.size.cell_count(), 0);
    std::fill(fog.begin(), fog.begin() + 32 * 20, 255);
    constexpr std::array<Soldier, 3> soldiers{{{40, 50, 0}, {60, 45, 0}, {200, 150, 1}}};

    Minimap minimap{or_exit(Projection::create(grid.bounds(), 256)), Image{{1, 1}, {96, 128, 72}}};
    View view{0, grid};

    // Each frame:
    or_exit(view.set_fog(fog));
    view.sightings.clear();
    for (const Soldier& soldier : soldiers) {
        view.sightings.push_back({.state = {.position = {soldier.x, soldier.y}, .owner = soldier.side}});
    }
    minimap.set_camera(Camera::over({{10, 10}, {130, 100}}));
    const Image picture = rasterize(minimap.compose(view));  // Or hand the list to your renderer.

    const Color enemy = picture[{160, 136}];
    std::cout << "The enemy is drawn in " << +enemy.r << ' ' << +enemy.g << ' ' << +enemy.b << '\n';
    if (const auto intent = minimap.press({.place = {160, 136}, .button = Click::Button::right})) {
        std::cout << "A right click there orders to " << intent->point.x << ',' << intent->point.y << '\n';
    }
}
