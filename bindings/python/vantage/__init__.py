"""The world layer of a real-time strategy game: real maps, exact fog of war, markup and the minimap."""

from . import _c
from ._c import Error, MapWarning
from ._fog import Fog
from ._map import Map, Spawn
from ._markup import Area, Markup, Volume
from ._minimap import Image, Minimap
from ._values import EXPLORED, NOBODY, OBSERVER, UNEXPLORED, VISIBLE, Game, Grid, Kind, Mark, Relation
from ._view import Decoder, Encoder, View
from ._world import World

__version__ = _c.text(_c.lib.vantage_version())

__all__ = [
    "EXPLORED", "NOBODY", "OBSERVER", "UNEXPLORED", "VISIBLE", "Area", "Decoder", "Encoder", "Error", "Fog", "Game",
    "Grid", "Image", "Kind", "Map", "MapWarning", "Mark", "Markup", "Minimap", "Relation", "Spawn", "View",
    "Volume", "World",
]  # fmt: skip
