"""People held aboard a prize. They are never part of her Plunder, and no sum is worked out."""

from quarterdeck_rules.account.prize import Prize, Step
from quarterdeck_rules.account.steps.flow import pending, settle
from quarterdeck_rules.account.tables import tables
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.held_aboard import PASSENGER, HeldAboard, Motion, Speaker
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import HAND, Standing
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.roster import enrol

# How each motion is summed up, where it leaves those who do not join, and what their story adds.
_FATES = {
    Motion.LAND: ("to be landed", Standing.PASSENGER, ""),
    Motion.INVITE: ("offered a place", Standing.PASSENGER, ""),
    Motion.RETURN: ("left aboard", Standing.GONE, " Left there by the crew."),
    Motion.SELL: ("sold", Standing.GONE, " Sold by the crew."),
}


def suggest_speaker(dice: Dice) -> Speaker:
    return Speaker.suggested(dice, tables().speaker_skills, tables().speaker_aims)


def speaker_of(campaign: Campaign, prize: Prize) -> Speaker | None:
    heard = prize.held_aboard and campaign.account.held_aboard is HeldAboard.SCENES
    return prize.speaker if heard else None


def decide(campaign: Campaign, prize_id: str, motion: Motion | None, joining: int = 0) -> Campaign:
    """By a show of hands. Whoever does not join is carried to the next landing."""
    prize = pending(campaign, prize_id, Step.PEOPLE)
    if not (held := prize.held_aboard):
        return settle(campaign, prize, Step.PEOPLE, "None held")
    if not motion:
        raise RuleError("Choose what the crew decides.")
    people, joining = counted(held, "person", "people"), joining * (motion is Motion.INVITE)
    if not 0 <= joining <= held:
        raise RuleError(f"Only {people} could join.")
    summary, rest, sequel = _FATES[motion]
    story, speaker = f"Was held aboard the {prize.name}.{sequel}", speaker_of(campaign, prize)
    for count, office, standing in (
        (joining, HAND, Standing.CREW),
        (held - joining, PASSENGER, rest),
    ):
        origin = prize.origin(Step.PEOPLE)
        alike = {"office": office, "standing": standing, "sailor": False, "origin": origin}
        if count and speaker:
            campaign = enrol(campaign, name=speaker.name, story=f"{story} {speaker.story}", **alike)
            count, speaker = count - 1, None
        if count:
            campaign = enrol(campaign, count=count, story=story, **alike)
    lines = [Line(label=motion, amount="By a show of hands", source=Source.HOUSE)]
    lines += [Line(label="Choose to join", amount=str(joining))] * (motion is Motion.INVITE)
    campaign = settle(
        campaign, prize.changed(motion=motion), Step.PEOPLE, f"{held} {summary}", lines
    )
    return campaign.logged(f"The {prize.name} held {people}. Decided: {motion.lower()}.", lines)
