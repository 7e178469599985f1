#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include <vantage/geometry.hpp>

// Pieces of a Quake map's text.

namespace vantage {

/// Six faces, a line each. `rest` follows the points of each.
inline std::string box_faces(Vec3 min, Vec3 max, std::string_view rest = "stone 0 0 0 1 1") {
    return fmt::format(
        "( {0} 0 0 ) ( {0} 1 0 ) ( {0} 0 1 ) {6}\n( {3} 0 0 ) ( {3} 0 1 ) ( {3} 1 0 ) {6}\n"
        "( 0 {1} 0 ) ( 0 {1} 1 ) ( 1 {1} 0 ) {6}\n( 0 {4} 0 ) ( 1 {4} 0 ) ( 0 {4} 1 ) {6}\n"
        "( 0 0 {2} ) ( 1 0 {2} ) ( 0 1 {2} ) {6}\n( 0 0 {5} ) ( 0 1 {5} ) ( 1 0 {5} ) {6}\n",
        min.x, min.y, min.z, max.x, max.y, max.z, rest);
}

inline std::string box_brush(Vec3 min, Vec3 max, std::string_view rest = "stone 0 0 0 1 1") {
    return "{\n" + box_faces(min, max, rest) + "}\n";
}

inline std::string quake_entity(std::string_view type, std::string_view content = {}) {
    return fmt::format("{{\n\"classname\" \"{}\"\n{}}}\n", type, content);
}

}  // namespace vantage
