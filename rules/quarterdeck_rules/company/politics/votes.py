"""Putting a motion to the Company."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from operator import itemgetter

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.checks import VOTE_SKILLS, roller_of, vote_check
from quarterdeck_rules.company.morale import if_ticked, morale, propose_morale
from quarterdeck_rules.company.politics.breaches import (
    propose_breach,
    propose_hearing,
    with_politics,
)
from quarterdeck_rules.company.politics.records import Vote
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN, Person, same
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.dice.check import Result, build_pool
from quarterdeck_rules.dice.exact import odds
from quarterdeck_rules.ship.fleet import require_someone_free

DEFEATS_FOR_A_HEARING = 2
UNNAMED = "A matter put to the hands"
"""With no words of its own, a motion cannot be told from the next, and so is never barred."""


class Order(Record):
    """What a motion would have the ship do. Her officers can do it against the vote."""

    text: str
    action: Callable[[Campaign], Campaign]
    then: Ref | None = None
    """Where play goes on, once it is obeyed."""


class Motion(Record):
    text: str
    if_carried: Callable[[Campaign], Sequence[Proposal[Campaign]]] = lambda _: ()
    breaks: str = ""
    """The article it would break. Carrying it is still an open breach."""
    order: Order | None = None
    if_lost: Callable[[Campaign], Sequence[Proposal[Campaign]]] = lambda _: ()
    subject: str = ""


def judge_vote(campaign: Campaign, motion: Motion, result: Result, anyway: bool = False) -> Ruling:
    """Records a vote. With `anyway`, the order of a lost motion is given in spite of it."""
    carried, proposer = result.tally.succeeded, roller_of(campaign, result)
    verdict = "carried" if carried else "lost"
    counted = count_vote(campaign, motion.text, result, subject=motion.subject)
    text = f"{result.who or 'A hand'} moves: {motion.text.strip().rstrip('.')}. It is {verdict}."
    defied = bool(anyway and motion.order and not carried)
    proposals: list[Proposal[Campaign]] = []
    breach: list[Proposal[Campaign]] = []
    if carried or defied:
        proposals += motion.if_carried(campaign)
        if order := motion.order:
            proposals.append(Proposal(order.text, Source.BOOK, order.action, topic=Topic.VOTES))
    else:
        proposals += motion.if_lost(campaign)
    if defied:
        officer = proposer if proposer and proposer.is_officer else campaign.on_duty(CAPTAIN)
        breach = propose_breach(campaign, "vote", officer)
        text += " It is done anyway."
    elif carried and motion.breaks:
        breach = propose_breach(campaign, motion.breaks, proposer)
    # An officer called to account twice over has one hearing.
    called = {each.text for each in breach}
    mood = [
        p for p in propose_after_vote(if_ticked(campaign, breach), result) if p.text not in called
    ]
    bar = Line(
        label="Its proposer may not put it again until things change",
        source=Source.BOOK,
        topic=Topic.VOTES,
    )
    return Ruling(
        "Lost, and done anyway" if defied else f"The motion is {verdict}",
        counted.logged(text, result.lines),
        [*proposals, *breach, *mood],
        [bar] if counted.company.politics.votes[-1].barred else [],
    )


def chances_to_carry(campaign: Campaign) -> list[tuple[Person, str, Fraction]]:
    """Gives each officer's and player's better skill and chance in an ordinary vote, best first."""
    check = vote_check(campaign, breaks_an_article=False)
    if not (rollers := check.rollers) or not morale(campaign):
        return []

    def chance(person: Person, skill: str) -> Fraction:
        dice = (*rollers.reasons(person.id, skill), *check.reasons, check.difficulties[0])
        return odds(build_pool(dice), campaign.rules.company.faces).success

    best = [
        max(((person, skill, chance(person, skill)) for skill in VOTE_SKILLS), key=itemgetter(2))
        for person in campaign.named_crew
        if person.id in rollers.names and (person.is_officer or person.player)
    ]
    return sorted(best, key=itemgetter(2), reverse=True)


def count_vote(
    campaign: Campaign, motion: str, result: Result, origin: str = "", subject: str = ""
) -> Campaign:
    politics, proposer = campaign.company.politics, roller_of(campaign, result)
    key, carried = proposer.id if proposer else "", result.tally.succeeded
    if morale(campaign) == 0:
        raise RuleError("A broken Company cannot vote. Re-form it first.")
    require_someone_free(campaign, "vote")
    if not motion.strip():
        raise RuleError("Say what the motion is.")
    if proposer and any(
        v.barred and v.proposer == key and same(v.motion, motion.strip()) for v in politics.votes
    ):
        raise RuleError(
            f"{proposer.name} has lost this motion, and may not put it again until things change."
        )
    vote = Vote(
        date=campaign.date,
        proposer=key,
        motion=motion,
        carried=carried,
        barred=bool(key) and not carried and motion != UNNAMED,
        defeats_before=politics.defeats.get(key, 0),
        subject=subject,
        origin=origin,
    )
    defeats = dict(politics.defeats)
    if proposer and proposer.is_officer:
        defeats[key] = 0 if carried else defeats.get(key, 0) + 1
    return with_politics(campaign, votes=(*politics.votes, vote), defeats=defeats)


def propose_after_vote(
    campaign: Campaign, result: Result, origin: str = ""
) -> list[Proposal[Campaign]]:
    """Proposes what a vote does to Morale.

    Two Boons or Two Banes tell once, whether the motion is carried or lost.
    """
    tally, proposer, proposals = result.tally, roller_of(campaign, result), []
    if tally.two_boons:
        proposals.append(propose_morale(campaign, 1, "A motion well argued", "", origin))
    if tally.two_banes:
        proposals.append(propose_morale(campaign, -1, "A motion badly argued", "", origin))
    if tally.two_boons and not tally.succeeded:
        proposals = [replace(each, source=Source.HOUSE) for each in proposals]
    run = campaign.company.politics.defeats.get(proposer.id, 0) + 1 if proposer else 0
    if not tally.succeeded and run >= DEFEATS_FOR_A_HEARING:
        proposals += propose_hearing(proposer, "Two votes were lost running", origin)
    return proposals


def strike_votes(campaign: Campaign, origin: str) -> Campaign:
    """Takes votes off the record.

    A run of defeats goes back too, unless a later vote or a hearing has moved it on.
    """
    politics = campaign.company.politics
    defeats, voted_since = dict(politics.defeats), set()
    for vote in reversed(politics.votes):
        run = 0 if vote.carried else vote.defeats_before + 1
        if vote.origin != origin:
            voted_since.add(vote.proposer)
        elif vote.proposer not in voted_since and defeats.get(vote.proposer) == run:
            defeats[vote.proposer] = vote.defeats_before
    votes = [vote for vote in politics.votes if vote.origin != origin]
    return with_politics(campaign, votes=votes, defeats=defeats)


def lift_bar(campaign: Campaign, vote: Vote) -> Campaign:
    votes = [v.changed(barred=False) if v == vote else v for v in campaign.company.politics.votes]
    text = f"Things have changed, and this may be put again: {vote.motion}"
    return with_politics(campaign, votes=votes).logged(text)
