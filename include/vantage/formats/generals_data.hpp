#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vantage/code_page.hpp>
#include <vantage/image.hpp>
#include <vantage/result.hpp>
#include <vantage/search_path.hpp>

// A Generals map only names its types. What they are like is in the game's INI files. See docs/generals.md.

namespace vantage::generals {

enum class RadarPriority : std::uint8_t { unset, not_on_radar, structure, unit, local_unit_only };

/// A `Behavior` or `Body` block that matters to sight or to the radar.
struct Module {
    enum class Kind : std::uint8_t { body, stealth, detector, garrison };

    Kind kind = Kind::body;
    std::string tag;            ///< What a map's INI file removes or replaces it by.
    bool is_active = true;      ///< Whether stealth or detection works from the start.
    float detection_range = 0;  ///< 0 means the template's vision range.
    float max_health = 0;

    bool operator==(const Module&) const = default;
};

/// An `Object` block. Lengths are in world units.
struct ObjectTemplate {
    float vision_range = 0;            ///< For finding targets.
    float shroud_clearing_range = -1;  ///< The fog radius. If negative, the vision range is.
    RadarPriority radar_priority = RadarPriority::unset;
    std::vector<std::string> kinds;  ///< `KindOf`, in capitals.
    bool is_bridge = false;
    bool is_box = false;     ///< Otherwise the footprint is round.
    float major_radius = 1;  ///< Half of the footprint's length.
    float minor_radius = 1;  ///< Half of a box's width.
    std::vector<Module> modules;

    /// The tags of all its modules, of any kind. They are known only if the game's own files define the object.
    std::optional<std::vector<std::string>> tags;

    bool is(std::string_view kind) const;

    /// The last module of a kind, which stands in for any that was inherited. Null if there is none.
    const Module* find(Module::Kind kind) const;

    bool operator==(const ObjectTemplate&) const = default;
};

struct GameData {
    std::map<std::string, ObjectTemplate, std::less<>> templates;
    std::optional<Color> water_color;  ///< On the radar, if a map sets it.

    /// What is known with no files at all: the supply sources and the oil derrick, refinery and hospital.
    static GameData known_by_name();

    bool operator==(const GameData&) const = default;
};

enum class IniRole : std::uint8_t {
    definitions,  ///< The game's own files: an `Object` block starts afresh.
    overrides,    ///< A map's: it changes only the fields that it lists.
};

/// `data`, with one INI file applied. Problems name the line.
Result<GameData> read_ini(GameData data, std::string_view text, IniRole role, CodePage& code_page,
                          Diagnostics& warnings);

/// Adds a `.big` archive, one INI file, or a folder: the game's own, with the archives in it, its `Data` or its `INI`.
Result<> add_data(SearchPath& search, const std::filesystem::path& path, Diagnostics& warnings);

/// Whether a file begins as a `.big` archive does.
bool is_archive(std::span<const std::byte> file);

/// What is known by name, and then the object files in `search`. It can serve for any number of maps.
Result<GameData> read_game_data(const SearchPath& search, CodePage& code_page, Diagnostics& warnings);

/// `data`, with the `map.ini` and `solo.ini` that lie beside a map applied. `search` is for a map in an archive.
Result<GameData> read_map_ini(GameData data, const StoredFile& map, const SearchPath& search, CodePage& code_page,
                              Diagnostics& warnings);

}  // namespace vantage::generals
