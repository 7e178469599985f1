#pragma once

#include <cstddef>
#include <span>

#include <vantage/code_page.hpp>
#include <vantage/map.hpp>
#include <vantage/result.hpp>
#include <vantage/search_path.hpp>

// The maps of Command & Conquer Generals, Zero Hour and the later SAGE games. See docs/generals.md.

namespace vantage::generals {

/// Source::format, for every one of these games.
inline constexpr std::string_view format_name = "generals";

/// A map does not record its code page. This one gives each byte the code point of the same value, and so loses none.
inline constexpr const char* default_encoding = "ISO-8859-1";

/// Bytes, packed or unpacked.
inline constexpr std::size_t max_map_size = std::size_t{256} << 20;

/// Whether a file begins as these maps do.
bool is_map(std::span<const std::byte> file);

/// Reads a whole `.map` file. Problems name the chunk and the offset; add the file with Problem::within().
Result<Map> read_map(std::span<const std::byte> file, CodePage& code_page, Diagnostics& warnings);

}  // namespace vantage::generals
