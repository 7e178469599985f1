#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <vantage/formats/warcraft3.hpp>
#include <vantage/geometry.hpp>
#include <vantage/image.hpp>

// The object data that the rules of Warcraft III need. See docs/warcraft3-rules.md. It is all plain data, so a host
// with its own loaders can fill it in. Lengths are in world units.

namespace vantage::warcraft3 {

/// The ground that an object occupies when it faces south.
struct Footprint {
    float width = 0;  ///< 0 if the type has no footprint.
    float depth = 0;
    bool is_solid = false;  ///< Blocks walking. If false, it only blocks building or flying.

    bool operator==(const Footprint&) const = default;
};

/// A type of unit or building. A type whose id begins with a capital letter is a hero.
struct UnitType {
    float sight_day = 0;    ///< The sight radius by day.
    float sight_night = 0;  ///< The sight radius at night.
    int level = 0;          ///< Counts towards the strength of a creep camp.
    float occlusion = 0;
    Footprint footprint;
    std::vector<std::string> abilities;  ///< Ability ids. Stock types list only the ids in GameData::abilities.
    bool is_building = false;
    bool flies = false;
    bool is_neutral_class = false;
    bool has_neutral_icon = false;  ///< The icon is shown only if `is_neutral_class` is also set.
    bool hides_marker = false;
    bool hides_hero_marker = false;

    bool operator==(const UnitType&) const = default;
};

/// A type of destructable, such as a tree, a gate or a rock.
struct DestructableType {
    float occlusion = 0;  ///< The occlusion height. If it is above 0, the footprint blocks sight.
    Footprint footprint;
    bool is_walkable = false;  ///< Units can walk on it, as on a bridge.
    bool shows_in_fog = false;
    bool shows_on_minimap = false;
    bool has_minimap_color = false;
    Color minimap_color;

    bool operator==(const DestructableType&) const = default;
};

/// An ability's effect on sight or on the minimap.
struct Ability {
    enum class Effect : std::uint8_t { none, true_sight, invisibility, gold_mine, entangled_mine, haunted_mine };

    Effect effect = Effect::none;  ///< `none` if it depends on research, night or an order.
    float range = 0;               ///< The detection radius, for `true_sight`.

    bool operator==(const Ability&) const = default;
};

/// The gameplay constants, which a map can override.
struct Constants {
    float day_seconds = 480;  ///< The length of a full day and night.
    float day_hours = 24;
    float dawn = 6;                    ///< The hour at which day begins.
    float dusk = 18;                   ///< The hour at which night begins.
    float attack_reveal_radius = 200;  ///< The radius revealed around an unseen attacker.
    float dying_reveal_radius = 500;   ///< The radius that a dying unit reveals to its owner.
    float reveal_seconds = 3;          ///< How long both of those reveals last.
    float camp_cells = 26;             ///< Creeps within this many pathing cells (32 units each) form one camp.
    float alert_seconds = 30;          ///< The minimum time between attack alerts.
    float alert_range = 1250;          ///< An attack within this distance of the camera raises no alert.

    bool operator==(const Constants&) const = default;
};

/// All the object types and constants for one match.
struct GameData {
    /// A table keyed by four-letter id, such as "hfoo". Ids are case-sensitive.
    template <class Type>
    using ById = std::map<std::string, Type, std::less<>>;

    ById<UnitType> units;
    ById<DestructableType> destructables;
    ById<Ability> abilities;
    Constants constants;

    /// The built-in data, from patch 1.32.8.
    static GameData stock();
};

// These functions overwrite parts of `data` with what they read. A damaged file changes nothing, and adds a warning
// that names it.

/// Reads the SLK tables and MiscData.txt in the `Units` folder. Call it with the game's files, and then with the map's.
/// Returns true if it found any of these files.
bool read_tables(const Members& files, GameData& data, Diagnostics& warnings);

/// Reads a map's modified and custom types, and its war3mapMisc.txt. Call it after read_tables().
void read_changes(const Members& map, GameData& data, Diagnostics& warnings);

}  // namespace vantage::warcraft3
