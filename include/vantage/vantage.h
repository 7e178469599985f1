#ifndef VANTAGE_H
#define VANTAGE_H

/// @file
/// The Vantage API for C99, and for any language that can call C. See @ref c_api.

/// @defgroup c_api C API
/// These rules hold for every call. docs/languages/c.md is the guide.
///
/// - **Errors.** A call that can fail returns a status, and vantage_last_error() gives the message. No exception leaves
///   the library. A bulk call, which processes many items, stops at the first invalid item, and the message gives its
///   index. The items before it have taken effect, unless the call's comment says otherwise.
/// - **Handles.** Release every handle that you receive with vantage_destroy(), in any order. A handle from a call with
///   `_of_` in its name follows its source and keeps it alive, as a view follows its world. A handle from a call with
///   `_from_` in its name is a copy.
/// - **Lifetimes.** The library owns every array and string that it returns. Each is valid until you next call the same
///   function on the same handle, or destroy that handle.
/// - **Threads.** Use a handle and its followers from one thread at a time. Unrelated handles can be used in parallel.
/// - **Structs.** A struct marked *grows* may gain fields at its end in later versions, so calls take its sizeof in a
///   `_size` parameter. Zero-initialize it: a zero field selects the default, and fields named `unused` must stay zero.
///   A field `x` with a companion `has_x` is optional, and is used if `has_x` is nonzero.
/// - **Versions.** A newer library treats the fields that your struct lacks as zero, and uses your sizeof as the stride
///   of the arrays that it returns. An older library accepts a larger struct if the extra fields are zero, and
///   otherwise returns VANTAGE_NOT_BUILT. Every build exports every call.
/// - **Units.** Lengths are in world units, rounded down to a multiple of 1/256, so that lockstep peers agree.
///   Durations are in steps. Cells are stored row by row from y = 0. Strings are UTF-8.
/// - **Other languages.** To declare these calls yourself, pass a handle as an unsigned 64-bit integer. The library
///   calls back only into the hooks and the thread pool that you give it.
///
/// Only C++ can define game rules, minimap styles and map formats, add volumes with brushes or holes, read a Tiled
/// map's painted attributes, set the thresholds of an analysis, draw the lobby picture, choose a kernel, set or read
/// ground facts of its own, or put its own data in a save.

// NOLINTBEGIN(modernize-*, readability-identifier-naming)
#include <stddef.h>
#include <stdint.h>

#ifndef VANTAGE_API
#define VANTAGE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// @defgroup c_basics Basics
/// @ingroup c_api
/// Statuses, handles, and the small types that every section uses.
/// @{

/// The result of a call. For anything but VANTAGE_OK, vantage_last_error() says what failed, where and why.
typedef enum vantage_status {
    VANTAGE_OK,             ///< The call succeeded.
    VANTAGE_REFUSED,        ///< A value, a file, a packet or an id is invalid.
    VANTAGE_BAD_ARGUMENT,   ///< A null pointer, a wrong sizeof, or an unknown constant.
    VANTAGE_BAD_HANDLE,     ///< A handle is zero, destroyed, or of the wrong type.
    VANTAGE_NOT_BUILT,      ///< The call needs a feature that this build leaves out.
    VANTAGE_OUT_OF_MEMORY,  ///< Destroy the handle that was in use.
    VANTAGE_INTERNAL_ERROR  ///< A bug in the library. Please report it.
} vantage_status;

// clang-format off
typedef struct vantage_fog { uint64_t id; } vantage_fog;  ///< Handle to a standalone fog of war.
typedef struct vantage_map { uint64_t id; } vantage_map;  ///< Handle to an opened map.
typedef struct vantage_world { uint64_t id; } vantage_world;  ///< Handle to the true state of a match.
typedef struct vantage_view { uint64_t id; } vantage_view;  ///< Handle to what one player knows.
typedef struct vantage_markup { uint64_t id; } vantage_markup;  ///< Handle to a set of volumes.
typedef struct vantage_passability { uint64_t id; } vantage_passability;  ///< Handle to where units can go.
typedef struct vantage_path_finder { uint64_t id; } vantage_path_finder;  ///< Handle to a path finder.
typedef struct vantage_encoder { uint64_t id; } vantage_encoder;  ///< Handle to a view's sender.
typedef struct vantage_decoder { uint64_t id; } vantage_decoder;  ///< Handle to a view's receiver.
typedef struct vantage_minimap { uint64_t id; } vantage_minimap;  ///< Handle to a minimap.
typedef struct vantage_motion { uint64_t id; } vantage_motion;  ///< Handle to an interpolator.
typedef struct vantage_recorder { uint64_t id; } vantage_recorder;  ///< Handle to a replay writer.
typedef struct vantage_replay { uint64_t id; } vantage_replay;  ///< Handle to a replay reader.
typedef struct vantage_server { uint64_t id; } vantage_server;  ///< Handle to a UDP server.
typedef struct vantage_client { uint64_t id; } vantage_client;  ///< Handle to a UDP client.

typedef struct vantage_point { double x, y, z; } vantage_point;  ///< A position in world units. z is up.
typedef struct vantage_cell { int32_t x, y; } vantage_cell;  ///< The column and row of a cell.
typedef struct vantage_rect { double min_x, min_y, max_x, max_y; } vantage_rect;  ///< An axis-aligned rectangle.
typedef struct vantage_color { uint8_t r, g, b, a; } vantage_color;  ///< An RGBA colour.
typedef struct vantage_bytes { const uint8_t* data; size_t size; } vantage_bytes;  ///< A byte string.
typedef struct vantage_cells { const uint8_t* values; int32_t width, height; } vantage_cells;  ///< A byte per cell.
typedef struct vantage_image { const vantage_color* pixels; int32_t width, height; } vantage_image;  ///< Top row first.
typedef struct vantage_attribute { const char* name; const char* value; } vantage_attribute;
// clang-format on

/// Places a grid of square cells in the world.
typedef struct vantage_grid {
    int32_t width, height;      ///< In cells, from 1 to 4096.
    double cell_size;           ///< In world units. Must be positive.
    double origin_x, origin_y;  ///< The outer corner of cell (0, 0).
} vantage_grid;

/// Players are numbered from 0. VANTAGE_NOBODY owns what no player owns, and VANTAGE_OBSERVER sees everything.
enum { VANTAGE_NOBODY = -1, VANTAGE_MAX_PLAYERS = 64, VANTAGE_OBSERVER = 64 };

/// The fog in a cell: never seen, seen before, or in sight now. The values suit a texture with one channel.
enum { VANTAGE_UNEXPLORED = 0, VANTAGE_EXPLORED = 128, VANTAGE_VISIBLE = 255 };

/// How one player regards another. It need not be mutual, and has no effect on sight.
enum { VANTAGE_OWN, VANTAGE_ALLIED, VANTAGE_NEUTRAL, VANTAGE_HOSTILE };

/// The kinds of entity. Players remember buildings and scenery that go out of sight, but not units or projectiles. Only
/// units and buildings give radar blips.
enum { VANTAGE_UNIT, VANTAGE_BUILDING, VANTAGE_SCENERY, VANTAGE_PROJECTILE };

/// The shapes of minimap markers.
enum { VANTAGE_DISC, VANTAGE_SQUARE, VANTAGE_DIAMOND, VANTAGE_TRIANGLE, VANTAGE_CROSS };

/// Selects a game's minimap markers, colours and pings. For a world, Warcraft III also supplies its day cycle, object
/// types and marker rules.
enum { VANTAGE_GAME_PLAIN, VANTAGE_GAME_GENERALS, VANTAGE_GAME_WARCRAFT3 };

/// The library's version, such as "0.2.0". The string is static.
VANTAGE_API const char* vantage_version(void);

/// The message of the last failed call on this thread. It is never null. The next failure on this thread overwrites it.
VANTAGE_API const char* vantage_last_error(void);

/// Destroys a handle of any type, given its `id` field. Ids are never reused.
VANTAGE_API vantage_status vantage_destroy(uint64_t id);

/// One piece of a call's work, for `parallel_for` to run.
typedef void (*vantage_task)(void* task_data, int32_t index);

/// Lets a long-running call use your threads. The results are the same. This struct *grows*, so pass its sizeof.
typedef struct vantage_threads {
    /// Must call `task(task_data, i)` once for each i from 0 to `tasks` - 1, on any threads, and return when all have
    /// finished. Required if `count` is greater than 1, unless `starts_threads` is set.
    void (*parallel_for)(void* context, int32_t tasks, vantage_task task, void* task_data);
    void* context;  ///< Passed to `parallel_for`.
    int32_t count;  ///< How many tasks can run at once, counting the calling thread. From 1 to 256; defaults to 1.

    /// If nonzero, the library starts threads for each piece of work and joins them again, in place of `parallel_for`.
    /// This is slower than a pool, but suits a language whose callbacks can be interrupted.
    int32_t starts_threads;
} vantage_threads;

/// @}

/// @defgroup c_fog Standalone fog of war
/// @ingroup c_api
/// Line of sight for a host that manages its own entities and needs no world. Positions and radii are in cells.
/// docs/guides/sight.md is the guide.
/// @{

/// Settings for vantage_fog_create(). This struct *grows*, so pass its sizeof.
typedef struct vantage_fog_def {
    int32_t width, height;  ///< In cells, from 1 to 4096.
    int32_t viewers;        ///< From 1 to 256. Defaults to 1.
    int32_t unused;
    vantage_cells levels;    ///< Optional ground levels, from 0 to 15. Defaults to 0 everywhere.
    vantage_cells blockers;  ///< Optional. A nonzero cell blocks sight.

    /// Optional. It selects the height rule of docs/guides/sight.md, in place of `levels`: `width` by `height` values,
    /// row by row, each from 0 to 32767. The unit is up to you; 1/256 of a cell's side works well.
    const uint16_t* heights;
    int32_t target_height;  ///< A cell is visible if the point this far above its ground is in sight. Defaults to 128.
    uint16_t has_target_height;
    uint16_t seals_diagonals;  ///< If nonzero, no light passes between opaque cells that touch only at a corner.
} vantage_fog_def;

/// A source of sight, such as a unit. This struct *grows*, so pass its sizeof.
typedef struct vantage_revealer {
    int32_t x, y;          ///< Its cell, which must be on the grid.
    int32_t radius;        ///< From 0 to 255 cells. 0 reveals only its own cell.
    int32_t viewer;        ///< The viewer that receives this sight, counting from 0.
    uint8_t is_air;        ///< A flyer sees over blockers and higher ground.
    uint8_t has_eye, eye;  ///< An optional level to look from, 0 to 15. Defaults to its cell's level.
    uint8_t has_eye_z;
    uint8_t unused[4];

    /// Under the height rule, an optional height to look from. Defaults to its cell's height plus the target height.
    int32_t eye_z;

    /// A cone of sight: its direction in degrees from +x towards +y, and its full width, which defaults to 360.
    int32_t facing, arc;
    int32_t near_radius;  ///< Within this many cells, sight is not limited to the cone.
} vantage_revealer;

/// The kinds of vantage_edit.
enum { VANTAGE_SET_LEVEL, VANTAGE_ADD_BLOCKER, VANTAGE_REMOVE_BLOCKER, VANTAGE_SET_HEIGHT };

/// A change to one cell. This struct *grows*, so pass its sizeof.
typedef struct vantage_edit {
    int32_t x, y;
    uint8_t kind;          ///< What to change. Defaults to VANTAGE_SET_LEVEL.
    uint8_t level;         ///< The new level for VANTAGE_SET_LEVEL, from 0 to 15.
    uint8_t has_top, top;  ///< Eyes above `top` (0 to 15, default 15) see over the blocker. An error for a world.
    uint8_t has_height;    ///< Only for a fog's blocker, which is otherwise as tall as can be.
    uint8_t unused[3];

    /// Under the height rule: the new ground for VANTAGE_SET_HEIGHT, or how tall a fog's blocker is. It is in world
    /// units for a world, and a whole number in the unit of vantage_fog_def::heights for a fog.
    double height;
} vantage_edit;

