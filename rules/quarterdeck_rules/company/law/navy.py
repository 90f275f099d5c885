"""A port that asks no questions, and the navy that follows a name there."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.infamy import NAVY_STIRS_AT, infamies
from quarterdeck_rules.company.points import spend_point
from quarterdeck_rules.company.state import Base, Point, Pursuit
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import same

WARSHIPS = ("a sixth rate", "a station ship", "a guardacosta")


def is_a_base(campaign: Campaign, port: str) -> bool:
    return any(same(base.port, port) for base in campaign.company.bases)


def make_base(campaign: Campaign, port: str, origin: str = "") -> Campaign:
    if is_a_base(campaign, port):
        raise RuleError(f"{port} is a Base already.")
    bases = (*campaign.company.bases, Base(port=port, origin=origin))
    return campaign.with_game(bases=bases).logged(f"{port} is now a Base.")


def lose_base(campaign: Campaign, base: Base) -> Campaign:
    bases = [each for each in campaign.company.bases if each != base]
    return campaign.with_game(bases=bases).logged(f"{base.port} is a Base no longer.")


def navy_may_sail(campaign: Campaign) -> bool:
    """Anyone's name will do, officer or not."""
    held = infamies(campaign)
    return any(held[person.id] >= NAVY_STIRS_AT for person in campaign.crew)


def pursue(campaign: Campaign, warship: str, origin: str = "") -> Campaign:
    if not navy_may_sail(campaign):
        raise RuleError(f"The navy sends no ship until someone aboard has Infamy {NAVY_STIRS_AT}.")
    pursuit = Pursuit(warship=warship, since=campaign.date, origin=origin)
    campaign = spend_point(campaign, Point.PERIL, origin)
    campaign = campaign.with_game(pursuits=(*campaign.company.pursuits, pursuit))
    return campaign.logged(f"The navy sends {warship} after the Company.", secret=True)


def call_off(campaign: Campaign, pursuit: Pursuit) -> Campaign:
    campaign = campaign.with_game(pursuits=[p for p in campaign.company.pursuits if p != pursuit])
    return campaign.logged(f"The pursuit by {pursuit.warship} is over.", secret=True)
