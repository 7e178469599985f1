#pragma once

#include <initializer_list>

#include <epoxy/gl.h>

#include <vantage/image.hpp>

// What OpenGL lends, given back when its owner goes. All of it needs a current context.

namespace vantage::viewer {

template <auto& Make, auto& Free>
class Object {
public:
    Object() { Make(1, &name_); }
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    ~Object() { Free(1, &name_); }

    GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

/// Binds a texture, and has its edge carry on.
void set_filters(const Texture& texture, GLint reducing, GLint enlarging);

/// Defines one level of the bound texture.
void define_level(const Image& image, int level = 0);

/// Of the framebuffer that is bound for reading, with its first row first.
Image read_pixels(GridSize size);

/// Feeds one input of the bound vertex array from the bound buffer, once for each instance.
void feed_instances(GLuint location, int count, GLenum type, std::size_t stride, std::size_t offset);

class Program {
public:
    /// Each stage is its pieces in order, in GLSL 3.30. It throws if the driver refuses them.
    Program(std::initializer_list<const char*> vertex, std::initializer_list<const char*> fragment);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    void use() const { glUseProgram(name_); }

    // The program must be in use.
    void set(const char* uniform, float value) const;
    void set(const char* uniform, Vec2 value) const;
    void set(const char* uniform, Vec3 value) const;
    void set(const char* uniform, Rect value) const;   ///< As (min, max).
    void set(const char* uniform, Color value) const;  ///< Premultiplied.
    void set(const char* uniform, const Texture& texture, int unit) const;

private:
    GLint location(const char* uniform) const { return glGetUniformLocation(name_, uniform); }

    GLuint name_;
};

}  // namespace vantage::viewer
