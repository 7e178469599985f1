"""What one player knows, and the wire that carries it."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c
from ._c import ffi, lib
from ._values import VISIBLE, Grid, grid_from


class View(_c.Handle):
    """All that one player knows. It follows the World or the Decoder that gave it."""

    _c_type = "vantage_view"

    def __init__(self) -> None:
        raise TypeError("a View comes from World.view() or Decoder.view()")

    def _info(self) -> Any:
        return self._get_struct(lib.vantage_view_get_info, "vantage_view_info")

    @property
    def player(self) -> int:
        return int(self._info().player)

    @property
    def grid(self) -> Grid:
        info = self._info()
        return grid_from(info.grid)

    def relations(self) -> NDArray[np.uint8]:
        """The Relation of this player to each one."""
        info = self._info()
        return _c.copied(info.relations, np.uint8, len(info.relations))

    def fog(self) -> NDArray[np.uint8]:
        """UNEXPLORED, EXPLORED or VISIBLE for each cell."""
        cells, rows = ffi.new("vantage_cells*"), ffi.new("int32_t[2]")
        with self._lock:
            self._call(lib.vantage_view_fog, cells, rows, rows + 1)
            return _c.cells_from(cells)

    def visible(self) -> NDArray[np.bool_]:
        return np.asarray(self.fog() == VISIBLE)

    def explored(self) -> NDArray[np.bool_]:
        """It includes what is visible."""
        return self.fog().astype(np.bool_)

    def sightings(self) -> NDArray[Any]:
        """Records with the fields of a vantage_sighting, such as `position`, `owner` and `is_remembered`."""
        return self._get_records(lib.vantage_view_sightings, "vantage_sighting")

    def marks(self) -> NDArray[Any]:
        """Records with the fields of a vantage_mark, whose `kind` is a Mark."""
        return self._get_records(lib.vantage_view_marks, "vantage_mark")


class Encoder(_c.Handle):
    """The server's end of the wire, one for each client. A transport that `is_reliable` needs no acknowledgements."""

    _c_type = "vantage_encoder"

    def __init__(self, *, max_updates: int = 1024, max_packet_size: int = 1200, is_reliable: bool = False) -> None:
        _c.require_positive(max_updates=max_updates, max_packet_size=max_packet_size)
        options = dict(max_updates=max_updates, max_packet_size=max_packet_size, is_reliable=is_reliable)
        self._open(lib.vantage_encoder_create, *_c.new("vantage_encoder_def", **options))

    def encode(self, view: View) -> list[bytes]:
        """The packets to send now. Call it once a step."""
        first, count = ffi.new("vantage_bytes**"), ffi.new("size_t*")
        with self._lock, view._lock:
            self._call(lib.vantage_encoder_encode, view._handle, first, count)
            return [_c.bytes_from(first[0][i]) for i in range(count[0])]

    def acknowledge(self, acknowledgement: bytes) -> None:
        self._call(lib.vantage_encoder_acknowledge, _c.c_bytes(acknowledgement))

    def set_focus(self, point: ArrayLike) -> None:
        """When a message is full, entities near this point go first."""
        self._call(lib.vantage_encoder_set_focus, _c.point(point))

    def restart(self) -> None:
        """Sends the next view in full, for a client that has a new Decoder."""
        self._call(lib.vantage_encoder_restart)


class Decoder(_c.Handle):
    """The client's end of the wire. Packets may be lost, repeated and reordered."""

    _c_type = "vantage_decoder"

    def __init__(self) -> None:
        self._open(lib.vantage_decoder_create)

    def receive(self, packets: bytes | Iterable[bytes]) -> bool:
        """Returns whether they completed a message."""
        given = [
            _c.c_bytes(bytes(packet))
            for packet in ([packets] if isinstance(packets, bytes | bytearray | memoryview) else packets)
        ]
        return bool(self._get(lib.vantage_decoder_receive, "int32_t", ffi.new("vantage_bytes[]", given), len(given)))

    def acknowledgement(self) -> bytes:
        """Send it to the server after each batch of packets."""
        return self._get_bytes(lib.vantage_decoder_acknowledgement)

    def view(self) -> View:
        view = View.__new__(View)
        view._open(lib.vantage_view_of_decoder, self._handle, follows=self)
        return view
