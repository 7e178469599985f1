#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vantage/code_page.hpp>
#include <vantage/image.hpp>
#include <vantage/map.hpp>
#include <vantage/result.hpp>

// The maps of Warcraft III, from the 2002 beta to Reforged. See docs/warcraft3.md.

namespace vantage::warcraft3 {

/// Source::format.
inline constexpr std::string_view format_name = "warcraft3";

inline constexpr const char* default_encoding = "UTF-8";

/// Bytes, unpacked.
inline constexpr std::size_t max_member_size = std::size_t{64} << 20;

/// Files by name, such as those of a map or of the game. Case does not matter, and `\` is the same as `/`.
///
/// What is added first wins. Copies share their open archives, so use them all from one thread at a time.
class Members {
public:
    /// A file's bytes, or nothing if there is no such file.
    using Content = std::optional<std::vector<std::byte>>;

    /// Gets a name as it was asked for, but with backslashes. It should refuse a file of more than `limit` bytes.
    using Loader = std::function<Result<Content>(const std::string& name, std::size_t limit)>;

    /// The files of an MPQ archive or of a folder. No name reaches outside the folder, not even through a link.
    static Result<Members> open(const std::filesystem::path& path);

    void add_file(std::string_view name, std::vector<std::byte> bytes);
    void add_loader(Loader loader);

    /// Puts other files beneath these: `map.add(game)`.
    void add(const Members& others);

    /// A file that is damaged or has more than `limit` bytes is an error, which names it.
    Result<Content> read(std::string_view name, std::size_t limit = max_member_size) const;

private:
    std::vector<Loader> loaders_;
};

/// Adds one MPQ archive, or the game's folder: its loose files, and then its archives in the game's order.
/// The folder is the user's own, so links in it are followed wherever they lead.
Result<> add_data(Members& members, const std::filesystem::path& path, Diagnostics& warnings);

/// Whether a file begins as a map or an MPQ archive does. Four bytes are enough.
bool is_archive(std::span<const std::byte> file);

/// Reads a map from its own members. Problems name the member; add the map with Problem::within().
///
/// - Starts and slots are in the same order. A race is "human", "orc", "undead" or "night elf".
/// - A spawn's type is its four-letter id. Doodads and destructables are on the scenery layer, and have no owner.
///   Units, items and start markers are on the other.
/// - Regions are volumes with four corners.
Result<Map> read_map(const Members& members, CodePage& code_page, Diagnostics& warnings);

/// Adds to a map from read_map() what only its script tells: that it is a melee though it lacks the flag, as some
/// ladder maps do, and the regions of a list that was emptied. It is apart because a script can outweigh all the rest.
void read_script(const Members& members, Map& map, Diagnostics& warnings);

/// The place in the world that an icon stands for, to about a pixel.
Vec2 position_of(const LobbyIcon& icon, const Terrain& terrain);

/// The map's own picture of Terrain::previewed, with any bars in it. Nothing if it has none; nothing and a warning if
/// it has one that cannot be decoded.
std::optional<Image> read_minimap(const Members& members, Diagnostics& warnings);

}  // namespace vantage::warcraft3
