"""A fight, recorded hit by hit. The text has no rules for who hits whom, so the GM says."""

from enum import StrEnum
from functools import partial

from quarterdeck_rules.account.plunder import LOST_TO_A_HIT
from quarterdeck_rules.account.prize import Hit, Prize, Step
from quarterdeck_rules.account.steps.flow import lose, pending, settle, store
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.ship.tables import TRACKS, Location


class Ending(StrEnum):
    TAKEN = "She is taken"
    ESCAPED = "She gets away"
    SUNK = "She sinks"


_NEWS = {Ending.TAKEN: "is taken", Ending.ESCAPED: "gets away", Ending.SUNK: "sinks"}


def explain_hit(hit: Hit) -> Line:
    if hit.location is not Location.CARGO:
        amount = counted(hit.points, "point")
    else:
        amount = f"−{LOST_TO_A_HIT} Plunder" if hit.on_her else "A hit"
    return Line(label=f"{'Her' if hit.on_her else 'Our'} {hit.location.lower()}", amount=amount)


def record_hit(campaign: Campaign, prize_id: str, hit: Hit) -> Campaign:
    prize = pending(campaign, prize_id, Step.FIGHT)
    return store(campaign, prize.changed(hits=(*prize.hits, hit)))


def strike_hit(campaign: Campaign, prize_id: str, index: int) -> Campaign:
    prize = pending(campaign, prize_id, Step.FIGHT)
    return store(campaign, prize.changed(hits=prize.hits[:index] + prize.hits[index + 1 :]))


def propose_hit_on_her(prize: Prize, location: Location, points: int) -> list[Proposal[Campaign]]:
    if location in TRACKS:
        before, after = prize.battered, prize.battered.damaged(location, points)
        text = f"Her {location.lower()} {before.left(location)} → {after.left(location)}"
    elif location is Location.CREW:
        text = f"She loses {points} of her crew"
    else:
        text = f"Her Plunder falls by {LOST_TO_A_HIT}, whatever the damage"
    hit = Hit(on_her=True, location=location, points=points)
    record = partial(record_hit, prize_id=prize.id, hit=hit)
    return [Proposal(text, Source.BOOK, record, topic=Topic.SIGHTING)]


def end_fight(campaign: Campaign, prize_id: str, ending: Ending) -> Campaign:
    prize = pending(campaign, prize_id, Step.FIGHT)
    lines = [explain_hit(hit) for hit in prize.hits]
    how = f"after {counted(len(lines), 'hit')}" if lines else "without a shot"
    if ending is Ending.TAKEN:
        campaign = settle(campaign, prize, Step.FIGHT, f"Taken {how}", lines)
    else:
        campaign = lose(campaign, prize, Step.FIGHT, ending)
    text = f"The {prize.name} {_NEWS[ending]} {how}."
    return campaign.logged(text, lines, secret=not campaign.account.prize(prize_id).revealed)
