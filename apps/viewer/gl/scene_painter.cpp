#include "scene_painter.hpp"

#include <cstddef>

#include "models.hpp"
#include "scene_shaders.hpp"

namespace vantage::viewer {
namespace {

constexpr int samples_per_pixel = 4;
constexpr float most_strips = 384;  ///< From further off, the mesh skips samples.

void define_with_mipmaps(const Texture& texture, const Image& image) {
    set_filters(texture, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
    define_level(image);
    glGenerateMipmap(GL_TEXTURE_2D);
}

/// What the whole of a projection's picture shows, its letterbox included.
Rect world_under(const Landscape& land) {
    const Vec2 middle = (land.area.min + land.area.max) * 0.5F;
    const float half = static_cast<float>(land.projection.size()) / land.projection.scale() / 2;
    const Vec2 to_last{half, land.projection.y_points_up() ? -half : half};
    return {middle - to_last, middle + to_last};
}

}  // namespace

ScenePainter::ScenePainter(const Landscape& land)
    : land_{land},
      ground_program_{{glsl::lens, glsl::ground_vertex}, {FogTexture::glsl, glsl::light, glsl::ground_fragment}},
      figure_program_{{glsl::lens, glsl::figure_vertex}, {FogTexture::glsl, glsl::light, glsl::figure_fragment}} {
    const auto [width, height] = land.samples.size();
    set_filters(samples_, GL_LINEAR, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32F, width, height, 0, GL_RG, GL_FLOAT, land.samples.values().data());
    define_with_mipmaps(colors_, land.colors);
    set_overlay(Image{{1, 1}, {0, 0, 0, 0}});

    std::vector<ModelVertex> vertices;
    for (int model = 0; model < model_count; ++model) {
        for (const ModelVertex& vertex : vertices_of(static_cast<Model>(model))) vertices.push_back(vertex);
        first_vertices_[model + 1] = static_cast<int>(vertices.size());
    }
    glBindVertexArray(figure_inputs_.name());
    glBindBuffer(GL_ARRAY_BUFFER, model_buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{vertices}.size_bytes()), vertices.data(),
                 GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(ModelVertex), nullptr);

    glBindBuffer(GL_ARRAY_BUFFER, figure_buffer_.name());
    feed_instances(1, 3, GL_FLOAT, sizeof(Figure), offsetof(Figure, foot));
    feed_instances(2, 3, GL_FLOAT, sizeof(Figure), offsetof(Figure, along));
    feed_instances(3, 3, GL_FLOAT, sizeof(Figure), offsetof(Figure, across));
    feed_instances(4, 4, GL_UNSIGNED_BYTE, sizeof(Figure), offsetof(Figure, color));
    feed_instances(5, 2, GL_FLOAT, sizeof(Figure), offsetof(Figure, veil));
}

void ScenePainter::set_overlay(const Image& overlay) {
    define_with_mipmaps(overlay_, overlay);
}

void ScenePainter::paint(const Scene& scene) {
    const GridSize size{static_cast<int>(scene.lens.screen.x), static_cast<int>(scene.lens.screen.y)};
    begin(size);
    glEnable(GL_DEPTH_TEST);
    draw_ground(scene);

    // What is see-through covers only some of each pixel's samples, so nothing needs sorting.
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    draw_figures(scene);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glDisable(GL_DEPTH_TEST);

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void ScenePainter::begin(GridSize size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (size != size_) {
        size_ = size;
        const auto attach = [size](const Renderbuffer& buffer, GLenum format, GLenum place) {
            glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples_per_pixel, format, size.width, size.height);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer.name());
        };
        attach(color_buffer_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(depth_buffer_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }
    glViewport(0, 0, size.width, size.height);
    glClearColor(0.075F, 0.085F, 0.105F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void ScenePainter::set_common(const Program& program, const Scene& scene) const {
    const Lens& lens = scene.lens;
    program.use();
    program.set("eye", lens.eye);
    program.set("right", lens.right * (1 / lens.spread.x));
    program.set("up", lens.up * (1 / lens.spread.y));
    program.set("forward", lens.forward);
    program.set("depth_range", Vec2{lens.distance / 20, lens.distance + 8 * (lens.eye.z - land_.lowest)});

    // The sun is at the top left of the minimap, as it is for the shadows in the colours.
    program.set("sun", Vec3{-0.48F, land_.projection.y_points_up() ? 0.36F : -0.36F, 0.8F});
    program.set("daylight", scene.is_night ? Vec3{0.5F, 0.58F, 0.85F} : Vec3{1, 1, 1});
    scene.fog.lend_to(program, scene.fog_look);
}

void ScenePainter::draw_ground(const Scene& scene) const {
    const Rect shown = scene.lens.ground_in_sight(land_);
    float stride = land_.spacing;
    while (std::max(shown.width(), shown.height()) > most_strips * stride) stride *= 2;
    const auto on_mesh = [&](float at, float origin) { return origin + std::floor((at - origin) / stride) * stride; };
    const Vec2 first{on_mesh(shown.min.x, land_.origin.x), on_mesh(shown.min.y, land_.origin.y)};
    const Vec2 strides = (shown.max - first) * (1 / stride);

    const Program& program = ground_program_;
    set_common(program, scene);
    program.set("samples", samples_, 0);
    program.set("colors", colors_, 1);
    program.set("overlay", overlay_, 2);
    program.set("sample_frame", at_height(land_.origin, land_.spacing));
    program.set("mesh_frame", at_height(first, stride));
    program.set("area", land_.area);
    program.set("color_frame", world_under(land_));
    program.set("unit", land_.unit);
    program.set("seconds", static_cast<float>(scene.seconds));
    glBindVertexArray(no_inputs_.name());
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (static_cast<int>(strides.x) + 2), static_cast<int>(strides.y) + 1);
}

void ScenePainter::draw_figures(const Scene& scene) {
    for (const Figure& figure : scene.figures) by_model_[static_cast<int>(figure.model)].push_back(figure);
    set_common(figure_program_, scene);
    glBindVertexArray(figure_inputs_.name());
    glBindBuffer(GL_ARRAY_BUFFER, figure_buffer_.name());
    for (int model = 0; model < model_count; ++model) {
        std::vector<Figure>& figures = by_model_[model];
        if (figures.empty()) continue;
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{figures}.size_bytes()), figures.data(),
                     GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLES, first_vertices_[model], first_vertices_[model + 1] - first_vertices_[model],
                              static_cast<GLsizei>(figures.size()));
        figures.clear();
    }
}

}  // namespace vantage::viewer
