/// @file
/// The authoritative state of a match, and what each player knows of it. Link `vantage::world`.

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

#include <vantage/effect_def.hpp>
#include <vantage/entity_def.hpp>
#include <vantage/fields.hpp>
#include <vantage/fog.hpp>
#include <vantage/geometry.hpp>
#include <vantage/mark_defs.hpp>
#include <vantage/markup.hpp>
#include <vantage/result.hpp>
#include <vantage/threads.hpp>
#include <vantage/view.hpp>
#include <vantage/world_reports.hpp>

namespace vantage {

/// Settings for true lines of sight over the heights of the ground. SightGrid gives the exact rule. Lengths are in
/// world units.
///
/// The world rounds heights down to 1/256 of a cell's side. If the range from `min_z` to `max_z` would not fit in
/// max_height of those units, it doubles the unit until the range fits. It is an error to put an eye more than
/// max_height units above `min_z`, and a top above that limit counts as being at the limit.
struct HeightRule {
    /// A cell is visible if the point this far above its ground is in sight. Must not be negative. Defaults to half a
    /// cell's side.
    std::optional<Fixed> target_height;

    /// The lowest z that the ground may ever have. Defaults to 16 cell sides below the lowest ground.
    std::optional<Fixed> min_z;

    /// The highest z that the ground may ever have. Defaults to 48 cell sides above the highest ground.
    std::optional<Fixed> max_z;

    /// If set, a blip needs a line over the ground from the sensor's eye to the target's top, or to the target height
    /// in its cell. Blockers and smoke do not stop radar, and a sensor that sees over terrain keeps its plain disc.
    bool terrain_blocks_radar = false;

    bool operator==(const HeightRule&) const = default;
};

/// Settings for World::create(). Only `grid` is required.
struct WorldDef {
    GridFrame grid;                     ///< The fog grid.
    int players = max_players;          ///< From 1 to max_players. Players start unconnected and mutually hostile.
    Grid<std::uint8_t> levels;          ///< From 0 to max_level. Has the grid's size, or is empty for flat ground.
    BitPlane blockers;                  ///< Blockers that belong to the ground. Has the grid's size, or is empty.
    bool flyers_seen_in_range = false;  ///< A flyer is seen within any sight radius, even over a hidden cell.
    std::optional<Kernel> kernel;       ///< Defaults to default_kernel().

    /// Views round positions down to a multiple of this value, which must be a power of two. Defaults to 1/256 of a
    /// world unit. Coarser positions take fewer bytes to send.
    Fixed position_precision = Fixed::from_raw(1);

    std::vector<Volume> volumes;  ///< The initial volumes. Each VolumeId::index is a position in this list.

    /// The z of the ground in each cell. Has the grid's size, or is empty for flat ground at 0.
    Grid<Fixed> heights;

    /// Selects the height rule, under which every level must be 0. By default a world is under the level rule, and
    /// `heights` only decide whether smoke is buried.
    std::optional<HeightRule> height_rule;
};

/// A rectangular area for a modifier: the cells whose centres are in the box. It includes `min` and excludes `max`.
struct Box {
    Position min;
    Position max;

    bool operator==(const Box&) const = default;
};

/// A round area for a modifier: the cells that a flyer with this sight radius would see. The radius must not be
/// negative.
struct Circle {
    Position centre;
    Fixed radius;

    bool operator==(const Circle&) const = default;
};

/// A fog modifier, which forces an area into one fog state. Each cell of a view is decided in this order, where later
/// items win:
///
/// 1. It is explored if it was explored before and is not under an enemy's shroud. Otherwise it is unexplored.
/// 2. Modifiers without `overrides_sight`, oldest first.
/// 3. What entities see.
/// 4. Modifiers with `overrides_sight`, oldest first.
///
/// A cell that ends up explored or unexplored stays so after the modifier ends, so to explore an area for good, add a
/// modifier with `steps = 1`. Making a cell unexplored does not erase remembered sightings.
struct ModifierDef {
    PlayerId player = 0;                 ///< Must be a player, not the observer.
    std::variant<Box, Circle> area;      ///< The cells that it affects.
    FogState state = FogState::visible;  ///< The state that it forces.
    bool is_shared = false;              ///< Also applies to the players that `player` shares vision with.
    bool overrides_sight = false;  ///< If true, it overrides what entities see. If false, their sight overrides it.
    std::optional<int> steps;  ///< How many steps it shows in; 0 counts as 1. By default, it lasts until it is removed.
    CloakSet detects = 0;      ///< The kinds of cloak that it detects in its area, as a scanner sweep does.

