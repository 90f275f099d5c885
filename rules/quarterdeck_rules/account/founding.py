"""Going on the account: a ship, her characters and her hands."""

import datetime
from collections.abc import Mapping
from itertools import zip_longest

from quarterdeck_rules.account.books import BOOKS
from quarterdeck_rules.account.state import Account
from quarterdeck_rules.account.tables import tables
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.names import person_name, ship_name
from quarterdeck_rules.core.people import Rating
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.shared.roster import enrol
from quarterdeck_rules.ship.fleet import post_the_best
from quarterdeck_rules.ship.ship import Ship

CHARACTERS = 4


class Outfit(Record):
    ship: Ship
    characters: Mapping[str, str]
    """The name at each post. A post with no name is left empty."""
    size: int = 30
    """Everyone, characters included."""
    chest: int = 10
    notoriety: int = 0
    date: datetime.date = datetime.date(1716, 5, 1)
    port: str = "Nassau"


def suggest_outfit(dice: Dice) -> Outfit:
    """Suggests a ship and crew to start with.

    Four characters are enough for the eight skills, so any further post is left empty.
    """
    names: list[str] = []
    for _ in range(CHARACTERS):
        names.append(person_name(dice, names))
    characters = dict(zip_longest(tables().characters, names, fillvalue=""))
    return Outfit(Ship.launch("ship", ship_name(dice), "Sloop"), characters)


def go_on_the_account(campaign_id: str, outfit: Outfit) -> Campaign:
    named = {post: name.strip() for post, name in outfit.characters.items() if name.strip()}
    if not outfit.port.strip():
        raise RuleError("Say which port the crew sails from.")
    if outfit.size < len(named):
        raise RuleError(f"A crew of {outfit.size} cannot have {len(named)} characters in it.")
    campaign = Campaign(
        id=campaign_id,
        name=f"The {outfit.ship.name}",
        date=outfit.date,
        place=outfit.port,
        game=Account(notoriety=outfit.notoriety),
        ships=(outfit.ship.changed(id="ship-1"),),
    )
    for post, name in named.items():
        skills = [Rating(name=n, rank=r) for n, r in tables().characters.get(post, {}).items()]
        campaign = enrol(campaign, name=name, office=post, player=True, skills=skills)
    if hands := outfit.size - len(named):
        campaign = enrol(campaign, count=hands)
    campaign = campaign.logged(f"The {outfit.ship.name} goes on the account, {outfit.size} strong.")
    if outfit.chest:
        campaign = BOOKS.enter(campaign, OUTSIDE, CHEST, outfit.chest, "The first stock")
    return post_the_best(campaign, campaign.flagship.id)
