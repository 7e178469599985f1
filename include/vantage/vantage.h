#ifndef VANTAGE_H
#define VANTAGE_H

// Vantage for C99, and for any language that can call it. docs/c.md is the guide.
//
// - A call that can fail returns a status, and vantage_last_error() says why.
// - Each handle that a call gives is yours to vantage_destroy(). One that follows another, as a view follows its world,
//   keeps what it needs alive. Use a handle and its followers from one thread at a time; others may run in parallel.
// - A struct that says it *grows* always travels with its sizeof, so later versions can add fields at its end. Start
//   from zeros: they are the defaults, and what is `unused` must stay so.
// - An array or a text that a call gives lasts until the same call is next made on that handle, or that is destroyed.
// - Lengths are in world units, which are rounded down to 1/256. Cells go row by row from y = 0. Text is UTF-8.

// NOLINTBEGIN(modernize-*, readability-identifier-naming)
#include <stddef.h>
#include <stdint.h>

#ifndef VANTAGE_API
#define VANTAGE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// ---- Basics.

typedef enum vantage_status {
    VANTAGE_OK,
    VANTAGE_REFUSED,       ///< A value, a file, a packet or an id is not acceptable.
    VANTAGE_BAD_ARGUMENT,  ///< A null pointer, a wrong sizeof, or a number that is none of the constants.
    VANTAGE_BAD_HANDLE,    ///< It is zero, destroyed, or of another type.
    VANTAGE_NOT_BUILT,     ///< This build leaves out what it would take.
    VANTAGE_OUT_OF_MEMORY,
    VANTAGE_INTERNAL_ERROR
} vantage_status;

// clang-format off
typedef struct vantage_fog { uint64_t id; } vantage_fog;
typedef struct vantage_map { uint64_t id; } vantage_map;
typedef struct vantage_world { uint64_t id; } vantage_world;
typedef struct vantage_view { uint64_t id; } vantage_view;
typedef struct vantage_markup { uint64_t id; } vantage_markup;
typedef struct vantage_encoder { uint64_t id; } vantage_encoder;
typedef struct vantage_decoder { uint64_t id; } vantage_decoder;
typedef struct vantage_minimap { uint64_t id; } vantage_minimap;

typedef struct vantage_point { double x, y, z; } vantage_point;
typedef struct vantage_rect { double min_x, min_y, max_x, max_y; } vantage_rect;
typedef struct vantage_color { uint8_t r, g, b, a; } vantage_color;
typedef struct vantage_bytes { const uint8_t* data; size_t size; } vantage_bytes;
typedef struct vantage_cells { const uint8_t* values; int32_t width, height; } vantage_cells;
typedef struct vantage_image { const vantage_color* pixels; int32_t width, height; } vantage_image;  ///< From the top.
typedef struct vantage_attribute { const char* name; const char* value; } vantage_attribute;
// clang-format on

/// Where square cells lie in the world.
typedef struct vantage_grid {
    int32_t width, height;
    double cell_size;
    double origin_x, origin_y;  ///< The outer corner of cell (0, 0).
} vantage_grid;

enum { VANTAGE_NOBODY = -1, VANTAGE_MAX_PLAYERS = 64, VANTAGE_OBSERVER = 64 };
enum { VANTAGE_UNEXPLORED = 0, VANTAGE_EXPLORED = 128, VANTAGE_VISIBLE = 255 };
enum { VANTAGE_OWN, VANTAGE_ALLIED, VANTAGE_NEUTRAL, VANTAGE_HOSTILE };
enum { VANTAGE_UNIT, VANTAGE_BUILDING, VANTAGE_SCENERY };
enum { VANTAGE_DISC, VANTAGE_SQUARE, VANTAGE_DIAMOND, VANTAGE_TRIANGLE, VANTAGE_CROSS };

/// Whose contacts, colours and pings a minimap has. To a world, Warcraft III also gives its clock, types and markers.
enum { VANTAGE_GAME_PLAIN, VANTAGE_GAME_GENERALS, VANTAGE_GAME_WARCRAFT3 };

/// Such as "0.1.0".
VANTAGE_API const char* vantage_version(void);

