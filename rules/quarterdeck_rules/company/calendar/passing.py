"""How time passes for a Company: its daily rules, in their order."""

from quarterdeck_rules.company.body.illness import feed_greens
from quarterdeck_rules.company.calendar import days, recovery, sickness
from quarterdeck_rules.company.calendar.ashore import lodge
from quarterdeck_rules.company.calendar.coming import differences
from quarterdeck_rules.company.calendar.dates import players_rolls_due
from quarterdeck_rules.company.fouling import require_afloat, speed
from quarterdeck_rules.company.law.bases import find_it_closed
from quarterdeck_rules.company.law.navy import HUNT
from quarterdeck_rules.company.voyage import at_sea, victualling, yard
from quarterdeck_rules.company.voyage.sails import LOOKOUT
from quarterdeck_rules.core.diary import Food, Living
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.days.passage import Days, Passage
from quarterdeck_rules.shared.voyage.weather import weather


def _get_ready(passage: Passage) -> None:
    campaign = passage.campaign.with_game(facing="")
    for person, what in players_rolls_due(campaign):
        raise RuleError(
            f"{person.name}’s player has yet to roll for {what}. It is due on the Table."
        )
    for ship in campaign.fleet if passage.at_sea else ():
        require_afloat(campaign, ship)
    passage.campaign = feed_greens(campaign) if passage.plan.food is Food.GREENS else campaign


def _rest(passage: Passage) -> None:
    """Nobody sleeps off Strain with nothing to eat or drink."""
    if not victualling.goes_hungry(passage):
        sickness.rest(passage)


def _stop_for_players(passage: Passage) -> None:
    due = players_rolls_due(passage.campaign)
    passage.stops += [f"{person.name}’s player rolls for {what}." for person, what in due]


DAYS = Days(
    at_first=(recovery.require_attended, _get_ready, LOOKOUT.sail_on),
    each_day=(
        _rest,
        recovery.heal,
        sickness.sick_list,
        sickness.castaways,
        recovery.roll_injuries,
        sickness.scurvy,
        victualling.eat,
        yard.mend,
        at_sea.fever_season,
        days.dry_cruise,
        days.fouling,
        days.fading,
        days.appointments,
        weather,
        LOOKOUT.watch,
        _stop_for_players,
    ),
    on_arrival=(at_sea.landfall, find_it_closed),
    at_last=(lodge,),
    livings=(Living.AT_SEA, Living.LODGING, Living.SPREE, Living.ABOARD),
    counts_food=True,
    lookout=LOOKOUT,
    hunt=HUNT,
    speed=lambda campaign: max(1, speed(campaign, campaign.flagship)),
    warnings=at_sea.warnings,
    differences=differences,
)
