#pragma once

#include <cstdlib>
#include <string>

#include <fmt/core.h>

#include "support/scratch.hpp"

namespace vantage::viewer {

/// A Tiled map of 32 by 32 tiles of 16 units. Player 0 has a unit at 136,136 that sees 4 tiles, and player 1 one at
/// 392,392.
inline std::string meadow(std::string_view name = "Meadow") {
    std::string objects;
    for (const int player : {0, 1}) {
        objects += fmt::format(R"(<object type="start" x="{0}" y="{0}"><point/></object>
            <object type="soldier" x="{0}" y="{0}"><point/><properties>
            <property name="owner" value="{1}"/><property name="sight" value="64"/></properties></object>)",
                               136 + 256 * player, player);
    }
    return fmt::format(R"(<map orientation="orthogonal" width="32" height="32" tilewidth="16" tileheight="16">
        <properties><property name="name" value="{}"/></properties><objectgroup>{}</objectgroup></map>)",
                       name, objects);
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
