"""The chart's colours: on parchment, by night, and for a printer."""

from dataclasses import replace

from quarterdeck_desktop.theme import COLOURS, NIGHT
from quarterdeck_rules.core.record import Record


class Inks(Record):
    """The colours of a chart. The defaults are those on parchment."""

    sea: str = "#efe8cb"
    wash: str = "#58a0a0"
    waterline: str = "#245650"
    bank: str = "#f3e2ae"
    stipple: str = "#5b4630"
    land: str = "#f1dba6"
    shores: tuple[str, str, str] = ("#d99a2b", "#c9554a", "#5f8f52")
    """Spain's colour, which is also everyone else's; Britain's; and France's."""
    coast: str = "#33241a"
    hill: str = "#4a3522"
    tree: str = "#7f9a62"
    rhumbs: tuple[str, str, str] = ("#6833241a", "#582f6b4f", "#3c962718")
    """For the winds, the half winds and the quarter winds."""
    text: str = "#33241a"
    sea_text: str = "#34382f"
    halo: str = "#eee4c6"
    port: str = "#c23b26"
    track: str = "#962718"
    secret: str = "#5b3a8c"
    ground: str = "#2f6b4f"
    wind: str = "#3f7378"
    gold: str = "#d9ab52"
    aged: bool = True
    """Whether a whole sheet is stained and folded."""


PARCHMENT = Inks()
PRINT = replace(PARCHMENT, sea="#ffffff", land="#fbf4e0", bank="#fdf6e0", halo="#fff", aged=False)
BY_NIGHT = Inks(
    sea="#0f2130",
    wash="#22608c",
    waterline="#3f7fa8",
    bank="#1a4560",
    stipple="#6fa8c7",
    land="#363b2f",
    shores=("#6f6230", "#74503a", "#4c6a3c"),
    coast="#c9a355",
    hill="#8c8258",
    tree="#4b5c3c",
    rhumbs=("#286fa8c7", "#186fa8c7", "#106fa8c7"),
    text=NIGHT.text,
    sea_text="#86b6d0",
    halo="#0f2130",
    port=NIGHT.text,
    track=NIGHT.bright_brass,
    secret=NIGHT.warning,
    ground=NIGHT.sound,
    wind="#4f88a8",
    gold="#a98a48",
)


def inks_in_use() -> Inks:
    """Those that go with the GM's theme."""
    return BY_NIGHT if COLOURS.ground == NIGHT.ground else PARCHMENT
