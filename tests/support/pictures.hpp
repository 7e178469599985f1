#pragma once

#include <cstddef>
#include <ostream>
#include <span>
#include <stdexcept>

#include <png.h>

#include <vantage/image.hpp>

namespace vantage {

inline void PrintTo(Color color, std::ostream* out) {
    *out << "rgba(" << +color.r << ", " << +color.g << ", " << +color.b << ", " << +color.a << ')';
}

inline int brightness(Color color) {
    return color.r + color.g + color.b;
}

inline Image decode_png(std::span<const std::byte> bytes) {
    png_image header{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()) == 0) {
        throw std::runtime_error{header.message};
    }
    header.format = PNG_FORMAT_RGBA;
    Image image{{static_cast<int>(header.width), static_cast<int>(header.height)}};
    if (png_image_finish_read(&header, nullptr, image.values().data(), 0, nullptr) == 0) {
        throw std::runtime_error{header.message};
    }
    return image;
}

}  // namespace vantage
