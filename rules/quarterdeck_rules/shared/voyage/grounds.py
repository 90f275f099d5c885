"""Cruising grounds: where they are, and how they thin out."""

import datetime
from collections.abc import Iterable, Mapping
from fractions import Fraction

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import MILES_IN_A_LEAGUE, Point, miles_between
from quarterdeck_rules.chart.house import Ground, VoyageRules
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted, percent
from quarterdeck_rules.shared.voyage.topics import Topic
from quarterdeck_rules.shared.waters import waters


def voyage_rules(campaign: Campaign) -> VoyageRules:
    rules = campaign.rules.of(campaign.game.kind)
    if not isinstance(rules, VoyageRules):
        raise RuleError("This game has no weather and no cruising grounds.")
    return rules


def grounds(campaign: Campaign) -> Mapping[str, Ground]:
    """Gives them by name. A picture of another sea has none, nor has a game with no prizes."""
    rules = campaign.rules.of(campaign.game.kind)
    return rules.grounds if isinstance(rules, VoyageRules) and waters(campaign).is_real else {}


def middle(ground: Ground) -> Point:
    return float(ground.north), float(ground.east)


def nearest_ground(campaign: Campaign, at: Point) -> str:
    all_of_them = grounds(campaign)
    return min(all_of_them, key=lambda n: miles_between(at, middle(all_of_them[n])), default="")


def ground_at(campaign: Campaign, at: Point | None) -> str:
    """Names the ground that a spot is on, if it is on one. Of two, it is the nearer."""
    within = [
        (miles, name)
        for name, ground in grounds(campaign).items()
        if at and (miles := miles_between(at, middle(ground))) <= ground.leagues * MILES_IN_A_LEAGUE
    ]
    return min(within)[1] if within else ""


def name_at(campaign: Campaign, at: Point) -> str:
    """Names a spot as the players would, in mid-sentence: by its port, its ground or its sea."""
    port = waters(campaign).port_at(at)
    if port and not port.hidden:
        return port.name
    return ground_at(campaign, at) or waters(campaign).name_of(at)


def prizes_lately(campaign: Campaign, ground: str, captures: Iterable[datetime.date]) -> int:
    """Counts the captures that still thin a ground. The track says where each was made."""
    days = voyage_rules(campaign).lookout.recovers_in
    recent = (date for date in captures if 0 <= (campaign.date - date).days < days)
    return sum(ground_at(campaign, campaign.chart.at_on(date)) == ground for date in recent)


def chance_of_a_sail(
    campaign: Campaign, ground: str, captures: Iterable[datetime.date]
) -> Fraction:
    """The chance on any one day. No ground is ever emptier than the open sea."""
    rules = voyage_rules(campaign)
    elsewhere = Fraction(1, rules.lookout.elsewhere)
    if not ground:
        return elsewhere
    fresh = Fraction(1, rules.grounds[ground].one_day_in)
    left = Fraction(100 - rules.lookout.thinning, 100) ** prizes_lately(campaign, ground, captures)
    return max(fresh * left, min(fresh, elsewhere))


def explain_chance(
    campaign: Campaign, ground: str, captures: Iterable[datetime.date]
) -> list[Line]:
    rules, captures = voyage_rules(campaign), list(captures)
    one_in = rules.grounds[ground].one_day_in if ground else rules.lookout.elsewhere
    source = rules.source("grounds", ground) if ground else rules.source("lookout", "elsewhere")
    lines = [Line(label="A sail", amount=f"1 day in {one_in}", source=source, topic=Topic.GROUNDS)]
    if ground and (taken := prizes_lately(campaign, ground, captures)):
        lines.append(
            Line(
                label=f"After {counted(taken, 'prize')} here",
                amount=f"{percent(chance_of_a_sail(campaign, ground, captures))} a day",
                source=rules.source("lookout", "thinning"),
                topic=Topic.GROUNDS,
            )
        )
    return lines