/// Why this thread's latest failed call failed. Never null.
VANTAGE_API const char* vantage_last_error(void);

/// Takes the id of any handle. Ids are never used again.
VANTAGE_API vantage_status vantage_destroy(uint64_t id);

/// One part of a call's work.
typedef void (*vantage_task)(void* task_data, int32_t index);

/// Your threads, lent to a call that has much to do. docs/threads.md is the guide. Grows.
typedef struct vantage_threads {
    /// Runs `task(task_data, i)` once for each i below `tasks`, on any threads, and returns when all have.
    void (*parallel_for)(void* context, int32_t tasks, vantage_task task, void* task_data);
    void* context;
    int32_t count;  ///< How many tasks can run at once, on the calling thread too. Unless given, 1.
    int32_t unused;
} vantage_threads;

// ---- The bare fog, for a host that has entities of its own. All is in cells.

/// Grows.
typedef struct vantage_fog_def {
    int32_t width, height;
    int32_t viewers;  ///< Unless given, 1.
    int32_t unused;
    vantage_cells levels;    ///< From 0 to 15. Unless given, 0.
    vantage_cells blockers;  ///< Where not 0.
} vantage_fog_def;

/// Something that sees. Grows.
typedef struct vantage_revealer {
    int32_t x, y, radius, viewer;
    uint8_t is_air;        ///< Sees over everything.
    uint8_t has_eye, eye;  ///< The level that it looks from, if not its cell's.
    uint8_t unused[5];
} vantage_revealer;

enum { VANTAGE_SET_LEVEL, VANTAGE_ADD_BLOCKER, VANTAGE_REMOVE_BLOCKER };

/// A change to one cell. Grows.
typedef struct vantage_edit {
    int32_t x, y;
    uint8_t kind;
    uint8_t level;         ///< For VANTAGE_SET_LEVEL.
    uint8_t has_top, top;  ///< Eyes above this level see over a fog's blocker. Those of a world's ground have none.
    uint8_t unused[4];
} vantage_edit;

VANTAGE_API vantage_status vantage_fog_create(const vantage_fog_def* def, size_t def_size, vantage_fog* fog);

/// Like every call that changes things one by one, it stops at the first that is refused, and the message has its
/// index.
VANTAGE_API vantage_status vantage_fog_edit(vantage_fog fog, const vantage_edit* edits, size_t edit_size, size_t count);
VANTAGE_API vantage_status vantage_fog_update(vantage_fog fog, const vantage_revealer* revealers, size_t revealer_size,
                                              size_t count);

/// Their context must last while the fog does, or until it is given others.
VANTAGE_API vantage_status vantage_fog_set_threads(vantage_fog fog, const vantage_threads* threads,
                                                   size_t threads_size);

/// VANTAGE_UNEXPLORED, _EXPLORED or _VISIBLE for each cell. Those of other viewers last.
VANTAGE_API vantage_status vantage_fog_cells(vantage_fog fog, int32_t viewer, vantage_cells* cells);
VANTAGE_API vantage_status vantage_fog_save(vantage_fog fog, vantage_bytes* bytes);
VANTAGE_API vantage_status vantage_fog_load(vantage_bytes bytes, vantage_fog* fog);

// ---- Maps.

/// Grows.
typedef struct vantage_map_def {
    const char* path;         ///< Of any format. Unless given, it is the built-in map that `seed` chooses.
    const char* encoding;     ///< Unless given, the format's own.
    const char* const* data;  ///< The game's folders or archives. The first wins.
    size_t data_count;
    const char* const* markup;  ///< Files whose volumes are added.
    size_t markup_count;
    uint64_t seed;
} vantage_map_def;

/// Grows.
typedef struct vantage_map_info {
    const char* name;
    const char* format;  ///< Empty for the built-in map.
    vantage_rect playable;
    int32_t y_points_up;  ///< On a picture.
    int32_t unused;
} vantage_map_info;

/// Something that the author placed, as the file has it. Grows.
typedef struct vantage_spawn {
    vantage_point position;  ///< z is the height above the ground.
    const char* type;
    const char* name;
    float angle;    ///< Radians, counter-clockwise from +x.
    int32_t owner;  ///< As stored, or VANTAGE_NOBODY.
} vantage_spawn;

