#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

#include <jpeglib.h>

#include <vantage/grid.hpp>

#include "bytes.hpp"

// Writes BLP and TGA files.

namespace vantage {

inline std::string blp_file(int coding, int alpha_bits, GridSize size, const std::string& shared,
                            const std::string& own) {
    return "BLP1" + raw(coding, alpha_bits, size.width, size.height) + filler(8) + u32(156 + shared.size() + 3) +
           filler(60) + u32(own.size()) + filler(60) + shared + filler(3) + own;
}

inline std::string paletted_blp(int alpha_bits, const std::string& alphas) {
    using namespace std::string_literals;
    return blp_file(1, alpha_bits, {3, 1}, "\x01\x02\x03\x00\x04\x05\x06\x00"s + filler(1016),
                    "\x01\x00\x01"s + alphas);
}

/// 16 pixels square, all of blue 200, green 100, red 50 and alpha 25.
inline std::string jpeg_blp(int alpha_bits, GridSize stated_size = {16, 16}) {
    jpeg_error_mgr errors{};
    jpeg_compress_struct state{.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&state);
    unsigned char* buffer = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&state, &buffer, &size);
    state.image_width = state.image_height = 16;
    state.input_components = 4;
    state.in_color_space = JCS_UNKNOWN;  // No conversion, and no marker that names a colour space.
    jpeg_set_defaults(&state);
    jpeg_set_quality(&state, 100, TRUE);
    jpeg_start_compress(&state, TRUE);
    std::string pixels = repeated("\xC8\x64\x32\x19", 16);
    auto* row = reinterpret_cast<JSAMPROW>(pixels.data());
    for (int y = 0; y < 16; ++y) jpeg_write_scanlines(&state, &row, 1);
    jpeg_finish_compress(&state);
    const std::string stream{reinterpret_cast<const char*>(buffer), size};
    jpeg_destroy_compress(&state);
    std::free(buffer);
    return blp_file(0, alpha_bits, stated_size, u32(100) + stream.substr(0, 100), stream.substr(100));
}

/// 2 by 2 pixels, after an id of three bytes.
inline std::string tga_file(char type, char bits, char order, const std::string& pixels) {
    return std::string{3, 0, type} + std::string(9, '\0') + u16(2) + u16(2) + bits + order + "abc" + pixels;
}

}  // namespace vantage
