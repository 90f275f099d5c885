"""Fortune Points, which the players spend, and Peril Points, which the GM does."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.state import Point, PointChange
from quarterdeck_rules.core.model import RuleError


def points(campaign: Campaign, kind: Point) -> int:
    return max(0, _reckoned(campaign, kind))


def change_points(campaign: Campaign, kind: Point, amount: int, origin: str = "") -> Campaign:
    if (after := points(campaign, kind) + amount) < 0:
        raise RuleError(f"There is no {kind} Point to spend.")
    change = PointChange(kind=kind, amount=after - _reckoned(campaign, kind), origin=origin)
    return campaign.with_game(points=(*campaign.company.points, change))


def _reckoned(campaign: Campaign, kind: Point) -> int:
    """Counts the points left.

    Below zero, if the GM has cut the starting points since they were spent.
    """
    changes = (change.amount for change in campaign.company.points if change.kind is kind)
    return campaign.rules.company.counters.points + sum(changes)