/// Creates a fog with nothing explored. The arrays in `def` are copied.
VANTAGE_API vantage_status vantage_fog_create(const vantage_fog_def* def, size_t def_size, vantage_fog* fog);

/// Applies edits in order. Blockers stack, and removing a blocker fails if the cell has none with that top.
VANTAGE_API vantage_status vantage_fog_edit(vantage_fog fog, const vantage_edit* edits, size_t edit_size, size_t count);

/// Recomputes each viewer's visible cells from the revealers, and adds them to that viewer's explored cells. If any
/// revealer is invalid, nothing changes.
VANTAGE_API vantage_status vantage_fog_update(vantage_fog fog, const vantage_revealer* revealers, size_t revealer_size,
                                              size_t count);

/// Lets updates use your threads. `context` must stay valid until the fog is destroyed or given other threads.
VANTAGE_API vantage_status vantage_fog_set_threads(vantage_fog fog, const vantage_threads* threads,
                                                   size_t threads_size);

/// Gets one viewer's fog: VANTAGE_UNEXPLORED, VANTAGE_EXPLORED or VANTAGE_VISIBLE for each cell. Pointers returned for
/// other viewers stay valid.
VANTAGE_API vantage_status vantage_fog_cells(vantage_fog fog, int32_t viewer, vantage_cells* cells);

/// Serializes the ground, the blockers and every viewer's cells.
VANTAGE_API vantage_status vantage_fog_save(vantage_fog fog, vantage_bytes* bytes);

/// Creates a fog from the bytes of vantage_fog_save(). Fails if they are truncated or corrupt.
VANTAGE_API vantage_status vantage_fog_load(vantage_bytes bytes, vantage_fog* fog);

/// @}

/// @defgroup c_maps Maps
/// @ingroup c_api
/// Opens a map file as plain data. To play it, call vantage_world_start().
/// @{

/// Settings for vantage_map_open(). This struct *grows*, so pass its sizeof.
typedef struct vantage_map_def {
    const char* path;         ///< A map file in any supported format, or null for the built-in map.
    const char* encoding;     ///< The map's text encoding. Defaults to the format's own.
    const char* const* data;  ///< Optional game folders or archives. Earlier entries take precedence.
    size_t data_count;
    const char* const* markup;  ///< Optional files whose volumes are added to the map.
    size_t markup_count;
    uint64_t seed;        ///< The random seed of the built-in map.
    double white_height;  ///< For a PNG height map, how high white is, in pixels. Defaults to 1/8 of the longer side.

    /// For a Tiled map, optional entries such as "floor=level", which say what the map's own names mean.
    const char* const* property_names;
    size_t property_name_count;
} vantage_map_def;

/// Facts about a map. The strings are valid for the lifetime of the map. This struct *grows*, so pass its sizeof.
typedef struct vantage_map_info {
    const char* name;
    const char* format;     ///< Empty for the built-in map.
    vantage_rect playable;  ///< The area that the fog and the minimap cover.
    int32_t y_points_up;    ///< Nonzero if the world's y axis points up in pictures of the map.
    int32_t unused;

    /// How pictures turn the map: where one unit of x goes, and then one unit of y. {1, 0, 0, 1} unless the map is
    /// isometric or oblique.
    double skew[4];
} vantage_map_info;

/// An object that the map's author placed, exactly as stored. This struct *grows*, so pass its sizeof.
typedef struct vantage_spawn {
    vantage_point position;  ///< z is the height above the ground.
    const char* type;
    const char* name;
    float angle;     ///< Radians, counter-clockwise from +x.
    int32_t owner;   ///< The owner as stored in the file, or VANTAGE_NOBODY.
    int64_t amount;  ///< The gold or supply cash that a resource starts with, and otherwise 0.
} vantage_spawn;

/// Reads a map. Show its vantage_map_warnings() to the user, since they list what was skipped or assumed.
VANTAGE_API vantage_status vantage_map_open(const vantage_map_def* def, size_t def_size, vantage_map* map);

/// Gets the map's name, format and playable area.
VANTAGE_API vantage_status vantage_map_get_info(vantage_map map, vantage_map_info* info, size_t info_size);

/// Gets the hash by which `vantage serve` checks that a client has the same map.
VANTAGE_API vantage_status vantage_map_hash(vantage_map map, uint64_t* hash);

/// Gets the warnings from the latest vantage_world_start() on this map or, before any start, from opening it.
VANTAGE_API vantage_status vantage_map_warnings(vantage_map map, const char* const** warnings, size_t* count);

/// Gets the ground's height samples, row by row. There is one for each cell of `grid`, at that cell's minimum corner.
VANTAGE_API vantage_status vantage_map_heights(vantage_map map, vantage_grid* grid, const float** heights);

/// Gets the objects that a game can turn into entities, in file order. Waypoints, road points and the like are left
/// out.
VANTAGE_API vantage_status vantage_map_spawns(vantage_map map, const vantage_spawn** spawns, size_t spawn_size,
                                              size_t* count);

/// @}

/// @defgroup c_worlds Worlds
/// @ingroup c_api
/// A world holds the true state of a match, and keeps a view for each connected player. docs/guides/vision.md gives the
/// rules. A change reaches the views at the next step, unless the call's comment says "immediately".
/// @{

/// Settings for vantage_world_create(). Only `grid` is required. This struct *grows*, so pass its sizeof.
typedef struct vantage_world_def {
    vantage_grid grid;
    vantage_cells levels;       ///< Optional ground levels, from 0 to 15. Defaults to 0 everywhere.
    vantage_cells blockers;     ///< Optional. A nonzero cell blocks sight.
    double position_precision;  ///< Views round positions down to a multiple of this power of two. Defaults to 1/256.
    int32_t players;            ///< From 1 to 64. Defaults to 64.
    uint8_t game;               ///< A VANTAGE_GAME_ constant. Defaults to VANTAGE_GAME_PLAIN.
    uint8_t flyers_seen_in_range;  ///< If nonzero, a flyer is seen within any sight radius, even over a hidden cell.
    uint8_t unused[2];

    /// Optional. It selects the height rule of docs/guides/sight.md, in place of `levels`: the z of each cell, row by
    /// row.
    const double* heights;
    double target_height;  ///< A cell is visible if the point this far above it is in sight. Defaults to half a cell.
    double min_z, max_z;   ///< The range that edits may give the ground. If they are equal, it follows from `heights`.
    int32_t has_target_height;
    int32_t terrain_blocks_radar;  ///< If nonzero, a blip needs a line of sight over the ground.
} vantage_world_def;

/// Settings for vantage_world_start(). This struct *grows*, so pass its sizeof.
typedef struct vantage_start_def {
    double cell_size;           ///< The fog cell size, if the game supports several. Defaults to the game's own.
    double position_precision;  ///< See vantage_world_def.
    int32_t extra_players;      ///< Additional players, numbered after the map's. The total is limited to 64.
    int32_t steps_per_second;   ///< From 1 to 1000. Defaults to 10.
    int32_t terrain_hides;      ///< If nonzero, sight follows the height rule even if the map's game has no such rule.
    int32_t unused;
} vantage_start_def;

/// Facts about a world. This struct *grows*, so pass its sizeof.
typedef struct vantage_world_info {
    vantage_grid grid;
    uint64_t step_count;
    double scout_sight, scout_speed;  ///< The sight radius and speed (world units per second) of the game's scout.
    int32_t players;
    int32_t is_night;
    int32_t steps_per_second;
    int32_t day_length, time_of_day;  ///< In steps, and steps after midnight. Both are 0 if the game has no day cycle.
    int32_t grace_period;
    int32_t is_fog_enabled, is_mask_enabled;
} vantage_world_info;

/// Facts about a player. This struct *grows*, so pass its sizeof.
typedef struct vantage_player_info {
    uint8_t relations[64];  ///< How this player regards each of the world's players: VANTAGE_OWN to VANTAGE_HOSTILE.
    uint64_t shares_with;   ///< Bit p is set if this player shares vision with another player p.
    int32_t is_connected;
    int32_t unused;
} vantage_player_info;

/// A player's start position. This struct *grows*, so pass its sizeof.
typedef struct vantage_start {
    vantage_point position;
    int32_t player;
    int32_t unused;
} vantage_start;

/// The layers of vantage_world_layer().
enum {
    VANTAGE_LEVELS,    ///< The level of each fog cell, from 0 to 15. It is 0 under the height rule.
    VANTAGE_BLOCKERS,  ///< 1 in each fog cell where something blocks sight.
    VANTAGE_WALKABLE   ///< 1 in each open cell of the walking grid. Only for a world started from a map.
};

/// The switches of vantage_world_set_switch().
enum { VANTAGE_NIGHT, VANTAGE_FOG_ENABLED, VANTAGE_MASK_ENABLED, VANTAGE_DIAGONALS_SEALED };

/// Creates an empty world on a grid of your own. The arrays in `def` are copied. No players are connected.
VANTAGE_API vantage_status vantage_world_create(const vantage_world_def* def, size_t def_size, vantage_world* world);

/// Creates a world from a map under the rules of its game, and spawns the map's objects. No players are connected.
VANTAGE_API vantage_status vantage_world_start(vantage_map map, const vantage_start_def* def, size_t def_size,
                                               vantage_world* world);

/// Moves `count` entities (which may be 0), and then advances time by one step and updates every view. If a move fails,
/// the earlier moves stay in effect and the world does not step.
VANTAGE_API vantage_status vantage_world_step(vantage_world world, const uint64_t* ids, const vantage_point* positions,
                                              size_t count);

/// Lets steps use your threads. `context` must stay valid until the world is destroyed or given other threads.
VANTAGE_API vantage_status vantage_world_set_threads(vantage_world world, const vantage_threads* threads,
                                                     size_t threads_size);

/// Gets the world's grid, clock and settings.
VANTAGE_API vantage_status vantage_world_get_info(vantage_world world, vantage_world_info* info, size_t info_size);

/// Gets a player's relations, shared vision and connection.
VANTAGE_API vantage_status vantage_world_get_player(vantage_world world, int32_t player, vantage_player_info* info,
                                                    size_t info_size);

/// Gets the start positions of the world's map, by ascending player. A world with no map has none.
VANTAGE_API vantage_status vantage_world_starts(vantage_world world, const vantage_start** starts, size_t start_size,
                                                size_t* count);

/// Gets a copy of one layer, and the grid that it covers. Pointers returned for other layers stay valid.
VANTAGE_API vantage_status vantage_world_layer(vantage_world world, int32_t layer, vantage_grid* grid,
                                               vantage_cells* cells);

/// Gets a copy of the ground's z in each fog cell, row by row. Under the level rule, heights affect sight only by
/// deciding whether smoke is below the ground.
VANTAGE_API vantage_status vantage_world_heights(vantage_world world, vantage_grid* grid, const double** heights);

/// Sets each point's z to the height of the ground there. Volumes have floors and ceilings, so use this to keep
/// entities at the right height.
VANTAGE_API vantage_status vantage_world_put_on_ground(vantage_world world, vantage_point* points, size_t count);

/// Changes the ground's levels, heights and blockers. These blockers have no top, so `has_top` and `has_height` must be
/// 0.
VANTAGE_API vantage_status vantage_world_edit(vantage_world world, const vantage_edit* edits, size_t edit_size,
                                              size_t count);

/// Sets VANTAGE_NIGHT (off by default), VANTAGE_FOG_ENABLED or VANTAGE_MASK_ENABLED (both on by default). With the fog
/// off, explored cells are visible. With the mask off, every cell appears explored. Those two update views immediately.
/// VANTAGE_DIAGONALS_SEALED stops sight between opaque cells that touch only at a corner, under the level rule.
VANTAGE_API vantage_status vantage_world_set_switch(vantage_world world, int32_t which, int32_t is_on);

