"""Every colour, by the part it plays."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Colours:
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
    wax: str = "#8c2f24"

    timber: str = "#4d3320"
    spar: str = "#bd9349"
    canvas: str = "#e8dfc6"
    shaded_canvas: str = "#d2c7ab"
    pitch: str = "#0a0c0f"

    mastery: str = "#e4bd5b"
    ability: str = "#72c08f"
    boon: str = "#9fd2ec"
    challenge: str = "#ec8672"
    difficulty: str = "#ab90dc"
    bane: str = "#9aa3ad"


COLOURS = Colours()
