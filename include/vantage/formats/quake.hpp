#pragma once

#include <cstddef>
#include <string_view>

#include <vantage/code_page.hpp>
#include <vantage/map.hpp>
#include <vantage/result.hpp>

// The `.map` text that editors save for Quake, Half-Life, Doom 3 and their kin. See docs/quake.md.

namespace vantage::quake {

/// Source::format, for every dialect.
inline constexpr std::string_view format_name = "quake";

inline constexpr const char* default_encoding = "UTF-8";

inline constexpr std::size_t max_map_size = std::size_t{128} << 20;  ///< Bytes.
inline constexpr int max_entities = 100'000;
inline constexpr int max_brushes = 250'000;

/// Whether a file begins as these maps do. The start of it will do, if that reaches past its first comments.
bool is_map(std::string_view text);

/// The Map has no terrain but `previewed`, which is the extent of its brushes, and the z of its spawns is absolute.
/// Problems name the line; add the file with Problem::within().
Result<Map> read_map(std::string_view text, CodePage& code_page, Diagnostics& warnings);

/// Whether a volume is a fixed part of the building, such as detail or a `func_wall`, and so looks like one of its
/// walls.
bool is_structure(const Volume& volume);

}  // namespace vantage::quake
