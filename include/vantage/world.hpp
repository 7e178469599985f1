#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <vantage/entity_def.hpp>
#include <vantage/fog.hpp>
#include <vantage/geometry.hpp>
#include <vantage/mark_defs.hpp>
#include <vantage/markup.hpp>
#include <vantage/result.hpp>
#include <vantage/threads.hpp>
#include <vantage/view.hpp>
#include <vantage/world_reports.hpp>

// The truth about a match, and who knows what of it. docs/vision.md gives the rules.
// Lengths are in world units and durations in steps.

namespace vantage {

struct WorldDef {
    GridFrame grid;                     ///< The fog cells.
    int players = max_players;          ///< From 1. They begin hostile to one another, and unconnected.
    Grid<std::uint8_t> levels;          ///< Of the grid's size, or empty for flat ground.
    BitPlane blockers;                  ///< Of the grid's size, or empty. These belong to the ground, and to no entity.
    bool flyers_seen_in_range = false;  ///< A flyer is seen within any sight radius, even over a hidden cell.
    std::optional<Kernel> kernel;       ///< Unless given, default_kernel().

    /// Views round positions down to a multiple of this power of two. Coarser ones cost fewer bytes to send.
    Fixed position_precision = Fixed::from_raw(1);

    std::vector<Volume> volumes;  ///< The index of each one's id is its place in this list.
};

/// The cells whose centres are in the box. It includes `min` and excludes `max`.
struct Box {
    Position min;
    Position max;

    bool operator==(const Box&) const = default;
};

/// The cells that a flyer with this sight radius would see.
struct Circle {
    Position centre;
    Fixed radius;

    bool operator==(const Circle&) const = default;
};

/// Forces the fog in an area. Where modifiers overlap, the later one wins.
struct ModifierDef {
    PlayerId player = 0;
    std::variant<Box, Circle> area;
    FogState state = FogState::visible;
    bool is_shared = false;        ///< Also applies to those with whom `player` shares vision.
    bool overrides_sight = false;  ///< Applies after what entities see. Otherwise their sight is laid over it.
    std::optional<int> steps;      ///< It holds through this many steps. Unless given, until it is removed.

    bool operator==(const ModifierDef&) const = default;
};

struct PingDef {
    Position position;  ///< On the grid.
    PlayerId sender = nobody;
    std::uint32_t kind = 0;
    int steps = 10;  ///< It stays in the view through this many steps.
};

/// The game's say in what a recipient gets. Unless they are pure, both run for everything in sight whenever a view is
/// built. A memory keeps what they last returned. They also run once for what is known from the start, when a player
/// first learns of it, by which time its id may be stale. With Threads, they run for several recipients at once.
///
/// They must not throw. Of the world they may call only entity(), relation(), shares_vision(), is_night(), grid() and
/// step_count().
struct Hooks {
    /// May change anything but the state's kind.
    std::function<void(PlayerId recipient, EntityId entity, EntityState& state)> customize;
    std::function<bool(PlayerId recipient, const EntityState& customized)> is_priority;

    /// A promise that their answers depend on their arguments alone. They then need not run again for what has not
    /// changed, which spares a step the trees in sight.
    bool are_pure = false;
};

/// The work of the last step, and of the calls that took effect at once before it.
struct StepStats {
    std::size_t revealers_cast = 0;
    std::size_t fog_tiles_composed = 0;  ///< Squares of 16 by 16 cells.
    std::size_t entities_tested = 0;
};

struct LoadedWorld;

/// Use a world from one thread at a time; but while nothing changes it, any number may call view() and read the views.
/// Separate worlds share nothing.
///
/// A change reaches the views at the next step(), except where a call says "at once".
class World {
public:
    static Result<World> create(const WorldDef& def);

    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// Advances time, and brings the view of every connected player up to date.
    void step();

    /// A step then shares its players out among these. They are not saved.
    Result<> set_threads(Threads threads);
    const Threads& threads() const;

    // ---- Players. `observer` can be connected and given a value, like a player.

    /// Only connected players get a view, and cost any work. It has nothing to do with sockets: connect computer
    /// players too. The view is current at once.
    Result<> connect(PlayerId player);

    /// The player keeps what was explored and remembered, but learns nothing until connected again.
    Result<> disconnect(PlayerId player);
    bool is_connected(PlayerId player) const;

    /// Sets how `from` regards `to`.
    Result<> set_relation(PlayerId from, PlayerId to, Relation relation);
    Result<Relation> relation(PlayerId from, PlayerId to) const;

    /// Lets `to` see what the entities of `from` see. It is one-way, and is not passed on.
    Result<> share_vision(PlayerId from, PlayerId to, bool is_shared = true);
    bool shares_vision(PlayerId from, PlayerId to) const;

    Result<> set_player_value(PlayerId player, std::uint32_t value);

    /// Leaves the player knowing only what one who had just connected for the first time would. At once.
    Result<> reset_exploration(PlayerId player);

    /// Puts a ping in one view, at once, in place of the oldest if that has max_pings. A player who is not connected
    /// misses it. Pings are neither saved nor hashed.
    Result<> ping(PlayerId recipient, const PingDef& def);

    // ---- Entities. Some part of a footprint must be on the grid.

    Result<EntityId> spawn(const EntityDef& def);
    Result<> move(EntityId id, Position position);

