"""Every colour, by the part it plays."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

Role = Literal["text", "quiet", "brass", "sea", "warning"]
"""What a widget keeps in place of a colour, so that it follows a change of theme."""


@dataclass(eq=False, repr=False)
class Colours:
    """As they are by night."""

    ground: str = "#0f1821"
    sidebar: str = "#0b1219"
    card: str = "#16222e"
    raised: str = "#1f3040"
    line: str = "#243444"
    edge: str = "#3d5266"
    text: str = "#e9e4d6"
    quiet: str = "#94a4b3"
    faint: str = "#5d6f80"
    brass: str = "#d9ab52"
    bright_brass: str = "#e8c072"
    on_brass: str = "#17120a"
    lit: str = "#3b3322"
    sea: str = "#6fa8c7"
    sound: str = "#8fd0a8"
    warning: str = "#f0a58f"
    warning_ground: str = "#3a2422"

    paper: str = "#f1e7cf"
    ink: str = "#2a2015"
    faint_ink: str = "#6e6048"
    wax: str = "#8c2f24"

    timber: str = "#4d3320"
    spar: str = "#bd9349"
    canvas: str = "#e8dfc6"
    pitch: str = "#0a0c0f"

    mastery: str = "#e4bd5b"
    ability: str = "#72c08f"
    boon: str = "#9fd2ec"
    challenge: str = "#ec8672"
    difficulty: str = "#ab90dc"
    bane: str = "#9aa3ad"

    def of(self, role: Role) -> str:
        colour: str = getattr(self, role)
        return colour


NIGHT = Colours()
DAY = Colours(
    ground="#f3eee2",
    sidebar="#eae2d0",
    card="#fffcf5",
    raised="#ded4bb",
    line="#ded6c3",
    edge="#b0a58b",
    text="#221d14",
    quiet="#5a5242",
    faint="#968d7b",
    brass="#825700",
    bright_brass="#654300",
    on_brass="#fffaf0",
    lit="#f6e7bd",
    sea="#1c5f86",
    sound="#1d6639",
    warning="#a02f17",
    warning_ground="#fae4dc",
    spar="#a07a33",
)
COLOURS = Colours()
"""The theme in use. Read it when painting, and keep none of it."""


def wear(colours: Colours) -> None:
    vars(COLOURS).update(vars(colours))


@contextmanager
def by_night() -> Iterator[None]:
    """The players' screen and paper look the same whichever theme the GM has."""
    before = replace(COLOURS)
    wear(NIGHT)
    try:
        yield
    finally:
        wear(before)
