"""What a hit does to one of the crew's own ships."""

from quarterdeck_rules.account.books import characters, enter_plunder
from quarterdeck_rules.account.losses import Losses
from quarterdeck_rules.account.plunder import LOST_TO_A_HIT
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.ship.fleet import edit_ship, empty_slot, muster, propose_damage
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import TRACKS, Location
from quarterdeck_rules.ship.topics import Topic


def propose_hit(
    campaign: Campaign, ship_id: str, location: Location, points: int, dice: Dice
) -> list[Proposal[Campaign]]:
    ship = campaign.ship(ship_id)
    if location in TRACKS:
        return [propose_damage(ship, location, points)]
    if location is Location.CREW:
        return _on_the_crew(campaign, ship, points)
    return [_on_the_hold(campaign, ship, throw(dice, len(ship.hold)) - 1)] if ship.hold else []


def _on_the_crew(campaign: Campaign, ship: Ship, points: int) -> list[Proposal[Campaign]]:
    """Proposes the deaths from a hit. House: a point is a person, of those who are aboard her."""
    if ship is campaign.flagship:
        aboard = muster(campaign, ship)
        exposed = aboard.sailors + aboard.landsmen - len(characters(campaign))
        dead = Losses.among(campaign.at_liberty, clamp(exposed, 0, points))
    else:
        dead = Losses.among(
            (p for p in campaign.at_liberty if p.sailor), min(points, ship.prize_crew)
        )

    def fall(campaign: Campaign) -> Campaign:
        campaign = edit_ship(campaign, ship.id, prize_crew=max(0, ship.prize_crew - dead.count))
        return dead.befall(campaign, Standing.DEAD).logged(f"Killed in the {ship.name}: {dead}.")

    return [Proposal(f"Killed: {dead}", Source.HOUSE, fall, topic=Topic.HOLD)] if dead.count else []


def _on_the_hold(campaign: Campaign, ship: Ship, slot: int) -> Proposal[Campaign]:
    """Proposes the loss from a hit.

    House: one slot is spoiled, and if it holds Plunder we lose what a prize would.
    """
    lot = ship.hold[slot]
    lost = min(LOST_TO_A_HIT, campaign.account.plunder) if lot.origin else 0
    what = f"a slot of {lot.name}"
    if lost:
        what += f", and {lost} Plunder with it"

    def spoil(campaign: Campaign) -> Campaign:
        campaign = enter_plunder(empty_slot(campaign, ship.id, slot), -lost, "A hit in the hold")
        return campaign.logged(f"The {ship.name} loses {what}.")

    return Proposal(f"Lost: {what}", Source.HOUSE, spoil, topic=Topic.HOLD)