/// Sets the time of day, and switches to day or night to match. Fails if the world's game has no day cycle.
VANTAGE_API vantage_status vantage_world_set_time(vantage_world world, int32_t steps_after_midnight);

/// Keeps a unit that goes out of sight in the view for this many steps, as a memory, so that it keeps its sighting id
/// if it comes back in time. Defaults to 0.
VANTAGE_API vantage_status vantage_world_set_grace_period(vantage_world world, int32_t steps);

/// Connects or disconnects a player, or VANTAGE_OBSERVER. Only connected players have a view and cost any work, and a
/// new view is up to date immediately. Connecting has nothing to do with sockets, so connect computer players too.
VANTAGE_API vantage_status vantage_world_connect(vantage_world world, int32_t player, int32_t is_connected);

/// Sets how `from` regards `to`: VANTAGE_ALLIED, VANTAGE_NEUTRAL or VANTAGE_HOSTILE (the default on a bare grid).
/// Relations have no effect on sight.
VANTAGE_API vantage_status vantage_world_set_relation(vantage_world world, int32_t from, int32_t to, int32_t relation);

/// Lets `to` see the entities of `from`, and what they see. Sharing is one-way and not transitive.
VANTAGE_API vantage_status vantage_world_share_vision(vantage_world world, int32_t from, int32_t to, int32_t is_shared);

/// Sets a game-defined number in the player's view. The minimap uses it as its filter, unless the frame has a filter.
VANTAGE_API vantage_status vantage_world_set_player_value(vantage_world world, int32_t player, uint32_t value);

/// Immediately erases the player's explored cells, and all that it remembers.
VANTAGE_API vantage_status vantage_world_reset_exploration(vantage_world world, int32_t player);

/// Sets the secret that randomises the ids of identical entities that come into sight together, such as a hero and its
/// illusion. With 0, the default, a hash of the whole course of the match takes its place. Pass a random number if a
/// client could guess that course. The secret is saved, and lockstep peers must use the same value.
VANTAGE_API vantage_status vantage_world_set_secret(vantage_world world, uint64_t secret);

/// Chooses the world's series of entity ids. By default each new world has a random series, so that an id from another
/// world is an error. Its ids and the bytes of its saves then differ from run to run, but its hashes and packets do
/// not. Worlds with the same series give the same ids, which lockstep peers need if they exchange ids. Call this before
/// you take any id from the world. The series is saved. A save from C++ or from release 0.1.0 has series 0.
VANTAGE_API vantage_status vantage_world_set_id_series(vantage_world world, uint64_t series);

/// Gets a hash of the world's state, for detecting desyncs. It is the same on every platform, and costs as much as a
/// save.
VANTAGE_API vantage_status vantage_world_hash(vantage_world world, uint64_t* hash);

/// Gets a hash that is cheap enough to compare at every step, since it reads only what has changed since the last call.
/// It covers the world's state, but only counts of what is in the views.
VANTAGE_API vantage_status vantage_world_quick_hash(vantage_world world, uint64_t* hash);

/// Serializes the world, for vantage_world_load() or vantage_world_restore(). Hooks, threads and pings are not saved.
/// C++ can read the save of a world with no map, and both calls here ignore any host data that C++ has put in a save.
VANTAGE_API vantage_status vantage_world_save(vantage_world world, vantage_bytes* bytes);

/// Creates a world from a save. Fails if the saved world was started from a map or used VANTAGE_GAME_WARCRAFT3: create
/// such a world again, and call vantage_world_restore(). If the saved world had a `customize` hook, the new one builds
/// no views until you call vantage_world_set_hooks().
VANTAGE_API vantage_status vantage_world_load(vantage_bytes bytes, vantage_world* world);

/// Replaces the world's state with a save. Existing view and markup handles follow the new state. Fails unless the
/// saved world had the same grid, player count, map and rules. The world keeps its hooks and threads. If the save had a
/// `customize` hook and the world has none, it builds no views until you call vantage_world_set_hooks().
VANTAGE_API vantage_status vantage_world_restore(vantage_world world, vantage_bytes bytes);

/// Creates a separate world in the same state, for rollback or an AI's search. It has the same map, rules, hooks and
/// threads, and the same ids are valid in both. This is much faster than saving and loading.
VANTAGE_API vantage_status vantage_world_copy(vantage_world world, vantage_world* copy);

/// Makes `world` a copy of `source`. Existing view and markup handles of `world` follow the new state.
VANTAGE_API vantage_status vantage_world_assign(vantage_world world, vantage_world source);

/// @}

/// @defgroup c_entities Entities
/// @ingroup c_api
/// Units, buildings, scenery and projectiles. An entity id is never 0. It is valid in its own world, in copies of that
/// world, and in any world that is loaded or restored from its saves. In any other world it is an error.
/// @{

/// The definition of an entity. A player who sees the entity learns the fields from `position` to `payload`. This
/// struct *grows*, so pass its sizeof.
typedef struct vantage_entity {
    vantage_point position;  ///< At least part of the footprint must be on the grid.
    int32_t owner;           ///< A player, or VANTAGE_NOBODY. Always set it, since 0 means player 0.
    uint32_t type;           ///< The game defines its meaning.
    int32_t health;          ///< The game defines its meaning.
    uint16_t flags;          ///< The game's own bits. The top three select its minimap marker.
    uint8_t kind;            ///< VANTAGE_UNIT, VANTAGE_BUILDING, VANTAGE_SCENERY or VANTAGE_PROJECTILE.
    uint8_t is_dead;         ///< A dead entity stays in the world, but senses and blocks nothing.
    uint8_t payload[8];      ///< The game defines its meaning.

    double sight;               ///< The sight radius. Each radius is in world units, up to 255 cells. 0 covers nothing.
    double night_sight;         ///< The optional sight radius at night. Defaults to `sight`.
    double detection;           ///< Invisible entities within this radius are seen if they are also in sight.
    double radar;               ///< Unseen units and buildings within this radius appear as blips.
    double width, depth;        ///< The footprint's extent in x and y, in world units.
    uint8_t has_night_sight;    ///< If 0, `sight` also applies at night.
    uint8_t has_eye, eye;       ///< An optional level to look from, 0 to 15. An error under the height rule.
    uint8_t ignores_obstacles;  ///< It sees over terrain and blockers like a flyer, but not through smoke.
    uint8_t is_air;             ///< A flyer blocks nothing, and by default sees over blockers and higher ground.
    uint8_t is_invisible;       ///< Other players need detection as well as sight to see it.
    uint8_t blocks_sight;       ///< Its footprint hides what is behind it.
    uint8_t has_top, top;       ///< Eyes above `top` (0 to 15, default 15) see over the entity.
    uint8_t is_known_from_start;  ///< Every player remembers it as it was spawned. An error for a unit.
    uint8_t unused[6];

    /// A number for your own use. No player learns it. It is saved and hashed, so store no address in it.
    uint64_t tag;

    /// Optional, and only for the height rule: how far its eye is above the ground. Defaults to the target height.
    double eye_height;

    /// Optional, and only for the height rule: how tall it is. It is also seen when its top is in sight. By default, an
    /// entity that blocks sight is as tall as can be, and any other has no height.
    double height;

    /// A cone of sight: its direction in degrees from +x towards +y, and its full width, which defaults to 360.
    int32_t facing, arc;
    double near_sight;  ///< Within this radius, sight is not limited to the cone.

    uint8_t has_eye_height, has_height;
    uint8_t looks_from_altitude;  ///< Under the height rule, a flyer looks from its own z, so terrain can block it.
    uint8_t is_hidden;   ///< No player but its owner can see or detect it, and it blocks nothing. It still senses.
    uint8_t is_off_map;  ///< It is hidden, senses nothing, is in no volume, and may have any position.

    uint8_t has_detects;  ///< If this and `detects` are 0, `detection` finds every kind of cloak.
    uint16_t detects;     ///< Bit n is set if `detection` finds cloak n.
    int32_t cloak;        ///< The kind of cloak, 0 to 15, to be detected when it is invisible or in undergrowth.

    int32_t lingering_steps;  ///< It goes on seeing from each place for this many steps after it has left it.
    uint64_t shared_with;     ///< Bit p is set if player p also gets its sight, detection and radar.
    double jam;               ///< Its owner's entities within this radius give no radar blips.
    double shroud;  ///< Within this radius, the cells that its owner's enemies do not see become unexplored for them.
} vantage_entity;

/// Spawns `count` entities and writes their ids to `ids`. If any entity is invalid, none is spawned.
VANTAGE_API vantage_status vantage_world_spawn(vantage_world world, const vantage_entity* entities, size_t entity_size,
                                               size_t count, uint64_t* ids);

/// Moves `ids[i]` to `positions[i]`, for each of `count` entities.
VANTAGE_API vantage_status vantage_world_move(vantage_world world, const uint64_t* ids, const vantage_point* positions,
                                              size_t count);

/// Writes the current definitions of `count` entities to `entities`.
VANTAGE_API vantage_status vantage_world_get_entities(vantage_world world, const uint64_t* ids,
                                                      vantage_entity* entities, size_t entity_size, size_t count);

/// Replaces the definitions of `count` entities. Changing `is_known_from_start` is an error. If your struct is from an
/// older version, the entities keep the fields that it lacks.
VANTAGE_API vantage_status vantage_world_set_entities(vantage_world world, const uint64_t* ids,
                                                      const vantage_entity* entities, size_t entity_size, size_t count);

/// Marks entities as dead. They stay in the world, and their sight lingers for `lingering_steps` more steps. With 0,
/// the game's own rule for dying applies, if it has one. A game may refuse, as Warcraft III does for a pathing blocker.
VANTAGE_API vantage_status vantage_world_kill(vantage_world world, const uint64_t* ids, size_t count,
                                              int32_t lingering_steps);

/// Deletes entities. Their ids become invalid.
VANTAGE_API vantage_status vantage_world_remove(vantage_world world, const uint64_t* ids, size_t count);

/// Gets the ids of all entities, oldest first.
VANTAGE_API vantage_status vantage_world_entity_ids(vantage_world world, const uint64_t** ids, size_t* count);

/// The duration of a reveal that lasts until it is ended.
enum { VANTAGE_FOREVER = 0x7FFFFFFF };

/// Shows entities to one player wherever they are, even if they are invisible or in undergrowth, but not while they are
/// hidden. It lasts through `steps` steps. A reveal never shortens an earlier one, except that 0 steps ends it.
VANTAGE_API vantage_status vantage_world_reveal(vantage_world world, const uint64_t* ids, size_t count, int32_t player,
                                                int32_t steps);

/// Applies the game's own rule for revealing entities that attack a player. Fails if the game has no such rule.
VANTAGE_API vantage_status vantage_world_reveal_attackers(vantage_world world, const uint64_t* ids, size_t count,
                                                          int32_t attacked);

/// Fills in an entity from the game's data for a type such as "hfoo" or "AmericaBarracks". Set its position and owner,
/// and then spawn it. Fails if the type is unknown, or if the world's game has no named types.
VANTAGE_API vantage_status vantage_world_entity_of_type(vantage_world world, const char* type, vantage_entity* entity,
                                                        size_t entity_size);

/// @}

/// @defgroup c_fields Fields
/// @ingroup c_api
/// A game's own state for each entity, such as mana or a target. Fields are numbered from 0 in the order in which they
/// were declared. Every field starts as 0, empty or null. docs/guides/gameplay.md is the guide.
/// @{

