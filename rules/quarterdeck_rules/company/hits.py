"""What a hit does to one of the Company's ships."""

from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.casualties import roll_casualties, suffer
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.prize import Casualty
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.ship.fleet import edit_ship, empty_slot, propose_damage
from quarterdeck_rules.ship.tables import TRACKS, Location
from quarterdeck_rules.ship.topics import Topic


def propose_hit(
    campaign: Campaign, ship_id: str, location: Location, points: int, dice: Dice
) -> list[Proposal[Campaign]]:
    """Proposes what a hit does.

    House: on the crew each point is a casualty, and on the cargo a hit spoils one slot.
    """
    ship = campaign.ship(ship_id)
    if location in TRACKS:
        return [propose_damage(ship, location, points)]
    if location is Location.CREW:
        if ship.id != campaign.flagship.id:
            points = min(points, ship.prize_crew)
        return [
            Proposal(
                _describe(casualty),
                Source.HOUSE,
                partial(_fall, ship_id, casualty),
                topic=Topic.HOLD,
            )
            for casualty in roll_casualties(campaign, points, dice)
        ]
    if not ship.hold:
        return []
    slot = throw(dice, len(ship.hold)) - 1
    text = f"One slot is lost: {ship.hold[slot].name}"
    return [Proposal(text, Source.HOUSE, partial(_spoil, ship_id, slot), topic=Topic.HOLD)]


def _describe(casualty: Casualty) -> str:
    owed = f", owed {in_pieces(casualty.pay)}" if casualty.pay else ""
    return f"{casualty.title}: {casualty.fate.lower()}{owed}"


def _fall(ship_id: str, casualty: Casualty, campaign: Campaign) -> Campaign:
    after, _ = suffer(campaign, casualty)
    lent = campaign.ship(ship_id).prize_crew
    return edit_ship(after, ship_id, prize_crew=max(0, lent - (campaign.size - after.size)))


def _spoil(ship_id: str, slot: int, campaign: Campaign) -> Campaign:
    ship = campaign.ship(ship_id)
    text = f"The {ship.name} is hit in the hold, and loses her {ship.hold[slot].name.lower()}."
    return empty_slot(campaign, ship_id, slot).logged(text)