VANTAGE_API vantage_status vantage_map_open(const vantage_map_def* def, size_t def_size, vantage_map* map);
VANTAGE_API vantage_status vantage_map_get_info(vantage_map map, vantage_map_info* info, size_t info_size);

/// What opening the map, or else the latest start of it, passed over or assumed.
VANTAGE_API vantage_status vantage_map_warnings(vantage_map map, const char* const** warnings, size_t* count);

/// The ground's height at the corner of least x and y of each cell of `grid`.
VANTAGE_API vantage_status vantage_map_heights(vantage_map map, vantage_grid* grid, const float** heights);
VANTAGE_API vantage_status vantage_map_spawns(vantage_map map, const vantage_spawn** spawns, size_t spawn_size,
                                              size_t* count);

// ---- Worlds. docs/vision.md has the rules. A change reaches the views at the next step.

/// Grows.
typedef struct vantage_world_def {
    vantage_grid grid;
    vantage_cells levels;       ///< From 0 to 15. Unless given, 0.
    vantage_cells blockers;     ///< Where not 0.
    double position_precision;  ///< Views round positions down to this power of two. Unless given, 1/256.
    int32_t players;            ///< Unless given, 64.
    uint8_t game;
    uint8_t flyers_seen_in_range;
    uint8_t unused[2];
} vantage_world_def;

/// Grows.
typedef struct vantage_start_def {
    double cell_size;           ///< Of the fog, where the game offers a choice.
    double position_precision;  ///< As in a vantage_world_def.
    int32_t extra_players;      ///< Numbered after the map's.
    int32_t steps_per_second;   ///< Unless given, 10.
    int32_t terrain_hides;      ///< Ridges hide what is behind them, even if the map's game has no such rule.
    int32_t unused;
} vantage_start_def;

/// Grows.
typedef struct vantage_world_info {
    vantage_grid grid;
    uint64_t step_count;
    double scout_sight, scout_speed;  ///< Of the unit that explores in a map's game. Speed is in units a second.
    int32_t players;
    int32_t is_night;
} vantage_world_info;

/// Grows.
typedef struct vantage_start {
    vantage_point position;
    int32_t player;
    int32_t unused;
} vantage_start;

enum {
    VANTAGE_LEVELS,    ///< Of the fog cells, from 0 to 15.
    VANTAGE_BLOCKERS,  ///< 1 in each fog cell where something blocks sight.
    VANTAGE_WALKABLE   ///< 1 in each cell of a map's walking grid that is open.
};

enum { VANTAGE_NIGHT, VANTAGE_FOG_ENABLED, VANTAGE_MASK_ENABLED };

VANTAGE_API vantage_status vantage_world_create(const vantage_world_def* def, size_t def_size, vantage_world* world);

/// Starts a map by the rules of its game, with all that it places. Nobody is connected.
VANTAGE_API vantage_status vantage_world_start(vantage_map map, const vantage_start_def* def, size_t def_size,
                                               vantage_world* world);

/// Moves `count` entities, which may be none, and then advances time and brings every view up to date. If a move
/// is refused, those before it stand, and there is no step.
VANTAGE_API vantage_status vantage_world_step(vantage_world world, const uint64_t* ids, const vantage_point* positions,
                                              size_t count);

/// Their context must last while the world does, or until it is given others.
VANTAGE_API vantage_status vantage_world_set_threads(vantage_world world, const vantage_threads* threads,
                                                     size_t threads_size);

VANTAGE_API vantage_status vantage_world_get_info(vantage_world world, vantage_world_info* info, size_t info_size);
VANTAGE_API vantage_status vantage_world_starts(vantage_world world, const vantage_start** starts, size_t start_size,
                                                size_t* count);

/// The other layers last.
VANTAGE_API vantage_status vantage_world_layer(vantage_world world, int32_t layer, vantage_grid* grid,
                                               vantage_cells* cells);

/// Gives each point the z of the ground there. Volumes have heights, so keep entities on the ground.
VANTAGE_API vantage_status vantage_world_put_on_ground(vantage_world world, vantage_point* points, size_t count);
VANTAGE_API vantage_status vantage_world_edit(vantage_world world, const vantage_edit* edits, size_t edit_size,
                                              size_t count);
