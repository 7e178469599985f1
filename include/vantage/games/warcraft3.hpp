#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vantage/formats/warcraft3_data.hpp>
#include <vantage/games/game.hpp>
#include <vantage/games/warcraft3_artwork.hpp>
#include <vantage/games/warcraft3_minimap.hpp>
#include <vantage/map.hpp>

// The rules of Warcraft III. See docs/warcraft3-rules.md.

namespace vantage::warcraft3 {

inline constexpr int sight_cap = 1800;  ///< Caps the sight radius of every type, in world units.

/// Converts a four-letter id to an EntityState::type. The first letter is the highest byte, as in the game's own
/// scripts. type_id() is the inverse.
constexpr std::uint32_t type_number(std::string_view id) {
    std::uint32_t number = 0;
    for (const char letter : id) number = number << 8 | static_cast<std::uint8_t>(letter);
    return number;
}
std::string type_id(std::uint32_t number);

constexpr bool is_hero(std::string_view id) {
    return !id.empty() && id[0] >= 'A' && id[0] <= 'Z';
}

/// The type, position and owner of an object to create.
struct Placement {
    std::string_view type;  ///< An id such as "hfoo". The string is only read during the call.
    Position position;
    PlayerId owner = nobody;
    int facing = 270;  ///< In degrees, counter-clockwise from east.
};

/// Applies the rules of Warcraft III to one Game. Their state can be rebuilt from the world, so saving the world saves
/// the match, apart from any Game::set_time().
class Rules {
public:
    /// Sets up a game with the day cycle, sealed diagonals, minimap style and marker_hooks() of Warcraft III.
    /// start_match() does this for you; construct Rules yourself for a world that has no map.
    Rules(GameData data, Game& game);

    const GameData& data() const { return data_; }

    /// The minimap's pictures, which default to Vantage's built-in icons. The reference is valid until set_artwork().
    /// That call replaces the game's style, so it affects minimaps that are created afterwards.
    const Artwork& artwork() const { return *artwork_; }
    void set_artwork(Game& game, Artwork artwork);

    /// Builds the definition of a unit, a building or a destructable from the object data, ready for Game::spawn().
    /// Returns nullopt for an unknown type.
    std::optional<EntityDef> entity_for(const Game& game, const Placement& placement) const;

    /// Closes the ground under solid destructables. Call it exactly once for each destructable that you spawn.
    Result<> settle(Game& game, std::span<const EntityId> ids);

    /// Kills an entity. A destructable stops blocking sight and movement, and stays as a stump. Any other entity
    /// reveals its surroundings to its owner for Constants::reveal_seconds.
    Result<> kill(Game& game, EntityId id);

    /// Call this for each attack. If the attacker is out of sight, its surroundings are briefly revealed to the
    /// attacked player only.
    Result<> reveal_attacker(Game& game, EntityId attacker, PlayerId attacked) const;

    /// Replaces the game's world with a loaded one, as Game::replace_world() does. It also installs marker_hooks(), and
    /// updates the passability to match the loaded destructables.
    Result<> restore(Game& game, World loaded);

private:
    void obstruct(Game& game, const EntityDef& def, int change);

    GameData data_;
    std::shared_ptr<const Artwork> artwork_;  ///< Shared with the style.
    Grid<std::int32_t> obstacles_;            ///< How many obstacles close each passability cell.
};

/// A started game, with its rules and the links from its entities back to the map.
struct Match {
    Game game;
    Rules rules;
    std::vector<std::optional<EntityId>> entities;  ///< The entity for each of Map::spawns, if it has one.
};

/// Starts a map. Each player's number is the slot number. Fog cells are 64 world units by default, or 128 if
/// GameOptions::cell_size asks for that. One warning counts the units whose types are missing from `data`.
Result<Match> start_match(const Map& map, GameData data, const GameOptions& options, Diagnostics& warnings);

}  // namespace vantage::warcraft3
