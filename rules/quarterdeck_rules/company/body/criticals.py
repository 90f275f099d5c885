"""Rolling a Critical Injury, and what comes of it: a fever, injury pay or a death."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.illness import fall_ill
from quarterdeck_rules.company.body.records import Course
from quarterdeck_rules.company.body.wounds import critical_injury, in_dice
from quarterdeck_rules.company.casualties import die, fates, owe_for, scale_for
from quarterdeck_rules.company.money import PIECE, in_pieces
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.people import Injury, Person, Standing
from quarterdeck_rules.core.words import long_date, signed
from quarterdeck_rules.shared.harm import (
    anyone,
    is_a_page,
    logged_of,
    page_dies,
    replace_injury,
    the_hurt,
)

WOUND_FEVER = "Wound fever"


def unrolled(campaign: Campaign) -> list[tuple[Person, Injury]]:
    return [(p, each) for p in the_hurt(campaign) for each in p.injuries if each.unrolled]


def the_dying(campaign: Campaign) -> list[tuple[Person, Injury]]:
    return [(p, each) for p in the_hurt(campaign) for each in p.injuries if each.dying]


def added_to_the_die(campaign: Campaign, key: str) -> int:
    injuries = anyone(campaign, key).injuries
    unhealed = sum(bool(each.kind) and each.is_healing(campaign.date) for each in injuries)
    return unhealed * campaign.rules.company.wounds.for_each_unhealed


def kind_rolled(campaign: Campaign, key: str, d10: int) -> str:
    """Finds the row of the table that this roll comes to."""
    rows, total = campaign.rules.company.criticals, d10 + added_to_the_die(campaign, key)
    in_order = sorted(rows, key=lambda kind: rows[kind].least)
    return next((kind for kind in reversed(in_order) if rows[kind].least <= total), in_order[0])


def usual_pay(campaign: Campaign, kind: str) -> int:
    """Gives what the articles pay for an injury, or the table's sum if they are silent."""
    row = campaign.rules.company.criticals[kind]
    lines = scale_for(campaign, row.course)
    return fates(campaign)[lines[0]] if lines else row.pieces * PIECE


def judge_critical(
    campaign: Campaign, key: str, waiting: Injury, d10: int, name: str = "", pay: int | None = None
) -> Ruling:
    """Settles a Critical Injury. The GM's `name` and `pay` stand in place of the table's."""
    person, kind = anyone(campaign, key), kind_rolled(campaign, key, d10)
    injury = critical_injury(campaign, kind, name.strip() or kind, waiting.origin)
    lines = list(_working(campaign, key, d10, injury))
    proposals = []
    if not is_a_page(campaign, key):
        owed = usual_pay(campaign, kind) if pay is None else pay
        proposals = list(_what_follows(campaign, person, injury, owed))
    text = f"{person.name}’s Critical Injury: {injury.name}."
    campaign = logged_of(replace_injury(campaign, key, waiting, injury), key, text, lines)
    return Ruling(kind, campaign, proposals, lines)


def _working(campaign: Campaign, key: str, d10: int, injury: Injury) -> Iterator[Line]:
    rules, line = campaign.rules.company, partial(Line, topic=Topic.INJURIES)
    yield Line(label="The d10", amount=str(d10))
    if added := added_to_the_die(campaign, key):
        source = rules.source("wounds", "for_each_unhealed")
        yield line(label="Injuries not yet healed", amount=signed(added), source=source)
    source = rules.source("criticals", injury.kind)
    if injury.banes:
        yield line(label="On every check", amount=in_dice(-injury.banes), source=source)
    if injury.heals:
        yield line(label="Mends on", amount=long_date(injury.heals), source=source)
    if injury.dying:
        yield line(label="To live, today", amount=f"{rules.wounds.to_save} Medicine", source=source)


def _what_follows(
    campaign: Campaign, person: Person, injury: Injury, pay: int
) -> Iterator[Proposal[Campaign]]:
    rules = campaign.rules.company
    if rules.criticals[injury.kind].course is Course.FESTERS:
        # A fever starts an illness afresh, which must not let off someone who is already worse.
        is_well = not campaign.company.health_of(person.id).illness
        fever = partial(
            fall_ill, person_id=person.id, name=WOUND_FEVER, severity=rules.wounds.fever
        )
        text = f"{person.name} has a {rules.wounds.fever} fever"
        yield Proposal(text, rules.source("wounds", "fever"), fever, is_well, Topic.INJURIES)
    if pay and person.standing is Standing.CREW:
        owe = partial(owe_for, person_id=person.id, injury=injury.name, reales=pay)
        source = Source.HOUSE if pay == usual_pay(campaign, injury.kind) else Source.YOURS
        text = f"Injury pay for {person.name}: {in_pieces(pay)}"
        yield Proposal(text, source, owe, topic=Topic.INJURIES)


def pull_through(campaign: Campaign, key: str) -> Campaign:
    """Ends someone's dying. The injury stays, to heal in its time."""
    for injury in anyone(campaign, key).injuries:
        if injury.dying:
            campaign = replace_injury(campaign, key, injury, injury.changed(dying=False))
    return campaign


def propose_dying(person: Person) -> Proposal[Campaign]:
    """Proposes the death of someone who was not saved. It is never ticked for the GM."""
    text = f"{person.name} dies"
    return Proposal(text, Source.HOUSE, partial(_die, person.id), False, Topic.INJURIES)


def _die(key: str, campaign: Campaign) -> Campaign:
    return page_dies(campaign, key) if is_a_page(campaign, key) else die(campaign, key)
