#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <vantage/image.hpp>
#include <vantage/map.hpp>
#include <vantage/minimap.hpp>
#include <vantage/result.hpp>
#include <vantage/terrain.hpp>
#include <vantage/world.hpp>

// What starting a Map gives, whichever game's rules start it.

namespace vantage {

enum class SightRule : std::uint8_t {
    game,     ///< What the map's own game does.
    terrain,  ///< Ridges hide what is behind them, and gentle slopes do not. A game whose heights hide keeps its rule.
};

/// The host's choices.
struct GameOptions {
    SightRule sight = SightRule::game;
    std::optional<Kernel> kernel;    ///< Unless given, default_kernel().
    int extra_players = 0;           ///< The host's own, who begin with nothing. They are numbered after the map's.
    int steps_per_second = 10;       ///< From 1 to 1000, for rules that count in seconds.
    std::optional<Fixed> cell_size;  ///< Of the fog, where a game offers a choice.
    Fixed position_precision = WorldDef{}.position_precision;  ///< Of the views.
};

/// A clock that brings night. Its times are in steps after midnight.
struct DayCycle {
    int length = 1;  ///< Positive.
    int dawn = 0;
    int dusk = 1;
    int start = 0;  ///< The time before the world's first step.

    int time_at(std::uint64_t step) const { return static_cast<int>((step + start) % length); }
    bool is_night_at(std::uint64_t step) const;
};

/// The unit that explores.
struct ScoutDef {
    std::uint32_t type = 0;
    Fixed sight;  ///< A radius.
    Fixed speed;  ///< World units a second.
    std::optional<Fixed> night_sight;
    std::uint16_t flags = 0;
    int room_to_start = 400;  ///< Cells of open ground. From a start that is walled into fewer, it begins outside.
};

/// Something that the lobby picture points out, besides the starts.
struct PreviewMark {
    enum class Kind : std::uint8_t { resource, neutral_building };

    Kind kind = Kind::resource;
    Vec2 position;
};

/// What a game's rules make of a map's ground.
struct GameDef {
    Fixed cell_size;                  ///< Of the fog, which covers the terrain's playable area.
    Fixed overhang;                   ///< How far the fog reaches beyond that area, on every side.
    int players = 1;                  ///< Some of them may have no start.
    Grid<std::uint8_t> levels;        ///< Of the fog grid's size, if the map stores levels. Heights then play no part.
    bool heights_hide = false;        ///< Whether the game's own rule hides all ground above the eye.
    std::optional<float> eye_height;  ///< Unless given, that of a SightLevelsDef.
    BitPlane blockers;                ///< Of the fog grid's size, or empty.
    std::vector<Deck> decks;          ///< Bridges.
    int cliff_margin = 0;             ///< Height cells beside a cliff that cannot be walked on.
    ScoutDef scout;
    std::vector<Color> player_colors;  ///< By player. Anyone past the end is drawn as neutral.
    std::span<const Volume> volumes;   ///< The map's. They are copied.
};

namespace detail {

/// What Vantage's own games tell its own programs. Like all in `detail`, it may change in any release.
struct GameExtras {
    bool raises_eyes = false;                                         ///< So that gentle slopes do not hide.
    bool has_plain_discs = false;                                     ///< Nothing is meant to block sight.
    std::function<SharedPicture(PreviewMark::Kind)> picture_of_mark;  ///< Unless given, gold bars and a house.
    Image (*paint_ground)(const Map& map, const Projection& projection) = nullptr;  ///< In place of shade_terrain().
    std::string_view how_to_add_a_start;  ///< For the author of a map that has none.

    /// The cells of the passability that an entity closes, if any. A player who sees the entity learns of these cells.
    std::function<CellRect(const EntityDef&)> ground_closed_by;
    BitPlane bare_ground;  ///< The open cells before any entity closed some. Required with `ground_closed_by`.
};

}  // namespace detail

/// A match in progress. A game's rules create() it, then spawn the map's objects and fill in all from `starts` on.
/// Use it from one thread at a time.
struct Game {
    World world;
    Passability passability;
    HeightGrid heights;  ///< Empty for flat ground at 0.
    std::vector<Deck> decks;
    std::optional<SightLevels> levels;  ///< Only if they come from heights. Each entity then has an eye of its own.
    int steps_per_second = GameOptions{}.steps_per_second;
    std::optional<DayCycle> day;  ///< Without one, the host says when it is night.
    ScoutDef scout;
    std::vector<Color> player_colors;
    std::map<PlayerId, Position> starts;  ///< One may lie off the fog grid.
    std::vector<PreviewMark> preview_marks;
    std::vector<Prop> props;  ///< Trees and the like, for the backdrop.
    Image picture;            ///< The map's own, of Terrain::previewed. Unless it is empty, it is the backdrop.
    MinimapStyle style;       ///< Plain, in the players' colours, until the game's rules or the host replace it.
    vantage::detail::GameExtras detail;

    /// Classifies passability and makes a world with nothing in it and nobody connected.
    static Result<Game> create(const Terrain& terrain, const GameDef& def, const GameOptions& options = {});

    /// Runs the game's clock, and steps the world. Call it in place of World::step(). The clock acts only at dawn and
    /// at dusk, so World::set_night() holds until the next of those.
    void step();

    /// Puts a loaded world in place of this game's, and gives it the old one's threads. A world that was saved without
    /// the heights of the ground gets those too.
    Result<> replace_world(World loaded);

    /// Moves the clock to a time within its day, and makes it day or night to match. A save of the world does not keep
    /// the change: a host that calls this saves `day->start` too.
    Result<> set_time(int steps_after_midnight);

    /// The place above or below a position that is `lift` over the ground. Volumes have heights, so keep entities
    /// there.
    Position on_ground(Position position, Fixed lift = 0) const;

    /// As the World's calls of these names, but they also keep the entity's eye right for the ground under it.
    Result<EntityId> spawn(EntityDef def);
    Result<> move(EntityId id, Position position);
    Result<> set_entity(EntityId id, EntityDef def);
};

/// The fog cells that Game::create() lays over a terrain.
Result<GridFrame> fog_grid(const Terrain& terrain, Fixed cell_size, Fixed overhang = 0);

}  // namespace vantage
