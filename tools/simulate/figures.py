"""A simulated figure, and the band in which the game is as we mean it to be."""

from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Band:
    low: float = -inf
    high: float = inf

    def widened(self, by: float) -> "Band":
        """Widens a band of percentages at both ends."""
        return Band(self.low - by, min(100, self.high + by))

    def __str__(self) -> str:
        if self.low == -inf:
            return f"at most {self.high:g}"
        return f"at least {self.low:g}" if self.high == inf else f"{self.low:g} to {self.high:g}"


@dataclass(frozen=True)
class Figure:
    label: str
    value: float
    unit: str = ""
    band: Band | None = None
    """With none, the figure is only there to be read."""

    @property
    def holds(self) -> bool:
        return not self.band or self.band.low <= self.value <= self.band.high

    def __str__(self) -> str:
        verdict = "" if not self.band else "ok" if self.holds else "OUTSIDE"
        figure = f"{self.value:>7.1f} {self.unit:<7}"
        return f"  {self.label:<62}{figure}{self.band or ''!s:<14}{verdict}".rstrip()
