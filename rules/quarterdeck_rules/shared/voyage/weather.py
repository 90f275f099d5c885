"""Gales and calms: a d10 each week at sea."""

from dataclasses import replace
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import throw
from quarterdeck_rules.core.explain import Line, Proposal
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.voyage.grounds import voyage_rules
from quarterdeck_rules.shared.voyage.position import mark_track, with_chart
from quarterdeck_rules.shared.voyage.topics import Topic
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.ship.fleet import propose_damage
from quarterdeck_rules.ship.tables import Location

GALE_STAKES = "A success rides it out. A failure costs Sails, and days."
WEEK = 7
HURRICANE_MONTHS = (8, 9, 10)
_WEST_INDIES = ((9, 31), (-98, -58))


def in_hurricane_season(campaign: Campaign) -> bool:
    at = campaign.chart.at
    if not at or campaign.date.month not in HURRICANE_MONTHS or not waters(campaign).is_real:
        return False
    return all(low <= each <= high for each, (low, high) in zip(at, _WEST_INDIES, strict=True))


def weather(passage: Passage) -> None:
    """Rolls on the same day of every week, so that short hops meet as much as one long passage."""
    campaign = passage.campaign
    if not (passage.on_the_chart and passage.plan.weather) or campaign.date.toordinal() % WEEK:
        return
    rules, dice = voyage_rules(campaign), passage.dice_today("weather")
    table, source, d10 = rules.weather, rules.source("weather"), throw(dice, 10)
    if d10 <= (table.hurricane_gale if in_hurricane_season(campaign) else table.gale):
        if passage.today("gale", "a gale", source, topic=Topic.WEATHER, weighty=True):
            campaign = with_chart(campaign, gale=True).logged("It comes on to blow a gale.")
            passage.campaign = mark_track(campaign, "A gale")
            passage.stops.append("A gale.")
    elif d10 >= table.calm:
        days = throw(dice, table.longest_calm)
        text = f"becalmed for {counted(days, 'day')}"
        if passage.today("calm", text, source, topic=Topic.WEATHER):
            campaign = lose_days(campaign, days).logged(f"The ship is {text}.")
            passage.campaign = mark_track(campaign, "Becalmed")


def lose_days(campaign: Campaign, days: int) -> Campaign:
    return with_chart(campaign, days_lost=campaign.chart.days_lost + days)


def end_gale(campaign: Campaign, weathered: bool, lines: tuple[Line, ...] = ()) -> Campaign:
    """Records how the ship came through. What a failure costs is proposed apart."""
    if not campaign.chart.gale:
        raise RuleError("No gale is blowing.")
    how = "rides out the gale" if weathered else "is driven before the gale"
    text = f"The {campaign.flagship.name} {how}."
    return with_chart(campaign, gale=False).logged(text, lines)


def propose_gale_damage(campaign: Campaign, d10: int) -> list[Proposal[Campaign]]:
    """Proposes what a failed Seamanship check costs: a d10 of Sails, and some days."""
    if not 1 <= d10 <= 10:
        raise RuleError(f"A d10 shows 1 to 10, not {d10}.")
    rules, ship = voyage_rules(campaign), campaign.flagship
    source, days = rules.source("weather"), rules.weather.gale_days
    damage = propose_damage(ship, Location.SAILS, d10)
    costs = [replace(damage, source=source, topic=Topic.WEATHER)]
    if days:
        text = f"{counted(days, 'day is', 'days are')} lost"
        costs.append(Proposal(text, source, partial(lose_days, days=days), topic=Topic.WEATHER))
    return costs
