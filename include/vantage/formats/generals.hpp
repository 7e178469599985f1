#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include <vantage/code_page.hpp>
#include <vantage/map.hpp>
#include <vantage/result.hpp>

// The maps of Command & Conquer Generals, Zero Hour and the later SAGE games. See docs/generals.md.

namespace vantage::generals {

/// Source::format, for every one of these games.
inline constexpr std::string_view format_name = "generals";

/// A map does not record its code page. This one gives each byte the code point of the same value, and so loses none.
inline constexpr const char* default_encoding = "ISO-8859-1";

/// Bytes, packed or unpacked.
inline constexpr std::size_t max_map_size = std::size_t{64} << 20;

/// Whether a file begins as these maps do.
bool is_map(std::span<const std::byte> file);

/// Reads a whole `.map` file. Problems name the chunk and the offset; add the file with Problem::within().
Result<Map> read_map(std::span<const std::byte> file, CodePage& code_page, Diagnostics& warnings);

/// Whether it was made for Battle for Middle-earth or a game after it.
bool is_of_a_later_game(const Map& map);

}  // namespace vantage::generals
