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

// Reads maps from the Tiled editor, in XML or JSON. See docs/tiled.md.

namespace vantage::tiled {

/// The value of Source::format for both XML and JSON maps.
inline constexpr std::string_view format_name = "tiled";

inline constexpr const char* default_encoding = "UTF-8";

/// The size limit in bytes for the map, and for each file that it refers to.
inline constexpr std::size_t max_file_size = std::size_t{64} << 20;

/// Returns the bytes of a map, a tileset or a template. Supply your own loader to read from a virtual file system.
using Loader = std::function<Result<std::vector<std::byte>>(const std::filesystem::path& path)>;

/// The default loader, which reads from disk. It fails for anything but a regular file, since a map could name a device
/// or a pipe.
Result<std::vector<std::byte>> load_file(const std::filesystem::path& path);

/// True if the file comes from Tiled. It may still be damaged, or be a tileset or a template, which read_map() reports
/// as an error.
bool is_map(std::span<const std::byte> file);

/// Reads a map, with the tilesets and templates that it refers to. Errors name the file.
///
/// - World units are pixels, and y points down.
/// - The terrain is flat, and has only surfaces. Tile properties are in Map::cell_attributes.
/// - A spawn's type is its class. Spawns of the class "start" are start markers, and are also in Map::starts.
Result<Map> read_map(const std::filesystem::path& path, CodePage& code_page, Diagnostics& warnings,
                     const Loader& load = load_file);

}  // namespace vantage::tiled