    /// If true, the next step discards the modifier if the player's own or shared entities see the centre of its area
    /// anyway. This suits revealing the place of an attacker.
    bool is_only_if_unseen = false;

    bool operator==(const ModifierDef&) const = default;
};

/// Settings for World::ping().
struct PingDef {
    Position position;         ///< Must be on the grid.
    PlayerId sender = nobody;  ///< A player, `observer` or `nobody`.
    std::uint32_t kind = 0;    ///< The game defines its meaning.
    int steps = 10;            ///< How many steps the ping stays in the view. At least 1.
};

/// Settings for World::set_ground_fact().
struct GroundFactDef {
    std::uint64_t key = 0;    ///< Names the fact. Setting a key again replaces its value and its cells.
    std::uint64_t value = 0;  ///< The game defines its meaning.
    CellRect cells;           ///< The fog cells that show it.

    bool operator==(const GroundFactDef&) const = default;
};

/// Optional callbacks that let the game change what each recipient is told about an entity, as for a disguise. To keep
/// a value private, declare a field instead: fields are saved with the world, and hooks are not. Lockstep peers need
/// the same hooks.
///
/// Unless `are_pure` is set, both hooks run for every entity in sight whenever a view is built. A remembered sighting
/// keeps their last results. They also run once for an entity that is known from the start, when a player first learns
/// of it; its id may be stale by then. With Threads, they run for several recipients at once.
///
/// Hooks must not throw. The only World functions that they may call are entity(), relation(), shares_vision(),
/// is_night(), grid() and step_count().
struct Hooks {
    /// Edits the state that a recipient receives. It may change any member except `kind`.
    ///
    /// An entity that is disguised as another player's also has the fields that such an entity would show. Any that the
    /// recipient may not really know are false, 0, empty or null. A feigned death gives an Effect::death like a real
    /// one.
    std::function<void(PlayerId recipient, EntityId entity, EntityState& state)> customize;

    /// Decides Sighting::is_priority, given the state after `customize`.
    std::function<bool(PlayerId recipient, const EntityState& customized)> is_priority;

    /// Set this if both hooks depend only on their arguments. The world then need not call them again for unchanged
    /// entities, such as all the trees in sight.
    bool are_pure = false;