/// The types of field, and the array of a vantage_column that holds each.
enum {
    VANTAGE_FIELD_INTEGER,  ///< `numbers`: whole, and within 32 signed bits.
    VANTAGE_FIELD_FLAG,     ///< `numbers`: 0 or 1.
    VANTAGE_FIELD_FIXED,    ///< `numbers`: rounded down to a multiple of 1/256.
    VANTAGE_FIELD_ANGLE,    ///< `numbers`: degrees, rounded likewise and wrapped to be at least 0 and less than 360.
    VANTAGE_FIELD_BYTES,    ///< `bytes`: any bytes, up to the field's size.
    VANTAGE_FIELD_ENTITY    ///< `ids`: entity ids in a world, and sighting ids in a view. 0 means none.
};

/// Who learns a field by seeing the entity. Allies are the owner and the players whom the owner regards as allied.
enum { VANTAGE_AUDIENCE_OWNER, VANTAGE_AUDIENCE_ALLIES, VANTAGE_AUDIENCE_EVERYONE };

/// The declaration of a field. This struct *grows*, so pass its sizeof.
typedef struct vantage_field_def {
    const char* name;      ///< Unique, and made of up to 63 ASCII letters, digits and underscores.
    int32_t size;          ///< For VANTAGE_FIELD_BYTES, the longest value, from 1 to 255. Otherwise 0.
    uint8_t type;          ///< Defaults to VANTAGE_FIELD_INTEGER.
    uint8_t audience;      ///< Defaults to VANTAGE_AUDIENCE_OWNER.
    uint8_t is_forgotten;  ///< If nonzero, a remembered sighting loses the field. By default it keeps the last value.
    uint8_t unused;
} vantage_field_def;

/// The values of one field for many entities or sightings. Only the array that suits the field's type is used, and the
/// other two are null. This struct *grows*, so pass its sizeof.
typedef struct vantage_column {
    const double* numbers;
    const vantage_bytes* bytes;
    const uint64_t* ids;

    /// Only for a view: 1 for each value that the player knows. The others are 0 or empty. When you fill in a view,
    /// null means that every value is known.
    const uint8_t* is_known;
    size_t count;
} vantage_column;

/// Declares a field of every entity, present and future. Views have the declaration immediately. A world holds up to 64
/// fields.
VANTAGE_API vantage_status vantage_world_add_field(vantage_world world, const vantage_field_def* def, size_t def_size,
                                                   int32_t* field);

/// Gets the declared fields, in the order of their numbers.
VANTAGE_API vantage_status vantage_world_fields(vantage_world world, const vantage_field_def** defs, size_t def_size,
                                                size_t* count);

/// Sets one field of `count` entities, from a column with the same count. If any id or value is invalid, nothing
/// changes.
VANTAGE_API vantage_status vantage_world_set_field(vantage_world world, int32_t field, const uint64_t* ids,
                                                   size_t count, const vantage_column* column, size_t column_size);

/// Gets one field of `count` entities. A reference may be to an entity that has since been removed. Pointers returned
/// for other fields stay valid.
VANTAGE_API vantage_status vantage_world_get_field(vantage_world world, int32_t field, const uint64_t* ids,
                                                   size_t count, vantage_column* column, size_t column_size);

/// @}

/// @defgroup c_effects Effects
/// @ingroup c_api
/// Explosions, shots and sounds, which last for an instant. docs/guides/gameplay.md is the guide.
/// @{

/// The kind of the effect that a world adds when a player sees an entity die.
#define VANTAGE_DEATH 0xFFFFFFFFU

/// An effect as the host emits it. This struct *grows*, so pass its sizeof.
typedef struct vantage_effect_def {
    vantage_point position;   ///< On the grid. The effect is seen if the cell there is visible.
    uint64_t entity;          ///< Optional, in place of `position`. The effect is seen if this entity is.
    uint64_t source, target;  ///< Optional entities, such as a shooter and its victim.
    uint32_t kind;            ///< The game defines its meaning. It must not be VANTAGE_DEATH.
    int32_t blur;    ///< A player who only hears it gets the centre of a square this many cells a side. Defaults to 8.
    double earshot;  ///< It is heard by the players who have an entity within this radius. By default it is silent.
    uint8_t payload[8];

    /// If any of these three is nonzero, exactly the players whose bits are set get the effect, whatever they see, and
    /// so does the observer if `is_for_observer` is set. Set `has_recipients` if your set of players may be empty.
    uint64_t recipients;
    uint8_t has_recipients, is_for_observer;
    uint8_t unused[6];
} vantage_effect_def;

/// An effect as one player saw or heard it. This struct *grows*, so pass its sizeof.
typedef struct vantage_effect {
    vantage_point position;
    uint64_t step;  ///< The step of the view in which it happened.
    uint32_t id;    ///< Counts up from 1 for each player.
    uint32_t kind;
    uint8_t payload[8];
    uint32_t subject, source, target;  ///< Sighting ids, or 0. `subject` is the entity that it happened to.
    uint8_t is_only_heard;             ///< If nonzero, `position` is approximate and the three ids are 0.
    uint8_t unused[3];
} vantage_effect;

/// Adds effects to the views of the next step. A world takes up to 4096 between two steps.
VANTAGE_API vantage_status vantage_world_emit(vantage_world world, const vantage_effect_def* effects,
                                              size_t effect_size, size_t count);

/// @}

/// @defgroup c_queries Queries and events
/// @ingroup c_api
/// For the host's AI and targeting. The answers contain hidden information, so do not send them to players. A call that
/// takes a player fails unless that player is connected.
/// @{

/// Why a player does or does not see an entity. An id is 0 if there is no such thing. This struct *grows*, so pass its
/// sizeof.
typedef struct vantage_explanation {
    const char* reason;  ///< One of the words listed in docs/reference/scripts.md, such as "behind_blocker".
    uint64_t source;     ///< The entity that sees the target, or comes closest to seeing it.
    uint64_t blocker;    ///< The entity in the obstacle's cell, unless the blocker belongs to the ground.
    uint64_t jammer;     ///< The entity that keeps the target off the radar.
    uint64_t volume;     ///< The undergrowth that conceals the target, or the smoke in the obstacle's cell.
    int32_t obstacle_x, obstacle_y;  ///< If `has_obstacle`, the cell that hides the target.
    uint32_t modifier;               ///< The modifier that shows or hides the target.
    uint8_t is_seen, has_obstacle;
    uint8_t gives_blip;  ///< The target is not seen, but radar shows it.
    uint8_t unused;
} vantage_explanation;

/// The kinds of vantage_event. VANTAGE_REPLACED means that a sighting now refers to a look-alike of its entity.
/// VANTAGE_RENUMBERED means that the player's sighting ids ran out: discard any that you have stored, and the whole
/// view enters again.
enum { VANTAGE_ENTERED, VANTAGE_LEFT, VANTAGE_REPLACED, VANTAGE_RENUMBERED };

/// An entity entering or leaving a view or a volume. This struct *grows*, so pass its sizeof.
typedef struct vantage_event {
    uint64_t entity;    ///< The id is no longer valid if the entity has been removed.
    uint64_t volume;    ///< Only for an event of a volume.
    uint32_t sighting;  ///< Only for an event of a view.
    int32_t kind;
} vantage_event;

/// Converts `count` of a player's sighting ids to entity ids.
VANTAGE_API vantage_status vantage_world_entities_behind(vantage_world world, int32_t player, const uint32_t* sightings,
                                                         size_t count, uint64_t* ids);

/// Writes the id under which a player's view sees or remembers each entity, or 0.
VANTAGE_API vantage_status vantage_world_sightings_of(vantage_world world, int32_t player, const uint64_t* ids,
                                                      size_t count, uint32_t* sightings);

/// Writes 1 for each entity that is in sight in the player's view, and 0 for one that is unseen or only remembered.
VANTAGE_API vantage_status vantage_world_sees(vantage_world world, int32_t player, const uint64_t* ids, size_t count,
                                              uint8_t* answers);

/// Writes 1 if `watchers[i]` sees `targets[i]` with its own sight and detection, in the world's current state.
VANTAGE_API vantage_status vantage_world_can_see(vantage_world world, const uint64_t* watchers, const uint64_t* targets,
                                                 size_t count, uint8_t* answers);

/// For each of `count` circles, finds the living hostile units and buildings in it that the player sees. The ids for
/// circle i run from `(*ids)[(*starts)[i]]` up to, but not including, `(*ids)[(*starts)[i + 1]]`.
VANTAGE_API vantage_status vantage_world_enemies_near(vantage_world world, int32_t player, const vantage_point* centres,
                                                      const double* radii, size_t count, const uint64_t** ids,
                                                      const size_t** starts);

/// Explains why a player does or does not see an entity. It uses the world's current state, so it can disagree with a
/// view until the next step.
VANTAGE_API vantage_status vantage_world_get_explanation(vantage_world world, int32_t player, uint64_t id,
                                                         vantage_explanation* explanation, size_t explanation_size);

/// The short form of vantage_world_get_explanation(), which gives only `is_seen` and `reason`.
VANTAGE_API vantage_status vantage_world_explain(vantage_world world, int32_t player, uint64_t id, int32_t* is_seen,
                                                 const char** reason);

/// Gets the changes to a player's sightings in the last step, in the order in which to apply them. Pointers returned
/// for other players stay valid.
VANTAGE_API vantage_status vantage_world_view_events(vantage_world world, int32_t player, const vantage_event** events,
                                                     size_t event_size, size_t* count);

/// Turns volume events on or off for entities. A newly tracked entity enters the volumes that it is already in.
VANTAGE_API vantage_status vantage_world_track(vantage_world world, const uint64_t* ids, size_t count,
                                               int32_t is_tracked);

/// Gets the volumes that tracked entities left in the last step, and then those that they entered.
VANTAGE_API vantage_status vantage_world_volume_events(vantage_world world, const vantage_event** events,
                                                       size_t event_size, size_t* count);

/// @}

/// @defgroup c_marks Fog modifiers and minimap marks
/// @ingroup c_api
/// A modifier forces the fog in an area, and a mark is something drawn on the minimap. A set of players is a bit mask,
/// with bit p for player p. A world holds up to 4096 marks of each kind, and their points must be on the grid.
/// @{

/// The kinds of minimap mark, and the fog modifier.
enum { VANTAGE_BLIP, VANTAGE_PING, VANTAGE_ICON, VANTAGE_ROUTE, VANTAGE_CAMP, VANTAGE_MODIFIER };

/// The effect of a modifier: it makes its cells visible, explored or unexplored, respectively.
enum { VANTAGE_REVEAL, VANTAGE_FOG_OVER, VANTAGE_BLACK_OUT };

/// Forces the fog in a circle or, if `radius` is 0, in `box`. This struct *grows*, so pass its sizeof.
typedef struct vantage_modifier_def {
    vantage_point centre;  ///< The centre of the circle.
    double radius;         ///< In world units.
    vantage_rect box;      ///< It covers the cells whose centres are in the box.
    int32_t player;        ///< The player whose fog it changes.
    int32_t steps;         ///< How many steps it lasts. By default, it lasts until it is withdrawn.
    uint8_t effect;        ///< Defaults to VANTAGE_REVEAL.

    uint8_t is_shared;        ///< If nonzero, it also applies to the players that `player` shares vision with.
    uint8_t overrides_sight;  ///< If nonzero, it overrides what entities see. Otherwise their sight overrides it.

    /// If nonzero, the next step discards it if the player's entities, or shared ones, see the centre of its area.
    uint8_t is_only_if_unseen;
    uint16_t detects;  ///< Bit n is set if it detects cloak n in its area, as a scanner sweep does.
    uint8_t unused[2];
} vantage_modifier_def;

