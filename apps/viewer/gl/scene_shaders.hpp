#pragma once

// The GLSL of ScenePainter.

namespace vantage::viewer::glsl {

inline constexpr const char* lens = R"glsl(
uniform vec3 eye;
uniform vec3 right;  // This and `up` are divided by the lens's spread.
uniform vec3 up;
uniform vec3 forward;
uniform vec2 depth_range;

vec4 project(vec3 point) {
    vec3 offset = point - eye;
    float depth = dot(offset, forward);
    float near = depth_range.x, far = depth_range.y;
    return vec4(dot(offset, right), dot(offset, up), (depth * (far + near) - 2.0 * far * near) / (far - near), depth);
}
)glsl";

inline constexpr const char* light = R"glsl(
uniform vec3 sun;
uniform vec3 daylight;

// Level ground gets 1.
vec3 light_on(vec3 normal, float contrast) {
    return daylight * (1.0 + contrast * (max(dot(normal, sun), 0.0) - sun.z));
}

vec3 under(vec4 premultiplied, vec3 color) { return color * (1.0 - premultiplied.a) + premultiplied.rgb; }
)glsl";

// The mesh has no vertices of its own: each instance is a strip, laid over the texture of samples.
inline constexpr const char* ground_vertex = R"glsl(
uniform sampler2D samples;
uniform vec3 sample_frame;  // The origin, and the spacing.
uniform vec3 mesh_frame;
uniform vec4 area;
out vec3 point;
out vec3 normal;
out float depth;

vec2 sample_at(vec2 place) {
    vec2 at = (place - sample_frame.xy) / sample_frame.z + 0.5;
    return textureLod(samples, at / vec2(textureSize(samples, 0)), 0.0).rg;
}

void main() {
    vec2 corner = vec2(gl_VertexID >> 1, gl_InstanceID + 1 - (gl_VertexID & 1));
    vec2 place = clamp(mesh_frame.xy + corner * mesh_frame.z, area.xy, area.zw);
    vec2 here = sample_at(place);
    vec2 step = vec2(mesh_frame.z, 0.0);
    normal = vec3(sample_at(place - step.xy).r - sample_at(place + step.xy).r,
                  sample_at(place - step.yx).r - sample_at(place + step.yx).r, 2.0 * step.x);
    point = vec3(place, here.r);
    depth = here.g;
    gl_Position = project(point);
}
)glsl";

inline constexpr const char* ground_fragment = R"glsl(
uniform sampler2D colors;
uniform sampler2D overlay;
uniform vec4 color_frame;  // The world at the textures' first and last corners.
uniform float unit;
uniform float seconds;
in vec3 point;
in vec3 normal;
in float depth;
out vec4 pixel;

float ripple(vec2 at) {
    float waves = sin(at.x + 1.7 * sin(0.6 * at.y + 0.5 * seconds) + seconds) *
                  sin(1.3 * at.y + 1.4 * sin(0.45 * at.x - 0.4 * seconds));
    return smoothstep(0.55, 1.0, waves) * (1.0 - smoothstep(0.3, 1.2, fwidth(at.y)));
}

void main() {
    vec2 part = (point.xy - color_frame.xy) / (color_frame.zw - color_frame.xy);
    vec3 color = texture(colors, part).rgb;
    color += 0.06 * smoothstep(0.0, 0.6 * unit, depth) * ripple(point.xy * 1.1 / unit);
    color = under(fog_veil(point.xy), color * light_on(normalize(normal), 0.5));
    pixel = vec4(under(texture(overlay, part), color), 1.0);
}
)glsl";

inline constexpr const char* figure_vertex = R"glsl(
layout(location = 0) in vec4 vertex;
layout(location = 1) in vec3 foot;
layout(location = 2) in vec3 along;
layout(location = 3) in vec3 across_and_height;
layout(location = 4) in vec4 color_in;
layout(location = 5) in vec2 knowledge_in;
out vec3 from_eye;
out vec4 color;
flat out vec2 knowledge;  // The veil, and whether it is a memory.

void main() {
    vec3 point = foot + along * vertex.x + across_and_height * vertex.yyz;
    vec3 wood = vec3(0.42, 0.3, 0.2);
    color = vec4(vertex.w < 0.0 ? wood * -vertex.w : color_in.rgb * vertex.w, color_in.a);
    knowledge = knowledge_in;
    from_eye = point - eye;
    gl_Position = project(point);
}
)glsl";

inline constexpr const char* figure_fragment = R"glsl(
uniform vec3 eye;
in vec3 from_eye;
in vec4 color;
flat in vec2 knowledge;
out vec4 pixel;

void main() {
    vec3 normal = normalize(cross(dFdx(from_eye), dFdy(from_eye)));
    vec3 lit = color.rgb * light_on(faceforward(normal, from_eye, normal), 0.62);

    // A memory is faded and hatched, like a drawing.
    float hatching = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 7.0));
    vec3 faded = mix(lit, vec3(dot(lit, vec3(0.3, 0.5, 0.2))), 0.55) * (0.65 + 0.45 * hatching);
    pixel = vec4(under(fog_veil((eye + from_eye).xy) * knowledge.x, mix(lit, faded, knowledge.y)), color.a);
}
)glsl";

}  // namespace vantage::viewer::glsl
