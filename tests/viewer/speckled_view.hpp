#pragma once

#include <vantage/view.hpp>

#include "core/random.hpp"

namespace vantage::viewer {

/// Fog that is all edges, and so does not compress.
inline View speckled_view(GridSize size) {
    View view{0, {size, 10}};
    Random random{7};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            view.explored.set({x, y}, !random.one_in(3));
            view.visible.set({x, y}, view.explored.test({x, y}) && random.one_in(2));
        }
    }
    return view;
}

}  // namespace vantage::viewer
