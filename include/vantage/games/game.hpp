/// @file
/// A Game is a match on a map: a World, together with the map's rules, ground and clock. Link `vantage::games_common`.

#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <vantage/footprint.hpp>
#include <vantage/games/day_cycle.hpp>
#include <vantage/games/game_detail.hpp>
#include <vantage/games/rules.hpp>
#include <vantage/image.hpp>
#include <vantage/map.hpp>
#include <vantage/minimap.hpp>
#include <vantage/result.hpp>
#include <vantage/terrain.hpp>
#include <vantage/world.hpp>

namespace vantage {

/// Chooses whether terrain blocks sight.
enum class SightRule : std::uint8_t {
    game,     ///< Use the rule of the map's own game.
    terrain,  ///< True lines of sight over the terrain. A game where height already hides keeps its rule.
};

/// The host's options for starting a game.
struct GameOptions {
    SightRule sight = SightRule::game;
    std::optional<Kernel> kernel;  ///< Defaults to default_kernel().
    int extra_players = 0;         ///< Players numbered after the map's, who start with nothing.
    int steps_per_second = 10;     ///< From 1 to 1000. Converts the seconds in a game's rules to steps.

    /// The side of a fog cell, in world units. The height rule accepts any size. Under the level rule, any size but the
    /// game's own is an error.
    std::optional<Fixed> cell_size;

    Fixed position_precision = WorldDef{}.position_precision;  ///< See WorldDef::position_precision.
};

/// The unit type that a game uses for exploring.
struct ScoutDef {
    std::uint32_t type = 0;
    Fixed sight;                       ///< The sight radius, in world units.
    Fixed speed;                       ///< In world units per second.
    std::optional<Fixed> night_sight;  ///< Defaults to `sight`.
    std::uint16_t flags = 0;
    int room_to_start = 400;  ///< If the open ground around a start has fewer cells than this, scouts begin outside it.
    int lingering_steps = 0;  ///< See Senses::lingering_steps.
};

/// The settings that a game's rules pass to Game::create(). Lengths are in world units.
struct GameDef {
    Fixed cell_size;                         ///< The size of a fog cell. The fog covers the terrain's playable area.
    Fixed overhang;                          ///< How far the fog extends beyond the playable area, on every side.
    int players = 1;                         ///< The number of players, including any that have no start.
    Grid<std::uint8_t> levels;               ///< The fog grid's levels, if the map stores them. They override heights.
    bool heights_hide = false;               ///< True if the game's own rule is the height rule.
    std::optional<Fixed> eye_height;         ///< For the height rule: see HeightRule::target_height.
    BitPlane blockers;                       ///< Has the fog grid's size, or is empty.
    std::vector<Deck> decks;                 ///< Bridges.
    int cliff_margin = 0;                    ///< How many height cells beside a cliff are unwalkable.
    ScoutDef scout;                          ///< The game's usual exploring unit.
    std::vector<Color> player_colors;        ///< Indexed by player. Players past the end are drawn as neutral.
    std::span<const Volume> volumes;         ///< The map's volumes, which Game::create() copies.
    std::shared_ptr<const GameRules> rules;  ///< Defaults to the plain rules.

    /// Replaces `cell_size` under the height rule, where smaller cells are more accurate.
    std::optional<Fixed> fine_cell_size;
};

/// The contents of a save, from Game::save() or World::save().
struct SavedGame {
    World world;                              ///< The loaded world.
    std::optional<detail::SavedSetup> setup;  ///< For internal use. Absent if the save holds only a world.
    std::vector<std::byte> host_data;         ///< The bytes that the host passed to save().

    /// Reads a save without restoring it, for example to find the map's name in `host_data`. Fails if the bytes are
    /// truncated or corrupt. `kernel` defaults to default_kernel().
    static Result<SavedGame> load(std::span<const std::byte> bytes, std::optional<Kernel> kernel = {});
};

/// A match in progress: a World, plus the rules, terrain data, clock and style that go with it. MapFile::start()
/// creates one. Use it from one thread at a time.
///
/// Spawn, move, kill, remove, step, save and restore through the Game, so that the rules apply. Use `world` for
/// everything else, such as players, views and volumes. To start a map, a format calls create(), spawns the map's
/// objects, and fills in `starts` and the pictures.
///
/// A Game uses the ground facts whose keys are 2^63 and above. The lower keys are yours.
///
/// A copy is a separate match in the same state. It shares only the rules and the artwork, which never change. It has
/// the same hooks, so a hook that has captured the original still reads the original.
struct Game {
    World world;              ///< The entities, the players and their views.
    Passability passability;  ///< The true ground. A bot should plan with ground_known_to().
    HeightGrid heights;       ///< The map's heights. Empty for flat ground at 0.
    std::vector<Deck> decks;  ///< Bridges.
    int steps_per_second = GameOptions{}.steps_per_second;  ///< See GameOptions::steps_per_second.
    std::optional<DayCycle> day;             ///< The day cycle. Without one, the host calls World::set_night() itself.
    ScoutDef scout;                          ///< The game's usual exploring unit.
    std::vector<Color> player_colors;        ///< Indexed by player.
    std::map<PlayerId, Position> starts;     ///< Each player's start position, which may be off the fog grid.
    std::vector<PreviewMark> preview_marks;  ///< Points of interest for the lobby picture.
    std::vector<Prop> props;                 ///< Trees and the like, for the backdrop.
    Image picture;       ///< The map's stored picture of Terrain::previewed, for the backdrop. May be empty.
    MinimapStyle style;  ///< Defaults to the plain style in the players' colours.
    std::shared_ptr<const GameRules> rules = std::make_shared<GameRules>();  ///< Never null.
    Footprints footprints;  ///< The footprints that lie on `passability`, keyed by EntityId::index.