    /// True for the hooks that a game's rules set in GameRules::configure(). A world keeps these apart from
    /// the host's own, and a loaded world that is waiting for the host's keeps waiting when it is given these.
    bool are_of_rules = false;
};

/// The work done by the last step, including calls before it that updated views immediately.
struct StepStats {
    std::size_t revealers_cast = 0;      ///< How many sources of sight were cast again.
    std::size_t fog_tiles_composed = 0;  ///< How many tiles of 16 by 16 cells were recomputed, over all views.
    std::size_t entities_tested = 0;     ///< How many times an entity was tested against a view.
};

struct LoadedWorld;

/// Holds the entities of a match, and maintains a View for each connected player. The host moves entities, calls
/// step(), and reads the views. docs/guides/vision.md is the guide.
///
/// Lengths are in world units, and durations are in steps. A call that returns a Result fails, and changes nothing, if
/// it is given an unknown player, a stale id or a value out of range.
///
/// A change reaches the views at the next step(), so a player never learns of a state that did not last until a step.
/// The exceptions are connect(), reset_exploration(), set_fog_enabled() and set_mask_enabled(). They bring the affected
/// views fully up to date at once, including any other pending changes, so call them right after a step.
///
/// Use a world from one thread at a time. As an exception, any number of threads may call view() and read the views
/// while no thread changes the world. Separate worlds share nothing. Returned references and pointers are valid until
/// the world is destroyed or assigned to, unless a comment says otherwise.
///
/// **Who sees an entity.** A player sees an entity if any of these is true:
///
/// - The player owns it.
/// - Its owner shares vision with the player, it is revealed to the player, or its Senses::shared_with includes the
///   player.
/// - Any cell of its footprint is visible. See also WorldDef::flyers_seen_in_range.
/// - Under the height rule, light reaches its top. See Body::height.
///
/// In the last two cases, an invisible entity must also have a cell within the radius of a detector that finds its
/// cloak, and an entity in undergrowth follows the rule of add_volume(). A hidden entity is seen only by its owner and
/// the observer.
///
/// **Memory.** A unit that goes out of sight leaves the view, after an optional grace period. A building or scenery
/// stays in the view as it was last seen, until it would be seen if it were still there. So a building that is
/// destroyed out of sight stays until its place is seen, and an invisible one stays until a detector looks. If a
/// blocker's cell goes dark as it falls, a player who was watching still learns that it died or was removed.
///
/// **Sighting ids** follow what the player has seen, and not which entity is which:
///
/// - An entity that is in sight at two steps in a row keeps its id, however it has changed.
/// - A building or scenery that comes into sight takes over a memory with the same position, type and kind, whether or
///   not it is the same entity. Exact matches are paired first.
/// - A unit that comes back within its grace period keeps its id.
/// - Anything else gets a new id. Entities that come into sight together are numbered in the order of their states and
///   fields as that player receives them. Those that look exactly alike are shuffled: see set_secret().
///
/// **What a player can learn.** A view changes only through the disclosures below. Anything else may move, spawn or die
/// without changing a byte that a wire::Encoder sends. The promise does not cover the time that a server takes.
///
/// | Disclosure | What the player learns |
/// | --- | --- |
/// | Own entities | Their whole state, and that one is gone or captured |
/// | Sight and detection | The visible cells, the state of what is seen, and whether a memory is still true |
/// | Shadows | Their shapes, which hint at blockers, smoke and higher ground, and whether it is night |
/// | Undergrowth | Where its edge is, when something vanishes or appears in plain sight |
/// | Shared vision | What the giver senses, and all the giver's entities that are not hidden |
/// | Radar | Which cells hold something, so a blip that vanishes can hint at a jammer |
/// | Modifiers, switches and resets | The fog that they force, and what they make visible or detect |
/// | Fields | The values whose audience includes it, and so whether the owner regards it as allied |
/// | Effects and deaths | Those that it sees, hears or is a recipient of |
/// | Reveals | The state of the revealed entity |
/// | Shrouds | Where the generator is, and that its owner is hostile |
/// | The grace period | That a unit which comes back in time is the same unit |
/// | Pings, icons and routes | What the host put in them; an icon also links two sightings of one entity |
/// | Camps | Each camp as it was added, and whether an entity in sight is a member |
/// | Ground facts | The key and the value of each that has a visible cell |
/// | Entities known from the start | Each as it was spawned |
/// | Look-alikes | The order of their ids, which is shuffled |
/// | The host | The step, its relations and value, the declared fields, and what Hooks add |
class World {
public:
    /// Creates a world with no entities and no connected players. Fails if a setting is out of range, or a layer has
    /// the wrong size.
    static Result<World> create(const WorldDef& def);

    /// Copies a world, for rollback or for an AI's search. This is much quicker than a save. The copy is a separate
    /// world with the same state, hooks and threads, and the same ids are valid in both. A hook that has captured the
    /// original still reads the original, so set such hooks again.
    World(const World& other);

    /// Rolls back to a copy. Call view() again afterwards, since the old pointers become invalid.
    World& operator=(const World& other);

    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// Advances time by one step, and updates the view of every connected player.
    ///
    /// Its cost follows what has changed, and not the size of the map. Sight is cast again only around sources,
    /// blockers and ground that changed. Once its lists have reached their largest sizes, it allocates memory only for
    /// a new route or camp.
    void step();

    /// Lets step() divide the players among the host's threads. This setting is not saved.
    Result<> set_threads(Threads threads);
    const Threads& threads() const;

    // ---- Players.

    /// Gives a player a view, which is up to date immediately. Unconnected players have no view and cost no work.
    /// Connecting has nothing to do with sockets, so connect computer players too.
    ///
    /// Connect `observer` for a view of everything as it is. To watch one player, with that player's memories, read
    /// that player's view instead.
    Result<> connect(PlayerId player);

    /// Stops updating a player's view. The player keeps explored cells and remembered sightings, but learns nothing new
    /// until connected again.
    Result<> disconnect(PlayerId player);

    bool is_connected(PlayerId player) const;

    /// Sets how `from` regards `to`, in that direction only. A player's relation to itself is always Relation::own, and
    /// that relation is an error for any other pair.
    ///
    /// Relations have no effect on sight. They decide who gets fields for Audience::allies, whom a shroud darkens, and
    /// who counts as an enemy.
    Result<> set_relation(PlayerId from, PlayerId to, Relation relation);

