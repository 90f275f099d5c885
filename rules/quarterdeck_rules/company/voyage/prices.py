"""A port's prices, as the players may see them. Whatever is not copied here stays secret."""

from fractions import Fraction

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.money import PIECE, pieces
from quarterdeck_rules.company.steps.fence import difficulty_here
from quarterdeck_rules.company.voyage import provisions, yard
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.player_view import ListScene, Row
from quarterdeck_rules.shared.voyage.position import port_here
from quarterdeck_rules.ship.tables import SCALES, Location, ship_tables

_FOUR_WEEKS = 28


def _such_as(scale: Fraction) -> str:
    return next(kind.lower() for kind, its in ship_tables().types.items() if its == scale)


def prices_scene(campaign: Campaign) -> ListScene | None:
    if not (port := port_here(campaign)) or port.hidden:
        return None
    rules, rows = campaign.rules.company, []
    if provisions.are_counted(campaign):
        mouths = provisions.mouths(campaign)
        cost = provisions.cost_of(campaign, _FOUR_WEEKS * mouths)
        rows.append(Row("Provisions", pieces(cost), f"four weeks, for {mouths}"))
    rows += [
        Row("Hull or Sails", pieces(yard.repair_cost(campaign, {Location.HULL: 1})), "a point"),
        Row("A gun", pieces(yard.repair_cost(campaign, {Location.GUNS: 1}))),
        Row("Lodging", pieces(rules.ashore.lodging_a_day * PIECE), "a day"),
        Row("A spree", pieces(rules.ashore.spree_a_day * PIECE), "a day"),
        Row("The fence", difficulty_here(campaign)),
    ]
    ships = (
        Row(
            f"Scale {figure(scale)}",
            pieces(int(rules.yard.a_scale * PIECE * scale)),
            _such_as(scale),
        )
        for scale in SCALES
    )
    return ListScene(((f"Prices at {port.name}", tuple(rows)), ("Ships for sale", tuple(ships))))
