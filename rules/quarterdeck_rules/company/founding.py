"""Founding a company."""

import datetime

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import STANDARD, Articles, presets
from quarterdeck_rules.company.state import Company
from quarterdeck_rules.company.tables import Quality, tables
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.names import person_name, ship_name
from quarterdeck_rules.core.people import Rating
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.shared.roster import enrol
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.skills import best_posts


class Officer(Record):
    office: str
    name: str
    player: bool = False


class Founding(Record):
    ship_name: str
    officers: tuple[Officer, ...]
    ship_type: str = "Brig"
    size: int = 70
    """Everyone, officers included."""
    quality: Quality = Quality.SEASONED
    date: datetime.date = datetime.date(1717, 11, 1)
    port: str = "Nassau"


def suggest_founding(dice: Dice) -> Founding:
    officers: list[Officer] = []
    for office in tables().founding_officers:
        officers.append(Officer(office, person_name(dice, {o.name for o in officers})))
    return Founding(ship_name(dice), tuple(officers))


def found_company(campaign_id: str, founding: Founding) -> Campaign:
    """Starts a campaign. An officer left without a name is an office left empty."""
    officers = [officer for officer in founding.officers if officer.name.strip()]
    if not (name := founding.ship_name.strip()):
        raise RuleError("The ship needs a name.")
    if not founding.port.strip():
        raise RuleError("Say which port the Company sails from.")
    if (hands := founding.size - len(officers)) < 0:
        raise RuleError(f"A company of {founding.size} cannot have {len(officers)} officers.")
    campaign = Campaign(
        id=campaign_id,
        name=f"The {name}",
        date=founding.date,
        place=founding.port,
        game=Company(quality=founding.quality, articles=Articles(draft=presets()[STANDARD])),
        ships=(Ship.launch("ship-1", name, founding.ship_type),),
    )
    for officer in officers:
        campaign = _commission(campaign, officer)
    if hands:
        campaign = enrol(campaign, count=hands)
    campaign = campaign.with_ship(campaign.flagship.changed(posts=best_posts(campaign.named_crew)))
    return campaign.logged(f"A company of {founding.size} is founded aboard the {name}.")


def _commission(campaign: Campaign, officer: Officer) -> Campaign:
    ranks = tables().founding_officers.get(officer.office, {})
    ratings = [Rating(name=name, rank=rank) for name, rank in ranks.items()]
    return enrol(
        campaign,
        name=officer.name.strip(),
        office=officer.office,
        player=officer.player,
        characteristics=[r for r in ratings if r.name in campaign.rules.company.skills],
        skills=[r for r in ratings if r.name not in campaign.rules.company.skills],
    )