    Result<Relation> relation(PlayerId from, PlayerId to) const;

    /// Lets `to` see the entities of `from`, and use their sight, detection and radar. Sharing is one-way and not
    /// transitive. Each player keeps its own explored cells and memories.
    Result<> share_vision(PlayerId from, PlayerId to, bool is_shared = true);

    bool shares_vision(PlayerId from, PlayerId to) const;

    /// Sets View::player_value, a game-defined number that only this player's view contains. Defaults to 0. The
    /// observer has a value too.
    Result<> set_player_value(PlayerId player, std::uint32_t value);

    /// Immediately erases the player's explored cells, remembered sightings and ground facts, as if the player had just
    /// connected for the first time.
    Result<> reset_exploration(PlayerId player);

    /// Immediately adds a ping to one view. If the view already has max_pings, the oldest is dropped. An unconnected
    /// recipient misses the ping. Pings are neither saved nor hashed.
    Result<> ping(PlayerId recipient, const PingDef& def);

    // ---- Entities.

    /// Adds an entity. At least part of its footprint must be on the grid, unless Body::is_off_map is set. The calls
    /// that change an entity have the same requirement.
    Result<EntityId> spawn(const EntityDef& def);

    Result<> check_spawn(const EntityDef& def) const;  ///< Fails as spawn() would, and changes nothing.
    Result<> move(EntityId id, Position position);     ///< Changes an entity's position.

    /// Replaces an entity's definition. Changing its `is_known_from_start` is an error.
    Result<> set_entity(EntityId id, const EntityDef& def);
    Result<> set_state(EntityId id, const EntityState& state);  ///< Replaces only EntityDef::state.
    Result<> set_senses(EntityId id, const Senses& senses);     ///< Replaces only EntityDef::senses.
    Result<> set_body(EntityId id, const Body& body);           ///< Replaces only EntityDef::body.

    /// Marks an entity as dead. It stays in the world, but no longer senses or blocks anything. Its sight lingers where
    /// it died for `lingering_steps` more steps (0 or more), even if the entity is removed.
    ///
    /// Each player who has the entity in sight and sees it die gets an Effect::death, even if you remove the entity in
    /// the same step.
    Result<> kill(EntityId id, int lingering_steps = 0);

    /// Shows an entity to one player wherever it is, even if it is invisible or in undergrowth, but not while it is
    /// hidden. It lifts no fog. The reveal lasts for `steps` steps, or by default until it is ended. A reveal never
    /// shortens an earlier one, except that 0 steps ends it.
    Result<> reveal(EntityId id, PlayerId player, std::optional<int> steps = {});

    /// Keeps a unit that goes out of sight in the view for this many steps, as a memory, so that a unit on the edge of
    /// sight does not flicker. If it comes back in time, it keeps its id. Defaults to 0.
    ///
    /// A unit gets its grace period whatever made it vanish, since the reason may be secret. The exceptions are a unit
    /// that was seen dead, and one whose owner is the player or shares vision with the player.
    Result<> set_grace_period(int steps);

    int grace_period() const;

    /// Deletes an entity, which makes its id stale.
    Result<> remove(EntityId id);

    /// A copy of the entity's current definition.
    Result<EntityDef> entity(EntityId id) const;

    /// The cells that an entity with this definition would occupy, clipped to the grid.
    CellRect cells_under(const EntityDef& def) const;

    /// The ids of all entities, oldest first.
    std::vector<EntityId> entity_ids() const;

    // ---- Fields and effects. docs/guides/gameplay.md is the guide.

    /// Declares a field of every entity, present and future. Views have the declaration immediately. Declare fields
    /// before the match starts, because a later declaration makes an encoder send every entity again. Fails if the
    /// definition is invalid, or a limit would be exceeded.
    Result<FieldId> add_field(const FieldDef& def);

    std::span<const FieldDef> fields() const;  ///< Indexed by FieldId. The span is valid until the next add_field().

    /// Sets one field of an entity. Fails if the field is not declared, or the value is of another type or out of
    /// range. A reference must be a null id or an entity that exists.
    Result<> set_field(EntityId id, FieldId field, const FieldValue& value);

    Result<> check_field(FieldId field, const FieldValue& value) const;  ///< Fails as set_field() would for this value.

