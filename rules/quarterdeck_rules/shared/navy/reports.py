"""A hunter in words: all of her for the GM, and a rumour of her for the players."""

from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import MILES_IN_A_LEAGUE
from quarterdeck_rules.chart.view import Charted, Sign
from quarterdeck_rules.core.notebook import pages_by_id
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import counted, short_date
from quarterdeck_rules.shared.navy.hunt import Hunt, captain_of, navy_rules, with_hunter
from quarterdeck_rules.shared.navy.orders import position, ship_of
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.ship.navy import Duty, Hunter, Rumour
from quarterdeck_rules.ship.tables import Location

_DAYS_OF_A_RUMOUR = 30
"""How long it stays on the chart."""


def force(hunter: Hunter) -> str:
    figures, ship = hunter.figures, ship_of(hunter)
    parts = [
        f"{figures.flag} {figures.type.lower()}",
        counted(figures.guns, "gun"),
        f"{figures.hands} {figures.quality}",
        f"Speed {figures.speed}",
    ]
    for track in (Location.HULL, Location.SAILS):
        if ship.left(track) < ship.full(track):
            parts.append(f"{track} {ship.left(track)} of {ship.full(track)}")
    return ", ".join(parts)


def errand(campaign: Campaign, hunter: Hunter) -> str:
    """Says what she is doing."""
    sea, at = waters(campaign), position(campaign, hunter)
    if not (at and campaign.chart.at):
        return "Waiting until she and we are both on the chart"
    bound = hunter.bound if hunter.bound and sea.bounds.holds(hunter.bound) else campaign.chart.at
    where = sea.name_of(bound)
    if hunter.duty is Duty.CRUISING:
        left = navy_rules(campaign).navy.cruise - hunter.days_cruised
        return f"Cruising for {counted(max(1, left), 'more day')}: {where}"
    if hunter.duty is Duty.RETURNING:
        return f"Waiting for news at {where}" if at == bound else f"Going back to {where}"
    days = f", {counted(len(hunter.way), 'day')} off" if hunter.way else ""
    verb = "Making for our Base at" if hunter.duty is Duty.TRYING else "Following the news:"
    return f"{verb} {where}{days}"


def distance(campaign: Campaign, hunter: Hunter) -> str:
    hers, ours = position(campaign, hunter), campaign.chart.at
    if not (hers and ours):
        return ""
    leagues = round(waters(campaign).miles(hers, ours) / MILES_IN_A_LEAGUE)
    return f"{counted(leagues, 'league')} away"


def charted_hunters(campaign: Campaign, hunt: Hunt) -> Iterator[Charted]:
    """Gives each hunter as the GM alone sees her."""
    for hunter in hunt.hunters(campaign):
        if at := position(campaign, hunter):
            yield Charted(
                f"The {hunter.name}",
                at,
                Sign.SHIP,
                aside=counted(hunter.figures.guns, "gun"),
                note=errand(campaign, hunter),
                leagues=navy_rules(campaign).navy.leagues,
                ref=Ref(RefKind.WARSHIP, hunter.id),
            )


def charted_rumours(campaign: Campaign) -> Iterator[Charted]:
    """Gives where the players last heard of each. One that has gone home keeps her mark."""
    for hunter in campaign.navy.hunters:
        rumour = hunter.rumour
        if rumour and 0 <= (campaign.date - rumour.date).days < _DAYS_OF_A_RUMOUR:
            name = f"The {rumour.name}, {short_date(rumour.date)}"
            yield Charted(name, rumour.at, Sign.SHIP, hidden=False, aside="as the players heard")


def tell_the_players(
    campaign: Campaign, hunt: Hunt, hunter_id: str, *, in_full: bool = False
) -> Campaign:
    """Puts her in the players' log, and on their chart where she is today. The mark stays put."""
    hunter = hunt.hunter(campaign, hunter_id)
    if at := position(campaign, hunter):
        rumour = Rumour(name=hunter.name, date=campaign.date, at=at)
        campaign = with_hunter(campaign, hunter.changed(rumour=rumour))
    return campaign.logged(" ".join(rumour_of(campaign, hunter, in_full=in_full)), notable=True)


def rumour_of(campaign: Campaign, hunter: Hunter, *, in_full: bool) -> Iterator[str]:
    """Gives the sentences that the players hear. A captain with a secret page goes unnamed."""
    page = pages_by_id(campaign.notebook).get(hunter.commander)
    captain = "" if page and not page.known else captain_of(campaign, hunter)
    yield f"The {hunter.name}{f', under {captain},' if captain else ''} is out after us."
    if at := position(campaign, hunter):
        yield f"Last seen: {waters(campaign).name_of(at)}."
    if in_full:
        yield f"She has {counted(hunter.figures.guns, 'gun')}. {errand(campaign, hunter)}."
