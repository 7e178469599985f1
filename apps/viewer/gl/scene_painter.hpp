#pragma once

#include <array>
#include <span>
#include <vector>

#include "fog_texture.hpp"
#include "scene/camera.hpp"
#include "scene/figure.hpp"

namespace vantage::viewer {

/// One frame of the world.
struct Scene {
    const Lens& lens;
    std::span<const Figure> figures;
    const FogTexture& fog;
    FogLook fog_look;  ///< In world units.
    bool is_night = false;
    double seconds = 0;
};

/// Draws one landscape, which must outlast it, and what stands on it.
class ScenePainter {
public:
    explicit ScenePainter(const Landscape& land);

    /// Premultiplied, and laid out as Landscape::colors. It shows through the fog.
    void set_overlay(const Image& overlay);

    /// Fills the window.
    void paint(const Scene& scene);

private:
    void begin(GridSize size);
    void set_common(const Program& program, const Scene& scene) const;
    void draw_ground(const Scene& scene) const;
    void draw_figures(const Scene& scene);

    const Landscape& land_;
    Program ground_program_;
    Texture samples_;
    Texture colors_;
    Texture overlay_;
    VertexArray no_inputs_;

    Program figure_program_;
    VertexArray figure_inputs_;
    Buffer model_buffer_;
    Buffer figure_buffer_;
    std::array<int, model_count + 1> first_vertices_{};
    std::array<std::vector<Figure>, model_count> by_model_;

    // A window may offer no multisampling, but OpenGL 3.3 always has it for these.
    Framebuffer framebuffer_;
    Renderbuffer color_buffer_;
    Renderbuffer depth_buffer_;
    GridSize size_;
};

}  // namespace vantage::viewer
