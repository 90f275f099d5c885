"""Infamy: how far a name has travelled, from 0 to 5."""

from collections import Counter
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.state import InfamyChange
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.people import CAPTAIN
from quarterdeck_rules.core.words import listed

HIGHEST_INFAMY = 5
NAVY_STIRS_AT = 3


def infamies(campaign: Campaign) -> Counter[str]:
    """By person."""
    held: Counter[str] = Counter()
    for change in campaign.company.infamy:
        held[change.person] = clamp(held[change.person] + change.amount, 0, HIGHEST_INFAMY)
    return held


def company_infamy(campaign: Campaign) -> int:
    held = infamies(campaign)
    return max((held[person.id] for person in campaign.crew if person.is_officer), default=0)


def reach(infamy: int) -> str:
    return tables().infamy_reach[infamy]


def change_infamy(
    campaign: Campaign, person_id: str, amount: int, reason: str, origin: str = ""
) -> Campaign:
    change = InfamyChange(
        date=campaign.date,
        session=campaign.session,
        person=person_id,
        amount=amount,
        reason=reason,
        origin=origin,
    )
    campaign = campaign.with_game(infamy=(*campaign.company.infamy, change))
    name, now = campaign.person(person_id).title, infamies(campaign)[person_id]
    return campaign.logged(f"{reason}: {name} has Infamy {now}.")


def set_infamy(campaign: Campaign, person_id: str, value: int) -> Campaign:
    amount = value - infamies(campaign)[person_id]
    return change_infamy(campaign, person_id, amount, "The GM’s word") if amount else campaign


def propose_infamy(campaign: Campaign, deed: str, origin: str) -> list[Proposal[Campaign]]:
    """For the captain and the player characters: once a game session, or twice at a price."""
    held = infamies(campaign)
    earned = Counter(
        change.person
        for change in campaign.company.infamy
        if change.origin and change.session == campaign.session
    )
    doers = [
        person
        for person in campaign.named_crew
        if (person.player or person.holds(CAPTAIN)) and held[person.id] < HIGHEST_INFAMY
    ]
    proposals = []
    for times, price in enumerate(("", ", a second this session, for a Fortune or Peril Point")):
        if people := [person for person in doers if earned[person.id] == times]:
            text = f"Infamy +1 for {listed([person.name for person in people])}{price}"
            action = partial(_earn, ids=[p.id for p in people], deed=deed, origin=origin)
            proposals.append(Proposal[Campaign](text, Source.BOOK, action, ticked=not price))
    return proposals


def _earn(campaign: Campaign, ids: list[str], deed: str, origin: str) -> Campaign:
    for person_id in ids:
        campaign = change_infamy(campaign, person_id, 1, deed, origin)
    return campaign
