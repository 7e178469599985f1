// Fog of war for a grid of your own.

#include <array>
#include <iostream>

#include <vantage/fog.hpp>

#include "or_exit.hpp"

using namespace vantage;

int main() {
    Fog fog = or_exit(Fog::create({.size = {16, 5}}));
    or_exit(fog.sight_grid().add_blocker({6, 2}));

    const std::array revealers{Revealer{.cell = {2, 2}, .radius = 10}};
    or_exit(fog.update(revealers));

    for (int y = 0; y < 5; ++y) {
        for (int x = 0; x < 16; ++x) std::cout << (fog.visible(0).test({x, y}) ? 'o' : '.');
        std::cout << '\n';
    }
}
