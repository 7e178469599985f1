"""Writes maps of every format, of any size, for the tests of the limits and the measurement of cost."""

import base64
import random
import zlib
from collections.abc import Mapping, Sequence
from struct import pack, unpack

Point = tuple[float, float]
Block = tuple[bytes, int, int]  # The bytes as stored, the size that they declare, and their flags.
Members = Mapping[str, bytes | Block]


def scatter(count: int, side: float, seed: int = 1) -> list[Point]:
    """Points spread evenly over a square."""
    rng = random.Random(seed)
    return [(rng.uniform(0, side), rng.uniform(0, side)) for _ in range(count)]


# ---- Generals

NAMES = """HeightMapData ObjectsList Object PolygonTriggers Teams SidesList WaypointsList waypointID waypointName
           objectName originalOwner objectShroudClearingDistance""".split()


def text16(text: bytes) -> bytes:
    return pack("<H", len(text)) + text


def chunk(name: str, version: int, payload: bytes) -> bytes:
    return pack("<IHI", NAMES.index(name) + 1, version, len(payload)) + payload


def placed(kind: bytes, x: float, y: float, flags: int = 0, **properties: int | bytes) -> bytes:
    values = b""
    for key, value in properties.items():
        header = (NAMES.index(key) + 1) << 8
        values += pack("<Ii", header | 1, value) if isinstance(value, int) else pack("<I", header | 3) + text16(value)
    fields = pack("<4fI", x, y, 0, 0, flags) + text16(kind) + pack("<H", len(properties))
    return chunk("Object", 3, fields + values)


def road(x: float, y: float, to_x: float, to_y: float, flag: int = 2) -> bytes:
    """With the flag 16 it is a bridge."""
    return placed(b"TwoLane", x, y, flag) + placed(b"TwoLane", to_x, to_y, 2 * flag)


def square_area(x: float, y: float, side: float, is_water: bool = False) -> bytes:
    corners = ((x, y), (x + side, y), (x + side, y + side), (x, y + side))
    return area(b"".join(pack("<3i", int(cx), int(cy), 30) for cx, cy in corners), is_water)


