#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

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
inline constexpr std::size_t max_map_size = std::size_t{64} << 20;

inline constexpr int max_starts = 8;

/// The game discards an object that is further than this from the ground.
inline constexpr float least_object_z = -1000;
inline constexpr float greatest_object_z = 1593.75F;

/// What a Map leaves out because it makes no difference to play, and a map maker may yet want to know.
struct LooseEnds {
    std::vector<std::size_t> road_points;  ///< Those of no segment, as indices into Map::spawns.
    std::vector<std::size_t> bridge_points;

    /// For each link to a missing waypoint: its other end, as an index into Map::waypoints, unless that is missing too.
    std::vector<std::optional<std::size_t>> links;

    std::vector<std::string> wide_keys;  ///< Those with a value in UTF-16, which is a type apart to the game. Sorted.
};

/// Whether a file begins as these maps do.
bool is_map(std::span<const std::byte> file);

/// Reads a whole `.map` file. Problems name the chunk and the offset; add the file with Problem::within().
Result<Map> read_map(std::span<const std::byte> file, CodePage& code_page, Diagnostics& warnings,
                     LooseEnds* loose_ends = nullptr);

/// Whether it was made for Battle for Middle-earth or a game after it.
bool is_of_a_later_game(const Map& map);

}  // namespace vantage::generals
