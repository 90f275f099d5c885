"""Infamy: how far a name has travelled, from 0 to 5."""

import datetime
from collections import Counter
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.law.evidence import deeds_of
from quarterdeck_rules.company.points import points, spend_point
from quarterdeck_rules.company.state import InfamyChange, Point
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.people import CAPTAIN, Person
from quarterdeck_rules.core.words import listed

HIGHEST_INFAMY = 5
NAVY_STIRS_AT = 3


def infamies(campaign: Campaign) -> Counter[str]:
    """Gives everyone's Infamy, by their id."""
    held: Counter[str] = Counter()
    for change in campaign.company.infamy:
        held[change.person] = clamp(held[change.person] + change.amount, 0, HIGHEST_INFAMY)
    return held


def company_infamy(campaign: Campaign) -> int:
    known = ((campaign.person(key), infamy) for key, infamy in infamies(campaign).items())
    return max((n for person, n in known if person.is_serving and person.is_officer), default=0)


def reach(infamy: int) -> str:
    return tables().infamy_reach[infamy]


def change_infamy(
    campaign: Campaign,
    person_id: str,
    amount: int,
    reason: str,
    origin: str = "",
    earned: bool = False,
) -> Campaign:
    change = InfamyChange(
        date=campaign.date,
        session=campaign.session,
        person=person_id,
        amount=amount,
        reason=reason,
        earned=earned,
        origin=origin,
    )
    campaign = campaign.with_game(infamy=(*campaign.company.infamy, change))
    name, now = campaign.person(person_id).title, infamies(campaign)[person_id]
    return campaign.logged(f"{reason}: {name} has Infamy {now}.")


def set_infamy(campaign: Campaign, person_id: str, value: int) -> Campaign:
    amount = value - infamies(campaign)[person_id]
    return change_infamy(campaign, person_id, amount, "The GM’s word") if amount else campaign


def fading_days(campaign: Campaign) -> dict[str, tuple[datetime.date, int]]:
    """For each of the crew with a name: when there was last news of them, and the days it lasts."""
    company, days, held = campaign.company, campaign.rules.company_everyday.days, infamies(campaign)
    changed = {change.person: change.date for change in company.infamy}
    return {
        person.id: (
            # A deed is news even when it earns nothing, as at the top of the scale.
            max([changed[person.id], *(deed.date for deed in deeds_of(campaign, person))]),
            days.lying_low if person.id in company.law.lying_low else days.season,
        )
        for person in map(campaign.person, +held)
        if person.is_serving
    }


def propose_infamy(
    campaign: Campaign,
    deed: str,
    origin: str,
    doers: list[Person] | None = None,
    *,
    ticked: bool = True,
) -> list[Proposal[Campaign]]:
    """Proposes a gain in Infamy.

    Once a game session, or twice for a point. The captain and player characters, unless said.
    """
    held, earned = infamies(campaign), _earned_this_session(campaign)
    doers = doers or [p for p in campaign.named_crew if p.player or p.holds(CAPTAIN)]
    prices = [(0, None), *((1, kind) for kind in Point if points(campaign, kind))]
    proposals = []
    for times, price in prices:
        if people := [p for p in doers if earned[p.id] == times and held[p.id] < HIGHEST_INFAMY]:
            text = f"Infamy +1 for {listed([person.name for person in people])}"
            text += f": a second this session, for a {price} Point" if price else ""
            action = partial(_earn, [person.id for person in people], times, price, deed, origin)
            proposals.append(
                Proposal[Campaign](
                    text, Source.BOOK, action, ticked and not price, topic=Topic.INFAMY
                )
            )
    return proposals


def _earned_this_session(campaign: Campaign) -> Counter[str]:
    return Counter(
        c.person for c in campaign.company.infamy if c.earned and c.session == campaign.session
    )


def _earn(
    ids: list[str], times: int, price: Point | None, deed: str, origin: str, campaign: Campaign
) -> Campaign:
    """Gives the Infamy, at its price. If both prices were ticked, only the first is paid."""
    if _earned_this_session(campaign)[ids[0]] > times or (price and not points(campaign, price)):
        return campaign
    campaign = spend_point(campaign, price, origin) if price else campaign
    for person_id in ids:
        campaign = change_infamy(campaign, person_id, 1, deed, origin, earned=True)
    law = campaign.company.law
    return campaign.with_game(
        law=law.changed(lying_low=[key for key in law.lying_low if key not in ids])
    )
