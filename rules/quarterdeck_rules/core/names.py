"""Period names, for the hand who suddenly needs one."""

from collections.abc import Collection
from functools import cache

from quarterdeck_resources import FOLDER
from quarterdeck_rules.core.chance import Dice, pick
from quarterdeck_rules.core.model import Model

# A very large crew uses up the lists, and then two people may share a name.
_TRIES = 30


class Origin(Model):
    language: str
    given: tuple[str, ...]
    family: tuple[str, ...] = ()
    held_aboard: bool = False

    def draw(self, dice: Dice) -> str:
        given = pick(dice, self.given)
        return f"{given} {pick(dice, self.family)}" if self.family else given


class NameLists(Model):
    ships: tuple[str, ...]
    origins: tuple[Origin, ...]


@cache
def name_lists() -> NameLists:
    return NameLists.from_toml(FOLDER / "names.toml")


def person_name(dice: Dice, taken: Collection[str] = ()) -> str:
    for _ in range(_TRIES):
        name = pick(dice, name_lists().origins).draw(dice)
        if name not in taken:
            break
    return name


def ship_name(dice: Dice, taken: Collection[str] = ()) -> str:
    ships = name_lists().ships
    return pick(dice, [name for name in ships if name not in taken] or ships)
