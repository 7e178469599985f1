#include "objects.hpp"

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

namespace vantage::viewer {
namespace {

constexpr GLsizei longest_log = 1024;

/// Returns the compiler's complaints.
std::string attach_stage(GLuint program, GLenum stage, std::initializer_list<const char*> pieces) {
    std::vector<const char*> source{"#version 330 core\n"};
    source.insert(source.end(), pieces);
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, static_cast<GLsizei>(source.size()), source.data(), nullptr);
    glCompileShader(shader);
    std::array<char, longest_log> log{};
    glGetShaderInfoLog(shader, longest_log, nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return log.data();
}

}  // namespace

void set_filters(const Texture& texture, GLint reducing, GLint enlarging) {
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, reducing);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, enlarging);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void define_level(const Image& image, int level) {
    const auto [width, height] = image.size();
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.values().data());
}

Image read_pixels(GridSize size) {
    Image image{size};
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, image.values().data());
    return image;
}

void feed_instances(GLuint location, int count, GLenum type, std::size_t stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    const void* const start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location, count, type, GL_TRUE, static_cast<GLsizei>(stride), start);
    glVertexAttribDivisor(location, 1);
}

Program::Program(std::initializer_list<const char*> vertex, std::initializer_list<const char*> fragment)
    : name_{glCreateProgram()} {
    std::string complaints = attach_stage(name_, GL_VERTEX_SHADER, vertex);
    complaints += attach_stage(name_, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(name_);
    GLint is_linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &is_linked);
    if (is_linked == GL_TRUE) return;

    std::array<char, longest_log> log{};
    glGetProgramInfoLog(name_, longest_log, nullptr, log.data());
    glDeleteProgram(name_);
    throw std::runtime_error{"the graphics driver refused a shader (" + complaints + log.data() +
                             "); `vantage run` needs none"};
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(location(uniform), value);
}

void Program::set(const char* uniform, Vec2 value) const {
    glUniform2f(location(uniform), value.x, value.y);
}

void Program::set(const char* uniform, Vec3 value) const {
    glUniform3f(location(uniform), value.x, value.y, value.z);
}

void Program::set(const char* uniform, Rect value) const {
    glUniform4f(location(uniform), value.min.x, value.min.y, value.max.x, value.max.y);
}

void Program::set(const char* uniform, Color value) const {
    const float alpha = static_cast<float>(value.a) / 255;
    const auto part = [&](std::uint8_t channel) { return static_cast<float>(channel) / 255 * alpha; };
    glUniform4f(location(uniform), part(value.r), part(value.g), part(value.b), alpha);
}

void Program::set(const char* uniform, const Texture& texture, int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glActiveTexture(GL_TEXTURE0);
    glUniform1i(location(uniform), unit);
}

}  // namespace vantage::viewer