/// An icon on the minimap, at a fixed position or attached to an entity. This struct *grows*, so pass its sizeof.
typedef struct vantage_icon_def {
    vantage_point position;
    uint64_t entity;      ///< Optional. The icon appears wherever each player sees or remembers this entity.
    uint64_t recipients;  ///< A set of players. 0 means everyone, so set `is_hidden` if your set is empty.
    uint32_t picture;
    vantage_color tint;       ///< Defaults to white.
    uint8_t min_fog;          ///< The icon is shown only where the player's fog is this state or clearer.
    uint8_t outlasts_entity;  ///< If nonzero, it stays in place when the player loses the entity or sees it dead.
    uint8_t is_hidden;        ///< If nonzero, no player receives it.
    uint8_t is_for_observer;  ///< If nonzero, the recipients are exactly `recipients` and the observer.
    uint8_t unused[4];
} vantage_icon_def;

/// Adds a modifier, which reaches the views at the next step. Where modifiers overlap, the one added later wins.
VANTAGE_API vantage_status vantage_world_add_modifier(vantage_world world, const vantage_modifier_def* def,
                                                      size_t def_size, uint32_t* id);

/// Replaces a modifier's definition. It keeps its id and its place in the order, and its duration starts again.
VANTAGE_API vantage_status vantage_world_set_modifier(vantage_world world, uint32_t id, const vantage_modifier_def* def,
                                                      size_t def_size);

/// Adds an icon to the minimaps of its recipients.
VANTAGE_API vantage_status vantage_world_add_icon(vantage_world world, const vantage_icon_def* def, size_t def_size,
                                                  uint32_t* id);

/// Replaces an icon's definition.
VANTAGE_API vantage_status vantage_world_set_icon(vantage_world world, uint32_t id, const vantage_icon_def* def,
                                                  size_t def_size);

/// Adds a route of up to 64 points, which `owner` and the set of players `shared_with` receive.
VANTAGE_API vantage_status vantage_world_add_route(vantage_world world, int32_t owner, uint32_t kind,
                                                   uint64_t shared_with, const vantage_point* points, size_t count,
                                                   uint32_t* id);

/// Replaces a route's points. A route may be empty.
VANTAGE_API vantage_status vantage_world_set_route(vantage_world world, uint32_t id, const vantage_point* points,
                                                   size_t count);

/// Adds points to the end of a route.
VANTAGE_API vantage_status vantage_world_append_to_route(vantage_world world, uint32_t id, const vantage_point* points,
                                                         size_t count);

/// Adds a camp of one or more living entities. Every player knows of it until that player finds its members dead or
/// gone.
VANTAGE_API vantage_status vantage_world_add_camp(vantage_world world, const uint64_t* members, size_t count,
                                                  uint32_t strength, uint32_t* id);

/// Removes a modifier or a mark. `kind` is VANTAGE_MODIFIER, VANTAGE_ICON, VANTAGE_ROUTE or VANTAGE_CAMP. Each kind
/// has its own ids.
VANTAGE_API vantage_status vantage_world_withdraw(vantage_world world, int32_t kind, uint32_t id);

/// Tells whether a modifier or a mark that can end by itself still lasts. A VANTAGE_MODIFIER is active until it
/// expires, a VANTAGE_ICON until it is removed along with its entity, and a VANTAGE_CAMP until all its members are dead
/// or removed.
VANTAGE_API vantage_status vantage_world_is_active(vantage_world world, int32_t kind, uint32_t id, int32_t* is_active);

/// Immediately adds a ping to the recipient's view, where it stays for `steps` steps (at least 1). `sender` may be
/// VANTAGE_NOBODY.
VANTAGE_API vantage_status vantage_world_ping(vantage_world world, int32_t recipient, int32_t sender,
                                              const vantage_point* position, uint32_t kind, int32_t steps);

/// @}

/// @defgroup c_views Views
/// @ingroup c_api
/// A view holds everything that one player knows. Draw the game, and run bots, from a view alone.
/// @{

/// Facts about a view. This struct *grows*, so pass its sizeof.
typedef struct vantage_view_info {
    vantage_grid grid;
    int32_t player;
    uint32_t player_value;
    uint8_t relations[64];  ///< How this player regards each player: VANTAGE_OWN to VANTAGE_HOSTILE.
    uint64_t step;          ///< The world's step count when the view was built.
} vantage_view_info;

/// An entity as one player sees or remembers it. The fields up to `payload` are as in vantage_entity. This struct
/// *grows*, so pass its sizeof.
typedef struct vantage_sighting {
    vantage_point position;
    int32_t owner;
    uint32_t type;
    int32_t health;
    uint16_t flags;
    uint8_t kind;
    uint8_t is_dead;
    uint8_t payload[8];

    uint32_t id;            ///< The sighting id, which counts up from 1 for each player. It is not the entity id.
    uint8_t is_remembered;  ///< The entity is out of sight, and these fields are as it was last seen.
    uint8_t is_priority;    ///< Sent before other sightings when a message is full.
    uint8_t unused[2];
} vantage_sighting;

/// A radar blip, a ping, an icon, a camp, or one point of a route. The points of a route are consecutive and share an
/// id. This struct *grows*, so pass its sizeof.
typedef struct vantage_mark {
    vantage_point position;
    int32_t kind;        ///< VANTAGE_BLIP, VANTAGE_PING, VANTAGE_ICON, VANTAGE_ROUTE or VANTAGE_CAMP.
    uint32_t id;         ///< Counts up from 1 for each kind and player. 0 for a blip.
    int32_t owner;       ///< The owner of a route, or the sender of a ping.
    uint32_t value;      ///< The kind of a ping or a route, an icon's picture, or a camp's strength.
    vantage_color tint;  ///< Only for an icon.
    uint32_t unused;
} vantage_mark;

/// The full contents of a view, for vantage_view_fill(). If the view is to be encoded, list buildings and scenery
/// before units, and list units and each kind of mark by ascending id. This struct *grows*, so pass its sizeof.
typedef struct vantage_view_content {
    vantage_fog fog;           ///< Optional. If set, the view's fog is copied from this fog's `viewer`.
    vantage_cells fog_cells;   ///< One fog state for each cell. Required if `fog` is not set.
    const uint8_t* relations;  ///< An optional array of 64 relations. By default, all other players are hostile.
    const vantage_sighting* sightings;
    size_t sighting_size, sighting_count;
    const vantage_mark* marks;
    size_t mark_size, mark_count;
    int32_t viewer;
    uint32_t player_value;

    uint64_t step;
    const vantage_field_def* fields;
    const vantage_column* columns;  ///< One for each field, with a value for each sighting.
    size_t field_size, column_size, field_count;
    const vantage_effect* effects;  ///< The effects of this one step, by ascending id.
    size_t effect_size, effect_count;
} vantage_view_content;

/// Creates a view that stays up to date as the world steps, so create it only once. Creating or reading it fails while
/// the player is not connected.
VANTAGE_API vantage_status vantage_view_of_world(vantage_world world, int32_t player, vantage_view* view);

/// Creates a view that stays up to date as the decoder receives packets. Reading it fails until the first message is
/// complete.
VANTAGE_API vantage_status vantage_view_of_decoder(vantage_decoder decoder, vantage_view* view);

/// Creates a view that you fill in yourself, to use the wire format or a minimap without a world.
VANTAGE_API vantage_status vantage_view_create(int32_t player, const vantage_grid* grid, vantage_view* view);

/// Replaces the contents of a view from vantage_view_create() with a copy of `content`. On failure, nothing changes.
VANTAGE_API vantage_status vantage_view_fill(vantage_view view, const vantage_view_content* content,
                                             size_t content_size);

/// Gets the view's player, grid, relations and step.
VANTAGE_API vantage_status vantage_view_get_info(vantage_view view, vantage_view_info* info, size_t info_size);

/// Gets one fog state for each cell, ready to upload as a texture. Since the previous call, only the `row_count` rows
/// starting at `first_row` have changed.
VANTAGE_API vantage_status vantage_view_fog(vantage_view view, vantage_cells* cells, int32_t* first_row,
                                            int32_t* row_count);

/// Gets the sightings. A world lists buildings and scenery first, and then units by ascending id.
VANTAGE_API vantage_status vantage_view_sightings(vantage_view view, const vantage_sighting** sightings,
                                                  size_t sighting_size, size_t* count);

/// Gets the blips, pings, icons, route points and camps, in that order.
VANTAGE_API vantage_status vantage_view_marks(vantage_view view, const vantage_mark** marks, size_t mark_size,
                                              size_t* count);

/// Gets the declared fields, in the order of their numbers.
VANTAGE_API vantage_status vantage_view_fields(vantage_view view, const vantage_field_def** defs, size_t def_size,
                                               size_t* count);

/// Gets one field of every sighting, in the order of vantage_view_sightings(). Pointers returned for other fields stay
/// valid.
VANTAGE_API vantage_status vantage_view_get_field(vantage_view view, int32_t field, vantage_column* column,
                                                  size_t column_size);

/// Gets the effects of the view's own step. A client's view can skip steps, so a client should take its effects from
/// vantage_decoder_take_events() or vantage_client_take_events() instead.
VANTAGE_API vantage_status vantage_view_effects(vantage_view view, const vantage_effect** effects, size_t effect_size,
                                                size_t* count);

/// Like vantage_world_enemies_near(), but for any view, so a bot can use it on a client. It gives indices into
/// vantage_view_sightings(). To find something other than enemies, pass one byte for each sighting in `wanted`, nonzero
/// for those to find. Otherwise pass a `wanted_count` of 0. Each call indexes the view, so ask for many circles at
/// once.
VANTAGE_API vantage_status vantage_view_sightings_near(vantage_view view, const uint8_t* wanted, size_t wanted_count,
                                                       const vantage_point* centres, const double* radii, size_t count,
                                                       const uint32_t** indices, const size_t** starts);

/// @}

/// @defgroup c_hooks Hooks
/// @ingroup c_api
/// Optional callbacks that change what each player is told about an entity, as for a disguise. To keep a value private,
/// declare a field instead. Fields are saved with the world, and hooks are not.
/// @{

/// Hooks run for every entity in sight whenever a view is built, and on several threads at once if the world has
/// threads. They may call only vantage_world_get_entities(), vantage_world_get_info() and vantage_world_get_player();
/// any other call on a handle fails. In `state`, only the fields from `position` to `payload` have meaning. This struct
/// *grows*, so pass its sizeof.
typedef struct vantage_hooks {
    /// Optional. Edits any of the state but `kind`, before the game's own rules do. It returns 0 on success.
    int32_t (*customize)(void* context, int32_t recipient, uint64_t entity, vantage_sighting* state);

    /// Optional. Returns 1 to make a sighting a priority, 0 to leave that to the game's rules, or -1 on failure.
    int32_t (*is_priority)(void* context, int32_t recipient, const vantage_sighting* state);
    void* context;     ///< Passed to both. It must stay valid while the world or a copy of it has these hooks.
    int32_t are_pure;  ///< Set this if both depend only on their arguments, so that unchanged entities can be skipped.
    int32_t unused;
} vantage_hooks;

/// Replaces the hooks. A zeroed struct says that the world is to have none.
///
/// If `customize` fails or leaves an invalid state, the recipient gets a blank state of the same kind, which belongs to
/// nobody and is at the grid's origin. When either hook has failed, the call that built the views takes effect, and
/// then returns VANTAGE_REFUSED.
VANTAGE_API vantage_status vantage_world_set_hooks(vantage_world world, const vantage_hooks* hooks, size_t hooks_size);

/// @}

/// @defgroup c_wire The wire format
/// @ingroup c_api
/// Encodes a view as packets and decodes it again, over a transport of your own. Packets may be lost, duplicated and
/// reordered. docs/guides/multiplayer.md is the guide.
/// @{

/// Settings for vantage_encoder_create(). This struct *grows*, so pass its sizeof.
typedef struct vantage_encoder_def {
    uint32_t max_updates;          ///< The most entities in one message; at least 2. Defaults to 1024.
    uint32_t max_packet_size;      ///< In bytes; at least 64. Defaults to 1200.
    uint32_t is_reliable;          ///< Nonzero if the transport loses nothing, so no acknowledgements are needed.
    uint32_t max_waiting_effects;  ///< Past this many unacknowledged effects, the oldest expire. Defaults to 65,536.
} vantage_encoder_def;

