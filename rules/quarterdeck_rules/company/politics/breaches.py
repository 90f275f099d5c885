"""Breaking an article, and punishments that may."""

from enum import StrEnum
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import HEADINGS, Discipline
from quarterdeck_rules.company.morale import propose_morale
from quarterdeck_rules.company.politics.records import Breach, Hearing
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN, QUARTERMASTER, Person
from quarterdeck_rules.core.words import roman

_UNNUMBERED = ("off_the_top", "parts_off_the_top", "service_share", "own")
_IN_ORDER = [key for key in HEADINGS if key not in _UNNUMBERED]
_SHIELD_THE_HANDS = ("shares", "injury_pay", "quarter")


class OrderedBy(StrEnum):
    QUARTERMASTER = "The Quartermaster’s court"
    CAPTAIN = "The Captain alone"


def with_politics(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.with_game(politics=campaign.company.politics.changed(**changes))


def articles_to_break(campaign: Campaign) -> dict[str, str]:
    """From a key of the terms, or the words of the GM's own article, to what it is called."""
    own = campaign.company.articles.in_force.own
    subjects = {key: f"on {HEADINGS[key].lower()}" for key in _IN_ORDER}
    subjects |= {words: f"“{words}”" for words in own}
    return {
        key: f"Article {roman(n)}, {subject}"
        for n, (key, subject) in enumerate(subjects.items(), 1)
    }


def propose_breach(
    campaign: Campaign,
    article: str,
    officer: Person | None,
    *,
    openly: bool = True,
    event: str = "",
    origin: str = "",
) -> list[Proposal[Campaign]]:
    """Proposes what a breach costs.

    A breach is an event of its own, outside a prize's cap, unless the campaign says not.
    """
    name = articles_to_break(campaign)[article]
    cost = -2 if openly or article in _SHIELD_THE_HANDS else -1
    event = event if campaign.rules.company.breaches_capped else ""
    loss = propose_morale(campaign, cost, f"{name}, is broken", event, origin)

    def record(state: Campaign) -> Campaign:
        breach = Breach(date=state.date, article=name, origin=origin)
        return loss.action(
            with_politics(state, breaches=(*state.company.politics.breaches, breach))
        )

    hearing = propose_hearing(officer, f"{name}, was broken", origin)
    source = Source.YOURS if event else loss.source
    return [Proposal(loss.text, source, record, loss.ticked, topic=Topic.ARTICLES), *hearing]


def propose_hearing(
    officer: Person | None, cause: str, origin: str = ""
) -> list[Proposal[Campaign]]:
    if not (officer and officer.name and officer.is_officer):
        return []
    hearing = Hearing(officer=officer.id, cause=cause, origin=origin)
    return [
        Proposal(
            f"{officer.name} faces No Confidence",
            Source.BOOK,
            partial(_call, hearing),
            topic=Topic.COMMAND,
        )
    ]


def judge_breach(campaign: Campaign, article: str, officer_id: str, openly: bool) -> Ruling:
    officer, name = (
        campaign.person(officer_id) if officer_id else None,
        articles_to_break(campaign)[article],
    )
    by = f" by {officer.name}" if officer else ""
    logged = campaign.logged(f"{name}, is broken{by}.")
    return Ruling("A breach", logged, propose_breach(campaign, article, officer, openly=openly))


def judge_punishment(
    campaign: Campaign,
    person_id: str,
    punishment: str,
    by: OrderedBy,
    *,
    serious: bool,
    openly: bool,
) -> Ruling:
    """Records a punishment. One that the Company has voted is a motion, and costs nothing."""
    if not punishment.strip():
        raise RuleError("Say what the punishment is.")
    logged = campaign.logged(
        f"{campaign.person(person_id).title} is punished: {punishment}. {by} ordered it."
    )
    needs_a_vote = serious and campaign.company.articles.in_force.discipline is Discipline.COMPANY
    if by is OrderedBy.CAPTAIN or needs_a_vote:
        officer = campaign.holder_of(CAPTAIN if by is OrderedBy.CAPTAIN else QUARTERMASTER)
        return Ruling(
            "Against the articles",
            logged,
            propose_breach(campaign, "discipline", officer, openly=openly),
        )
    resented = propose_morale(campaign, -1, "A punishment with no vote", "", "", ticked=False)
    return Ruling("Within the articles", logged, [resented] if serious else [])


def _call(hearing: Hearing, campaign: Campaign) -> Campaign:
    name = campaign.person(hearing.officer).name
    campaign = with_politics(campaign, hearings=(*campaign.company.politics.hearings, hearing))
    return campaign.logged(f"{name} is called to account. {hearing.cause}.")
