"""What can be done to a campaign's ships."""

from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.model import RuleError, next_id
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.ship.muster import Muster
from quarterdeck_rules.ship.ship import Lot, Ship
from quarterdeck_rules.ship.skills import best_posts, posted
from quarterdeck_rules.ship.tables import Location
from quarterdeck_rules.ship.topics import Topic

_BOAT = "Ship’s boat"


def muster(campaign: Campaign, ship: Ship) -> Muster:
    """Counts who is aboard. The flagship carries all who are neither lent nor in prison."""
    if ship.id != campaign.flagship.id:
        return Muster(sailors=ship.prize_crew)
    lent = sum(other.prize_crew for other in campaign.fleet[1:])
    sailors = sum(person.count for person in campaign.at_liberty if person.sailor)
    return Muster(
        sailors=max(0, sailors - lent),
        landsmen=campaign.hands_at_liberty - sailors,
        passengers=sum(p.count for p in campaign.people if p.standing is Standing.PASSENGER),
    )


def require_someone_free(campaign: Campaign, to: str) -> None:
    if campaign.size and not campaign.hands_at_liberty:
        raise RuleError(f"The whole crew is in prison, so there is nobody to {to}.")


def add_ship(campaign: Campaign, ship: Ship) -> Campaign:
    ship = ship.changed(id=next_id("ship", campaign.ships))
    return campaign.with_ship(ship).logged(f"The {ship.name} now sails with us.")


def longboat(campaign: Campaign, origin: str) -> Ship:
    """Makes the boat that is left to a crew with no ship. She mounts one gun, and no more."""
    boat = Ship.launch(next_id("ship", campaign.ships), "Longboat", _BOAT)
    return boat.refitted(gun_slots=-1).changed(posts=campaign.flagship.posts, origin=origin)


def has_only_the_longboat(campaign: Campaign) -> bool:
    boat = campaign.flagship
    return len(campaign.fleet) == 1 and boat.type == _BOAT and bool(boat.origin)


def gain_ship(campaign: Campaign, ship: Ship) -> Campaign:
    """Adds a ship, and moves everyone into her if they had only the longboat."""
    if not has_only_the_longboat(campaign):
        return add_ship(campaign, ship)
    campaign = add_ship(campaign, ship.changed(prize_crew=0))
    return shift_flag(campaign, campaign.ships[-1].id)


def edit_ship(campaign: Campaign, ship_id: str, /, **changes: object) -> Campaign:
    return campaign.with_ship(campaign.ship(ship_id).changed(**changes))


def give_up_ship(campaign: Campaign, ship_id: str) -> Campaign:
    ship = campaign.ship(ship_id)
    if len(campaign.fleet) == 1:
        raise RuleError(f"The {ship.name} is the only ship. Add the one that replaces her first.")
    gone = ship.changed(ours=False, prize_crew=0)
    return campaign.with_ship(gone).logged(f"The {ship.name} is given up.")


def shift_flag(campaign: Campaign, ship_id: str) -> Campaign:
    """Makes another ship the flagship. The two ships change places, and so do their crews."""
    old, new = campaign.flagship, campaign.ship(ship_id)
    if new is old:
        return campaign
    left = old.changed(prize_crew=new.prize_crew, posts=old.posts if new.posts else ())
    ships = campaign.with_ship(left).ships
    others = tuple(ship for ship in ships if ship.id != ship_id)
    first = new.changed(prize_crew=0, posts=new.posts or old.posts)
    return campaign.changed(ships=(first, *others)).logged(f"The flag moves to the {new.name}.")


def lend_crew(campaign: Campaign, ship_id: str, sailors: int) -> Campaign:
    ship = campaign.ship(ship_id)
    to_be_had = muster(campaign, campaign.flagship).sailors + ship.prize_crew
    if sailors > to_be_had:
        raise RuleError(f"There are only {counted(to_be_had, 'sailor')} to send across.")
    return edit_ship(campaign, ship_id, prize_crew=sailors)


def damage_ship(campaign: Campaign, ship_id: str, track: Location, points: int) -> Campaign:
    """Points below zero are repairs."""
    before = campaign.ship(ship_id)
    ship = before.damaged(track, points)
    if ship.left(track) == before.left(track):
        return campaign
    what = "is hit" if points > 0 else "is repaired"
    state = f"{track} {ship.left(track)} of {ship.full(track)}"
    return campaign.with_ship(ship).logged(f"The {ship.name} {what}: {state}.")


def propose_damage(ship: Ship, track: Location, points: int) -> Proposal[Campaign]:
    text = f"{track} {ship.left(track)} → {ship.damaged(track, points).left(track)}"
    damage = partial(damage_ship, ship_id=ship.id, track=track, points=points)
    return Proposal(text, Source.BOOK, damage, topic=Topic.HOLD)


def refit(campaign: Campaign, ship_id: str, gun_slots: int = 0, berth_slots: int = 0) -> Campaign:
    ship = campaign.ship(ship_id).refitted(gun_slots, berth_slots)
    fit = f"{ship.guns} guns, {ship.berths} berths and {counted(ship.slots, 'slot')}"
    return campaign.with_ship(ship).logged(f"The {ship.name} is refitted with {fit}.")


def stow(campaign: Campaign, ship_id: str, lot: Lot) -> Campaign:
    return edit_ship(campaign, ship_id, hold=(*campaign.ship(ship_id).hold, lot))


def empty_slot(campaign: Campaign, ship_id: str, slot: int) -> Campaign:
    hold = campaign.ship(ship_id).hold
    return edit_ship(campaign, ship_id, hold=hold[:slot] + hold[slot + 1 :])


def post(campaign: Campaign, ship_id: str, skill: str, person_id: str | None) -> Campaign:
    person = campaign.person(person_id) if person_id else None
    ship = posted(campaign.ship(ship_id), skill, person, _consorts(campaign, ship_id))
    return campaign.with_ship(ship)


def post_the_best(campaign: Campaign, ship_id: str) -> Campaign:
    """Gives the ship's skills to the best people.

    They are the player characters, as the book has it, or everyone named if there are none.
    """
    players = [person for person in campaign.named_at_liberty if person.player]
    posts = best_posts(players or campaign.named_at_liberty, _consorts(campaign, ship_id))
    return edit_ship(campaign, ship_id, posts=posts)


def _consorts(campaign: Campaign, ship_id: str) -> list[Ship]:
    return [ship for ship in campaign.fleet if ship.id != ship_id]
