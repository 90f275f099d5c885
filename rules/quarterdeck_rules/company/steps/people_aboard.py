"""People held aboard a prize. They have no statistic, class or price, and no sum is worked out."""

from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import SellingPeople
from quarterdeck_rules.company.morale import if_ticked
from quarterdeck_rules.company.politics.breaches import propose_breach
from quarterdeck_rules.company.politics.votes import count_vote, propose_after_vote
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.steps.flow import FLOW, pending, settle
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage import provisions
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.held_aboard import NONE_HELD, Motion
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.dice.check import Result
from quarterdeck_rules.shared.people_aboard import enrol_those_held
from quarterdeck_rules.ship.fleet import muster

_line = partial(Line, topic=Topic.PEOPLE)


def breaks_articles(campaign: Campaign, motion: Motion) -> bool:
    forbidden = campaign.company.articles.in_force.selling_people is SellingPeople.FORBIDDEN
    return forbidden and motion is Motion.SELL


def find_nobody(campaign: Campaign, prize_id: str) -> Campaign:
    prize = pending(campaign, prize_id, Step.PEOPLE).changed(held_aboard=0)
    return settle(campaign, prize, Step.PEOPLE, NONE_HELD)


def defeat(campaign: Campaign, prize_id: str, motion: Motion, vote: Result | None) -> Campaign:
    """Record a lost vote. It chooses nothing, and the step stays open for another motion."""
    campaign = _count(campaign, pending(campaign, prize_id, Step.PEOPLE), motion, vote)
    return campaign.logged(f"The Company votes down a motion: {motion.lower()}.", _lines(vote))


def carry(
    campaign: Campaign, prize_id: str, motion: Motion, vote: Result | None, joining: int = 0
) -> Campaign:
    """Carry out a motion that the Company has passed. With no roll it was a show of hands."""
    prize = pending(campaign, prize_id, Step.PEOPLE)
    if vote and not vote.tally.succeeded:
        raise RuleError("The vote was lost, so the motion cannot be carried.")
    campaign = _count(campaign, prize, motion, vote)
    # A new hand draws no share until a month has passed and the Company votes one.
    campaign, summary, joined = enrol_those_held(
        campaign, FLOW, prize, motion, joining, by="the Company", shares=0
    )
    lines = [*_lines(vote), _line(label=motion, amount="Carried", source=Source.BOOK), *joined]
    campaign = settle(campaign, prize, Step.PEOPLE, summary, lines)
    people = counted(prize.held_aboard, "person", "people")
    return campaign.logged(
        f"The {prize.name} held {people}. Voted: {motion.lower()}.", lines, notable=True
    )


def taking_aboard(campaign: Campaign, prize: Prize, motion: Motion) -> str:
    """Says what a motion would do to our berths and provisions, if it brings anyone aboard."""
    if motion not in (Motion.LAND, Motion.INVITE) or not prize.held_aboard:
        return ""
    after = enrol_those_held(campaign, FLOW, prize, motion, 0, by="")[0]
    come = counted(prize.held_aboard, "person comes", "people come")
    told = [f"If it is carried, {come} aboard."]
    if (over := muster(after, after.flagship).souls - after.flagship.berths) > 0:
        told.append(f"The {after.flagship.name} will be overcrowded by {over}.")
    if provisions.are_counted(after):
        told.append(f"The provisions will last {counted(provisions.days_left(after), 'day')}.")
    return " ".join(told)


def propose_vote_consequences(
    campaign: Campaign, prize: Prize, motion: Motion, vote: Result | None, carried: bool
) -> list[Proposal[Campaign]]:
    origin = prize.origin(Step.PEOPLE)
    proposals = propose_after_vote(campaign, vote, origin) if vote else []
    if carried and breaks_articles(campaign, motion):
        captain = campaign.holder_of(CAPTAIN)
        proposals += propose_breach(
            if_ticked(campaign, proposals), "selling_people", captain, event=prize.id, origin=origin
        )
    return proposals


def _count(campaign: Campaign, prize: Prize, motion: Motion, vote: Result | None) -> Campaign:
    text = f"The people aboard the {prize.name}: {motion.lower()}"
    return count_vote(campaign, text, vote, prize.origin(Step.PEOPLE)) if vote else campaign


def _lines(vote: Result | None) -> tuple[Line, ...]:
    return vote.lines if vote else (_line(label="By a show of hands", source=Source.HOUSE),)
