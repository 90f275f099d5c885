"""Fortune Points, which the players spend, and Peril Points, which the GM does."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.state import Point, PointChange
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.core.model import RuleError


def points(campaign: Campaign, kind: Point) -> int:
    changes = (change.amount for change in campaign.company.points if change.kind is kind)
    return max(0, tables().starting_points + sum(changes))


def change_points(campaign: Campaign, kind: Point, amount: int, origin: str = "") -> Campaign:
    if points(campaign, kind) + amount < 0:
        raise RuleError(f"There is no {kind} Point to spend.")
    change = PointChange(kind=kind, amount=amount, origin=origin)
    return campaign.with_game(points=(*campaign.company.points, change))