/// Statistics for the last vantage_encoder_encode(). This struct *grows*, so pass its sizeof.
typedef struct vantage_encode_stats {
    uint64_t updates, removals;  ///< Entities that were sent, and that the client was told to drop.
    uint64_t deferred;           ///< Entities whose changes must wait for a later message.
    uint64_t effects;            ///< Effects that were sent, including those that were sent again.
    uint64_t bytes;              ///< The total size of the packets.
    int32_t is_stalled;          ///< The client is too far behind, so nothing new was sent.
    int32_t unused;
} vantage_encode_stats;

/// What has happened in a client's view since it last asked. This struct *grows*, so pass its sizeof.
typedef struct vantage_client_events {
    const uint32_t* entered;  ///< The ids of the sightings that are in the view now and were not before.
    size_t entered_count;

    /// The sightings that have left the view, as the client last had them. `is_dead` tells an entity that was seen to
    /// die from one that went out of sight. Handle these before `entered`.
    const vantage_sighting* left;
    size_t left_count;
    const vantage_effect* effects;  ///< In order. Each effect is reported exactly once, or is counted in `expired`.
    size_t effect_count;
    uint64_t expired;  ///< How many effects were lost, because too many waited or the host skipped their steps.
} vantage_client_events;

/// Creates the server's end of the wire format. Create one for each client.
VANTAGE_API vantage_status vantage_encoder_create(const vantage_encoder_def* def, size_t def_size,
                                                  vantage_encoder* encoder);

/// Gets the packets to send now; call it once per step. It only reads the view, so encoders for the same world can run
/// on separate threads while no thread changes the world.
VANTAGE_API vantage_status vantage_encoder_encode(vantage_encoder encoder, vantage_view view,
                                                  const vantage_bytes** packets, size_t* count);

/// Keeps a view's effects for the next vantage_encoder_encode(). Call it in each step in which you do not encode.
VANTAGE_API vantage_status vantage_encoder_queue_effects(vantage_encoder encoder, vantage_view view);

/// Gets statistics for the last vantage_encoder_encode().
VANTAGE_API vantage_status vantage_encoder_get_stats(vantage_encoder encoder, vantage_encode_stats* stats,
                                                     size_t stats_size);

/// Processes the bytes from the client's vantage_decoder_acknowledgement().
VANTAGE_API vantage_status vantage_encoder_acknowledge(vantage_encoder encoder, vantage_bytes acknowledgement);

/// Sets where the player is looking. When a message is full, the entities that have waited longest are sent first, and
/// among those the nearest to the focus. Defaults to the centre of the grid.
VANTAGE_API vantage_status vantage_encoder_set_focus(vantage_encoder encoder, const vantage_point* focus);

/// Sends the next view in full, for a client that has a new decoder. Effects from before that view are dropped.
VANTAGE_API vantage_status vantage_encoder_restart(vantage_encoder encoder);

/// Creates the client's end of the wire format. It validates every packet, so its input need not be trusted.
VANTAGE_API vantage_status vantage_decoder_create(vantage_decoder* decoder);

/// Processes packets in order. `is_updated` is set to 1 if any packet completed a message, and otherwise to 0. An
/// invalid packet is an error, and does not itself change the view.
VANTAGE_API vantage_status vantage_decoder_receive(vantage_decoder decoder, const vantage_bytes* packets, size_t count,
                                                   int32_t* is_updated);

/// Gets the bytes to send to the server after each batch of received packets.
VANTAGE_API vantage_status vantage_decoder_acknowledgement(vantage_decoder decoder, vantage_bytes* acknowledgement);

/// Gets how many entities the last message deferred. If it is 0, the view is exactly the one that the server encoded.
VANTAGE_API vantage_status vantage_decoder_backlog(vantage_decoder decoder, size_t* backlog);

/// Takes the events since the previous call; call it once for each frame. `sighting_size` and `effect_size` become the
/// strides of the arrays.
VANTAGE_API vantage_status vantage_decoder_take_events(vantage_decoder decoder, vantage_client_events* events,
                                                       size_t events_size, size_t sighting_size, size_t effect_size);

/// @}

/// @defgroup c_motion Interpolation
/// @ingroup c_api
/// Smooths movement for a client that draws more often than it receives views.
/// @{

/// Creates an interpolator, which keeps the positions of the last two steps that it was given.
VANTAGE_API vantage_status vantage_motion_create(vantage_motion* motion);

/// Call this with each view as it arrives. A view of an older step, another player or another grid resets the
/// interpolator.
VANTAGE_API vantage_status vantage_motion_update(vantage_motion motion, vantage_view view);

/// Gets the last two steps that it was given. They are equal until a second step has arrived.
VANTAGE_API vantage_status vantage_motion_steps(vantage_motion motion, uint64_t* earlier, uint64_t* latest);

/// Gets a position for each sighting of the latest view, at a fractional step that is clamped to the two steps. A
/// sighting that is new or remembered stays at its latest position.
VANTAGE_API vantage_status vantage_motion_positions(vantage_motion motion, double step, const vantage_point** positions,
                                                    size_t* count);

/// @}

/// @defgroup c_replays Replays
/// @ingroup c_api
/// Stores the views of a match, and plays them back in any order. A recorder does no I/O: it returns bytes for you to
/// append to a file. docs/guides/multiplayer.md is the guide.
/// @{

/// Creates a recorder. `header` is for the game's own use, such as the name of the map. It may be empty, and holds up
/// to 64 MiB.
VANTAGE_API vantage_status vantage_recorder_create(vantage_bytes header, vantage_recorder* recorder);

/// Records one step, and gets the bytes to append to your file. The views must be of different players and of the same
/// step, which is later than the last one recorded. On failure nothing is recorded, and recording can go on.
VANTAGE_API vantage_status vantage_recorder_record(vantage_recorder recorder, const vantage_view* views, size_t count,
                                                   vantage_bytes* bytes);

/// Gets the last bytes to append. Without them a replay still plays, but vantage_replay_info::is_cut is set.
VANTAGE_API vantage_status vantage_recorder_finish(vantage_recorder recorder, vantage_bytes* bytes);

/// Facts about a replay. This struct *grows*, so pass its sizeof.
typedef struct vantage_replay_info {
    vantage_bytes header;
    const int32_t* viewpoints;  ///< The players who have a view, in ascending order. VANTAGE_OBSERVER is last.
    size_t viewpoint_count;
    int32_t is_cut;  ///< The recording was never finished, or its end is missing. The steps before the cut still play.
    int32_t unused;
} vantage_replay_info;

/// Opens a replay file, and keeps it open to read views from. The file need not be trusted.
VANTAGE_API vantage_status vantage_replay_open(const char* path, vantage_replay* replay);

/// Opens a replay from a copy of its bytes.
VANTAGE_API vantage_status vantage_replay_load(vantage_bytes bytes, vantage_replay* replay);

/// Gets the replay's header and its recorded players.
VANTAGE_API vantage_status vantage_replay_get_info(vantage_replay replay, vantage_replay_info* info, size_t info_size);

/// Gets the steps at which a player's view was recorded, in ascending order.
VANTAGE_API vantage_status vantage_replay_steps(vantage_replay replay, int32_t player, const uint64_t** steps,
                                                size_t* count);

/// Decodes every view and checks every checksum. Fails if any part is corrupt. A missing end is not an error.
VANTAGE_API vantage_status vantage_replay_verify(vantage_replay replay);

/// Creates a copy of a player's view at a step, which later calls do not change. For a step that was skipped, it is the
/// view before. The next step of the same player is the cheapest to get. Fails if the player was not being recorded
/// then, or if the bytes that it needs are corrupt.
VANTAGE_API vantage_status vantage_view_from_replay(vantage_replay replay, int32_t player, uint64_t step,
                                                    vantage_view* view);

/// @}

/// @defgroup c_network The network
/// @ingroup c_api
/// A server and a client that carry each player's view over encrypted UDP. There are no callbacks and no background
/// threads, so poll both ends regularly. Times are in milliseconds. In a build without the network, each of these calls
/// returns VANTAGE_NOT_BUILT. docs/guides/multiplayer.md is the guide.
/// @{

/// Why a connection ended.
enum {
    VANTAGE_NOT_ENDED,            ///< The connection has not ended.
    VANTAGE_ENDED_LOST,           ///< Nothing arrived from the other end for the whole timeout.
    VANTAGE_ENDED_LEFT,           ///< The client said goodbye.
    VANTAGE_ENDED_CLOSED,         ///< The server closed the match.
    VANTAGE_ENDED_REPLACED,       ///< Another connection took the seat.
    VANTAGE_ENDED_WRONG_VERSION,  ///< The two ends use different versions of the protocol.
    VANTAGE_ENDED_WRONG_TOKEN,    ///< The client's token is not that of a seat.
    VANTAGE_ENDED_WRONG_MAP,      ///< The two ends have different map hashes.
    VANTAGE_ENDED_NO_TOKEN,       ///< The client did not finish joining in time.
    VANTAGE_ENDED_MALFORMED,      ///< A message was truncated, too long, or unexpected.
    VANTAGE_ENDED_FLOODING,       ///< The client sent far too many requests, or joined too often.
    VANTAGE_ENDED_STALLED,        ///< The client kept making requests without confirming the answers.
    VANTAGE_ENDED_UNREACHABLE     ///< The client could not join within its timeout.
};

/// Settings for vantage_server_create(). This struct *grows*, so pass its sizeof.
typedef struct vantage_server_def {
    const char* address;  ///< "HOST:PORT", "HOST" or ":PORT". Defaults to "127.0.0.1:26824". Port 0 picks a free one.
    uint64_t players;     ///< A set of players, each of whom gets a seat.
    uint64_t map_hash;    ///< A client with a different hash is refused. See vantage_map_hash().
    const vantage_threads* threads;  ///< Optional, for encoding several views at once.
    size_t threads_size;
    int32_t has_observer;                                        ///< If nonzero, the observer gets a seat too.
    uint32_t max_updates, max_packet_size, max_waiting_effects;  ///< See vantage_encoder_def.
    int32_t timeout;              ///< A client is dropped after this much silence. Defaults to 10,000.
    int32_t time_to_join;         ///< How long a connection may exist without a seat. Defaults to 5,000.
    int32_t strangers;            ///< The most connections without a seat. Defaults to 128.
    int32_t requests_per_second;  ///< The steady rate of requests that each seat may send. Defaults to 100.
    int32_t request_burst;        ///< How many requests a client may send at once. More are refused. Defaults to 256.
    int32_t unconfirmed;          ///< A client with more unconfirmed answers than this is dropped. Defaults to 1024.

    /// How long each view is held back from the observer's seat, so that a spectator cannot help a player. Up to an
    /// hour, and 0 by default. It needs `has_observer`.
    int32_t observer_delay;
    int32_t unused;
} vantage_server_def;

/// Facts about a server. This struct *grows*, so pass its sizeof.
typedef struct vantage_server_info {
    const char* address;   ///< The numeric "HOST:PORT" that was bound.
    uint64_t strangers;    ///< Current connections without a seat.
    uint64_t unconfirmed;  ///< Reliable messages that await confirmation, over all clients.
    uint64_t turned_away;  ///< Attempts to join that proved their address and got no seat.
    uint64_t datagrams_read, view_bytes;
} vantage_server_info;

/// A client took a seat, or lost it. This struct *grows*, so pass its sizeof.
typedef struct vantage_seat_change {
    const char* address;  ///< The client's "HOST:PORT".
    int32_t player;
    int32_t ending;  ///< VANTAGE_NOT_ENDED if the client took the seat.
} vantage_seat_change;

