"""What the dice show, and what it comes to."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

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
        parts += ["Breakthrough"] * self.breakthrough + ["Calamity"] * self.calamity
        return ", ".join(parts)


class Face(Model):
    die: Die
    symbols: str

    def __str__(self) -> str:
        return f"{self.die}: {' + '.join(SYMBOLS[s] for s in self.symbols) or 'blank'}"


class _FaceTable(Model):
    faces: dict[Die, tuple[str, ...]]


@cache
def faces_of(die: Die) -> tuple[str, ...]:
    return _FaceTable.from_toml(Path(__file__).with_name("faces.toml")).faces[die]


def tally_of(faces: Iterable[str]) -> Tally:
    """A Breakthrough is also a Success and a Calamity a Failure; as events they never cancel."""
    count = "".join(faces).count
    return Tally(
        successes=count("S") + count("!") - count("F") - count("x"),
        boons=count("+") - count("-"),
        breakthrough=count("!") > 0,
        calamity=count("x") > 0,
    )


def roll(pool: Pool, dice: Dice) -> tuple[Face, ...]:
    return tuple(Face(die=die, symbols=pick(dice, faces_of(die))) for die in pool.dice)