VANTAGE_API vantage_status vantage_world_set_switch(vantage_world world, int32_t which, int32_t is_on);

/// Only connected players have views, and cost any work. It has nothing to do with sockets.
VANTAGE_API vantage_status vantage_world_connect(vantage_world world, int32_t player, int32_t is_connected);
VANTAGE_API vantage_status vantage_world_set_relation(vantage_world world, int32_t from, int32_t to, int32_t relation);

/// Lets `to` see what the entities of `from` see.
VANTAGE_API vantage_status vantage_world_share_vision(vantage_world world, int32_t from, int32_t to, int32_t is_shared);

/// The game's own value, which is the minimap's filter unless the player prefers another.
VANTAGE_API vantage_status vantage_world_set_player_value(vantage_world world, int32_t player, uint32_t value);
VANTAGE_API vantage_status vantage_world_reset_exploration(vantage_world world, int32_t player);

/// Look-alikes that come into sight together are numbered by lot, drawn from the state of the whole world and this
/// number. Give a random one if a client could guess that state. It is saved, and lockstep peers need the same.
VANTAGE_API vantage_status vantage_world_set_secret(vantage_world world, uint64_t secret);

/// Each new world has its own series of entity ids, so that one from another world is an
/// error. Worlds that are given the same series number alike, which lockstep peers need if they send each other ids.
/// Call it before you take any id from the world. A save keeps the series, and the hash does not cover it.
VANTAGE_API vantage_status vantage_world_set_id_series(vantage_world world, uint64_t series);

/// For finding a desync. It is the same on every platform.
VANTAGE_API vantage_status vantage_world_hash(vantage_world world, uint64_t* hash);
VANTAGE_API vantage_status vantage_world_save(vantage_world world, vantage_bytes* bytes);

/// Refuses the save of a world that had a map's or a game's rules: make such a world again, and restore it.
VANTAGE_API vantage_status vantage_world_load(vantage_bytes bytes, vantage_world* world);

/// Puts the save of a world that was made alike in place of this one's state. Its views and markup follow.
VANTAGE_API vantage_status vantage_world_restore(vantage_world world, vantage_bytes bytes);

// ---- Entities. An id is never 0. It is valid in its own world, and in any that is loaded or restored from its saves.

/// Grows. A player who sees it learns the fields as far as `payload`.
typedef struct vantage_entity {
    vantage_point position;
    int32_t owner;  ///< A player, or VANTAGE_NOBODY.
    uint32_t type;
    int32_t health;
    uint16_t flags;  ///< The top three bits are the variant, which chooses a game's contact.
    uint8_t kind;
    uint8_t is_dead;
    uint8_t payload[8];

    double sight, night_sight, detection, radar;  ///< Radii.
    double width, depth;                          ///< Of the footprint.
    uint8_t has_night_sight;                      ///< Otherwise it is as by day.
    uint8_t has_eye, eye;  ///< The level that it looks from. Where terrain hides, the game sets it.
    uint8_t ignores_obstacles, is_air, is_invisible, blocks_sight;
    uint8_t has_top, top;         ///< Eyes above this level see over it.
    uint8_t is_known_from_start;  ///< Not for units.
    uint8_t unused[6];
} vantage_entity;

/// Spawns all of them or none, and fills in `count` ids.
VANTAGE_API vantage_status vantage_world_spawn(vantage_world world, const vantage_entity* entities, size_t entity_size,
                                               size_t count, uint64_t* ids);
VANTAGE_API vantage_status vantage_world_move(vantage_world world, const uint64_t* ids, const vantage_point* positions,
                                              size_t count);

/// Fills in `count` entities as they are now.
VANTAGE_API vantage_status vantage_world_get_entities(vantage_world world, const uint64_t* ids,
                                                      vantage_entity* entities, size_t entity_size, size_t count);

/// Anything may change but the kind, and whether it is known from the start.
VANTAGE_API vantage_status vantage_world_set_entities(vantage_world world, const uint64_t* ids,
                                                      const vantage_entity* entities, size_t entity_size, size_t count);

