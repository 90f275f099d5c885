"""People held aboard a prize. They are never part of her Plunder, and no sum is worked out."""

from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.steps.flow import FLOW, pending, settle
from quarterdeck_rules.account.tables import tables
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.held_aboard import NONE_HELD, Motion, Speaker
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.people_aboard import enrol_those_held


def suggest_speaker(dice: Dice) -> Speaker:
    return Speaker.suggested(dice, tables().speaker_skills, tables().speaker_aims)


def decide(campaign: Campaign, prize_id: str, motion: Motion | None, joining: int = 0) -> Campaign:
    """Carry out what the crew decides by a show of hands. With nobody held it needs no motion."""
    prize = pending(campaign, prize_id, Step.PEOPLE)
    if not (held := prize.held_aboard):
        return settle(campaign, prize, Step.PEOPLE, NONE_HELD)
    if not motion:
        raise RuleError("Choose what the crew decides.")
    campaign, summary, joined = enrol_those_held(campaign, FLOW, prize, motion, joining, "the crew")
    how = Line(label=motion, amount="By a show of hands", source=Source.HOUSE, topic=Topic.PEOPLE)
    people, lines = counted(held, "person", "people"), [how, *joined]
    campaign = settle(campaign, prize.changed(motion=motion), Step.PEOPLE, summary, lines)
    return campaign.logged(
        f"The {prize.name} held {people}. Decided: {motion.lower()}.", lines, notable=True
    )
