"""What the dice show, and what it comes to."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from quarterdeck_rules.core.chance import Dice, pick
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.dice.pool import Die, Pool

SYMBOLS = {
    "S": "Success",
    "F": "Failure",
    "+": "Boon",
    "-": "Bane",
    "!": "Breakthrough",
    "x": "Calamity",
}
MOST_SYMBOLS = 3
_AS_TYPED = str.maketrans("sfX−–", "SFx--", "·.")


class Tally(Model):
    """Net symbols, rolled or typed. Below zero, Successes are Failures and Boons are Banes."""

    successes: int = 0
    boons: int = 0
    breakthrough: bool = False
    calamity: bool = False

    @property
    def succeeded(self) -> bool:
        return self.successes >= 1

    @property
    def two_boons(self) -> bool:
        return self.boons >= 2

    @property
    def two_banes(self) -> bool:
        return self.boons <= -2

    def __str__(self) -> str:
        parts = [counted(self.successes, "Success", "Successes") if self.succeeded else "Failure"]
        if self.boons:
            parts.append(counted(abs(self.boons), "Boon" if self.boons > 0 else "Bane"))
        if self.breakthrough:
            parts.append("Breakthrough")
        if self.calamity:
            parts.append("Calamity")
        return ", ".join(parts)


class Face(Model):
    die: Die
    symbols: str

    def __str__(self) -> str:
        return f"{self.die}: {' + '.join(SYMBOLS[s] for s in self.symbols) or 'blank'}"


def _read_side(text: str) -> str:
    typed = "".join(text.split()).replace("blank", "").translate(_AS_TYPED)
    if len(typed) > MOST_SYMBOLS or not set(typed) <= set(SYMBOLS):
        raise ValueError(
            f"“{text}” is not a face. Use up to {MOST_SYMBOLS} of S F + - ! x, or the word blank."
        )
    return typed


Side = Annotated[str, AfterValidator(_read_side)]
D6 = Annotated[tuple[Side, ...], Field(min_length=6, max_length=6)]
D8 = Annotated[tuple[Side, ...], Field(min_length=8, max_length=8)]
D12 = Annotated[tuple[Side, ...], Field(min_length=12, max_length=12)]


class Faces(Model):
    """What is on each side of each die."""

    ability: D8
    mastery: D12
    boon: D6
    difficulty: D8
    challenge: D12
    bane: D6

    def of(self, die: Die) -> tuple[str, ...]:
        sides: tuple[str, ...] = getattr(self, die.lower())
        return sides


@cache
def usual_faces() -> Faces:
    return Faces.from_toml(Path(__file__).with_name("faces.toml"))


def tally_of(faces: Iterable[str]) -> Tally:
    """Adds up faces.

    A Breakthrough is also a Success and a Calamity a Failure; as events they never cancel.
    """
    count = "".join(faces).count
    return Tally(
        successes=count("S") + count("!") - count("F") - count("x"),
        boons=count("+") - count("-"),
        breakthrough=count("!") > 0,
        calamity=count("x") > 0,
    )


def roll(pool: Pool, dice: Dice, faces: Faces) -> tuple[Face, ...]:
    return tuple(Face(die=die, symbols=pick(dice, faces.of(die))) for die in pool.dice)
