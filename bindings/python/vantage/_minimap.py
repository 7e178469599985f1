"""Pictures of a view."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c
from ._c import lib
from ._view import View


@dataclass(frozen=True, eq=False)
class Image:
    """It shows itself in a notebook. The pixels are RGBA, indexed [y, x] from the top."""

    pixels: NDArray[np.uint8] = field(repr=False)
    png: bytes = field(repr=False)

    def save(self, path: str | Path) -> None:
        Path(path).write_bytes(self.png)

    def _repr_png_(self) -> bytes:
        return self.png


class Minimap(_c.Handle):
    """It draws views in the style of the World that gave it, and knows nothing else of that world."""

    _c_type = "vantage_minimap"

    def __init__(self) -> None:
        raise TypeError("a Minimap comes from World.minimap()")

    def draw(
        self,
        view: View,
        *,
        seconds: float = 0,
        camera: ArrayLike | None = None,
        filter: int | None = None,
        is_color_blind: bool = False,
    ) -> Image:
        """`camera` is the four corners of the ground that a screen shows. Filter 1 colours by relation."""
        frame: dict[str, Any] = dict(seconds=seconds, is_color_blind=is_color_blind)
        if filter is not None:
            frame.update(filter=filter, has_filter=True)
        if camera is not None:
            frame.update(camera=_c.points(camera).reshape(4, 3).tolist(), has_camera=True)
        with self._lock:
            with view._lock:
                image = self._get(
                    lib.vantage_minimap_draw, "vantage_image", view._handle, *_c.new("vantage_frame", **frame)
                )
            return Image(
                _c.copied(image.pixels, np.uint8, image.height, image.width, 4),
                self._get_bytes(lib.vantage_minimap_png),
            )
