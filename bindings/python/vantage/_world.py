"""The true state of a match."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c, _fields, _hooks
from ._bases import Base, base_from
from ._c import ffi, lib
from ._fields import Audience, FieldDef, FieldType
from ._markup import Markup
from ._minimap import Minimap
from ._passability import Passability
from ._questions import Explanation, Matches, explanation_from, search
from ._values import EXPLORED, NOBODY, UNEXPLORED, VISIBLE, Game, Grid, Mark, Relation, edits, grid_from
from ._view import View


def _moves(ids: ArrayLike, positions: ArrayLike) -> tuple[Any, Any, int]:
    moved, points = _c.ids(ids), _c.points(positions)
    if len(moved) != len(points):
        raise ValueError(f"there are {len(moved)} ids, but {len(points)} positions")
    return moved, _c.pointer("vantage_point", points), len(points)


def _switch(which: int, name: str, doc: str) -> Any:
    def set_switch(world: "World", is_on: bool) -> None:
        world._call(lib.vantage_world_set_switch, which, is_on)

    return property(lambda world: bool(getattr(world._info(), name)), set_switch, doc=doc)


class World(_c.Handle):
    """The true state of a match, and a View for each connected player. Create one on a Grid, or with Map.start().

    A change reaches the views at the next step(). Lengths are in world units, and durations are in steps. An entity id
    is valid in its own world, and in that world's copies and saves. A world cannot be pickled, so send its save() to
    another process.
    """

    _c_type = "vantage_world"
    _callbacks: dict[str, Any] | None = None  # It keeps the hooks alive.
    _threads = 1

    is_night: bool = _switch(lib.VANTAGE_NIGHT, "is_night", "Whether entities use their `night_sight`.")
    is_fog_enabled: bool = _switch(lib.VANTAGE_FOG_ENABLED, "is_fog_enabled", "If false, explored cells are visible.")
    is_mask_enabled: bool = _switch(lib.VANTAGE_MASK_ENABLED, "is_mask_enabled", "If false, every cell is explored.")

    def __init__(
        self,
        grid: Grid,
        *,
        players: int = 64,
        levels: ArrayLike | None = None,
        blockers: ArrayLike | None = None,
        game: Game = Game.PLAIN,
        position_precision: float = 0,
        flyers_seen_in_range: bool = False,
        heights: ArrayLike | None = None,
        target_height: float | None = None,
        z_range: tuple[float, float] = (0, 0),
        terrain_blocks_radar: bool = False,
    ) -> None:
        """Creates an empty world with no players connected.

        `levels` (0 to 15) and `blockers` are optional arrays of the grid's shape. Views round positions down to a
        multiple of `position_precision`, a power of two that defaults to 1/256. With `flyers_seen_in_range`, a flyer is
        seen within any sight radius, even over a hidden cell.

        `heights`, the z of each cell, selects the height rule in place of `levels`. A cell is then visible if the point
        `target_height` above it is in sight, which defaults to half a cell. set_heights() must stay within `z_range`,
        which by default follows from `heights`.
        """
        _c.require_positive(players=players)
        fields: dict[str, Any] = dict(
            grid=asdict(grid),
            players=players,
            levels=_c.cells(levels, "levels"),
            blockers=_c.cells(blockers, "blockers"),
            game=game,
            position_precision=position_precision,
            flyers_seen_in_range=flyers_seen_in_range,
            heights=_c.heights(heights, "double", grid.shape),
            target_height=target_height or 0,
            has_target_height=target_height is not None,
            min_z=z_range[0],
            max_z=z_range[1],
            terrain_blocks_radar=terrain_blocks_radar,
        )
        self._open(lib.vantage_world_create, *_c.new("vantage_world_def", **fields))

    def step(self, ids: ArrayLike = (), positions: ArrayLike = ()) -> None:
        """Moves each of `ids` to its position, advances time by one step, and updates every view."""
        self._call(lib.vantage_world_step, *_moves(ids, positions))

    # ---- Players.

    def connect(self, player: int) -> None:
        """Starts to keep a view for a player or OBSERVER. Only connected players explore, so connect bots too."""
        self._call(lib.vantage_world_connect, player, True)

    def view(self, player: int) -> View:
        """Connects the player, and returns a view that stays up to date as the world steps."""
        self.connect(player)
        return self._make(View, lib.vantage_view_of_world, player, follows=True)

    def disconnect(self, player: int) -> None:
        """Stops updating a player's view. The player keeps what was explored and remembered."""
        self._call(lib.vantage_world_connect, player, False)

    def _player(self, player: int) -> Any:
        return self._get_struct(lib.vantage_world_get_player, "vantage_player_info", player)

    def is_connected(self, player: int) -> bool:
        """Whether the world keeps a view for the player."""
        return bool(self._player(player).is_connected)

    def relations(self, player: int) -> NDArray[np.uint8]:
        """How `player` regards each player, as an array of Relation."""
        info = self._player(player)
        return _c.copied(info.relations, np.uint8, self.players)

    def shares_vision(self, giver: int, taker: int) -> bool:
        """Whether `giver` shares vision with `taker`."""
        return bool(self._player(giver).shares_with & _c.player_set([taker])[0])

    def set_player_value(self, player: int, value: int) -> None:
        """Sets a game-defined number in the player's view, which a minimap uses as its filter."""
        self._call(lib.vantage_world_set_player_value, player, value)

    def set_relation(self, player: int, other: int, relation: Relation) -> None:
        """Sets how `player` regards `other`, in that direction only. Relations have no effect on sight."""
        self._call(lib.vantage_world_set_relation, player, other, relation)

    def share_vision(self, giver: int, taker: int, is_shared: bool = True) -> None:
        """Lets `taker` see the entities of `giver`, and what they see. Sharing is one-way and not transitive."""
        self._call(lib.vantage_world_share_vision, giver, taker, is_shared)

    def reset_exploration(self, player: int) -> None:
        """Immediately erases the player's explored cells and remembered sightings."""
        self._call(lib.vantage_world_reset_exploration, player)

    # ---- Entities.

    def spawn(self, positions: ArrayLike, like: str | None = None, **fields: ArrayLike) -> NDArray[np.uint64]:
        """Spawns an entity at each position, and returns their ids. If any entity is invalid, none is spawned.

        `fields` are members of a vantage_entity. Each is one value for all, or an array with one for each entity:

        - What other players see: `owner` (NOBODY by default), `kind`, `type`, `health`, `flags` and `payload`.
        - Senses: `sight`, `night_sight`, `detection` and `radar` are radii. `facing` and `arc` make sight a cone.
        - Body: `width`, `depth`, `height`, `blocks_sight`, `is_air`, `is_invisible` and `is_hidden`.

        vantage.h lists the rest. In Warcraft III and Generals, `like` takes the defaults from a type such as "hfoo" or
        "AmericaBarracks".
        """
        if "position" in fields:
            raise TypeError("the positions are the first argument, and no field")
        points, base = _c.points(positions), None
        if like is not None:
            typical = self._get_struct(lib.vantage_world_entity_of_type, "vantage_entity", _c.c_text(like))
            base = _c.copied(typical, _c.dtype_of("vantage_entity"), 1)
        entities = _c.records("vantage_entity", len(points), {"owner": NOBODY, **fields, "position": points}, base)
        ids = np.empty(len(points), np.uint64)
        self._call(lib.vantage_world_spawn, *_c.strided("vantage_entity", entities), _c.pointer("uint64_t", ids))
        return ids

    def move(self, ids: ArrayLike, positions: ArrayLike) -> None:
        """Moves each entity to its position."""
        self._call(lib.vantage_world_move, *_moves(ids, positions))

    def entities(self, ids: ArrayLike) -> NDArray[Any]:
        """The current definition of each entity, as records of vantage_entity."""
        wanted = _c.ids(ids)
        found = _c.records("vantage_entity", len(wanted), {})
        self._call(lib.vantage_world_get_entities, wanted, *_c.strided("vantage_entity", found))
        return found

    def change(self, ids: ArrayLike, **fields: ArrayLike) -> None:
        """Sets any of the fields that spawn() takes, except `is_known_from_start`. The others keep their values."""
        with self._lock:
            old = self.entities(ids)
            changed = _c.records("vantage_entity", len(old), fields, old)
            self._call(lib.vantage_world_set_entities, _c.ids(ids), *_c.strided("vantage_entity", changed))

    def kill(self, ids: ArrayLike, lingering_steps: int = 0) -> None:
        """Marks entities as dead. They stay in the world, and their sight lingers for `lingering_steps` more steps.

        With 0, the game's own rule for dying applies, if it has one.
        """
        dying = _c.ids(ids)
        self._call(lib.vantage_world_kill, dying, len(dying), lingering_steps)

    def remove(self, ids: ArrayLike) -> None:
        """Deletes entities. Their ids become invalid."""
        leaving = _c.ids(ids)
        self._call(lib.vantage_world_remove, leaving, len(leaving))

    def entity_ids(self) -> NDArray[np.uint64]:
        """The ids of all entities, oldest first."""
        first, count = ffi.new("uint64_t**"), ffi.new("size_t*")
        with self._lock:
            self._call(lib.vantage_world_entity_ids, first, count)
            return _c.copied(first[0], np.uint64, count[0])

    def reveal_entities(self, ids: ArrayLike, player: int, steps: int | None = None) -> None:
        """Shows entities to a player wherever they are, even if they are invisible. To show an area, use reveal().

        It lasts for `steps` steps, or by default until a call with 0 steps ends it.
        """
        shown = _c.ids(ids)
        self._call(lib.vantage_world_reveal, shown, len(shown), player, lib.VANTAGE_FOREVER if steps is None else steps)

    def reveal_attackers(self, ids: ArrayLike, attacked: int) -> None:
        """Applies the game's own rule for revealing entities that attack a player."""
        attackers = _c.ids(ids)
        self._call(lib.vantage_world_reveal_attackers, attackers, len(attackers), attacked)

    # ---- Fields and effects.

    def add_field(
        self,
        name: str,
        type: FieldType = FieldType.INTEGER,
        audience: Audience = Audience.OWNER,
        *,
        is_remembered: bool = True,
        size: int = 0,
    ) -> int:
        """Declares a field of every entity, such as mana, and returns its number. A world holds up to 64 fields.

        Values start as 0 or empty, and only the `audience` learns them. Unless `is_remembered` is false, a remembered
        sighting keeps the last value seen. For BYTES, `size` is the longest value, from 1 to 255.
        """
        members = _fields.c_def(FieldDef(name, type, audience, is_remembered, size))
        return int(self._get(lib.vantage_world_add_field, "int32_t", *_c.new("vantage_field_def", **members)))

    def fields(self) -> list[FieldDef]:
        """The declared fields, in the order of their numbers."""
        return _fields.declared(self, lib.vantage_world_fields)

    def set_field(self, ids: ArrayLike, field: str | int, values: ArrayLike | list[bytes]) -> None:
        """Sets a declared field to one value, or one for each entity. A reference is an entity id, or 0 for none."""
        changed = _c.ids(ids)
        kept: list[Any] = []
        with self._lock:
            number, kind = _fields.find(self, lib.vantage_world_fields, field)
            column = _c.new("vantage_column", **_fields.c_column(values, kind, len(changed), kept))
            self._call(lib.vantage_world_set_field, number, changed, len(changed), *column)

    def field(self, ids: ArrayLike, field: str | int) -> NDArray[Any]:
        """The true value of a declared field for each entity."""
        wanted = _c.ids(ids)
        with self._lock:
            number, kind = _fields.find(self, lib.vantage_world_fields, field)
            column = self._get_struct(lib.vantage_world_get_field, "vantage_column", number, wanted, len(wanted))
            return _fields.values_from(column, kind, np.uint64)

    def emit(
        self,
        positions: ArrayLike | None = None,
        *,
        entities: ArrayLike | None = None,
        to: Iterable[int] | None = None,
        **fields: ArrayLike,
    ) -> None:
        """Adds an effect, such as a shot or a sound, at each position or on each of `entities`.

        Players who see that place or entity get the effect at the next step. If `to` lists players, exactly those
        players get it, whatever they see. `fields` are members of a vantage_effect_def: `kind`, `payload`, `source`,
        `target`, `earshot` and `blur`. Each is one value for all, or an array with one for each effect.
        """
        if {"position", "entity"} & set(fields) or (positions is None) == (entities is None):
            raise TypeError("give either `positions` or `entities`")
        if positions is not None:
            places = fields["position"] = _c.points(positions)
        elif entities is not None:
            places = fields["entity"] = _c.exactly(entities, np.uint64, "entities").reshape(-1)
            if not places.all():
                raise ValueError("an effect cannot be on the entity 0, which means none")
        if to is not None:
            fields["recipients"], fields["is_for_observer"] = _c.player_set(to)
        effects = _c.records("vantage_effect_def", len(places), fields)
        self._call(lib.vantage_world_emit, *_c.strided("vantage_effect_def", effects))

    # ---- Questions and events. The answers contain hidden information, so they are for the host only.

    def entities_behind(self, player: int, sighting_ids: ArrayLike) -> NDArray[np.uint64]:
        """Converts a player's sighting ids to entity ids, as for an order from a client."""
        sightings = _c.pointer("uint32_t", _c.exactly(sighting_ids, np.uint32, "sighting_ids"))
        return self._get_each(lib.vantage_world_entities_behind, "uint64_t", len(sightings), player, sightings)

    def sightings_of(self, player: int, ids: ArrayLike) -> NDArray[np.uint32]:
        """The id under which the player sees or remembers each entity, or 0."""
        wanted = _c.ids(ids)
        return self._get_each(lib.vantage_world_sightings_of, "uint32_t", len(wanted), player, wanted)

    def sees(self, player: int, ids: ArrayLike) -> NDArray[np.bool_]:
        """Whether each entity is in the player's sight, and not merely remembered."""
        wanted = _c.ids(ids)
        return self._get_each(lib.vantage_world_sees, "uint8_t", len(wanted), player, wanted).astype(np.bool_)

    def can_see(self, watchers: ArrayLike, targets: ArrayLike) -> NDArray[np.bool_]:
        """Whether each watcher sees its target with its own senses. The two arrays are broadcast together."""
        pairs = np.broadcast_arrays(
            _c.exactly(watchers, np.uint64, "watchers"), _c.exactly(targets, np.uint64, "targets")
        )
        answers = self._get_each(
            lib.vantage_world_can_see, "uint8_t", pairs[0].size, *(_c.ids(it.copy()) for it in pairs)
        )
        return answers.astype(np.bool_).reshape(pairs[0].shape)

    def enemies_near(self, player: int, centres: ArrayLike, radius: ArrayLike) -> Matches:
        """The ids of the living hostile units and buildings that the player sees within `radius` of each centre."""
        return search(self, lib.vantage_world_enemies_near, "uint64_t", centres, radius, player)

    def explain(self, player: int, entity: ArrayLike) -> tuple[bool, str]:
        """Whether the player sees the entity, and a reason such as "behind_blocker"."""
        (only,) = _c.ids(entity)
        is_seen = ffi.new("int32_t*")
        with self._lock:
            reason = self._get(lib.vantage_world_explain, "char*", player, only, is_seen)
            return bool(is_seen[0]), _c.text(reason)

    def explanation(self, player: int, entity: ArrayLike) -> Explanation:
        """Like explain(), but also names the watcher, the obstacle and anything else that decided the result."""
        (only,) = _c.ids(entity)
        with self._lock:
            return explanation_from(
                self._get_struct(lib.vantage_world_get_explanation, "vantage_explanation", player, only)
            )

    def view_events(self, player: int) -> NDArray[Any]:
        """The changes to a player's sightings in the last step, as records of `kind`, `sighting` and `entity`."""
        return self._get_records(lib.vantage_world_view_events, "vantage_event", player)

    def track(self, ids: ArrayLike, is_tracked: bool = True) -> None:
        """Turns volume_events() on or off for entities."""
        tracked = _c.ids(ids)
        self._call(lib.vantage_world_track, tracked, len(tracked), is_tracked)

    def volume_events(self) -> NDArray[Any]:
        """The volumes that tracked entities left and entered in the last step, as records of vantage_event."""
        return self._get_records(lib.vantage_world_volume_events, "vantage_event")

    # ---- Fog modifiers and minimap marks. Each kind has its own ids.

    def add_modifier(
        self,
        player: int,
        points: ArrayLike,
        radius: float | None = None,
        *,
        state: int = VISIBLE,
        steps: int | None = None,
        detects: int = 0,
        is_shared: bool = False,
        overrides_sight: bool = False,
        is_only_if_unseen: bool = False,
        replaces: int | None = None,
    ) -> int:
        """Forces the fog to `state` in a circle or, with no `radius`, in the box between two points. Returns its id.

        It lasts for `steps` steps, or by default until withdraw(). `detects` has a bit for each kind of cloak that it
        finds. With `is_shared`, it also applies to the players that `player` shares vision with. Entities' sight
        overrides it unless `overrides_sight` is set. With `is_only_if_unseen`, the next step discards it if the player
        sees its centre anyway.

        To move or change a modifier, pass its id as `replaces`. It keeps its id and its place in the order of
        modifiers, and its duration starts again.
        """
        effects = {VISIBLE: lib.VANTAGE_REVEAL, EXPLORED: lib.VANTAGE_FOG_OVER, UNEXPLORED: lib.VANTAGE_BLACK_OUT}
        if state not in effects:
            raise ValueError(f"state must be VISIBLE, EXPLORED or UNEXPLORED, not {state}")
        corners = _c.points(points)
        if len(corners) != (2 if radius is None else 1):
            raise ValueError("give a centre and a radius, or the two corners of a box")
        given = {name: value for name, value in dict(radius=radius, steps=steps).items() if value is not None}
        _c.require_positive(**given)
        place = {"box": corners[:, :2].ravel().tolist()} if radius is None else {"centre": corners[0].tolist()}
        options = dict(player=player, detects=detects, is_shared=is_shared, overrides_sight=overrides_sight)
        options.update(effect=effects[state], is_only_if_unseen=is_only_if_unseen)
        modifier = _c.new("vantage_modifier_def", **place, **given, **options)
        if replaces is None:
            return int(self._get(lib.vantage_world_add_modifier, "uint32_t", *modifier))
        self._call(lib.vantage_world_set_modifier, replaces, *modifier)
        return replaces

    def reveal(self, player: int, centre: ArrayLike, radius: float, steps: int = 1) -> None:
        """Shows a circle to a player, over all obstacles, in the next `steps` steps. See also reveal_entities()."""
        self.add_modifier(player, centre, radius, steps=steps)

    def ping(
        self, recipient: int, position: ArrayLike, *, sender: int = NOBODY, kind: int = 0, steps: int = 10
    ) -> None:
        """Immediately adds a ping to the recipient's view, where it stays for `steps` steps."""
        self._call(lib.vantage_world_ping, recipient, sender, _c.point(position), kind, steps)

    def add_icon(
        self,
        position: ArrayLike | None = None,
        *,
        entity: ArrayLike | None = None,
        picture: int = 0,
        tint: tuple[int, int, int, int] = (255, 255, 255, 255),
        to: Iterable[int] | None = None,
        min_fog: int = UNEXPLORED,
        outlasts_entity: bool = False,
        replaces: int | None = None,
    ) -> int:
        """Puts a minimap icon at a position or on an entity, for everyone or the players in `to`. Returns its id.

        It is shown only where a player's fog is `min_fog` or clearer. With `outlasts_entity`, it stays in place when
        the player loses the entity. To change an icon, pass its id as `replaces`.
        """
        fields: dict[str, Any] = dict(picture=picture, tint=tint, min_fog=min_fog, outlasts_entity=outlasts_entity)
        if position is not None and entity is None:
            (fields["position"],) = _c.points(position).tolist()
        elif entity is not None and position is None and np.all(entity):
            (fields["entity"],) = _c.ids(entity)
        else:
            raise TypeError("give either a `position` or an `entity` that is not 0")
        if to is not None:
            players, observer = _c.player_set(to)
            fields.update(recipients=players, is_for_observer=observer, is_hidden=not (players or observer))
        icon = _c.new("vantage_icon_def", **fields)
        if replaces is None:
            return int(self._get(lib.vantage_world_add_icon, "uint32_t", *icon))
        self._call(lib.vantage_world_set_icon, replaces, *icon)
        return replaces

    def add_route(self, owner: int, points: ArrayLike = (), *, kind: int = 0, shared_with: Iterable[int] = ()) -> int:
        """Shows up to 64 waypoints to their owner, and to the players in `shared_with`. Returns the route's id."""
        players, observer = _c.player_set(shared_with)
        if observer:
            raise ValueError("only C++ can share a route with the observer")
        return int(self._get(lib.vantage_world_add_route, "uint32_t", owner, kind, players, *_c.counted_points(points)))

    def set_route(self, route: int, points: ArrayLike) -> None:
        """Replaces a route's points. A route may be empty."""
        self._call(lib.vantage_world_set_route, route, *_c.counted_points(points))

    def append_to_route(self, route: int, points: ArrayLike) -> None:
        """Adds points to the end of a route."""
        self._call(lib.vantage_world_append_to_route, route, *_c.counted_points(points))

    def add_camp(self, members: ArrayLike, strength: int = 0) -> int:
        """Adds a camp, and returns its id. Every player knows of it until finding its members dead or gone."""
        guards = _c.ids(members)
        return int(self._get(lib.vantage_world_add_camp, "uint32_t", guards, len(guards), strength))

    def withdraw(self, kind: Mark, id: int) -> None:
        """Removes a modifier, an icon, a route or a camp."""
        self._call(lib.vantage_world_withdraw, kind, id)

    def is_active(self, kind: Mark, id: int) -> bool:
        """False once a modifier has expired, an icon has gone with its entity, or a camp's members are all dead."""
        return bool(self._get(lib.vantage_world_is_active, "int32_t", kind, id))

    # ---- The ground.

    def _layer(self, layer: int) -> tuple[NDArray[np.uint8], Grid]:
        grid = ffi.new("vantage_grid*")
        with self._lock:
            return _c.cells_from(self._get(lib.vantage_world_layer, "vantage_cells", layer, grid)), grid_from(grid)

    def levels(self) -> NDArray[np.uint8]:
        """The level of each fog cell, from 0 to 15. It is 0 under the height rule."""
        return self._layer(lib.VANTAGE_LEVELS)[0]

    def heights(self) -> NDArray[np.float64]:
        """The z of the ground in each fog cell."""
        grid = ffi.new("vantage_grid*")
        with self._lock:
            first = self._get(lib.vantage_world_heights, "double*", grid)
            return _c.copied(first, np.float64, grid.height, grid.width)

    def blockers(self) -> NDArray[np.bool_]:
        """A mask of the fog cells in which the ground or an entity blocks sight."""
        return self._layer(lib.VANTAGE_BLOCKERS)[0].astype(np.bool_)

    def walkable(self) -> tuple[NDArray[np.bool_], Grid]:
        """A mask of a map's open ground, and the grid that it covers. passability() has more detail."""
        cells, grid = self._layer(lib.VANTAGE_WALKABLE)
        return cells.astype(np.bool_), grid

    def passability(self, known_to: View | None = None) -> Passability:
        """A snapshot of where units can go on a map, as the player of the view `known_to` last saw it.

        With no view it is the true state, which contains hidden information.
        """
        if known_to is None:
            return self._make(Passability, lib.vantage_passability_from_world)
        with self._lock, known_to._lock:
            return self._make(Passability, lib.vantage_passability_from_view, known_to._handle)

    def set_levels(self, cells: ArrayLike, level: ArrayLike) -> None:
        """Sets the ground level of fog cells, from 0 to 15. It is an error under the height rule."""
        self._call(lib.vantage_world_edit, *edits(lib.VANTAGE_SET_LEVEL, cells, level=level))

    def set_heights(self, cells: ArrayLike, z: ArrayLike) -> None:
        """Deforms the ground, under the height rule."""
        self._call(lib.vantage_world_edit, *edits(lib.VANTAGE_SET_HEIGHT, cells, height=z))

    def set_diagonals_sealed(self, are_sealed: bool) -> None:
        """Stops sight between opaque cells that touch only at a corner, under the level rule."""
        self._call(lib.vantage_world_set_switch, lib.VANTAGE_DIAGONALS_SEALED, are_sealed)

    def set_blockers(self, cells: ArrayLike, is_blocked: bool = True) -> None:
        """Sets or clears blockers in fog cells. Views do not list them, unlike scenery that blocks sight."""
        kind = lib.VANTAGE_ADD_BLOCKER if is_blocked else lib.VANTAGE_REMOVE_BLOCKER
        self._call(lib.vantage_world_edit, *edits(kind, cells))

    def on_ground(self, points: ArrayLike) -> NDArray[np.float64]:
        """Returns the points with their z set to the height of the ground, which volumes need."""
        grounded = _c.points(points).copy()
        self._call(lib.vantage_world_put_on_ground, _c.pointer("vantage_point", grounded), len(grounded))
        return grounded.reshape(*_c.shape_of(points), 3)

    def starts(self) -> dict[int, NDArray[np.float64]]:
        """The start position of each of the map's players."""
        return {
            int(start["player"]): start["position"]
            for start in self._get_records(lib.vantage_world_starts, "vantage_start")
        }

    def markup(self) -> Markup:
        """The world's own volumes. Changes go to the world, where `blocks_sight` and `conceals` affect sight."""
        return self._make(Markup, lib.vantage_markup_of_world, follows=True)

    def analyze(self) -> Markup:
        """Finds a map's regions, chokepoints, high ground and hiding places, and returns them as volumes."""
        return self._make(Markup, lib.vantage_markup_from_analysis)

    def bases(self) -> list[Base]:
        """Finds the places for bases: the mains, the naturals, and then the rest. It is slow, so call it once."""
        with self._lock:
            first, count = self._get_list(lib.vantage_world_bases, "vantage_base")
            return [base_from(first + i) for i in range(count)]

    def minimap(self, size: int = 512) -> Minimap:
        """Creates a minimap of this world's ground in its game's style, `size` pixels a side."""
        return self._make(Minimap, lib.vantage_minimap_for_world, size)

    # ---- The whole world.

    def _info(self) -> Any:
        return self._get_struct(lib.vantage_world_get_info, "vantage_world_info")

    @property
    def grid(self) -> Grid:
        """The fog's grid."""
        info = self._info()
        return grid_from(info.grid)

    @property
    def step_count(self) -> int:
        """The number of steps so far."""
        return int(self._info().step_count)

    @property
    def scout_sight(self) -> float:
        """The sight radius of the usual scout in the map's game."""
        return float(self._info().scout_sight)

    @property
    def scout_speed(self) -> float:
        """The speed of that game's scout, in world units per second."""
        return float(self._info().scout_speed)

    @property
    def players(self) -> int:
        """The number of players."""
        return int(self._info().players)

    @property
    def steps_per_second(self) -> int:
        """How many steps make a second of the game's time."""
        return int(self._info().steps_per_second)

    @property
    def day_length(self) -> int:
        """The steps in a day and a night, or 0 if the game has no day cycle."""
        return int(self._info().day_length)

    @property
    def time_of_day(self) -> int:
        """The steps since midnight. Setting it switches to day or night, and is an error with no day cycle."""
        return int(self._info().time_of_day)

    @time_of_day.setter
    def time_of_day(self, steps: int) -> None:
        self._call(lib.vantage_world_set_time, steps)

    @property
    def grace_period(self) -> int:
        """How many steps a unit stays in a view after it goes out of sight, so that it can keep its id."""
        return int(self._info().grace_period)

    @grace_period.setter
    def grace_period(self, steps: int) -> None:
        self._call(lib.vantage_world_set_grace_period, steps)

    def set_hooks(
        self,
        customize: _hooks.Customize | None = None,
        is_priority: _hooks.IsPriority | None = None,
        *,
        are_pure: bool = False,
    ) -> None:
        """Replaces the hooks, which change what each player is told. With no arguments, the world has none.

        `customize(recipient, entity, state)` edits the record that a player gets of an entity, as for a disguise.
        `is_priority(recipient, state)` picks the sightings to send first. Set `are_pure` if both depend only on their
        arguments. A hook may read the world's entities, players and properties, and may call nothing else.

        If a hook raises an exception, the player gets a blank state for that entity, and the call that ran the hook
        raises the same exception once it has finished.
        """
        callbacks = _hooks.callbacks(customize, is_priority)
        with self._lock:
            self._call(lib.vantage_world_set_hooks, *_c.new("vantage_hooks", are_pure=are_pure, **callbacks))
            self._callbacks = callbacks
            self.set_threads(self._threads)

    def set_threads(self, count: int) -> None:
        """Spreads each step over this many threads, except while there are hooks, which need the GIL."""
        with self._lock:
            self._call(lib.vantage_world_set_threads, *_c.threads(count))
            self._threads = count
            if self._callbacks:
                self._call(lib.vantage_world_set_threads, *_c.threads(1))

    def copy(self) -> "World":
        """A separate world in the same state, with the same hooks, threads and ids. It is for rollback or a search."""
        with self._lock:
            copy = self._make(type(self), lib.vantage_world_copy)
            copy._callbacks, copy._threads = self._callbacks, self._threads
        return copy

    def assign(self, source: "World") -> None:
        """Makes this world a copy of `source`. Existing views follow the new state."""
        first, second = sorted((self._lock, source._lock), key=id)
        with first, second:
            self._call(lib.vantage_world_assign, source._handle)
            self._callbacks, self._threads = source._callbacks, source._threads

    def set_secret(self, secret: int) -> None:
        """Sets the 64-bit secret that randomises the sighting ids of identical entities, such as illusions.

        By default, a hash of the whole course of the match takes its place. Pass a random number if a client could
        guess that course.
        """
        self._call(lib.vantage_world_set_secret, secret)

    def set_id_series(self, series: int) -> None:
        """Makes worlds with the same series give the same entity ids, for lockstep peers that exchange ids.

        By default each world has a random series. Call this before you take any id from the world.
        """
        self._call(lib.vantage_world_set_id_series, series)

    def hash(self) -> int:
        """A hash of the state, for detecting desyncs. It is the same on every platform, and costs as much as a save."""
        return int(self._get(lib.vantage_world_hash, "uint64_t"))

    def quick_hash(self) -> int:
        """A hash that is cheap enough to compare at every step. It covers only counts of what is in the views."""
        return int(self._get(lib.vantage_world_quick_hash, "uint64_t"))

    def save(self) -> bytes:
        """Serializes the world, for load() or restore(). Hooks, threads and pings are not saved."""
        return self._get_bytes(lib.vantage_world_save)

    def restore(self, save: bytes) -> None:
        """Replaces the state with a save of the same grid, players, map and rules. Existing views follow it."""
        self._call(lib.vantage_world_restore, _c.c_bytes(save))

    @classmethod
    def load(cls, save: bytes) -> "World":
        """Creates a world from a save. For a map or Game.WARCRAFT3, create the world again and call restore() instead.

        If the saved world had a `customize` hook, the new one builds no views until you call set_hooks().
        """
        world = cls.__new__(cls)
        world._open(lib.vantage_world_load, _c.c_bytes(save))
        return world
