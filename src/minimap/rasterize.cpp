#include <vantage/draw_list.hpp>

#include "paint.hpp"
#include "shapes.hpp"

namespace vantage {

Image rasterize(const DrawList& list) {
    Image image{list.size, list.background};
    const Canvas canvas{image, pixels_in(list.clip, list.size.cells())};
    Stamps stamps{canvas};
    for (const DrawCommand& command : list.commands) {
        if (const auto* shape = std::get_if<DrawShape>(&command)) {
            stamps.draw(*shape);
        } else {
            std::visit([&](const auto& alternative) { canvas.draw(alternative); }, command);
        }
    }
    return image;
}

}  // namespace vantage
