"""The King's Pardon, a governor's local one, and turning again."""

from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.attitude import person_faced
from quarterdeck_rules.company.checks import before_the_audience, difficulty, rollers
from quarterdeck_rules.company.infamy import HIGHEST_INFAMY, change_infamy, infamies
from quarterdeck_rules.company.law.evidence import (
    charges,
    has_turned,
    is_pardoned,
    pardon_of,
    with_law,
)
from quarterdeck_rules.company.law.records import Pardon, Turning
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import counted, listed, long_date
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.shared.chronicle import logged_with_links
from quarterdeck_rules.shared.notebook.pages import link_of


def window_is_open(campaign: Campaign) -> bool:
    """Whether the King's Pardon can be had today. Both of its dates count."""
    return (
        campaign.rules.company.pardon.opens <= campaign.date <= campaign.rules.company.pardon.closes
    )


def pardon_check(campaign: Campaign, person: Person, royal: bool) -> Check:
    kind = "The King’s Pardon" if royal else "A local pardon"
    if window_is_open(campaign):
        against = difficulty(campaign, "Average", kind, topic=Topic.PARDONS)
    else:
        against = difficulty(campaign, "Hard", kind, topic=Topic.PARDONS)
    speakers = rollers(
        campaign, "Negotiation", first=person if person in campaign.named_crew else None
    )
    return Check(before_the_audience(campaign, speakers, person), (against,))


def require_pardonable(campaign: Campaign, person: Person) -> None:
    if has_turned(campaign, person.id):
        raise RuleError(f"{person.name} has turned after a pardon, and will never have another.")


def judge_pardon(campaign: Campaign, person: Person, royal: bool, result: Result) -> Ruling:
    require_pardonable(campaign, person)
    table, kind = campaign.rules.company.pardon, "the King’s Pardon" if royal else "a local pardon"
    if royal and not window_is_open(campaign):
        dates = f"{long_date(table.opens)} to {long_date(table.closes)}"
        raise RuleError(f"The King’s Pardon is offered from {dates}.")
    kind += f" by {link_of(giver)}" if (giver := person_faced(campaign)) else ""
    if not result.tally.succeeded:
        refusal = f"{person.name} is refused {kind}."
        return Ruling("Refused", logged_with_links(campaign, refusal, result.lines))
    later = [
        deed for deed in charges(campaign, person) if royal and deed.date >= table.covers_before
    ]
    uncovered = Line(
        label=f"Not covered: {counted(len(later), 'later deed')}",
        amount="Needs a local pardon",
        source=campaign.rules.company.source("pardon", "covers_before"),
        topic=Topic.PARDONS,
    )
    infamy, earlier = infamies(campaign)[person.id], pardon_of(campaign, person.id)
    pardon = Pardon(
        person=person.id,
        date=campaign.date,
        royal=royal,
        old_infamy=max(infamy, earlier.old_infamy if earlier else 0),
    )
    granted = with_law(campaign, pardons=(*campaign.company.law.pardons, pardon))
    wiped = partial(change_infamy, person_id=person.id, amount=-infamy, reason="Pardoned")
    return Ruling(
        "Pardoned",
        logged_with_links(granted, f"{person.name} is granted {kind}.", result.lines, notable=True),
        [Proposal(f"{person.name}’s Infamy {infamy} → 0", Source.BOOK, wiped, topic=Topic.PARDONS)]
        if infamy
        else [],
        [uncovered] if later else [],
    )


def the_pardoned(campaign: Campaign) -> list[Person]:
    return [person for person in campaign.named_crew if is_pardoned(campaign, person.id)]


def turn(campaign: Campaign, person_id: str, origin: str = "") -> Campaign:
    pardon, now = pardon_of(campaign, person_id), infamies(campaign)[person_id]
    if not pardon or has_turned(campaign, person_id):
        raise RuleError(f"{campaign.person(person_id).name} has no pardon to lose.")
    turning = Turning(person=person_id, date=campaign.date, origin=origin)
    campaign = with_law(campaign, turnings=(*campaign.company.law.turnings, turning))
    restored = min(HIGHEST_INFAMY, max(now, pardon.old_infamy + 1))
    return change_infamy(campaign, person_id, restored - now, "Turned, past all pardon", origin)


def propose_turning(people: list[Person], origin: str) -> list[Proposal[Campaign]]:
    """Proposes that the pardoned lose their pardons, when their Company takes a prize."""
    if not people:
        return []

    def turn_them(state: Campaign) -> Campaign:
        for person in people:
            state = turn(state, person.id, origin)
        return state

    names = listed([person.name for person in people])
    return [
        Proposal(
            f"The pardon is turned for {names}: the old Infamy returns, and 1 more",
            Source.BOOK,
            turn_them,
            topic=Topic.PARDONS,
        )
    ]
