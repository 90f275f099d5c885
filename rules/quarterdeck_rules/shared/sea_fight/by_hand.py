"""What the GM may simply say of a fight, without the dice."""

from collections.abc import Collection
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.prize_flow import P
from quarterdeck_rules.shared.sea_fight.arena import Arena, our_ship
from quarterdeck_rules.ship.fight.records import Fight, Hit
from quarterdeck_rules.ship.fight.rounds import ending_reached
from quarterdeck_rules.ship.fight.terms import ALONGSIDE, OPTIONAL, Ending, Mark
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.tables import TRACKS, Location
from quarterdeck_rules.ship.topics import Topic

CIRCUMSTANCES = (Mark.QUARRY, Mark.SHOAL_WATER, Mark.AT_ANCHOR)
"""The marks that the GM sets, and no order does."""


class Setting(Record):
    ship: str
    hands: int | None
    absent: Collection[str]
    circumstances: Collection[Mark]
    every_die: bool = False


def set_the_scene(campaign: Campaign, prize_id: str, arena: Arena[P], scene: Setting) -> Campaign:
    prize = _in_action(campaign, prize_id, arena)
    if prize.fight.round and scene.ship != (ship := our_ship(campaign, prize)).id:
        raise RuleError(f"The {ship.name} is already engaged. Start the fight over to change ship.")
    if (scene.hands or 0) > campaign.hands_at_liberty:
        raise RuleError(f"There are only {counted(campaign.hands_at_liberty, 'hand')} in all.")
    return arena.amend(
        campaign,
        prize_id,
        ship=scene.ship,
        hands=scene.hands,
        absent=sorted(scene.absent),
        marks=sorted({*prize.fight.marks}.difference(CIRCUMSTANCES).union(scene.circumstances)),
        every_die=scene.every_die,
    )


def set_gap(campaign: Campaign, prize_id: str, arena: Arena[P], gap: int) -> Campaign:
    """Puts the ships at a range. Any but alongside cuts the grapples."""
    marks = _in_action(campaign, prize_id, arena).fight.marks
    kept = [mark for mark in marks if gap == ALONGSIDE or mark is not Mark.GRAPPLED]
    return arena.amend(campaign, prize_id, gap=gap, marks=kept, ending=None)


def call_ending(
    campaign: Campaign, prize_id: str, arena: Arena[P], ending: Ending | None
) -> Campaign:
    """Says how it ends, whatever the dice have said. With None, it goes on."""
    _in_action(campaign, prize_id, arena)
    return arena.amend(campaign, prize_id, ending=ending)


def start_over(campaign: Campaign, prize_id: str, arena: Arena[P]) -> Campaign:
    """Forgets the rounds and her damage. Our own damage stays, as does the list of our hurt."""
    prize = _in_action(campaign, prize_id, arena)
    old = prize.fight
    marks = tuple(mark for mark in old.marks if mark in CIRCUMSTANCES)
    fight = Fight(
        ship=old.ship, hands=old.hands, absent=old.absent, marks=marks, every_die=old.every_die
    )
    hits = [hit for hit in prize.hits if not hit.on_her]
    text = f"The fight with the {prize.name} is played again from the start."
    campaign = arena.flow.amend(campaign, prize_id, fight=fight, hits=hits)
    return campaign.logged(text, secret=not prize.revealed)


def record_hit(campaign: Campaign, prize_id: str, arena: Arena[P], hit: Hit) -> Campaign:
    """Adds a hit to the record. One on us is dealt to our ship apart from this."""
    prize = _in_action(campaign, prize_id, arena)
    campaign = arena.flow.amend(campaign, prize_id, hits=(*prize.hits, hit))
    battle = arena.battle(campaign, arena.flow.prize(campaign, prize_id))
    return arena.amend(campaign, prize_id, ending=battle.ending or ending_reached(battle))


def strike_hit(campaign: Campaign, prize_id: str, arena: Arena[P], index: int) -> Campaign:
    hits = _in_action(campaign, prize_id, arena).hits
    return arena.flow.amend(campaign, prize_id, hits=hits[:index] + hits[index + 1 :])


def propose_hit_on_her(
    arena: Arena[P], prize: P, location: Location, points: int
) -> list[Proposal[Campaign]]:
    if location in TRACKS:
        before, after = prize.battered, prize.battered.damaged(location, points)
        text = f"Her {location.lower()} {before.left(location)} → {after.left(location)}"
    elif location is Location.CREW:
        text = f"She loses {points} of her crew"
    else:
        text = "A slot of her cargo is spoiled, whatever the damage"
    hit = Hit(on_her=True, location=location, points=points)
    record = partial(record_hit, prize_id=prize.id, arena=arena, hit=hit)
    return [Proposal(text, Source.BOOK, record, topic=Topic.HOLD)]


def explain_hit(hit: Hit) -> Line:
    amount = "A slot" if hit.location is Location.CARGO else counted(hit.points, "point")
    label = f"{'Her' if hit.on_her else 'Our'} {hit.location.lower()}"
    return Line(label=label, amount=amount, secret=hit.on_her)


def explain_rounds(prize: AnyPrize) -> list[Line]:
    return [
        Line(
            label=each.order if each.order in OPTIONAL else f"{each.number}. {each.order}",
            amount=each.in_full,
        )
        for each in prize.fight.rounds
    ]


def _in_action(campaign: Campaign, prize_id: str, arena: Arena[P]) -> P:
    return arena.flow.pending(campaign, prize_id, arena.flow.capture)
