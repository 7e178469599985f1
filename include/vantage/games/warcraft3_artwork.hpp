#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include <vantage/draw_list.hpp>
#include <vantage/formats/warcraft3.hpp>

// The pictures on the minimap of Warcraft III. See docs/warcraft3-minimap.md.

namespace vantage::warcraft3 {

/// The numbers of the pictures that markers use. An Icon::picture may be one of them, or any that the host has set.
enum PictureNumber : std::uint8_t {
    alternative_picture,
    gold_mine_picture,
    entangled_mine_picture,
    haunted_mine_picture,
    neutral_building_picture,
    hero_picture,
};

/// Keep one from map to map: the game's pictures are loaded once, and a map's own go with that map.
///
/// Nothing here fails. A picture that cannot be had is a warning, and placeholder() stands in for it.
class Artwork {
public:
    /// Vantage's own icons are the stock set.
    Artwork() = default;

    /// The stock set is what the game's skin file names. Game data that has no such file is a warning, and leaves
    /// Vantage's own.
    Artwork(Members game, Diagnostics& warnings);

    /// Goes back to the stock set, and lays a map's skin and files over it. The last map's pictures are freed, unless a
    /// style or a copy of this still holds them.
    void load_map(Members map, Diagnostics& warnings);

    /// Gives a number the picture at a path in the map, or else in the game's data, until the next map.
    void load_picture(std::uint32_t number, std::string_view path, Diagnostics& warnings);

    /// Never null. Each of Vantage's own is drawn when it is first asked for, and is then kept for good.
    const SharedPicture& picture(std::uint32_t number) const;

    static const SharedPicture& placeholder();

private:
    using PicturesByPath = std::map<std::string, SharedPicture>;

    Result<SharedPicture> find(std::string_view path);
    void assign(std::uint32_t number, const Result<SharedPicture>& found, std::string_view name, Diagnostics& warnings);

    Members game_;
    Members map_;
    std::optional<std::map<std::string, std::string, std::less<>>> game_skin_;
    PicturesByPath game_pictures_;
    PicturesByPath map_pictures_;
    std::map<std::uint32_t, SharedPicture> stock_;    ///< Where it is not Vantage's own.
    std::map<std::uint32_t, SharedPicture> current_;  ///< The same, with the map's laid over it.
};

}  // namespace vantage::warcraft3
