#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

// Maps for the tests of `vantage check`.

namespace vantage {

/// A Tiled map of 20 by 10 cells, each 10 units wide. Its four leftmost cells of the top two rows are a wall.
inline std::string walled_map(std::string_view objects, std::string_view name = "Field") {
    std::string cells;
    for (int i = 0; i < 200; ++i) cells += fmt::format("{}{}", i > 0 ? "," : "", i < 40 && i % 20 < 4 ? 2 : 1);
    return fmt::format(
        R"(<map orientation="orthogonal" width="20" height="10" tilewidth="10" tileheight="10">
<properties><property name="name" value="{}"/></properties>
<tileset firstgid="1" name="Tiles" tilecount="2"><tile id="0"/>
<tile id="1"><properties><property name="walkable" type="bool" value="false"/></properties></tile></tileset>
<layer name="Ground"><data encoding="csv">{}</data></layer>
<objectgroup name="Units">{}</objectgroup></map>)",
        name, cells, objects);
}

inline std::string start_object(int x, int y) {
    return fmt::format(R"(<object type="start" x="{}" y="{}"><point/></object>)", x, y);
}

}  // namespace vantage
