"""Goes through vantage.h, and spoils each pointer and handle of each call in turn, so that none can be forgotten."""

import re
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import vantage
from vantage import _c
from vantage._c import ffi, lib

HEADER = Path(_c.__file__).with_name("vantage.h").read_text("utf-8")
CALLS = re.findall(r"^VANTAGE_API vantage_status (\w+)\((.*?)\);", HEADER, re.M | re.S)


def new_owners() -> dict[str, _c.Handle]:
    world = vantage.World(vantage.Grid(4, 4, 64), game=vantage.Game.WARCRAFT3)
    view, minimap = world.view(0), world.minimap(8)
    minimap.draw(view)
    owners = (world, view, minimap, world.markup(), MAP, vantage.Fog(1, 1), vantage.Encoder(), vantage.Decoder())
    return {owner._c_type: owner for owner in owners}


def sound_arguments(name: str, parameters: str, owners: dict[str, _c.Handle]) -> Iterator[Any]:
    struct = ""
    for parameter, c_type in zip(parameters.split(","), ffi.typeof(getattr(lib, name)).args, strict=True):
        if c_type.cname in owners:
            yield owners[c_type.cname]._handle
        elif c_type.cname == "char *":
            yield b"hfoo"
        elif c_type.kind == "pointer":
            struct = c_type.cname.strip(" *")
            yield ffi.new(c_type)
        elif c_type.kind == "struct":
            yield ffi.new("vantage_bytes*")[0]
        elif parameter.endswith("_size"):
            yield ffi.sizeof("vantage_command" if parameter.endswith("command_size") else struct)
        else:
            yield 1 if parameter.endswith(" count") else 0


MAP = vantage.Map()


class EveryCall(unittest.TestCase):
    def spoil_each(self, spoilt: dict[str, Any], status: int, words: str) -> int:
        """`spoilt` is by the name of a type, or else its kind. Returns how many arguments were spoilt."""
        count = 0
        for name, parameters in CALLS:
            for index, c_type in enumerate(ffi.typeof(getattr(lib, name)).args):
                key = c_type.cname if c_type.cname in spoilt else c_type.kind
                if key not in spoilt:
                    continue
                owners = new_owners()
                arguments = list(sound_arguments(name, parameters, owners))
                arguments[index] = spoilt[key]
                with self.subTest(name, argument=index):
                    outcome = getattr(lib, name)(*arguments), _c.text(lib.vantage_last_error())
                    self.assertEqual((outcome[0], words in outcome[1]), (status, True), outcome)
                count += 1
        return count

    def test_a_null_pointer_is_an_error(self) -> None:
        spoilt = {"pointer": ffi.NULL, "vantage_bytes": {"data": ffi.NULL, "size": 1}}
        self.assertGreater(self.spoil_each(spoilt, lib.VANTAGE_BAD_ARGUMENT, "is null"), 100)

    def test_a_stale_handle_is_an_error(self) -> None:
        decoder = vantage.Decoder()
        decoder._finalizer()
        spoilt = {name: {"id": decoder._handle.id} for name in new_owners()}
        self.assertGreater(self.spoil_each(spoilt, lib.VANTAGE_BAD_HANDLE, "has been destroyed"), 60)


if __name__ == "__main__":
    unittest.main()