/// The kinds of vantage_request, and the fields that each uses.
enum {
    VANTAGE_REQUEST_COMMAND,   ///< `bytes`: up to 507, in the game's own format.
    VANTAGE_REQUEST_MOVE,      ///< `unit`, `position` and `is_queued`.
    VANTAGE_REQUEST_PING,      ///< `position` and `ping_kind`.
    VANTAGE_REQUEST_VIEWPOINT  ///< `player`, whom the observer wants to watch. The server answers it by itself.
};

/// What a client asks of the server. The host must check all of it. This struct *grows*, so pass its sizeof.
typedef struct vantage_request {
    vantage_bytes bytes;
    vantage_point position;
    int32_t kind;
    uint32_t unit;  ///< A sighting id in the client's view.
    uint32_t ping_kind;
    int32_t is_queued;  ///< Append the move to the unit's orders instead of replacing them.

    int32_t player;       ///< On the server, the sender. On the observer's client, the player to watch.
    uint32_t number;      ///< On the server, it identifies the request on its connection.
    uint64_t connection;  ///< On the server, it identifies the connection, since another client may take the seat.
} vantage_request;

/// Settings for vantage_client_create(). This struct *grows*, so pass its sizeof.
typedef struct vantage_client_def {
    const char* address;  ///< The server's address, as in vantage_server_def.
    const char* token;    ///< Required: a seat's 32 hexadecimal digits.
    uint64_t map_hash;
    int32_t timeout;  ///< How long to keep trying to join, and then the longest silence to accept. Defaults to 10,000.
    int32_t unused;
} vantage_client_def;

/// Facts about a client. This struct *grows*, so pass its sizeof.
typedef struct vantage_client_info {
    const char* problem;  ///< Why the connection ended, to show to the user. Empty until it has.
    uint64_t views_received, view_bytes;
    uint64_t backlog;  ///< See vantage_decoder_backlog().
    int32_t seat;      ///< The player, or VANTAGE_NOBODY until the client has joined.
    int32_t ending;    ///< VANTAGE_NOT_ENDED, or why the connection ended.
} vantage_client_info;

/// The server's answer to a request. This struct *grows*, so pass its sizeof.
typedef struct vantage_answer {
    const char* refusal;  ///< Null if the request was accepted. Control characters are escaped.
    uint32_t number;      ///< The number that vantage_client_send() gave.
    uint32_t unused;
} vantage_answer;

/// Binds the address, and draws a token for each seat from the operating system.
VANTAGE_API vantage_status vantage_server_create(const vantage_server_def* def, size_t def_size,
                                                 vantage_server* server);

/// Gets the server's address and its traffic counters.
VANTAGE_API vantage_status vantage_server_get_info(vantage_server server, vantage_server_info* info, size_t info_size);

/// Gets a seat's secret key, as 32 hexadecimal digits. Anyone who has it can take the seat and decrypt its traffic. The
/// string is valid for the lifetime of the server.
VANTAGE_API vantage_status vantage_server_token(vantage_server server, int32_t player, const char** token);

/// Reads incoming datagrams, waiting up to `wait` for the first, and sends what is due. It gives the moves and commands
/// that it found, in the order of their arrival, and then the pings. Answer each one.
VANTAGE_API vantage_status vantage_server_poll(vantage_server server, int32_t wait, const vantage_request** requests,
                                               size_t request_size, size_t* count);

/// Gets the seat changes that the last poll found.
VANTAGE_API vantage_status vantage_server_seat_changes(vantage_server server, const vantage_seat_change** changes,
                                                       size_t change_size, size_t* count);

/// Accepts a request if `refusal` is null, and otherwise refuses it. The client sees that text, so base it only on that
/// player's view.
VANTAGE_API vantage_status vantage_server_answer(vantage_server server, const vantage_request* request,
                                                 size_t request_size, const char* refusal);

/// Sends each view to the client in its player's seat; call it once per step. If one view cannot be encoded, it sends
/// the others and fails.
VANTAGE_API vantage_status vantage_server_send(vantage_server server, const vantage_view* views, size_t count);

/// Keeps the views' effects for the next send. Call it in each step in which you do not send.
VANTAGE_API vantage_status vantage_server_queue_effects(vantage_server server, const vantage_view* views, size_t count);

/// Tells every client that the match is over, and waits up to `patience` for them to confirm it. If the server is
/// destroyed without this call, its clients time out. A delayed observer is first sent the rest of the match, so the
/// call can take as long as `observer_delay` more.
VANTAGE_API vantage_status vantage_server_close(vantage_server server, int32_t patience);

/// Begins to connect; polling does the rest. It blocks only to look up a host name.
VANTAGE_API vantage_status vantage_client_create(const vantage_client_def* def, size_t def_size,
                                                 vantage_client* client);

/// Gets the client's seat, its traffic counters, and why the connection ended, if it has.
VANTAGE_API vantage_status vantage_client_get_info(vantage_client client, vantage_client_info* info, size_t info_size);

/// Works like vantage_server_poll(), and gives the answers that arrived. It succeeds even when the connection has
/// ended, so check vantage_client_info::ending.
VANTAGE_API vantage_status vantage_client_poll(vantage_client client, int32_t wait, const vantage_answer** answers,
                                               size_t answer_size, size_t* count);

/// Creates a view that follows the client. Reading it fails until the first view has arrived.
VANTAGE_API vantage_status vantage_view_of_client(vantage_client client, vantage_view* view);

/// See vantage_decoder_take_events().
VANTAGE_API vantage_status vantage_client_take_events(vantage_client client, vantage_client_events* events,
                                                      size_t events_size, size_t sighting_size, size_t effect_size);

/// Sends a request, and gives the number that its answer will have. Fails unless the client has a seat.
VANTAGE_API vantage_status vantage_client_send(vantage_client client, const vantage_request* request,
                                               size_t request_size, uint32_t* number);

/// Tells the server where the player is looking. See vantage_encoder_set_focus().
VANTAGE_API vantage_status vantage_client_set_focus(vantage_client client, const vantage_point* focus);

/// Says goodbye, and waits up to `patience` for the server to confirm it. If the client is destroyed without this call,
/// the server keeps its seat until the timeout.
VANTAGE_API vantage_status vantage_client_leave(vantage_client client, int32_t patience);

/// @}

/// @defgroup c_minimap The minimap
/// @ingroup c_api
/// Draws a view, and turns clicks into orders. Positions on a minimap are in pixels from its top left corner.
/// docs/guides/minimap.md is the guide.
/// @{

/// Settings for vantage_minimap_create(). This struct *grows*, so pass its sizeof.
typedef struct vantage_minimap_def {
    vantage_rect area;                   ///< The part of the world to show, in world units.
    vantage_image backdrop;              ///< Optional. It is copied, and stretched over the whole minimap.
    const vantage_color* player_colors;  ///< Optional, indexed by player. Defaults to the game's colours.
    size_t player_color_count;
    int32_t size;  ///< The side of the square minimap, from 1 to 4096 pixels.
    uint8_t game;  ///< A VANTAGE_GAME_ constant. Defaults to VANTAGE_GAME_PLAIN.
    uint8_t y_points_down;
    uint8_t unused[2];
    double skew[4];  ///< As in vantage_map_info. Defaults to none.
} vantage_minimap_def;

/// The time, camera and player preferences for one frame of a minimap. This struct *grows*, so pass its sizeof.
typedef struct vantage_frame {
    double seconds;           ///< The time, from any clock that never runs backwards.
    vantage_point camera[4];  ///< If `has_camera`, the corners of the ground on screen, in order around the edge.
    uint32_t filter;
    uint8_t has_filter;  ///< If 0, the filter is the view's `player_value`.
    uint8_t has_camera, hides_camps, is_color_blind;
} vantage_frame;

/// The kinds of vantage_command.
enum { VANTAGE_DRAW_IMAGE, VANTAGE_DRAW_FOG, VANTAGE_DRAW_SHAPE, VANTAGE_DRAW_LINE, VANTAGE_DRAW_PICTURE };

/// One drawing command. Positions and widths are in pixels. This struct *grows*, so pass its sizeof.
typedef struct vantage_command {
    int32_t kind;           ///< A VANTAGE_DRAW_ constant.
    int32_t shape;          ///< For VANTAGE_DRAW_SHAPE: VANTAGE_DISC to VANTAGE_CROSS.
    float x, y;             ///< A shape's centre, a line's start, or the corner of a texture's first texel.
    float to_x, to_y;       ///< A line's end, or the opposite corner of a texture.
    float width;            ///< The width of a shape or a line.
    float outline_width;    ///< A shape's outline lies outside the shape.
    vantage_color color;    ///< The fill, line or tint colour. For fog, the colour over unexplored cells.
    vantage_color outline;  ///< A shape's outline colour. For fog, the colour over explored cells.

    /// The texture of an image or a picture. A picture's alpha is premultiplied. The address and the pixels stay the
    /// same for the lifetime of the minimap.
    vantage_image image;
    vantage_cells fog;  ///< For VANTAGE_DRAW_FOG, one fog state for each cell.

    /// For VANTAGE_DRAW_FOG, the corner at the end of the first row. It is (`to_x`, `y`) unless the map has a skew,
    /// which makes the fog a parallelogram.
    float corner_x, corner_y;
} vantage_command;

/// The drawing commands for one frame. This struct *grows*, so pass its sizeof.
typedef struct vantage_draw_list {
    const vantage_command* commands;  ///< In drawing order: later commands cover earlier ones.
    size_t count;
    vantage_rect clip;         ///< The clipping rectangle, in pixels.
    vantage_color background;  ///< Fills the minimap before any command is drawn.
    int32_t size;              ///< The side of the minimap, in pixels.
} vantage_draw_list;

/// The marker that a game's rules choose for a sighting, before the colour-blind palette is applied. This struct
/// *grows*, so pass its sizeof.
typedef struct vantage_contact {
    vantage_image picture;      ///< An optional picture to draw instead of the shape.
    float size, outline_width;  ///< As fractions of the minimap's side.
    vantage_color fill, outline;
    vantage_color model_color;       ///< For the model in the world: its team colour, or with filter 2 its relation's.
    uint8_t is_shown, shape, layer;  ///< If `is_shown` is 0, only `model_color` is set. Higher layers are on top.
    uint8_t unused;
} vantage_contact;

/// The kinds of vantage_input.
enum { VANTAGE_PRESS_LEFT, VANTAGE_PRESS_RIGHT, VANTAGE_DRAG, VANTAGE_RELEASE, VANTAGE_RECALL };

/// The intents that vantage_minimap_input() reports.
enum { VANTAGE_NO_INTENT, VANTAGE_MOVE_CAMERA, VANTAGE_ORDER, VANTAGE_QUEUE_ORDER, VANTAGE_SIGNAL };

/// One input event on a minimap. This struct *grows*, so pass its sizeof.
typedef struct vantage_input {
    float x, y;    ///< In pixels from the minimap's top left corner.
    uint8_t kind;  ///< VANTAGE_RECALL moves the camera to the newest alert, and on each repeat to an older one.
    uint8_t shift, alt;
    uint8_t unused[5];
} vantage_input;

/// Creates a minimap that needs no world.
VANTAGE_API vantage_status vantage_minimap_create(const vantage_minimap_def* def, size_t def_size,
                                                  vantage_minimap* minimap);

/// Creates a minimap, from 1 to 4096 pixels a side, in the style of the world's game. The backdrop shows the world's
/// map, or its levels if it has no map. The minimap keeps no information about the world's entities.
VANTAGE_API vantage_status vantage_minimap_for_world(vantage_world world, int32_t size, vantage_minimap* minimap);

