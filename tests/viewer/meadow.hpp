#pragma once

#include <cstdlib>
#include <string>

#include <fmt/format.h>

#include <vantage/geometry.hpp>

#include "support/scratch.hpp"

namespace vantage::viewer {

/// A Tiled map of 32 by 32 tiles of 16 units. Player 0 has a unit at 136,136 that sees 4 tiles, and player 1 one at
/// 392,392.
inline std::string meadow(std::string_view name = "Meadow", int players = 2) {
    std::string objects;
    for (int player = 0; player < players; ++player) {
        objects += fmt::format(R"(<object type="start" x="{0}" y="{0}"><point/></object>
            <object type="soldier" x="{0}" y="{0}"><point/><properties>
            <property name="owner" value="{1}"/><property name="sight" value="64"/></properties></object>)",
                               136 + 256 * player, player);
    }
    return fmt::format(R"(<map orientation="orthogonal" width="32" height="32" tilewidth="16" tileheight="16">
        <properties><property name="name" value="{}"/></properties><objectgroup>{}</objectgroup></map>)",
                       name, objects);
}

inline std::string meadow_with_tree(Cell tile) {
    std::string tiles;
    for (int i = 0; i < 32 * 32; ++i) tiles += fmt::format("{}{:d}", i == 0 ? "" : ",", i == 32 * tile.y + tile.x);
    const std::string layer = fmt::format(R"(<tileset firstgid="1" tilecount="1"><tile id="0" type="tree">
        <properties><property name="blocks_sight" value="true"/></properties></tile></tileset>
        <layer width="32" height="32"><data encoding="csv">{}</data></layer>)",
                                          tiles);
    std::string map = meadow();
    return map.insert(map.find("<objectgroup"), layer);
}

/// While one lives, windows open on no display, and preferences go to a folder of its own.
struct Offscreen {
    ScratchFolder configuration;

    Offscreen() {
        setenv("SDL_VIDEODRIVER", "offscreen", 1);
        setenv("XDG_CONFIG_HOME", configuration.path().c_str(), 1);
    }
    ~Offscreen() { unsetenv("SDL_VIDEODRIVER"); }
};

}  // namespace vantage::viewer