    /// The true value of a field. A reference may have become stale since it was set. Bytes are valid until the world
    /// next changes.
    Result<FieldValue> field(EntityId id, FieldId field) const;

    /// Adds an effect to the views of the next step. Fails if max_effects have been emitted since the last step.
    Result<> emit(const EffectDef& def);

    // ---- The ground and the time of day.

    /// Sets a cell's ground level, from 0 to max_level. Fails under the height rule.
    Result<> set_level(Cell cell, int level);

    /// Sets or clears a blocker that belongs to the ground, and is as tall as possible. Views do not report these
    /// blockers, so use a scenery entity or a ground fact for anything that players should see change.
    Result<> set_blocker(Cell cell, bool is_blocked);

    const BitPlane& ground_blockers() const;  ///< The cells that have such a blocker.

    /// Stops light between two opaque cells that touch only at a corner: see SightGrid::set_diagonals_sealed(). Off by
    /// default. Under the height rule it affects only how smoke stops Senses::ignores_obstacles.
    void set_diagonals_sealed(bool are_sealed);

    /// Sets the shape of every entity's sight. Detection, radar and modifiers keep the exact disc, which is the
    /// default. This belongs to the level rule, and has no effect under the height rule.
    void set_disc_shape(DiscShape shape);

    /// Replaces WorldDef::heights. Under the height rule, each must be from HeightRule::min_z to max_z.
    Result<> set_heights(Grid<Fixed> heights);

    /// Deforms part of the ground, at a cost that depends on the size of the patch. Its cell (0, 0) goes at `corner`,
    /// and all of it must be on the grid. Eyes and blockers move with the ground, but no entity's position changes.
    ///
    /// Views do not report heights. If clients draw the ground, tell them of the change with set_ground_fact().
    Result<> set_heights(Cell corner, const Grid<Fixed>& patch);

    /// The z of the ground in each cell. Under the level rule, it may be empty for flat ground at 0.
    const Grid<Fixed>& heights() const;

    /// The world's height rule with its defaults filled in, or nullopt under the level rule.
    const std::optional<HeightRule>& height_rule() const;

    /// Moves a world from the level rule to the height rule, as for an old save. `heights` is as in WorldDef. Levels,
    /// eyes and tops are cleared, and a blocker whose top was below max_level becomes twice the target height tall.
    /// Players keep all that they have explored and remember. Fails if the world is already under the height rule.
    Result<> use_height_rule(Grid<Fixed> heights, const HeightRule& rule = {});

    /// Sets a number that describes some ground, such as the depth of a crater. A player learns the value by seeing any
    /// of its cells, and keeps it in View::ground_facts as it was last seen. The observer learns every value. A value
    /// that was never set or never seen is 0.
    ///
    /// The cells must be on the grid, or else `{}` for a fact that no player can see. Players get the key too, so
    /// derive it from the place. A count of the facts so far would tell them of those that they have not seen.
    ///
    /// A step in which a player learns a fact also copies that player's list of facts. Other steps do not.
    Result<> set_ground_fact(const GroundFactDef& def);

    std::vector<GroundFactDef> ground_facts() const;  ///< All that have ever been set, by ascending key.

    /// At night, entities use Senses::night_sight. A world starts in daytime.
    void set_night(bool is_night);
    bool is_night() const;

    // ---- Fog modifiers and switches.

    /// Adds a fog modifier, which takes effect at the next step. A modifier that is removed before that step does
    /// nothing.
    Result<ModifierId> add_modifier(const ModifierDef& def);

    /// Moves or changes a modifier. It keeps its id and its place in the order of modifiers, and its duration starts
    /// again.
    Result<> set_modifier(ModifierId id, const ModifierDef& def);
    Result<> remove_modifier(ModifierId id);  ///< Ends a modifier at the next step.
    bool has_modifier(ModifierId id) const;   ///< False once the modifier has expired or been removed.

    /// With the fog off, every explored cell is also visible, and buildings seen this way are remembered as usual.
    /// Invisible and concealed entities still need a detector. On by default. The views are updated immediately.
    void set_fog_enabled(bool is_enabled);

    bool is_fog_enabled() const;

    /// With the black mask off, every cell appears explored. Turning it on again shows the cells that really were
    /// explored. On by default. The views are updated immediately.
    void set_mask_enabled(bool is_enabled);

    bool is_mask_enabled() const;

    // ---- Volumes.

