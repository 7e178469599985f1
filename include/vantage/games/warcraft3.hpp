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

inline constexpr int sight_cap = 1800;  ///< No type sees further, whatever its table says.

/// An EntityState::type is the four letters of an id, the first in the highest byte, as in the game's own scripts.
constexpr std::uint32_t type_number(std::string_view id) {
    std::uint32_t number = 0;
    for (const char letter : id) number = number << 8 | static_cast<std::uint8_t>(letter);
    return number;
}
std::string type_id(std::uint32_t number);

constexpr bool is_hero(std::string_view id) {
    return !id.empty() && id[0] >= 'A' && id[0] <= 'Z';
}

struct Placement {
    std::string_view type;  ///< Such as "hfoo". It is not kept.
    Position position;
    PlayerId owner = nobody;
    int facing = 270;  ///< Degrees, anticlockwise from east.
};

/// The rules for one game. Of play they hold nothing that its world does not, so a save of the world is enough.
class Rules {
public:
    /// Gives a game the clock, the sealed diagonals, the minimap's style and the marker_hooks() of Warcraft III.
    /// start_match() calls it; call it yourself for a world that has no map.
    Rules(GameData data, Game& game);

    const GameData& data() const { return data_; }

    /// Vantage's own icons, until it is set. Setting it renews the game's style, and so any minimap made after.
    const Artwork& artwork() const { return *artwork_; }
    void set_artwork(Game& game, Artwork artwork);

    /// What the tables make of a unit, a building or a destructable. Nothing if they lack the type.
    std::optional<EntityDef> entity_for(const Game& game, const Placement& placement) const;

    /// Call it once for the destructables that you spawn. A solid one closes the ground under it.
    Result<> settle(Game& game, std::span<const EntityId> ids);

    /// A destructable opens to sight and to walkers, and stays as a stump. Anything else shows its owner the place
    /// for a few seconds more.
    Result<> kill(Game& game, EntityId id);

    /// Call it for each attack. If the attacker is out of sight, this shows its place to the attacked player alone.
    Result<> reveal_attacker(Game& game, EntityId attacker, PlayerId attacked) const;

    /// Puts a loaded world in place of the game's, gives it the marker_hooks() and the old one's threads, and opens
    /// or closes the ground to match.
    Result<> restore(Game& game, World loaded);

private:
    void obstruct(Game& game, const EntityDef& def, int change);

    GameData data_;
    std::shared_ptr<const Artwork> artwork_;  ///< Shared with the style.
    Grid<std::int32_t> obstacles_;            ///< For each cell of the passability, its reasons to be closed.
};

/// A game, and how its entities relate to the map that it started from.
struct Match {
    Game game;
    Rules rules;
    std::vector<std::optional<EntityId>> entities;  ///< What each of Map::spawns became, if anything.
};

/// A player's number is that of the slot. The fog's cells are of 64 units, or of 128 if the options say so.
/// Units of types that `data` lacks are counted in one warning.
Result<Match> start_match(const Map& map, GameData data, const GameOptions& options, Diagnostics& warnings);

}  // namespace vantage::warcraft3
