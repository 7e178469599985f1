#pragma once

#include <map>
#include <memory>
#include <vector>

#include <vantage/draw_list.hpp>

#include "fog_texture.hpp"

namespace vantage::viewer {

/// Does with OpenGL what rasterize() does without.
class ListPainter {
public:
    ListPainter();

    /// Into texture(). A DrawFog takes its cells from `fog`, which must have been updated with the list's view.
    void paint(const DrawList& list, const FogTexture& fog);

    /// Its first row is the top.
    const Texture& texture() const { return target_; }
    Image pixels() const;

private:
    /// A shape, or a line.
    struct Mark {
        Vec2 from;
        Vec2 to;
        float size;
        float outline_width;
        float kind;  ///< A Shape, or one more than the last of those.
        Color fill;
        Color outline;
    };

    struct PictureTexture {
        std::weak_ptr<const Picture> owner;
        Texture texture;
    };

    void begin(const DrawList& list);
    void add(const DrawImage& command);
    void add(const DrawPicture& command);
    void add(const DrawFog& command, const FogTexture& fog);
    void add(const DrawShape& shape);
    void add(const DrawShapes& command);
    void add(const DrawLine& line);
    void draw_marks();
    void draw_texture(const Texture& texture, Rect area, Color tint);

    Program texture_program_;
    Program fog_program_;
    Program mark_program_;
    VertexArray no_inputs_;
    VertexArray mark_inputs_;
    Buffer mark_buffer_;
    std::vector<Mark> marks_;  ///< Waiting to be drawn in one call.

    Framebuffer framebuffer_;
    Texture target_;
    GridSize size_;

    Image image_;  ///< What `image_texture_` was made from.
    Texture image_texture_;
    std::map<const Picture*, PictureTexture> pictures_;
};

}  // namespace vantage::viewer
