"""People held aboard a prize. They have no statistic, class or price, and no sum is worked out."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import SellingPeople
from quarterdeck_rules.company.morale import if_ticked
from quarterdeck_rules.company.politics.breaches import propose_breach
from quarterdeck_rules.company.politics.votes import count_vote, propose_after_vote
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.steps.flow import pending, settle
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.held_aboard import PASSENGER, HeldAboard, Motion, Speaker
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN, Person, Standing
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.dice.check import Result
from quarterdeck_rules.shared.roster import enrol

_SUMMARIES = {
    Motion.LAND: "to be landed",
    Motion.INVITE: "offered a place",
    Motion.RETURN: "left aboard",
    Motion.SELL: "sold",
}


def breaks_articles(campaign: Campaign, motion: Motion) -> bool:
    forbidden = campaign.company.articles.in_force.selling_people is SellingPeople.FORBIDDEN
    return forbidden and motion is Motion.SELL


def speaker_of(campaign: Campaign, prize: Prize) -> Speaker | None:
    return prize.speaker if campaign.company.held_aboard is HeldAboard.SCENES else None


def find_nobody(campaign: Campaign, prize_id: str) -> Campaign:
    prize = pending(campaign, prize_id, Step.PEOPLE).changed(held_aboard=0)
    return settle(campaign, prize, Step.PEOPLE, "None held")


def defeat(campaign: Campaign, prize_id: str, motion: Motion, vote: Result | None) -> Campaign:
    """A lost vote chooses nothing. The step stays open for another motion."""
    campaign = _count(campaign, pending(campaign, prize_id, Step.PEOPLE), motion, vote)
    return campaign.logged(f"The Company votes down a motion: {motion.lower()}.", _lines(vote))


def carry(
    campaign: Campaign, prize_id: str, motion: Motion, vote: Result | None, joining: int = 0
) -> Campaign:
    """With no roll it is a show of hands. Whoever does not join is carried to the next landing."""
    prize = pending(campaign, prize_id, Step.PEOPLE)
    held, joining = prize.held_aboard, joining if motion is Motion.INVITE else 0
    if vote and not vote.tally.succeeded:
        raise RuleError("The vote was lost, so the motion cannot be carried.")
    if not 0 <= joining <= held:
        raise RuleError(f"Only {counted(held, 'person', 'people')} could join.")
    campaign = _count(campaign, prize, motion, vote)
    story = f"Was held aboard the {prize.name}."
    if motion in (Motion.RETURN, Motion.SELL):
        story += " Sold by the Company." if motion is Motion.SELL else " Left there by the Company."
    rest = Standing.PASSENGER if motion in (Motion.LAND, Motion.INVITE) else Standing.GONE
    groups: list[tuple[int, dict[str, object]]] = [
        # A new hand draws no share until a month has passed and the Company votes one.
        (joining, {"shares": 0}),
        (held - joining, {"office": PASSENGER, "standing": rest}),
    ]
    speaker = speaker_of(campaign, prize)
    for count, fields in groups:
        fields |= {"sailor": False, "origin": prize.origin(Step.PEOPLE)}
        if count and speaker:
            own = f"{story} {speaker.story}"
            campaign = enrol(campaign, name=speaker.name, story=own, **fields)
            count, speaker = count - 1, None
        if count:
            campaign = enrol(campaign, count=count, story=story, **fields)
    lines = [*_lines(vote), Line(label=motion, amount="Carried", source=Source.BOOK)]
    if motion is Motion.INVITE:
        lines.append(Line(label="Choose to join", amount=str(joining)))
    campaign = settle(campaign, prize, Step.PEOPLE, f"{held} {_SUMMARIES[motion]}", lines)
    people = counted(held, "person", "people")
    return campaign.logged(f"The {prize.name} held {people}. Voted: {motion.lower()}.", lines)


def waiting_to_land(campaign: Campaign) -> list[Person]:
    """Passengers from a prize, whom the Company has voted to set ashore."""
    return [p for p in campaign.people if p.origin and p.standing is Standing.PASSENGER and p.count]


def land_them(campaign: Campaign) -> Campaign:
    people = waiting_to_land(campaign)
    for person in people:
        campaign = campaign.with_person(person.changed(standing=Standing.GONE))
    count = counted(sum(person.count for person in people), "person is", "people are")
    return campaign.logged(f"{count} set ashore at {campaign.place}, with food and water.")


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
    return vote.lines if vote else (Line(label="By a show of hands", source=Source.HOUSE),)
