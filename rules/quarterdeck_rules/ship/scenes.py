"""What the players may see of a ship."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import counted, figure, listed
from quarterdeck_rules.player_view import Gauge, Row, ShipFigure, ShipScene
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.muster import verdict
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.skills import skill_ranks
from quarterdeck_rules.ship.tables import TRACKS


def ship_figure(ship: Ship, black_flag: bool = True, nation: str = "") -> ShipFigure:
    hull, sails, guns = (Gauge(track, ship.left(track), ship.full(track)) for track in TRACKS)
    return ShipFigure(int(ship.scale), hull, sails, guns, black_flag, nation, ship.type)


def prize_figure(prize: AnyPrize, seen: Ship) -> ShipFigure:
    """Draws a prize as she is `seen`, under her colours until she strikes or is carried."""
    struck = prize.is_taken or prize.fight.ending in (Ending.STRUCK, Ending.CARRIED)
    return replace(ship_figure(seen, black_flag=False, nation=prize.flag), struck=struck)


def ship_scene(
    campaign: Campaign,
    ship_id: str,
    facts: Iterable[Row] = (),
    slack: Collection[str] = (),
    crowded: int = 0,
    unfit: Collection[str] = (),
    laid_up: int = 0,
) -> ShipScene | None:
    """Shows one of our ships. `crowded` is how many slots of her hold have people in them."""
    if not (ship := next((ship for ship in campaign.fleet if ship.id == ship_id), None)):
        return None
    aboard = muster(campaign, ship)
    lots = Counter(lot.name for lot in ship.hold)
    held = [name if slots == 1 else f"{name} ×{slots}" for name, slots in lots.items()]
    if crowded:
        held.append(f"people in {counted(crowded, 'slot')}")
    rows = (
        Row("Aboard", f"{aboard.souls}", verdict(ship, aboard, laid_up).text.lower()),
        *facts,
        Row("Hold", f"{len(ship.hold) + crowded} of {ship.slots}", listed(held)),
    )
    skills = []
    for rank in skill_ranks(ship, campaign.named_at_liberty, slack, unfit):
        asides = ["not kept up"] if rank.skill in slack else []
        asides += [rank.supplier.name] if rank.supplier else []
        skills.append(Row(rank.skill, figure(rank.rank), " · ".join(asides)))
    description = f"{ship.type} · Scale {figure(ship.scale)}"
    return ShipScene(ship.name, description, ship_figure(ship), rows, tuple(skills))
