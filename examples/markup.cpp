// A unit walks through a hall with a pool in it, and says what is true only when that changes.

#include <iostream>

#include <vantage/markup.hpp>

#include "or_exit.hpp"

using namespace vantage;

int main() {
    Markup markup;
    or_exit(markup.add({.category = "room", .shape = Rect{{100, 0}, {900, 400}}, .attributes = {{"reverb", "hall"}}}));
    or_exit(markup.add(
        {.category = "water", .shape = Volume::Ellipse{.centre = {500, 200}, .radii = {150, 80}}, .top = 10}));
    const AttributeKey reverb = markup.key("reverb");

    AreaId last = AreaId::none;
    for (int x = 0; x < 1000; x += 10) {
        const AreaId here = markup.area_at({static_cast<float>(x), 200, 0});
        if (here == last) continue;
        last = here;

        const Area area = or_exit(markup.area(here));
        std::cout << x << ": reverb " << area.attribute(reverb).value_or("none")
                  << (area.contents().water ? ", wet\n" : "\n");
    }
}
