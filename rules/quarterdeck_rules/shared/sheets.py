"""The parts of a character's sheet that games word alike."""

import datetime
from collections.abc import Callable, Mapping

from quarterdeck_rules.core.kit import Gear, Talent, Weapon
from quarterdeck_rules.core.people import Injury
from quarterdeck_rules.core.words import listed, sentence_case, short_date
from quarterdeck_rules.player_view import Belonging

Worded = Callable[[int], str]
"""Words a bonus in a game's own terms, as "1 Boon Die" or "+1"."""


def describe_injury(injury: Injury, today: datetime.date, worded: Worded) -> str:
    if injury.unrolled:
        return "Yet to be rolled"
    if injury.dying:
        return "Dying, unless saved today"
    parts = [worded(-banes)] if (banes := injury.banes_on(today)) else []
    if injury.heals and injury.is_healing(today):
        parts.append(f"mends {short_date(injury.heals)}")
    return sentence_case(", ".join(parts))


def belonging(item: Talent, weapons: Mapping[str, Weapon], worded: Worded) -> Belonging:
    """Describes a talent or a piece of gear: its own words, its damage, and what it helps with."""
    kind = item.weapon if isinstance(item, Gear) and item.weapon in weapons else ""
    parts = [item.about.rstrip(".")] if item.about else []
    if item.bonus and item.checks:
        parts.append(f"{worded(item.bonus)} on {listed(item.checks)}")
    damage = f"Damage {weapons[kind].damage}" if kind else ""
    return Belonging(item.name, ". ".join(parts), kind, damage)