    /// How much the height of the ground under a building may vary, in world units.
    float max_building_rise = std::numeric_limits<float>::infinity();

    vantage::detail::GameState detail{.own_grid = world.grid(), .first_grid = world.grid()};  ///< For internal use.

    /// Classifies passability, and creates an empty world with no players connected. Fails if an option is out of
    /// range, or if the terrain gives no valid fog grid.
    static Result<Game> create(const Terrain& terrain, const GameDef& def, const GameOptions& options = {});

    /// Advances the day cycle and steps the world. Call this instead of World::step(). The cycle acts only at dawn and
    /// dusk, so a call to World::set_night() stays in effect until the next dawn or dusk.
    void step();

    /// Sets the time of day, from 0 to `day->length - 1`, and switches to day or night to match. Fails if the game has
    /// no day cycle. save() stores this change, and World::save() does not.
    Result<> set_time(int steps_after_midnight);

    /// Returns `position` with its z set to `lift` world units above the ground. Volumes have floors and ceilings, so
    /// use this to keep entities at the right height. Under the height rule it follows World::set_heights() too.
    Position on_ground(Position position, Fixed lift = 0) const;

    /// What an entity does to the ground under the rules. Only a fixture has a footprint, and not while it is hidden or
    /// off the map.
    Footprint footprint_of(const EntityDef& def) const;

    /// The ground as a player last saw it, for a bot that must not cheat. It takes time in proportion to the map, so
    /// keep the result until you have a reason to plan again.
    ///
    /// - Each building or scenery in the view has its footprint, whether it is in sight or only remembered.
    /// - Every player has the map, so each object from place() is assumed to stand until the player has seen its place
    ///   without it. If it is invisible or in undergrowth, it is assumed to stand even then.
    /// - A change from set_bare_ground() or set_blocker() counts once the player has seen that cell.
    ///
    /// It reads only the map and the view. So a client can start a Game from the same map with the same options, pass
    /// in the view that it received, and get the same result as the host. A view from a replay works too.
    Passability ground_known_to(const View& view) const;

    /// The cells of `passability`, or of a player's known ground, in which the game lets a building of a size stand.
    /// See vantage::building_sites().
    Result<BitPlane> building_sites(const Passability& ground, GridSize size) const;

    /// Opens or closes a cell of `passability` itself, under any footprints. Each player learns of it at the first
    /// step() that shows them the cell. A cell off the grid is ignored.
    void set_bare_ground(Cell cell, bool is_open);

    /// Treats each change that you made to `passability.open` directly as a call to set_bare_ground(). Until then no
    /// player learns of it. A direct change before the first step counts as part of the map instead, as does place(),
    /// so a client's own Game must make it too.
    void notice_ground();

    /// Spawns one of the map's own objects. Every player has the map, so ground_known_to() expects it to be there.
    Result<EntityId> place(const EntityDef& def);

    /// Works like World::spawn(), and lays the entity's footprint.
    Result<EntityId> spawn(const EntityDef& def);

    Result<> move(EntityId id, Position position);  ///< Works like World::move(), and moves the footprint.

    /// Works like World::set_entity(), and updates the footprint.
    Result<> set_entity(EntityId id, const EntityDef& def);

    Result<> remove(EntityId id);  ///< Works like World::remove(), and lifts the footprint.

    /// Works like World::set_blocker(), and opens or closes the ground as the rules require, as for a tree tile.
    Result<> set_blocker(Cell cell, bool is_blocked);

    /// Kills an entity, or fells a tree, and opens the ground that it closed. The rules decide what its owner still
    /// sees afterwards, unless you give `lingering_steps`, which has the same meaning as in World::kill().
    Result<> kill(EntityId id, std::optional<int> lingering_steps = {});

    /// Serializes the world, the clock and what each player knows of the ground, and records which map and options the
    /// game was started with. `host_data` is optional extra data, which SavedGame::load() returns. Every later release
    /// can restore the result.
    std::vector<std::byte> save(std::span<const std::byte> host_data = {}) const;

    /// Continues a saved match in this game, which must have been started from the same map with the same options. The
    /// map counts as the same if either its file or its parsed contents are unchanged. A save from World::save()
    /// records no map, so only its fog grid is checked.
    ///
    /// Pointers and references into the old world become invalid. Entities have the ids that they had in the saved
    /// match, so discard any ids from before the call. The hooks of the game's rules are set again, but yours are not:
    /// if the match was saved with a Hooks::customize of your own, it builds no view until you call World::set_hooks().
    Result<> restore(std::span<const std::byte> bytes);

    Result<> restore(SavedGame saved);  ///< Restores a save that you have already loaded.
};

/// The fog grid that Game::create() would use for a terrain. Fails unless `cell_size` is positive and each side has
/// from 1 to max_grid_side cells.
Result<GridFrame> fog_grid(const Terrain& terrain, Fixed cell_size, Fixed overhang = 0);

}  // namespace vantage