def area(points: bytes, is_water: bool = False) -> bytes:
    return text16(b"Area") + pack("<i?i", 1, is_water, len(points) // 12) + points


def generals(side: int = 64, objects: bytes = b"", areas: Sequence[bytes] = (), more: bytes = b"") -> bytes:
    """Unpacked, with two starts. A cell is 10 units wide."""
    names = b"".join(bytes([len(name)]) + name.encode() + pack("<I", i + 1) for i, name in enumerate(NAMES))
    starts = b"".join(
        placed(b"*Waypoints/Waypoint", at * side, at * side, waypointID=n, waypointName=b"Player_%d_Start" % n)
        for n, at in ((1, 2), (2, 8))
    )
    return (
        b"CkMp"
        + pack("<I", len(NAMES))
        + names
        + chunk("HeightMapData", 4, pack("<7i", side, side, 0, 1, side, side, side * side) + b"\x10" * side**2)
        + chunk("ObjectsList", 3, starts + objects)
        + chunk("PolygonTriggers", 2, pack("<i", len(areas)) + b"".join(areas))
        + more
    )


def in_zlib(data: bytes) -> bytes:
    return b"ZL1\0" + pack("<I", len(data)) + zlib.compress(data, 1)


# ---- Warcraft III


def _cipher_table() -> list[int]:
    table, seed = [0] * 0x500, 0x100001
    for index in (low + 0x100 * high for low in range(0x100) for high in range(5)):
        for _ in range(2):
            seed = (seed * 125 + 3) % 0x2AAAAB
            table[index] = table[index] << 16 | seed & 0xFFFF
    return table


CIPHER, WORD = _cipher_table(), 0xFFFFFFFF


def name_hash(name: str, kind: int) -> int:
    one, two = 0x7FED7FED, 0xEEEEEEEE
    for letter in name.upper().encode():
        one = (CIPHER[kind * 0x100 + letter] ^ one + two) & WORD
        two = (letter + one + two * 33 + 3) & WORD
    return one


def encrypted(data: bytes, key: int) -> bytes:
    count, seed, words = len(data) // 4, 0xEEEEEEEE, []
    for word in unpack(f"<{count}I", data[: 4 * count]):
        seed = (seed + CIPHER[0x400 + (key & 0xFF)]) & WORD
        words.append((word ^ key + seed) & WORD)
        key = ((~key << 21) + 0x11111111 & WORD) | key >> 11
        seed = (word + seed * 33 + 3) & WORD
    return pack(f"<{count}I", *words) + data[4 * count :]


def archive_of_blocks(blocks: Mapping[str, Block], sector_shift: int = 3) -> bytes:
    slots, entries, body = [b"\xff" * 16] * 64, b"", b""
    for index, (name, (stored, size, flags)) in enumerate(blocks.items()):
        slot = next(at % 64 for at in range(name_hash(name, 0), 1 << 33) if slots[at % 64] == b"\xff" * 16)
        slots[slot] = pack("<4I", name_hash(name, 1), name_hash(name, 2), 0, index)
        entries += pack("<4I", 32 + len(body), len(stored), size, flags)
        body += stored
    end = 32 + len(body)
    header = pack("<2I2H4I", 32, end + 1024 + len(entries), 0, sector_shift, end, end + 1024, 64, len(blocks))
    return (
        b"MPQ\x1a"
        + header
        + body
        + encrypted(b"".join(slots), name_hash("(hash table)", 3))
        + encrypted(entries, name_hash("(block table)", 3))
    )


def block(content: bytes, declared: int | None = None) -> Block:
    """In one piece, which is compressed where that makes it smaller."""
    return min(b"\2" + zlib.compress(content, 1), content, key=len), declared or len(content), 0x81000200


def placements(records: Sequence[bytes]) -> bytes:
    return b"W3do" + pack("<3I", 7, 9, len(records)) + b"".join(records)


def doodad(x: float, y: float, kind: bytes = b"LTlt") -> bytes:
    return kind + pack("<i7f2Bi", 0, x, y, 0, 0, 1, 1, 1, 2, 100, 0)


def unit(x: float, y: float, kind: bytes = b"hfoo", owner: int = 0) -> bytes:
    return (
        kind
        + pack("<i7fBiH4if3i", 0, x, y, 0, 0, 1, 1, 1, 2, owner, 0, -1, -1, 0, 0, -1, 1, 0, 0)
        + pack("<5i", 0, 0, -1, -1, 0)
    )


def regions(places: Sequence[Point], name: bytes = b"Region") -> bytes:
    records = [pack("<4f", x, y, x + 256, y + 256) + name + bytes(14) for x, y in places]
    return pack("<2I", 5, len(records)) + b"".join(records)


def warcraft3_members(side: int = 32) -> dict[str, bytes]:
    """With two players. A cell is 128 units wide, and the origin is a corner."""
    players = b"".join(
        pack("<4i", n, 1, 1, 0) + b"P\0" + pack("<2f2i", at * side, at * side, 0, 0) for n, at in enumerate((32, 96))
    )
    info = (
        pack("<3i", 18, 1, 6059)
        + b"Name\0\0\0\0"
        + pack("<8f", 0, 0, 128 * side, 128 * side, 0, 0, 0, 0)
        + pack("<7i", 0, 0, 0, 0, side, side, 0)
        + b"L"
        + bytes(14)
        + pack("<i", 2)
        + players
        + pack("<i", 0)
    )
    terrain = b"W3E!" + pack("<ic2i4si2i2f", 11, b"L", 0, 1, b"Ldrt", 0, side + 1, side + 1, 0, 0)
    return {
        "war3map.w3i": info,
        "war3map.w3e": terrain + pack("<2H3B", 8192, 8192, 0, 0, 2) * (side + 1) ** 2,
        "war3map.wpm": b"MP3W" + pack("<3i", 0, 4 * side, 4 * side) + b"\x40" * (4 * side) ** 2,
        "war3mapUnits.doo": placements([unit(32 * side, 32 * side)]),
        "war3map.w3r": regions([]),
    }


def warcraft3(members: Members | None = None, side: int = 32) -> bytes:
    files: dict[str, bytes | Block] = {**warcraft3_members(side)}
    files.update(members or {})
    return archive_of_blocks({name: file if isinstance(file, tuple) else block(file) for name, file in files.items()})


# ---- Tiled, Quake and markup files


def tiled(side: int = 32, objects: bytes = b"", more: bytes = b"") -> bytes:
    """With two starts. A cell is 32 units wide."""
    starts = b"".join(b'<object type="start" x="%d" y="%d"/>' % (at * side, at * side) for at in (8, 24))
    return (
        b'<map orientation="orthogonal" width="%d" height="%d" tilewidth="32" tileheight="32">' % (side, side)
        + more
        + b"<objectgroup>"
        + starts
        + objects
        + b"</objectgroup></map>"
    )


def tile_layer(packed: bytes, compression: bytes = b"zlib") -> bytes:
    return b'<layer><data encoding="base64" compression="%s">%s</data></layer>' % (
        compression,
        base64.b64encode(packed),
    )


def full_layer(side: int) -> bytes:
    return tile_layer(zlib.compress(b"\1\0\0\0" * side**2, 1))


def box(x: float, y: float, side: float = 64) -> bytes:
    faces = (
        (x, 0, 0, x, 1, 0, x, 0, 1),
        (x + side, 0, 0, x + side, 0, 1, x + side, 1, 0),
        (0, y, 0, 0, y, 1, 1, y, 0),
        (0, y + side, 0, 1, y + side, 0, 0, y + side, 1),
        (0, 0, 0, 1, 0, 0, 0, 1, 0),
        (0, 0, 16, 0, 1, 16, 1, 0, 16),
    )
    return b"{\n" + b"".join(b"(%d %d %d)(%d %d %d)(%d %d %d) a 0 0 0 1 1\n" % face for face in faces) + b"}\n"


ONE_BOX = box(0, 0)


def quake(brushes: bytes = ONE_BOX, entities: bytes = b"") -> bytes:
    return b'{"classname" "worldspawn"\n' + brushes + b"}\n" + entities


def markup(volumes: Sequence[bytes] = (), more: bytes = b"") -> bytes:
    return b'{"vantage_markup":1,"volumes":[' + b",".join(volumes) + b"]" + more + b"}"
