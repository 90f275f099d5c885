"""Giving ranks to many people at once."""

from collections.abc import Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import (
    LANDSMAN,
    OTHER_OFFICERS,
    SAILOR,
    is_kind_of_hand,
    same_rank,
)
from quarterdeck_rules.company.politics.command import has_one_holder
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import HAND, Person
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.shared.roster import part_from_group


class Posting(Record):
    person: str
    rank: str
    heads: int = 1
    """How many of a group are given it."""


def rank_held(person: Person) -> str:
    if person.holds(HAND):
        return SAILOR if person.sailor else LANDSMAN
    return person.office


def ranks_to_give(campaign: Campaign) -> list[str]:
    """Those of the draft's share table, and then the usual ones."""
    ranks: list[str] = []
    for rank in (*campaign.company.articles.draft.shares, *tables().offices, SAILOR, LANDSMAN):
        if not any(same_rank(rank, other) for other in (*ranks, HAND, OTHER_OFFICERS)):
            ranks.append(rank)
    return ranks


def give_ranks(campaign: Campaign, postings: Sequence[Posting]) -> Campaign:
    """Gives the ranks.

    Part of a group becomes a group of its own, and takes its part of the purse.
    """
    given, news = [], []
    for posting in postings:
        person = campaign.person(posting.person)
        if same_rank(posting.rank, rank_held(person)):
            continue
        if not 0 < posting.heads <= person.count:
            raise RuleError(f"{posting.heads:,} of {person.title} cannot be given a rank.")
        if posting.heads < person.count:
            campaign = part_from_group(campaign, person, posting.heads)
            person = campaign.people[-1]
        campaign = campaign.with_person(_ranked(person, posting.rank))
        given.append(posting.rank)
        news.append(f"{person.title} as {posting.rank.lower()}")
    for rank in filter(has_one_holder, given):
        holders = [person for person in campaign.crew if person.holds(rank)]
        if len(holders) > 1 or (holders and holders[0].is_group):
            names = listed([person.title for person in holders])
            raise RuleError(f"The {rank} is one person with a name, and this would make {names}.")
    return campaign.logged(f"Rated: {listed(news)}.") if news else campaign


def _ranked(person: Person, rank: str) -> Person:
    if not rank.strip():
        raise RuleError(f"{person.title} needs a rank.")
    if is_kind_of_hand(rank):
        return person.changed(office=HAND, sailor=same_rank(rank, SAILOR))
    return person.changed(office=rank)