    /// The world's volumes. Each step() calls Markup::trim(), which may invalidate area ids and Area objects.
    const Markup& markup() const;
    Result<AreaId> area_of(EntityId id) const;  ///< The area at the entity's position.

    /// Adds a volume, and sets its origin to `runtime`. Views never contain volumes, so spawn an entity too if players
    /// should see a cloud.
    ///
    /// Two attributes affect sight. Their values must pass parse_switch(). Where volumes disagree, Area::attribute()
    /// decides, so a `false` of higher priority makes a clearing.
    ///
    /// **Smoke** is a volume with `blocks_sight`. It puts a blocker in each cell whose centre it covers, unless it lies
    /// wholly below the ground. Under the level rule, that blocker has the highest level. Under the height rule it
    /// reaches the volume's ceiling, and a volume whose floor is above the cell's target height has no effect. As with
    /// any blocker, the near edge of smoke is visible. Flyers see over smoke, unless they look from a lower altitude.
    /// Any smoke, however low, stops Senses::ignores_obstacles.
    ///
    /// **Undergrowth** is a volume with `conceals`. Its cells stay visible, but an entity whose position is inside it
    /// is concealed, unless that entity is a flyer. A concealed entity that is in sight is seen only by a player who
    /// has or shares one of these:
    ///
    /// - A source of sight that is itself in undergrowth, inside one of the volumes that conceal the entity.
    /// - A detector that reaches the entity's footprint and finds its cloak.
    /// - The vision of the entity's owner.
    ///
    /// A concealed entity still gives a radar blip.
    Result<VolumeId> add_volume(Volume volume);

    /// Replaces a volume, which keeps its id, its origin and its place in the order of addition.
    Result<> set_volume(VolumeId id, Volume volume);

    Result<> remove_volume(VolumeId id);  ///< Deletes a volume, which makes its id stale.

    /// Turns on volume_events() for an entity's position. A newly tracked entity enters the volumes that it is already
    /// in. It leaves all its volumes when it is removed or no longer tracked.
    Result<> track(EntityId id, bool is_tracked = true);

    /// The volumes that tracked entities entered and left in the last step. Events compare the state at the end of that
    /// step with the end of the step before. So they include volumes that were added, moved or removed, but not a
    /// volume that was crossed between two steps. The next step() replaces the contents.
    const VolumeEvents& volume_events() const;

    // ---- Minimap marks.

    Result<IconId> add_icon(const IconDef& def);       ///< Adds an icon. A world holds up to max_marks icons.
    Result<> set_icon(IconId id, const IconDef& def);  ///< Replaces an icon's definition.
    Result<> remove_icon(IconId id);                   ///< Removes it from every view.

    /// A copy of an icon's definition. The world removes an icon with `goes_with_entity` by itself once the entity has
    /// been removed and no player can remember it. This call then fails.
    Result<IconDef> icon(IconId id) const;

    Result<RouteId> add_route(const RouteDef& def);  ///< Adds a route. A world holds up to max_marks routes.
    Result<> set_route(RouteId id, std::span<const Position> points);  ///< Replaces all points; may be empty.
    Result<> append_to_route(RouteId id, Position point);              ///< Fails past max_route_points.
    Result<> remove_route(RouteId id);                                 ///< Removes it from every view.

    Result<CampId> add_camp(const CampDef& def);  ///< Adds a camp. A world holds up to max_marks camps.
    Result<> remove_camp(CampId id);              ///< Removes it from every view, regardless of sight.

    /// True once all of a camp's members have been dead or removed at a step, whatever players know.
    Result<bool> is_cleared(CampId id) const;

    // ---- What players know.

    /// The player's view. The world updates it in place, and the pointer is valid until the world is destroyed or
    /// assigned to. Like the other calls that ask what a player knows, it fails if the player is not connected.
    Result<const View*> view(PlayerId player) const;

    /// The sightings that entered and left the player's view. Read them after a step: they cover everything since the
    /// step before, and the next step() replaces them.
    Result<const ViewEvents*> events(PlayerId player) const;

    /// The entity that a sighting refers to. The id is stale if the player remembers an entity that has been removed.
    /// Fails if the view has no such sighting.
    Result<EntityId> entity_behind(PlayerId player, SightingId sighting) const;

    /// The id under which the player sees or remembers an entity, or SightingId::none. It takes constant time, unless
    /// the entity has been removed. It reads the view as it was last built, as sees() and enemies_near() do, so an AI
    /// that uses them knows no more than the player.
    Result<SightingId> sighting_of(PlayerId player, EntityId id) const;

