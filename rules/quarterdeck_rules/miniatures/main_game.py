"""Miniatures as a campaign's main game: beginning one, and loose dice."""

import datetime

from quarterdeck_rules.campaign import Campaign, Extras
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.miniatures.state import Wargame
from quarterdeck_rules.miniatures.tables import D6


def begin_campaign(key: str, name: str, date: datetime.date, place: str) -> Campaign:
    return Campaign(
        id=key, name=name, date=date, place=place, game=Wargame(), extras=Extras(duels=False)
    )


def throw_d6(campaign: Campaign, count: int, dice: Dice) -> Campaign:
    """Throws some dice for the rulebook's own rolls, and logs them, highest first."""
    shown = sorted((str(throw(dice, len(D6))) for _ in range(count)), reverse=True)
    faces = tuple(("d6", face) for face in shown)
    line = Line(label=f"{count}d6", amount=listed(shown), is_roll=True, faces=faces)
    return campaign.logged(f"Rolled {line.label}: {line.amount}.", [line])
