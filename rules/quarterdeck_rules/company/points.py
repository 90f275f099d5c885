"""Fortune Points, which the players spend, and Peril Points, which the GM does."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.state import Point, PointChange
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.dice.check import Adjustment, Check
from quarterdeck_rules.dice.pool import Die


def points(campaign: Campaign, kind: Point) -> int:
    return max(0, _reckoned(campaign, kind))


def spend_point(campaign: Campaign, kind: Point, origin: str = "") -> Campaign:
    """Spends a point, which passes to the other side. Its record is the last of `points`."""
    if not points(campaign, kind):
        raise RuleError(f"There is no {kind} Point to spend.")
    spent = PointChange(kind=kind, amount=-1, session=campaign.session, spent=True, origin=origin)
    return campaign.with_game(points=(*campaign.company.points, spent))


def take_back_point(campaign: Campaign, spent: PointChange) -> Campaign:
    """Returns a point that was spent, unless the other side has already used it."""
    after = campaign.with_game(points=[p for p in campaign.company.points if p is not spent])
    if any(_reckoned(after, kind) < min(0, _reckoned(campaign, kind)) for kind in Point):
        raise RuleError("The other side has already spent that point.")
    return after


def change_points(campaign: Campaign, kind: Point, amount: int) -> Campaign:
    """Gives or takes points by the GM's word, with nothing for the other side."""
    if (after := points(campaign, kind) + amount) < 0:
        raise RuleError(f"There is no {kind} Point to take.")
    amount = after - _reckoned(campaign, kind)
    change = PointChange(kind=kind, amount=amount, session=campaign.session)
    return campaign.with_game(points=(*campaign.company.points, change))


def with_points(adjustment: Adjustment, spent: Iterable[Point], check: Check) -> Adjustment:
    """Adds the upgrade that each point buys."""
    helps = [_helps_the_roller(kind, check) for kind in spent]
    return replace(
        adjustment,
        our_upgrades=adjustment.our_upgrades + helps.count(True),
        their_upgrades=adjustment.their_upgrades + helps.count(False),
    )


def explain_points(spent: Iterable[Point], check: Check) -> Iterator[Line]:
    for kind in spent:
        die = Die.ABILITY if _helps_the_roller(kind, check) else Die.DIFFICULTY
        label, amount = f"A {kind} Point", f"1 {die} upgrade"
        yield Line(label=label, amount=amount, source=Source.HOUSE, topic=Topic.POINTS)


def _helps_the_roller(kind: Point, check: Check) -> bool:
    return (kind is Point.FORTUNE) != check.hostile


def _reckoned(campaign: Campaign, kind: Point) -> int:
    """Counts the points left in this game session.

    Below zero, if the GM has cut the starting points since they were spent.
    """
    changes = [each for each in campaign.company.points if each.session == campaign.session]
    own = sum(change.amount for change in changes if change.kind is kind)
    passed = sum(change.spent for change in changes if change.kind is not kind)
    return campaign.rules.company_everyday.counters.points + own + passed
