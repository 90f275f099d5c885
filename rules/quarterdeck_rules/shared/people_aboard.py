"""What becomes of people held aboard a prize. They have no price, and no sum is worked out."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.held_aboard import PASSENGER, Motion
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.prize_flow import Flow, P
from quarterdeck_rules.shared.roster import enrol
from quarterdeck_rules.ship.prize import S

# How each motion is summed up, where it leaves those who do not join, and what their story adds.
_FATES = {
    Motion.LAND: ("to be landed", Standing.PASSENGER, ""),
    Motion.INVITE: ("offered a place", Standing.PASSENGER, ""),
    Motion.RETURN: ("left aboard", Standing.GONE, " Left there by {}."),
    Motion.SELL: ("sold", Standing.GONE, " Sold by {}."),
}


def enrol_those_held(
    campaign: Campaign,
    flow: Flow[P, S],
    prize: P,
    motion: Motion,
    joining: int,
    by: str,
    **terms: object,
) -> tuple[Campaign, str, list[Line]]:
    """Put them on the roster as the motion leaves them, and give the step's summary and lines.

    `by` is who decided, and `terms` are the fields of those who join. Whoever does not join is
    carried to the next landing.
    """
    held, joining = prize.held_aboard, joining if motion is Motion.INVITE else 0
    if not 0 <= joining <= held:
        raise RuleError(f"Only {counted(held, 'person', 'people')} could join.")
    summary, rest, sequel = _FATES[motion]
    story = f"Was held aboard the {prize.name}.{sequel.format(by)}"
    speaker, others = flow.speaker(campaign, prize), {"office": PASSENGER, "standing": rest}
    for count, fields in ((joining, terms), (held - joining, others)):
        alike = {"sailor": False, "origin": prize.origin(flow.people), **fields}
        if count and speaker:
            campaign = enrol(campaign, name=speaker.name, story=f"{story} {speaker.story}", **alike)
            count, speaker = count - 1, None
        if count:
            campaign = enrol(campaign, count=count, story=story, **alike)
    lines = [Line(label="Choose to join", amount=str(joining))] if motion is Motion.INVITE else []
    return campaign, f"{held} {summary}", lines