/// Their sight lingers through so many steps. With 0, a game that has a rule for dying follows it.
VANTAGE_API vantage_status vantage_world_kill(vantage_world world, const uint64_t* ids, size_t count,
                                              int32_t lingering_steps);
VANTAGE_API vantage_status vantage_world_remove(vantage_world world, const uint64_t* ids, size_t count);

/// Oldest first.
VANTAGE_API vantage_status vantage_world_entity_ids(vantage_world world, const uint64_t** ids, size_t* count);

/// Fills in the entity behind each of a player's sightings.
VANTAGE_API vantage_status vantage_world_entities_behind(vantage_world world, int32_t player, const uint32_t* sightings,
                                                         size_t count, uint64_t* ids);

/// The reason is a word of docs/scripts.md, such as "behind_blocker".
VANTAGE_API vantage_status vantage_world_explain(vantage_world world, int32_t player, uint64_t id, int32_t* is_seen,
                                                 const char** reason);

/// What the tables of Warcraft III make of a type such as "hfoo". Give it a position and an owner, and spawn it.
VANTAGE_API vantage_status vantage_world_entity_of_type(vantage_world world, const char* type, vantage_entity* entity,
                                                        size_t entity_size);

// ---- Modifiers and marks. A set of players has bit p for player p.

enum { VANTAGE_BLIP, VANTAGE_PING, VANTAGE_ICON, VANTAGE_ROUTE, VANTAGE_CAMP, VANTAGE_MODIFIER };

/// What a modifier makes of its cells: visible, explored or unexplored.
enum { VANTAGE_REVEAL, VANTAGE_FOG_OVER, VANTAGE_BLACK_OUT };

/// Forces the fog in a circle or, if the radius is 0, in a box. Grows.
typedef struct vantage_modifier_def {
    vantage_point centre;
    double radius;
    vantage_rect box;
    int32_t player;
    int32_t steps;   ///< Unless given, until it is removed.
    uint8_t effect;  ///< Unless given, VANTAGE_REVEAL.
    uint8_t is_shared, overrides_sight;
    uint8_t unused[5];
} vantage_modifier_def;

/// Grows.
typedef struct vantage_icon_def {
    vantage_point position;
    uint64_t entity;      ///< If given, the icon is wherever each player sees or remembers that entity.
    uint64_t recipients;  ///< Unless given, every player and the observer.
    uint32_t picture;
    vantage_color tint;  ///< Unless given, white.
    uint8_t min_fog;     ///< It shows only where a player's fog is this, or clearer.
    uint8_t outlasts_entity;
    uint8_t unused[6];
} vantage_icon_def;

VANTAGE_API vantage_status vantage_world_add_modifier(vantage_world world, const vantage_modifier_def* def,
                                                      size_t def_size, uint32_t* id);
VANTAGE_API vantage_status vantage_world_add_icon(vantage_world world, const vantage_icon_def* def, size_t def_size,
                                                  uint32_t* id);
VANTAGE_API vantage_status vantage_world_add_route(vantage_world world, int32_t owner, uint32_t kind,
                                                   uint64_t shared_with, const vantage_point* points, size_t count,
                                                   uint32_t* id);
VANTAGE_API vantage_status vantage_world_add_camp(vantage_world world, const uint64_t* members, size_t count,
                                                  uint32_t strength, uint32_t* id);

/// `kind` is VANTAGE_MODIFIER, _ICON, _ROUTE or _CAMP. Each has ids of its own.
VANTAGE_API vantage_status vantage_world_withdraw(vantage_world world, int32_t kind, uint32_t id);

/// It stays in the recipient's view through so many steps.
VANTAGE_API vantage_status vantage_world_ping(vantage_world world, int32_t recipient, int32_t sender,
                                              const vantage_point* position, uint32_t kind, int32_t steps);

// ---- Views: all that one player knows.

/// Grows.
typedef struct vantage_view_info {
    vantage_grid grid;
    int32_t player;
    uint32_t player_value;
    uint8_t relations[64];  ///< How this player regards each one.
} vantage_view_info;

