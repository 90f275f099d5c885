"""All that someone can do with a turn: their stuff, a ship's guns, or a stunt."""

from collections.abc import Iterable, Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.squad.actions import actions, stuff_in, use
from quarterdeck_rules.squad.fighters import stuff_die, unusable
from quarterdeck_rules.squad.gunnery import fire_guns, guns_for
from quarterdeck_rules.squad.rolls import Outcome
from quarterdeck_rules.squad.state import Fighter
from quarterdeck_rules.squad.stuff import WEAPONS, Kind
from quarterdeck_rules.squad.stunts import STUNT, stunt
from quarterdeck_rules.squad.tables import tables

A_STUNT, THE_GUNS = -2, -3
"""Slots for what is not stuff."""


class Option(Record):
    slot: int
    name: str
    title: str
    kind: Kind
    """What it is aimed like."""
    sides: int | None
    about: str
    why_not: str = ""

    @property
    def is_stunt(self) -> bool:
        return self.slot == A_STUNT


def options(campaign: Campaign, who: Fighter) -> list[Option]:
    found = [_of_stuff(who, slot) for slot in actions(who)]
    if ship := guns_for(campaign, who):
        name, about = "Ship’s guns", f"Hit with Pirate, then roll the {ship.name}’s Guns."
        found.append(Option(THE_GUNS, name, name, Kind.RANGED, ship.guns, about))
    about = "Anything else, rolled against your target."
    return [*found, Option(A_STUNT, STUNT, STUNT, Kind.RANGED, None, about)]


def first_choice(usable: Iterable[Option]) -> Option:
    """The biggest of their own stuff that can be used every turn."""
    return max(usable, key=worth)


def worth(option: Option) -> int:
    """Ranks it as a first choice: what works every turn, then other stuff, then the rest."""
    if option.slot in (A_STUNT, THE_GUNS):
        return -1
    return (option.sides or 1) if option.kind in (*WEAPONS, Kind.LIGHTNING) else 0


def _of_stuff(who: Fighter, slot: int) -> Option:
    stuff = stuff_in(who, slot)
    why_not, flat = unusable(stuff, who), stuff.flat is not None
    return Option(
        slot,
        stuff.name,
        f"{stuff.title}, {stuff.flat} damage" if flat else stuff.title,
        stuff.kind,
        None if flat else stuff_die(stuff, who).sides,
        tables().descriptions[stuff.kind],
        why_not.state if why_not else "",
    )


def take_turn(
    campaign: Campaign, rolls: Asker, key: str, slot: int, targets: Sequence[str]
) -> Outcome:
    if slot == A_STUNT:
        return stunt(campaign, rolls, key, targets)
    if slot == THE_GUNS:
        return fire_guns(campaign, rolls, key, targets)
    return use(campaign, rolls, key, slot, targets)
