"""The files in `data/`, which `tools/chart` builds: columns of whole numbers, compressed."""

import io
import struct
import sys
import zlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path

FOLDER = Path(__file__).with_name("data")
STEPS_IN_A_DEGREE = 250
WIDTH = 4


def read(name: str) -> list["array[int]"]:
    """Reads each column into the narrowest array that holds it."""
    columns = []
    for planes in _planes(name):
        used = max((n for n, plane in enumerate(planes) if plane.strip(b"\0")), default=0)
        column = array("BHii"[used])
        woven = bytearray(len(planes[0]) * column.itemsize)
        for byte in range(column.itemsize):
            woven[byte :: column.itemsize] = planes[byte]
        column.frombytes(woven)
        if sys.byteorder == "big":
            column.byteswap()
        columns.append(column)
    return columns


def _planes(name: str) -> Iterator[list[bytes]]:
    """Yields each column as its low bytes, and then each of its higher ones."""
    content = io.BytesIO(zlib.decompress((FOLDER / f"{name}.bin").read_bytes()))
    while size := content.read(WIDTH):
        (count,) = struct.unpack("<I", size)
        yield [content.read(count) for _ in range(WIDTH)]


def write(name: str, columns: Iterable[Sequence[int]]) -> None:
    """Writes a file.

    Each column's low bytes are kept together, and then its higher ones, which compress away.
    """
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
