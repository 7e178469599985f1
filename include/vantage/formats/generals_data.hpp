/// @file
/// Reads the INI files of Generals, which define the object types that a map refers to by name. Link
/// `vantage::formats_generals`.
///
/// Call add_data() for each source of files, then read_game_data() once, and then read_map_ini() for each map. Only the
/// fields that affect sight, the ground, the radar or money are kept. See docs/reference/generals.md.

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

namespace vantage::generals {

/// The `RadarPriority` of a type, which says whether and how the radar draws it. If it is `unset`, the type's kinds
/// decide.
enum class RadarPriority : std::uint8_t { unset, not_on_radar, structure, unit, local_unit_only };

/// A `Behavior` or `Body` block that affects sight, the radar or money.
struct Module {
    /// Which block it is: `Body`, `StealthUpdate`, `StealthDetectorUpdate`, `GarrisonContain`,
    /// `SupplyWarehouseDockUpdate`, or for a payment `AutoDepositUpdate` or `MoneyCrateCollide`.
    enum class Kind : std::uint8_t { body, stealth, detector, garrison, supplies, payment };

    Kind kind = Kind::body;     ///< Decides which of the other members have a meaning.
    std::string tag;            ///< The name that a map's INI file uses to remove or replace the module.
    bool is_active = true;      ///< Whether stealth or detection works from the start, or a deposit is real money.
    float detection_range = 0;  ///< In world units. 0 means the template's vision range.
    float max_health = 0;       ///< The hit points of a body.
    int boxes = 0;              ///< The boxes that a supply source starts with.

    bool is_disguise = false;  ///< The stealth needs a disguise, so the object starts visible.
    bool is_of_rider = false;  ///< The stealth comes from a rider, so the object starts visible.

    std::vector<std::string> required_kinds;   ///< A detector finds only objects that have all of these kinds.
    std::vector<std::string> forbidden_kinds;  ///< A detector finds no object that has any of these kinds.

    int bonus = 0;             ///< The cash that a payment module gives once, to whoever takes the object first.
    int deposit = 0;           ///< The cash that a payment module gives its owner after every `deposit_interval`.
    int deposit_interval = 0;  ///< In milliseconds.

    bool operator==(const Module&) const = default;
};

/// An object type, from an `Object` block. Lengths are in world units.
struct ObjectTemplate {
    float vision_range = 0;            ///< The range for finding targets.
    float shroud_clearing_range = -1;  ///< The radius of fog that it clears. If negative, `vision_range` is used.
    RadarPriority radar_priority = RadarPriority::unset;  ///< How the radar draws it.
    std::vector<std::string> kinds;                       ///< The words of `KindOf`, in upper case.
    bool is_bridge = false;                               ///< Its box is the deck of a bridge.
    bool is_box = false;          ///< True for a rectangular footprint, and false for a round one.
    float major_radius = 1;       ///< Half of the footprint's length.
    float minor_radius = 1;       ///< Half of a box's width.
    std::vector<Module> modules;  ///< Its modules of the kinds that Vantage reads, in file order.

    /// The tags of all its modules, including kinds that `modules` leaves out. Set only if the game's own files define
    /// the object.
    std::optional<std::vector<std::string>> tags;

    bool is_small = true;           ///< A small structure closes no ground.
    float fence_width = 0;          ///< If positive, the object is a fence of this length.
    float fence_offset = 0;         ///< How far behind the object's position the fence begins.
    float reveal_to_all_range = 0;  ///< The radius of fog that it clears for every player.

    bool has_car_bomb_weapon = false;       ///< It has a `WeaponSet` for the condition `CARBOMB`.
    std::vector<std::string> module_types;  ///< The type of each module in `tags`, such as "ActiveBody".

    /// True if `kinds` contains this word.
    bool is(std::string_view kind) const;

    /// The last module of a kind, which overrides any inherited one, or null if there is none. The pointer refers to an
    /// element of `modules`.
    const Module* find(Module::Kind kind) const;

    bool operator==(const ObjectTemplate&) const = default;
};

/// The object types and settings from a set of INI files.
struct GameData {
    std::map<std::string, ObjectTemplate, std::less<>> templates;  ///< The object types, by case-sensitive name.
    std::optional<Color> water_color;  ///< The colour of water on the radar, if a map sets it.
    int cash_per_box = 75;             ///< The value of one box of supplies.

    /// Returns about 680 built-in types of Zero Hour 1.04, which need no files. They include every type that closes
    /// ground or holds money, and a few common units. They have no hit points, and their only detectors are the dozers
    /// and the worker.
    static GameData known_by_name();

    bool operator==(const GameData&) const = default;
};

/// How read_ini() treats an object type that already exists.
enum class IniRole : std::uint8_t {
    definitions,  ///< For the game's own files: an `Object` block replaces the whole type.
    overrides,    ///< For a map's files: a block changes only the fields that it lists.
};

/// Applies one INI file to `data`, and returns the result. A value that cannot be read or a missing `End` is an error
/// that names the line. A field in the wrong case, or a number such as `1,500` that the game reads only in part, adds a
/// warning.
Result<GameData> read_ini(GameData data, std::string_view text, IniRole role, CodePage& code_page,
                          Diagnostics& warnings);

/// Adds game data to a search path. `path` may be a `.big` archive, one INI file, the game's folder (including the
/// archives in it), or the game's `Data` or `INI` folder.
///
/// If two files have the same name, a loose file hides an archived one, and otherwise the one that was added first
/// wins. A folder's archives are added in alphabetical order.
Result<> add_data(SearchPath& search, const std::filesystem::path& path, Diagnostics& warnings);

/// True if the file starts with the signature of a `.big` archive.
bool is_archive(std::span<const std::byte> file);

/// Reads the object files in `search` on top of GameData::known_by_name(). The order is `GameData.ini`,
/// `Default/Object.ini`, `Object.ini`, the files in `Object/` by name, and `Crate.ini`. The result can be reused for
/// any number of maps.
Result<GameData> read_game_data(const SearchPath& search, CodePage& code_page, Diagnostics& warnings);

/// Applies the `map.ini` and `solo.ini` beside a map to `data`, and returns the result. `search` is used to find them
/// if the map is in an archive.
Result<GameData> read_map_ini(GameData data, const StoredFile& map, const SearchPath& search, CodePage& code_page,
                              Diagnostics& warnings);

}  // namespace vantage::generals