    /// Whether an entity is in the player's sight, and not merely remembered. It takes constant time.
    Result<bool> sees(PlayerId player, EntityId id) const;

    /// The enemies that the player sees at most `radius` from `centre`, ignoring z. is_enemy() defines an enemy. Their
    /// order depends only on the view. An id is stale if its entity was removed since the step. The span is valid until
    /// the next call of this function, or the next step.
    Result<std::span<const EntityId>> enemies_near(PlayerId player, Position centre, Fixed radius) const;

    /// Whether one entity sees another with its own sight and detection, in the world's current state. Undergrowth
    /// counts, but fog modifiers, reveals and other entities' senses do not. No player need be connected.
    Result<bool> can_see(EntityId watcher, EntityId target) const;

    /// Explains why a player does or does not see an entity. It uses the world's current state, so it can disagree with
    /// a view until the next step.
    Result<Explanation> explain(PlayerId player, EntityId id) const;

    /// Replaces your hooks. Passing `{}` says that you have none. The hooks of a game's rules stay: their `customize`
    /// runs after yours, and a sighting has priority if either says so. To replace those instead, set
    /// Hooks::are_of_rules.
    void set_hooks(Hooks hooks);

    /// Sets the seed that shuffles the ids of identical entities that come into sight together, such as a hero and its
    /// illusion. Numbering them by age would tell a player which is real. Icons that look alike are shuffled too, and a
    /// player's own entities are not. The secret is saved and hashed, and lockstep peers must use the same value.
    ///
    /// With 0, the default, the seed is a hash of the position and health of every entity at every step so far.
    /// Lockstep peers agree on it, and a client would have to guess the whole hidden course of the match to compute it.
    /// Pass a random number if a client could, as in a scripted puzzle. With a secret, the order does not depend on
    /// where anything hidden is or has been.
    void set_secret(std::uint64_t secret);

    // ---- The whole world.

    const GridFrame& grid() const;        ///< The fog grid.
    const SightGrid& sight_grid() const;  ///< The ground and all current blockers, including secret ones.
    int player_count() const;             ///< See WorldDef::players.
    Fixed position_precision() const;     ///< See WorldDef::position_precision.
    std::uint64_t step_count() const;     ///< How many steps have been taken.
    StepStats stats() const;              ///< The work done by the last step.

    /// Serializes the world, which can be done between any two calls. The loaded world has the same ids and views, and
    /// plays on exactly as this one would. Hooks, threads, pings and the choice of kernel are not saved. `host_data` is
    /// optional extra data, which the same checksum covers and load() returns. Every later release can load the result.
    std::vector<std::byte> save(std::span<const std::byte> host_data = {}) const;

    /// Creates a world from the bytes of save(). Fails if they are truncated, corrupt or from a later release. All of
    /// the content is validated, so the bytes need not be trusted. The new world has no hooks and no threads. `kernel`
    /// defaults to default_kernel().
    ///
    /// If the world was saved with Hooks::customize, call set_hooks() before you step it, with the same hooks or with
    /// `{}`. Until then it builds no view, since that would send uncustomised states, and view() and connect() fail
    /// once a view has been held back. A save from release 0.1.0 does not record whether it had hooks.
    static Result<LoadedWorld> load(std::span<const std::byte> bytes, std::optional<Kernel> kernel = {});

    /// A hash for detecting desyncs, which is the same on every kernel and platform. It covers everything that save()
    /// stores except the observer, and costs as much as a save. Use it to compare worlds whose pasts you have not
    /// compared, such as after a player rejoins. Hashes may change between releases.
    std::uint64_t hash() const;

    /// A hash that is cheap enough to compare at every step, since it reads only what has changed since the last call.
    /// It covers the entities, their fields, the ground, volumes, modifiers, marks and the players' settings. Of the
    /// views, which follow from those, it covers only counts. It depends on the state alone, so a world, a copy of it
    /// and a loaded save of it agree. The first call reads everything.
    std::uint64_t quick_hash() const;

private:
    struct State;
    explicit World(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

/// The result of World::load().
struct LoadedWorld {
    World world;                       ///< The loaded world.
    std::vector<std::byte> host_data;  ///< The bytes that the host passed to World::save().
};

}  // namespace vantage
