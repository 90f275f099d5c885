"""A warship comes up, and a fight begins with no word of her beforehand."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError, next_id
from quarterdeck_rules.shared.prize_flow import P
from quarterdeck_rules.shared.sea_fight.arena import Arena
from quarterdeck_rules.ship.fight.enemy import launch_warship
from quarterdeck_rules.ship.fight.records import Fight
from quarterdeck_rules.ship.fight.terms import CANNON_SHOT, Mark, Temperament
from quarterdeck_rules.ship.navy import Warship


def meet_warship(
    campaign: Campaign,
    arena: Arena[P],
    name: str,
    figures: Warship,
    *,
    quarry: bool = True,
    at_anchor: bool = False,
    shoal_water: bool = False,
    notes: str = "",
) -> Campaign:
    """Starts a fight with her, as the last of the prizes. Unless told otherwise, we are the quarry.

    At anchor she is within cannon shot before we can weigh. A ship that is hove down is found so.
    """
    if not name.strip():
        raise RuleError("She needs a name.")
    key = next_id("prize", arena.flow.prizes(campaign))
    marks = {Mark.QUARRY: quarry, Mark.AT_ANCHOR: at_anchor, Mark.SHOAL_WATER: shoal_water}
    fight = Fight(
        gap=CANNON_SHOT if at_anchor else None,
        marks=tuple(mark for mark, holds in marks.items() if holds),
    )
    prize = arena.unladen(campaign, launch_warship(key, name, figures)).changed(
        flag=figures.flag,
        hands=figures.hands,
        quality=figures.quality,
        temperament=Temperament.WARSHIP,
        notes=notes,
        revealed=True,
        fight=fight,
    )
    summary = "She finds us" if quarry else prize.description
    campaign = arena.flow.settle(arena.flow.store(campaign, prize), prize, prize.steps[0], summary)
    return campaign.logged(f"The {prize.name} {'bears down on us' if quarry else 'is sighted'}.")