/// Grows.
typedef struct vantage_sighting {
    vantage_point position;
    int32_t owner;
    uint32_t type;
    int32_t health;
    uint16_t flags;
    uint8_t kind;
    uint8_t is_dead;
    uint8_t payload[8];

    uint32_t id;            ///< Counts up from 1 for each player. It is not the entity's.
    uint8_t is_remembered;  ///< Out of sight now, and as it was last seen.
    uint8_t is_priority;
    uint8_t unused[2];
} vantage_sighting;

/// A radar blip, a ping, an icon, a camp, or one point of a route. A route's points follow one another. Grows.
typedef struct vantage_mark {
    vantage_point position;
    int32_t kind;
    uint32_t id;     ///< Each kind counts up from 1 for each player. Blips have none.
    int32_t owner;   ///< Of a route; the sender of a ping.
    uint32_t value;  ///< The kind of a ping or a route, an icon's picture, or a camp's strength.
    vantage_color tint;
    uint32_t unused;
} vantage_mark;

/// All that is to be in a view. For the wire, list buildings and scenery, and then units, and marks, by rising id.
/// Grows.
typedef struct vantage_view_content {
    vantage_fog fog;           ///< With `viewer`, it gives the fog. Unless it is given, `fog_cells` do.
    vantage_cells fog_cells;   ///< VANTAGE_UNEXPLORED, _EXPLORED or _VISIBLE.
    const uint8_t* relations;  ///< 64 of them. Unless given, everyone else is hostile.
    const vantage_sighting* sightings;
    size_t sighting_size, sighting_count;
    const vantage_mark* marks;
    size_t mark_size, mark_count;
    int32_t viewer;
    uint32_t player_value;
} vantage_view_content;

// These two follow their source from then on, so ask once. The player must be connected whenever the view is read.
VANTAGE_API vantage_status vantage_view_of_world(vantage_world world, int32_t player, vantage_view* view);
VANTAGE_API vantage_status vantage_view_of_decoder(vantage_decoder decoder, vantage_view* view);

/// A view to fill in yourself, for the wire or a minimap with no world.
VANTAGE_API vantage_status vantage_view_create(int32_t player, const vantage_grid* grid, vantage_view* view);
VANTAGE_API vantage_status vantage_view_fill(vantage_view view, const vantage_view_content* content,
                                             size_t content_size);

VANTAGE_API vantage_status vantage_view_get_info(vantage_view view, vantage_view_info* info, size_t info_size);

/// The cells are ready for a texture. Since the last call, only `row_count` rows from `first_row` have changed.
VANTAGE_API vantage_status vantage_view_fog(vantage_view view, vantage_cells* cells, int32_t* first_row,
                                            int32_t* row_count);
VANTAGE_API vantage_status vantage_view_sightings(vantage_view view, const vantage_sighting** sightings,
                                                  size_t sighting_size, size_t* count);
VANTAGE_API vantage_status vantage_view_marks(vantage_view view, const vantage_mark** marks, size_t mark_size,
                                              size_t* count);

// ---- The wire: a view to packets and back. They may be lost, repeated and reordered. docs/wire.md is the guide.

/// Grows.
typedef struct vantage_encoder_def {
    uint32_t max_updates;      ///< Entities in one message. Unless given, 1024.
    uint32_t max_packet_size;  ///< Unless given, 1200.
    uint32_t is_reliable;      ///< The transport loses nothing, so no acknowledgements are needed.
    uint32_t unused;
} vantage_encoder_def;

VANTAGE_API vantage_status vantage_encoder_create(const vantage_encoder_def* def, size_t def_size,
                                                  vantage_encoder* encoder);

/// The packets to send now. Call it once a step. It only reads the view, so while nothing changes a world, each of its
/// encoders can have a thread.
VANTAGE_API vantage_status vantage_encoder_encode(vantage_encoder encoder, vantage_view view,
                                                  const vantage_bytes** packets, size_t* count);
VANTAGE_API vantage_status vantage_encoder_acknowledge(vantage_encoder encoder, vantage_bytes acknowledgement);

/// When a message is full, entities near this point go first.
VANTAGE_API vantage_status vantage_encoder_set_focus(vantage_encoder encoder, const vantage_point* focus);