    /// Anything may change but the kind, and whether it is known from the start.
    Result<> set_entity(EntityId id, const EntityDef& def);
    Result<> set_state(EntityId id, const EntityState& state);
    Result<> set_senses(EntityId id, const Senses& senses);
    Result<> set_body(EntityId id, const Body& body);

    /// The dead stay in the world, but sense and block nothing. The sight that it had lingers where it died through
    /// `lingering_steps` more steps, even if it is removed.
    Result<> kill(EntityId id, int lingering_steps = 0);
    Result<> remove(EntityId id);

    /// The entity as it is now.
    Result<EntityDef> entity(EntityId id) const;

    /// The cells of the grid that such an entity's footprint would take up.
    CellRect cells_under(const EntityDef& def) const;

    /// Oldest first.
    std::vector<EntityId> entity_ids() const;

    // ---- The ground, and the time of day.

    Result<> set_level(Cell cell, int level);

    /// Places or clears the ground's own blocker in a cell. No view tells of it; use scenery for what is remembered.
    Result<> set_blocker(Cell cell, bool is_blocked);

    /// With sealed diagonals, no light passes between two opaque cells that touch only at a corner. Off by default.
    void set_diagonals_sealed(bool are_sealed);

    /// The z of the ground in each cell, or an empty grid for flat ground at 0, which is the default. Smoke that lies
    /// wholly below the ground blocks nothing. Heights have no other effect on sight.
    Result<> set_heights(Grid<Fixed> heights);
    const Grid<Fixed>& heights() const;

    void set_night(bool is_night);
    bool is_night() const;

    // ---- Forcing the fog. Each of these takes effect at once.

    Result<ModifierId> add_modifier(const ModifierDef& def);
    Result<> remove_modifier(ModifierId id);
    bool has_modifier(ModifierId id) const;  ///< False once it has expired.

    /// With the fog off, what is explored is also visible. Buildings seen so are remembered like any others.
    void set_fog_enabled(bool is_enabled);
    bool is_fog_enabled() const;

    /// With the black mask off, every cell shows as explored. Turning it on again shows what really was explored.
    void set_mask_enabled(bool is_enabled);
    bool is_mask_enabled() const;

    // ---- Volumes. No view tells of one, but the attributes `blocks_sight` and `conceals` act on sight.

    /// The reference lasts as long as the world. A step may trim the areas.
    const Markup& markup() const;
    Result<AreaId> area_of(EntityId id) const;  ///< At its position.

    Result<VolumeId> add_volume(Volume volume);       ///< Its origin becomes `runtime`.
    Result<> set_volume(VolumeId id, Volume volume);  ///< It keeps its id, its age and its origin.
    Result<> remove_volume(VolumeId id);

    /// Reports the volumes that an entity's position enters and leaves. It enters those that it is in already, and
    /// leaves them all when it is removed or no longer tracked.
    Result<> track(EntityId id, bool is_tracked = true);

    /// How the end of the last step differed from the end of the one before.
    const VolumeEvents& volume_events() const;

    // ---- Marks for the minimap. Their points must be on the grid.

    Result<IconId> add_icon(const IconDef& def);
    Result<> set_icon(IconId id, const IconDef& def);
    Result<> remove_icon(IconId id);

    /// An icon that goes with its entity is removed once the entity is, and no player can remember it.
    Result<IconDef> icon(IconId id) const;

    Result<RouteId> add_route(const RouteDef& def);
    Result<> set_route(RouteId id, std::span<const Position> points);  ///< With no points, it is cleared.
    Result<> append_to_route(RouteId id, Position point);
    Result<> remove_route(RouteId id);

    Result<CampId> add_camp(const CampDef& def);
    Result<> remove_camp(CampId id);           ///< From every view, whoever is looking.
    Result<bool> is_cleared(CampId id) const;  ///< As of the last step, whoever knows it.

    // ---- What players know. The player must be connected.

    /// The pointer lasts as long as the world, and the view behind it is kept up to date.
    Result<const View*> view(PlayerId player) const;

    /// Read it after a step: it then covers all that happened since the step before.
    Result<const ViewEvents*> events(PlayerId player) const;

    /// The entity behind a sighting. The id is stale if the sighting is the memory of something since removed.
    Result<EntityId> entity_behind(PlayerId player, SightingId sighting) const;

    /// Judges the world as it is now, so it can differ from a view that has not caught up.
    Result<Explanation> explain(PlayerId player, EntityId id) const;

    void set_hooks(Hooks hooks);

    /// Look-alikes that come into sight together are numbered by lot, drawn from the state of the whole world and this
    /// number. Give a random one if a client could guess that state. It is saved, and lockstep peers need the same.
    void set_secret(std::uint64_t secret);

    // ---- The whole world.

    const GridFrame& grid() const;
    const SightGrid& sight_grid() const;
    int player_count() const;
    std::uint64_t step_count() const;
    StepStats stats() const;

    /// Everything but the hooks and pings, in the format of docs/saves.md. The host can add bytes of its own, which the
    /// same checksum covers.
    std::vector<std::byte> save(std::span<const std::byte> host_data = {}) const;

    /// A cut or altered save is refused. The world comes with no hooks and no threads.
    static Result<LoadedWorld> load(std::span<const std::byte> bytes, std::optional<Kernel> kernel = {});

    /// Of all that save() keeps but the observer, for finding a desync. It is the same on every kernel and platform.
    std::uint64_t hash() const;

private:
    struct State;
    explicit World(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

struct LoadedWorld {
    World world;
    std::vector<std::byte> host_data;
};

}  // namespace vantage
