#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include <vantage/code_page.hpp>
#include <vantage/map.hpp>
#include <vantage/result.hpp>

// The maps of the Tiled editor, in XML or in JSON. See docs/tiled.md.

namespace vantage::tiled {

/// Source::format, for both spellings.
inline constexpr std::string_view format_name = "tiled";

inline constexpr const char* default_encoding = "UTF-8";

/// Bytes, for the map and for each file that it names.
inline constexpr std::size_t max_file_size = std::size_t{64} << 20;

/// Gives the bytes of a map, a tileset or a template. A host with a file system of its own supplies one.
using Loader = std::function<Result<std::vector<std::byte>>(const std::filesystem::path& path)>;

/// Reads from the disk. It refuses anything but a plain file, since a map could name a device or a pipe.
Result<std::vector<std::byte>> load_file(const std::filesystem::path& path);

/// Whether a file is Tiled's, though it may be damaged, or a tileset or a template. read_map() says which.
bool is_map(std::span<const std::byte> file);

/// Reads a map, with the tilesets and templates that it names. Problems name the file.
///
/// - World units are pixels, and y points down.
/// - The terrain is flat, and has only surfaces. What the tiles say is in Map::cell_attributes.
/// - A spawn's type is its class. Those of the class "start" are markers, and are in Map::starts too.
Result<Map> read_map(const std::filesystem::path& path, CodePage& code_page, Diagnostics& warnings,
                     const Loader& load = load_file);

}  // namespace vantage::tiled