/// Sends the next view in full, for a client that has a new decoder.
VANTAGE_API vantage_status vantage_encoder_restart(vantage_encoder encoder);

VANTAGE_API vantage_status vantage_decoder_create(vantage_decoder* decoder);

/// `is_updated` says whether the packets completed a message. One that is refused leaves the view as it was.
VANTAGE_API vantage_status vantage_decoder_receive(vantage_decoder decoder, const vantage_bytes* packets, size_t count,
                                                   int32_t* is_updated);

/// Send it to the server after each batch of packets.
VANTAGE_API vantage_status vantage_decoder_acknowledgement(vantage_decoder decoder, vantage_bytes* acknowledgement);

// ---- The minimap. docs/minimap.md is the guide. Places on it are in pixels from its top left corner.

/// Grows.
typedef struct vantage_minimap_def {
    vantage_rect area;
    vantage_image backdrop;              ///< Stretched over the whole picture. It may be left out.
    const vantage_color* player_colors;  ///< Unless given, the game's.
    size_t player_color_count;
    int32_t size;  ///< Pixels a side.
    uint8_t game;
    uint8_t y_points_down;
    uint8_t unused[2];
} vantage_minimap_def;

/// When and for whom a minimap is drawn. Grows.
typedef struct vantage_frame {
    double seconds;           ///< By any clock that does not run backwards.
    vantage_point camera[4];  ///< The corners of the ground that the screen shows, in order round the edge.
    uint32_t filter;
    uint8_t has_filter;  ///< Otherwise it is the view's player_value.
    uint8_t has_camera, hides_camps, is_color_blind;
} vantage_frame;

enum { VANTAGE_DRAW_IMAGE, VANTAGE_DRAW_FOG, VANTAGE_DRAW_SHAPE, VANTAGE_DRAW_LINE, VANTAGE_DRAW_PICTURE };

/// Grows.
typedef struct vantage_command {
    int32_t kind;
    int32_t shape;
    float x, y;             ///< A shape's centre, a line's start, or the corner of a texture's first texel.
    float to_x, to_y;       ///< A line's end, or the opposite corner.
    float width;            ///< Of a shape or a line.
    float outline_width;    ///< It lies outside the shape.
    vantage_color color;    ///< A fill, a tint, or what covers the unexplored.
    vantage_color outline;  ///< Or what covers the explored.
    vantage_image image;    ///< A picture's alpha is premultiplied. The address and the pixels last with the minimap.
    vantage_cells fog;
} vantage_command;

/// Grows.
typedef struct vantage_draw_list {
    const vantage_command* commands;  ///< Later ones cover earlier.
    size_t count;
    vantage_rect clip;
    vantage_color background;
    int32_t size;
} vantage_draw_list;

/// What a game's rules make of a sighting, before any colour-blind palette. Grows.
typedef struct vantage_contact {
    vantage_image picture;      ///< If it has one, in place of the shape.
    float size, outline_width;  ///< As parts of the minimap's side.
    vantage_color fill, outline;
    vantage_color model_color;  ///< For the entity in the world: its team's, or under filter 2 that of its relation.
    uint8_t is_shown, shape, layer;
    uint8_t unused;
} vantage_contact;

enum { VANTAGE_PRESS_LEFT, VANTAGE_PRESS_RIGHT, VANTAGE_DRAG, VANTAGE_RELEASE, VANTAGE_RECALL };
enum { VANTAGE_NO_INTENT, VANTAGE_MOVE_CAMERA, VANTAGE_ORDER, VANTAGE_QUEUE_ORDER, VANTAGE_SIGNAL };

/// Grows.
typedef struct vantage_input {
    float x, y;
    uint8_t kind;  ///< VANTAGE_RECALL moves the camera to the newest alert, and then to each one before.
    uint8_t shift, alt;
    uint8_t unused[5];
} vantage_input;

VANTAGE_API vantage_status vantage_minimap_create(const vantage_minimap_def* def, size_t def_size,
                                                  vantage_minimap* minimap);

/// In the style of the world's game, over its map or its levels. It keeps nothing of the world's entities.
VANTAGE_API vantage_status vantage_minimap_for_world(vantage_world world, int32_t size, vantage_minimap* minimap);

