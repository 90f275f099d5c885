"""Passing time in whichever game a campaign plays. None of this needs a window."""

import datetime
from collections.abc import Iterable, Mapping

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.state import Rendezvous
from quarterdeck_rules.core.diary import Food, Living, Plan
from quarterdeck_rules.games import main_game, overnight
from quarterdeck_rules.shared.days.passage import Days, DiceFor, Passage
from quarterdeck_rules.shared.days.passing import OnDay, stay
from quarterdeck_rules.shared.voyage.course import route
from quarterdeck_rules.shared.voyage.sailing import sail
from quarterdeck_rules.ship.fleet import require_someone_free
from quarterdeck_rules.ship.prize import AnyPrize


def days_of(campaign: Campaign) -> Days:
    return main_game(campaign).days()


def pass_time(
    campaign: Campaign,
    plan: Plan,
    ticks: Mapping[str, bool],
    dice_for: DiceFor,
    on_day: OnDay = lambda done, of: None,
) -> Passage:
    """Plays out days in one place, until the plan ends or the table is needed."""
    passage = Passage(campaign, plan, ticks, dice_for)
    stay(passage, days_of(campaign), on_day)
    passage.offer(overnight(passage.campaign))
    return passage


def set_sail(
    campaign: Campaign, ticks: Mapping[str, bool], dice_for: DiceFor, *, sails: bool = True
) -> Passage:
    """Sails the course that is laid, to its end or until the table is needed."""
    require_someone_free(campaign, "sail")
    days = days_of(campaign)
    way = route(campaign, days.speed(campaign))
    passage = Passage(campaign, _at_sea(campaign, way.days, sails), ticks, dice_for)
    sail(passage, days, way)
    passage.offer(overnight(passage.campaign))
    return passage


def cruise(
    campaign: Campaign,
    days: int,
    ticks: Mapping[str, bool],
    dice_for: DiceFor,
    *,
    sails: bool = True,
) -> Passage:
    """Keeps the sea where she is, for so many days or until the table is needed."""
    require_someone_free(campaign, "sail")
    return pass_time(campaign, _at_sea(campaign, days, sails), ticks, dice_for)


def expected_ships(campaign: Campaign) -> Iterable[tuple[AnyPrize, Rendezvous]]:
    """Lists the prizes that intelligence has put on the chart."""
    lookout = days_of(campaign).lookout
    return lookout.expected(campaign) if lookout else ()


def _at_sea(campaign: Campaign, days: int, sails: bool) -> Plan:
    until = campaign.date + datetime.timedelta(days)
    return Plan(
        until=until, living=Living.AT_SEA, food=Food.SALT, place=campaign.place, sails=sails
    )
