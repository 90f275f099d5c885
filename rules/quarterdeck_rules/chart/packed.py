"""The files in `data/`, which `tools/chart` builds: columns of whole numbers, compressed."""

import struct
import sys
import zlib
from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path

FOLDER = Path(__file__).with_name("data")
STEPS_IN_A_DEGREE = 250
WIDTH = 4


def read(name: str) -> list["array[int]"]:
    planes = zlib.decompress((FOLDER / f"{name}.bin").read_bytes())
    columns, start = [], 0
    while start < len(planes):
        (count,) = struct.unpack_from("<I", planes, start)
        start += WIDTH
        woven = bytearray(count * WIDTH)
        for byte in range(WIDTH):
            woven[byte::WIDTH] = planes[start : start + count]
            start += count
        column = array("i", woven)
        if sys.byteorder == "big":
            column.byteswap()
        columns.append(column)
    return columns


def write(name: str, columns: Iterable[Sequence[int]]) -> None:
    """Each column's low bytes are kept together, and then its higher ones, which compress away."""
    planes = bytearray()
    for column in columns:
        woven = struct.pack(f"<{len(column)}i", *column)
        planes += struct.pack("<I", len(column))
        for byte in range(WIDTH):
            planes += woven[byte::WIDTH]
    (FOLDER / f"{name}.bin").write_bytes(zlib.compress(planes, 9))


def to_steps(degrees: Iterable[float]) -> list[int]:
    """Coordinates as small numbers: each is the change from the last, with its sign in bit 0."""
    places = [round(each * STEPS_IN_A_DEGREE) for each in degrees]
    changes = (after - before for before, after in zip([0, *places], places, strict=False))
    return [change * 2 if change >= 0 else -change * 2 - 1 for change in changes]


def to_degrees(steps: Iterable[int]) -> "array[float]":
    places = accumulate((step >> 1) ^ -(step & 1) for step in steps)
    return array("d", (place / STEPS_IN_A_DEGREE for place in places))