/// Builds the drawing commands for a view, for your own renderer. Pass sizeof(vantage_command) as `command_size`, which
/// becomes the stride of the command array.
VANTAGE_API vantage_status vantage_minimap_compose(vantage_minimap minimap, vantage_view view,
                                                   const vantage_frame* frame, size_t frame_size,
                                                   vantage_draw_list* list, size_t list_size, size_t command_size);

/// Draws a view to an image on the CPU.
VANTAGE_API vantage_status vantage_minimap_draw(vantage_minimap minimap, vantage_view view, const vantage_frame* frame,
                                                size_t frame_size, vantage_image* image);

/// Encodes the last image from vantage_minimap_draw() as a PNG file. Fails if nothing has been drawn yet.
VANTAGE_API vantage_status vantage_minimap_png(vantage_minimap minimap, vantage_bytes* bytes);

/// Gets one contact for each of the view's sightings, in the same order.
VANTAGE_API vantage_status vantage_minimap_contacts(vantage_minimap minimap, vantage_view view,
                                                    const vantage_frame* frame, size_t frame_size,
                                                    const vantage_contact** contacts, size_t contact_size,
                                                    size_t* count);

/// Turns an input event into an intent for the host and a point in the world. The intent is VANTAGE_NO_INTENT if there
/// is nothing to do, as after a click on the letterbox bars.
VANTAGE_API vantage_status vantage_minimap_input(vantage_minimap minimap, const vantage_input* input, size_t input_size,
                                                 int32_t* intent, vantage_point* point);

/// @}

/// @defgroup c_paths Passability, paths and bases
/// @ingroup c_api
/// A passability is a snapshot of where units can go and build. It has its own grid, which is usually finer than the
/// fog's, and the cells in this section are on that grid. docs/guides/bots.md is the guide.
/// @{

/// The bits of a cell of a passability. A fence is closed, except to a unit that crushes.
enum { VANTAGE_OPEN = 1, VANTAGE_FENCE = 2, VANTAGE_NO_FLYING = 4, VANTAGE_NO_BUILDING = 8 };

/// A one-way connection between two cells, such as a teleporter or the way under a bridge.
typedef struct vantage_ground_link {
    vantage_cell start, end;
    double length;  ///< What it adds to a path, in world units. It counts as at least one cell.
} vantage_ground_link;

/// Settings for vantage_passability_create(). This struct *grows*, so pass its sizeof.
typedef struct vantage_passability_def {
    vantage_grid grid;
    vantage_cells cells;               ///< For each cell, a combination of VANTAGE_OPEN and the other bits.
    const vantage_ground_link* links;  ///< Optional.
    size_t link_count;
} vantage_passability_def;

/// Creates a passability from cells of your own, which are copied.
VANTAGE_API vantage_status vantage_passability_create(const vantage_passability_def* def, size_t def_size,
                                                      vantage_passability* passability);

/// Copies the true passability of a world that was started from a map. It contains hidden information, so a bot should
/// use vantage_passability_from_view().
VANTAGE_API vantage_status vantage_passability_from_world(vantage_world world, vantage_passability* passability);

/// Copies the passability as a view's player last saw it. A client can start a world from the same map to pass here.
VANTAGE_API vantage_status vantage_passability_from_view(vantage_world world, vantage_view view,
                                                         vantage_passability* passability);

/// Gets the bits of every cell, and the grid that they cover.
VANTAGE_API vantage_status vantage_passability_cells(vantage_passability passability, vantage_grid* grid,
                                                     vantage_cells* cells);

/// Gets the teleporters and other one-way links.
VANTAGE_API vantage_status vantage_passability_links(vantage_passability passability, const vantage_ground_link** links,
                                                     size_t* count);

/// Gets 1 for each cell on which a building of `width` by `height` cells can be centred. With an even size, it covers
/// one more cell on the side of least x or y.
VANTAGE_API vantage_status vantage_passability_building_sites(vantage_passability passability, int32_t width,
                                                              int32_t height, vantage_cells* sites);

/// The kinds of movement: over open cells and links, through fences as well, or over all but VANTAGE_NO_FLYING.
enum { VANTAGE_WALK, VANTAGE_CRUSH, VANTAGE_FLY };

/// The kind of unit to find paths for. This struct *grows*, so pass its sizeof.
typedef struct vantage_path_def {
    int32_t movement;   ///< Defaults to VANTAGE_WALK.
    int32_t unit_size;  ///< The side of the square of cells that the unit needs, from 1 to 64. Defaults to 1.

    /// Optional. How many times its length it costs to cross each cell. A cost of 0 closes the cell.
    vantage_cells costs;
} vantage_path_def;

/// The result of vantage_path_finder_find().
typedef struct vantage_path {
    const vantage_cell* cells;  ///< From the start to the goal. Consecutive cells are neighbours, except at a link.
    size_t count;               ///< 0 if there is no path.
    double length;              ///< In world units, weighted by the costs. It is infinite if there is no path.
} vantage_path;

/// Creates a path finder. It takes time in proportion to the map, so keep it for many searches.
VANTAGE_API vantage_status vantage_path_finder_create(vantage_passability passability, const vantage_path_def* def,
                                                      size_t def_size, vantage_path_finder* finder);

/// Finds a shortest path to the nearest goal. There is no path from or to a cell that is closed or off the grid.
VANTAGE_API vantage_status vantage_path_finder_find(vantage_path_finder finder, vantage_cell from,
                                                    const vantage_cell* goals, size_t goal_count, vantage_path* path);

/// Gets the length of the shortest path to each cell from the nearest source, row by row. It is infinite where there is
/// no path, and beyond `limit`, which may itself be infinite.
VANTAGE_API vantage_status vantage_path_finder_distances(vantage_path_finder finder, const vantage_cell* sources,
                                                         size_t source_count, double limit, const float** distances);

/// Finds the open cell that is nearest to `cell` in a straight line. It skips pockets of fewer than `room` cells,
/// unless there is nothing larger. The result is (-1, -1) if no cell is open.
VANTAGE_API vantage_status vantage_path_finder_nearest_open(vantage_path_finder finder, vantage_cell cell, int32_t room,
                                                            vantage_cell* nearest);

/// Finds the cell nearest to `cell` that a path from `from` can reach. The result is (-1, -1) if `from` is not open.
VANTAGE_API vantage_status vantage_path_finder_nearest_reachable(vantage_path_finder finder, vantage_cell from,
                                                                 vantage_cell cell, vantage_cell* nearest);

/// Something that workers gather from, such as a gold mine or a supply dock.
typedef struct vantage_resource {
    vantage_point position;
    const char* type;
    int64_t amount;  ///< In the game's money, at the start of the match. 0 if it is not known.
} vantage_resource;

/// A unit that belongs to no player and attacks all of them, such as a creep.
typedef struct vantage_guard {
    vantage_point position;
    const char* type;
    int64_t level;  ///< Its strength on the game's own scale. 0 if it is not known.
} vantage_guard;

/// The roles of bases. A main is at a start, and a natural is the base that its player would take first.
enum { VANTAGE_MAIN_BASE, VANTAGE_NATURAL_BASE, VANTAGE_OTHER_BASE };

/// A place where a player would put a base. This struct *grows*, so pass its sizeof.
typedef struct vantage_base {
    vantage_point position;
    int32_t role;
    int32_t owner;  ///< The player whose start has this main or natural, and otherwise VANTAGE_NOBODY.
    const vantage_resource* resources;
    size_t resource_count;
    const vantage_guard* guards;
    size_t guard_count;
} vantage_base;

/// Analyses the world's true state, and gets its bases: the mains, the naturals, and then the others. It takes as long
/// as vantage_markup_from_analysis(), so a bot should call it once, before the match.
VANTAGE_API vantage_status vantage_world_bases(vantage_world world, const vantage_base** bases, size_t base_size,
                                               size_t* count);

/// @}

/// @defgroup c_markup Markup
/// @ingroup c_api
/// Volumes with attributes, such as water or a trigger, and queries for the volumes at a point. docs/guides/maps.md is
/// the guide.
/// @{

/// The shapes of a vantage_volume_def, and the fields that each needs.
enum {
    VANTAGE_BOX,      ///< Two points: the minimum and maximum corners.
    VANTAGE_CIRCLE,   ///< One point, and a radius.
    VANTAGE_CAPSULE,  ///< Two points, and a radius.
    VANTAGE_POLYGON   ///< One point for each corner.
};

/// Settings for vantage_markup_add(). The strings and arrays are copied. This struct *grows*, so pass its sizeof.
typedef struct vantage_volume_def {
    const char* name;      ///< Optional.
    const char* category;  ///< Optional, such as "water" or "trigger".
    const vantage_attribute* attributes;
    size_t attribute_count;
    const vantage_point* points;  ///< Their z is ignored.
    size_t point_count;
    double radius, bottom, top;  ///< In world units. The volume contains the heights where bottom <= z < top.
    int32_t shape;
    uint8_t has_bottom, has_top;  ///< If 0, the volume has no floor or no ceiling.
    uint8_t unused[2];
} vantage_volume_def;

/// A volume in a markup. This struct *grows*, so pass its sizeof.
typedef struct vantage_volume {
    uint64_t id;
    const char* name;
    const char* category;
    const vantage_attribute* attributes;
    size_t attribute_count;
    vantage_point min, max;  ///< The bounding box. Both corners are 0 if the volume is empty.
    double area;             ///< As seen from above, in square world units.
} vantage_volume;

/// The combined attributes of the volumes at a point. This struct *grows*, so pass its sizeof.
typedef struct vantage_area {
    const vantage_attribute* attributes;  ///< Conflicts between volumes are already resolved.
    size_t attribute_count;
    const uint64_t* volumes;  ///< Volume ids, highest precedence first.
    size_t volume_count;
    uint8_t water, slime, lava;  ///< Nonzero if the area contains that liquid.
    uint8_t unused[5];
} vantage_area;

/// Creates an empty markup.
VANTAGE_API vantage_status vantage_markup_create(vantage_markup* markup);

/// Creates a markup with a copy of the map's volumes.
VANTAGE_API vantage_status vantage_markup_from_map(vantage_map map, vantage_markup* markup);

/// Analyses the world's current ground, and creates a markup of its regions, chokepoints, high ground and hiding
/// places. Fails if the world was not started from a map.
VANTAGE_API vantage_status vantage_markup_from_analysis(vantage_world world, vantage_markup* markup);

/// Creates a handle to the world's own volumes. Changes go to the world, where the attributes `blocks_sight` and
/// `conceals` affect sight.
VANTAGE_API vantage_status vantage_markup_of_world(vantage_world world, vantage_markup* markup);

/// Adds a volume, and gives its id.
VANTAGE_API vantage_status vantage_markup_add(vantage_markup markup, const vantage_volume_def* def, size_t def_size,
                                              uint64_t* id);

/// Replaces a volume, which keeps its id and its place in the order of addition.
VANTAGE_API vantage_status vantage_markup_set(vantage_markup markup, uint64_t id, const vantage_volume_def* def,
                                              size_t def_size);

/// Removes a volume. Its id becomes invalid.
VANTAGE_API vantage_status vantage_markup_remove(vantage_markup markup, uint64_t id);

/// Gets all the volumes, oldest first.
VANTAGE_API vantage_status vantage_markup_volumes(vantage_markup markup, const vantage_volume** volumes,
                                                  size_t volume_size, size_t* count);

/// Writes an area id for each point, or 0 if no volume is there. An area id identifies the exact set of volumes at a
/// point. It is valid until the next call to this function, or the world's next step.
VANTAGE_API vantage_status vantage_markup_areas_at(vantage_markup markup, const vantage_point* points, size_t count,
                                                   uint64_t* areas);

/// Gets the attributes and volumes of an area id from vantage_markup_areas_at().
VANTAGE_API vantage_status vantage_markup_get_area(vantage_markup markup, uint64_t id, vantage_area* area,
                                                   size_t area_size);

/// @}

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, readability-identifier-naming)

#endif
