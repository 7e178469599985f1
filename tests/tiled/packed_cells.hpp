#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

// Writes a layer's cells in base64, with each of Tiled's compressions.

namespace vantage::tiled {

inline std::string base64_of(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const auto byte = [&](std::size_t i) { return i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0; };
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        text += digits[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text.append(-text.size() % 4, '=');
}

inline std::string packed(std::string bytes, std::string_view compression) {
    if (compression.empty()) return base64_of(bytes);
    std::string out(bytes.size() + 100, '\0');
    if (compression == "zstd") {
        out.resize(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1));
        return base64_of(out);
    }
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(out.data()),
                    .avail_out = static_cast<uInt>(out.size())};
    deflateInit2(&stream, 1, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    out.resize(stream.total_out);
    deflateEnd(&stream);
    return base64_of(out);
}

inline std::string base64_layer(std::string_view text, std::string_view compression) {
    return fmt::format("<layer name='Ground'><data encoding='base64' compression='{}'>\n  {}\n</data></layer>",
                       compression, text);
}

}  // namespace vantage::tiled
