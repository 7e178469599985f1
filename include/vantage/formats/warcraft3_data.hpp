#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <vantage/formats/warcraft3.hpp>
#include <vantage/geometry.hpp>
#include <vantage/image.hpp>

// What the rules of Warcraft III need to know of its types. See docs/warcraft3-rules.md.
// It is all plain data, which a host with loaders of its own can fill in. Lengths are in world units.

namespace vantage::warcraft3 {

/// The ground that a type takes up while it faces south.
struct Footprint {
    float width = 0;  ///< 0 if it has none.
    float depth = 0;
    bool is_solid = false;  ///< Otherwise it only keeps off buildings, or flyers.

    bool operator==(const Footprint&) const = default;
};

/// A unit, a building or, if its id begins with a capital, a hero.
struct UnitType {
    float sight_day = 0;
    float sight_night = 0;
    int level = 0;
    float occlusion = 0;
    Footprint footprint;
    std::vector<std::string> abilities;  ///< The stock types list only those that GameData::abilities has.
    bool is_building = false;
    bool flies = false;
    bool is_neutral_class = false;
    bool has_neutral_icon = false;  ///< It shows only if the type is of the neutral class too.
    bool hides_marker = false;
    bool hides_hero_marker = false;

    bool operator==(const UnitType&) const = default;
};

/// A tree, a gate, a rock.
struct DestructableType {
    float occlusion = 0;  ///< A height. Above 0, it blocks sight.
    Footprint footprint;
    bool is_walkable = false;  ///< As a bridge is.
    bool shows_in_fog = false;
    bool shows_on_minimap = false;
    bool has_minimap_color = false;
    Color minimap_color;

    bool operator==(const DestructableType&) const = default;
};

struct Ability {
    enum class Effect : std::uint8_t { none, true_sight, invisibility, gold_mine, entangled_mine, haunted_mine };

    Effect effect = Effect::none;  ///< None for all that waits on research, on night or on an order.
    float range = 0;

    bool operator==(const Ability&) const = default;
};

struct Constants {
    float day_seconds = 480;
    float day_hours = 24;
    float dawn = 6;  ///< An hour, like dusk.
    float dusk = 18;
    float attack_reveal_radius = 200;
    float dying_reveal_radius = 500;
    float reveal_seconds = 3;
    float camp_cells = 26;     ///< Creeps within so many pathing cells, of 32 units, are of one camp.
    float alert_seconds = 30;  ///< The least time from one attack alert to the next.
    float alert_range = 1250;  ///< An attack this near the camera raises none.

    bool operator==(const Constants&) const = default;
};

struct GameData {
    /// By id, such as "hfoo". Case matters.
    template <class Type>
    using ById = std::map<std::string, Type, std::less<>>;

    ById<UnitType> units;
    ById<DestructableType> destructables;
    ById<Ability> abilities;
    Constants constants;

    /// The facts of patch 1.32.8, which are built in.
    static GameData stock();
};

// Each of these lays what it finds over `data`. A damaged file changes nothing, and is a warning that names it.

/// The SLK tables and MiscData.txt under Units\. Call it with the game's files, and then with the map's. Returns
/// whether there were any.
bool read_tables(const Members& files, GameData& data, Diagnostics& warnings);

/// A map's changed and new types, and its war3mapMisc.txt. Call it last.
void read_changes(const Members& map, GameData& data, Diagnostics& warnings);

}  // namespace vantage::warcraft3
