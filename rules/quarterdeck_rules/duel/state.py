"""A duel, as it is saved."""

from typing import Annotated, Self

from pydantic import Field

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import Count, Model
from quarterdeck_rules.duel.duellist import USUAL_CHECK, Duellist
from quarterdeck_rules.duel.effects import Effect, Percent
from quarterdeck_rules.duel.table import ROWS, Weapon
from quarterdeck_rules.duel.topics import Topic

SEATS = (0, 1)
Seat = Annotated[int, Field(ge=0, le=1)]
"""The challenger's is the first. A seat stays the same however the edge changes hands."""
Row = Annotated[int, Field(ge=ROWS[0], le=ROWS[-1])]


class Task(Model):
    """An effect that is waiting its turn."""

    effect: Effect
    you: Seat
    source: Source
    cause: str


class Round(Model):
    you: Seat
    edge: int
    d100: int | None
    """None if the GM picked the row."""
    row: Row
    text: str
    source: Source
    deadly: bool = False

    @property
    def sum(self) -> str:
        return f"Row {self.row}" if self.d100 is None else added(self.d100, self.edge, self.row)


def added(d100: int | str, edge: int, row: int | None = None) -> str:
    """23 + 50 = 73, with an arrow where the total ran off the table."""
    text = f"{d100} {'−' if edge < 0 else '+'} {abs(edge)}"
    return text if row is None else f"{text} {'=' if int(d100) + edge == row else '→'} {row}"


class Beat(Model):
    """One thing that came of a round."""

    round: Count
    text: str
    source: Source
    roll: str = ""
    """Kept apart from the text, since it would tell the players an enemy's figures."""
    for_crews: bool = False
    secret: bool = False

    @property
    def topic(self) -> Topic:
        if self.secret:
            return Topic.RANK  # The GM's leave to duel, or a modifier of their own.
        return Topic.CHECKS if self.roll else Topic.TABLE


class Duel(Model):
    duellists: tuple[Duellist, Duellist]
    weapon: Weapon = Weapon.SWORD
    at_sea: bool = False
    incumbent: Seat | None = None
    """Who commands, in a challenge for the captaincy."""
    surgery: Percent = USUAL_CHECK
    initiative: Seat = 0
    rounds: tuple[Round, ...] = ()
    beats: tuple[Beat, ...] = ()
    agenda: tuple[Task, ...] = ()
    """If there is any, the first is a question for the table."""
    postponed: tuple[Task, ...] = ()
    apart: bool = False
    aftermath: bool = False
    """Mercy, the surgeon and all else that waited for the end have been put on the agenda."""

    @property
    def title(self) -> str:
        return " against ".join(duellist.name for duellist in self.duellists)

    @property
    def decided(self) -> bool:
        return any(duellist.fate for duellist in self.duellists)

    @property
    def finished(self) -> bool:
        return self.aftermath and not self.agenda

    @property
    def winner(self) -> int | None:
        """Gives the winner's seat.

        Breaking off loses nothing, except in a challenge, where it concedes.
        """
        out = [seat for seat in SEATS if self.duellists[seat].fate]
        beaten = [seat for seat in out if self.duellists[seat].fate != "withdrawn"]
        if not beaten and self.incumbent is not None:
            beaten = out
        return 1 - beaten[0] if len(beaten) == 1 else None

    def with_duellist(self, seat: int, duellist: Duellist) -> Self:
        first, second = self.duellists
        return self.changed(duellists=(first, duellist) if seat else (duellist, second))

    def told(self, text: str, source: Source, roll: str = "", **audience: bool) -> Self:
        beat = Beat(round=len(self.rounds), text=text, source=source, roll=roll, **audience)
        return self.changed(beats=(*self.beats, beat))
