#pragma once

#include <array>
#include <string>
#include <vector>

#include <vantage/games/game.hpp>

namespace vantage::viewer {

enum class Layer : std::uint8_t { levels, blockers, passability, volumes, generated };

/// By Layer.
using Layers = std::array<bool, 5>;

/// What is laid over the ground.
struct Overlay {
    struct Label {
        Vec2 point;
        std::string text;
    };

    struct Key {
        Color color;
        std::string text;
    };

    Image image;  ///< Premultiplied. One clear pixel if no layer is shown.
    std::vector<Label> labels;
    std::vector<Key> legend;
};

struct OverlayDef {
    Layers layers{};
    std::span<const Volume> generated;  ///< What an analysis found.
    const Volume* selected = nullptr;   ///< It is shown whatever the layers.
};

/// The game's ground and volumes as they are now.
Overlay paint_overlay(const Game& game, const Projection& projection, const OverlayDef& def);

}  // namespace vantage::viewer