/// The commands are `command_size` apart.
VANTAGE_API vantage_status vantage_minimap_compose(vantage_minimap minimap, vantage_view view,
                                                   const vantage_frame* frame, size_t frame_size,
                                                   vantage_draw_list* list, size_t list_size, size_t command_size);

/// Composes, and draws without a GPU.
VANTAGE_API vantage_status vantage_minimap_draw(vantage_minimap minimap, vantage_view view, const vantage_frame* frame,
                                                size_t frame_size, vantage_image* image);

/// What vantage_minimap_draw() last drew, as a PNG file.
VANTAGE_API vantage_status vantage_minimap_png(vantage_minimap minimap, vantage_bytes* bytes);

/// One for each of the view's sightings.
VANTAGE_API vantage_status vantage_minimap_contacts(vantage_minimap minimap, vantage_view view,
                                                    const vantage_frame* frame, size_t frame_size,
                                                    const vantage_contact** contacts, size_t contact_size,
                                                    size_t* count);

/// What the player asks of the host, and at which point of the world.
VANTAGE_API vantage_status vantage_minimap_input(vantage_minimap minimap, const vantage_input* input, size_t input_size,
                                                 int32_t* intent, vantage_point* point);

// ---- Markup: what is true at a point. docs/markup.md is the guide.

enum {
    VANTAGE_BOX,      ///< Two points: the least and the greatest.
    VANTAGE_CIRCLE,   ///< One point, and a radius.
    VANTAGE_CAPSULE,  ///< Two points, and a radius.
    VANTAGE_POLYGON   ///< Its corners.
};

/// Grows.
typedef struct vantage_volume_def {
    const char* name;
    const char* category;
    const vantage_attribute* attributes;
    size_t attribute_count;
    const vantage_point* points;  ///< Their z does not count.
    size_t point_count;
    double radius, bottom, top;
    int32_t shape;
    uint8_t has_bottom, has_top;
    uint8_t unused[2];
} vantage_volume_def;

/// Grows.
typedef struct vantage_volume {
    uint64_t id;
    const char* name;
    const char* category;
    const vantage_attribute* attributes;
    size_t attribute_count;
    vantage_point min, max;  ///< Around it. Both are 0 if it holds no point.
    double area;             ///< As seen from above.
} vantage_volume;

/// Grows.
typedef struct vantage_area {
    const vantage_attribute* attributes;  ///< With every disagreement settled.
    size_t attribute_count;
    const uint64_t* volumes;  ///< The winner first.
    size_t volume_count;
    uint8_t water, slime, lava;
    uint8_t unused[5];
} vantage_area;

VANTAGE_API vantage_status vantage_markup_create(vantage_markup* markup);

/// A copy of the map's volumes.
VANTAGE_API vantage_status vantage_markup_from_map(vantage_map map, vantage_markup* markup);

/// The regions, chokepoints, high ground and hiding places of a map's world as it stands now.
VANTAGE_API vantage_status vantage_markup_from_analysis(vantage_world world, vantage_markup* markup);

/// It follows the world, where the attributes `blocks_sight` and `conceals` act on sight.
VANTAGE_API vantage_status vantage_markup_of_world(vantage_world world, vantage_markup* markup);

VANTAGE_API vantage_status vantage_markup_add(vantage_markup markup, const vantage_volume_def* def, size_t def_size,
                                              uint64_t* id);
VANTAGE_API vantage_status vantage_markup_remove(vantage_markup markup, uint64_t id);

/// Oldest first.
VANTAGE_API vantage_status vantage_markup_volumes(vantage_markup markup, const vantage_volume** volumes,
                                                  size_t volume_size, size_t* count);

/// Fills in an id for the set of volumes at each point, or 0 for none. Ask about an id before the next such call or
/// step.
VANTAGE_API vantage_status vantage_markup_areas_at(vantage_markup markup, const vantage_point* points, size_t count,
                                                   uint64_t* areas);
VANTAGE_API vantage_status vantage_markup_get_area(vantage_markup markup, uint64_t id, vantage_area* area,
                                                   size_t area_size);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, readability-identifier-naming)

#endif
