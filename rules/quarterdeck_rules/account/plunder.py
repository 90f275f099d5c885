"""What a prize is worth, and how much of that will fit in our own hold."""

from quarterdeck_rules.account.black_red import Grade
from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.account.thirst import free_slots
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted, figure, signed
from quarterdeck_rules.ship.tables import Location

LOST_TO_A_HIT = 2
_FOUND = {
    Grade.CRITICAL_SUCCESS: 2,
    Grade.SUCCESS: 1,
    Grade.FAILURE: -1,
    Grade.CRITICAL_FAILURE: -2,
}

Term = tuple[str, int, Source]


class Sum(Record):
    total: int
    lines: tuple[Line, ...]


def add_up(terms: list[Term], label: str, topic: Topic) -> Sum:
    lines = [
        Line(
            label=words,
            amount=signed(amount) if index else figure(amount),
            source=source,
            topic=topic,
        )
        for index, (words, amount, source) in enumerate(terms)
    ]
    total = sum(amount for _, amount, _ in terms)
    return Sum(total, (*lines, Line(label=label, amount=figure(total), total=True)))


def plunder_of(prize: Prize) -> Sum:
    terms = [(prize.cargo, prize.value, Source.BOOK), _laden(prize), *_found(prize)]
    if hits := len(prize.hits_on_her(Location.CARGO)):
        terms.append((f"{counted(hits, 'hit')} on her hold", -LOST_TO_A_HIT * hits, Source.BOOK))
    if prize.adjustment:
        terms.append(("Your adjustment", prize.adjustment, Source.YOURS))
    if (short := -sum(amount for _, amount, _ in terms)) > 0:
        terms.append(("Never less than nothing", short, Source.HOUSE))
    return add_up(terms, "Plunder", Topic.HAUL)


class Transhipment(Record):
    carried: Sum
    slots: int
    left_behind: int
    """If there is any, one of it becomes a Booty roll for the chest."""


def transhipment(campaign: Campaign, prize: Prize) -> Transhipment:
    free, total = free_slots(campaign, campaign.flagship), plunder_of(prize).total
    terms: list[Term] = [("No free slot in our hold", 0, Source.HOUSE)]
    if free:
        terms = [
            (prize.cargo, prize.value, Source.BOOK),
            (f"Our {counted(free, 'free slot')}", free, Source.BOOK),
        ]
        found = sum(amount for _, amount, _ in _found(prize))
        if campaign.rules.account.search_tranships and found > 0:
            terms.append(("Turned up by the search", found, Source.YOURS))
        elif found > 0:
            terms.append(("What the search found is left behind", 0, Source.HOUSE))
        if (over := sum(amount for _, amount, _ in terms) - total) > 0:
            terms.append(("No more than she has", -over, Source.HOUSE))
    carried = add_up(terms, "Plunder carried", Topic.HAUL)
    slots = clamp(carried.total - prize.value, 1, free) if carried.total else 0
    return Transhipment(carried, slots, total - carried.total)


def _laden(prize: Prize) -> Term:
    if prize.slots is not None:
        return "Slots worth looting", prize.slots, Source.YOURS
    each, scale = prize.lading.slots_a_mast, prize.ship.scale
    return f"{prize.lading}: {each} slots × Scale {figure(scale)}", prize.laden_slots, Source.BOOK


def _found(prize: Prize) -> list[Term]:
    if not (search := prize.search):
        return []
    rolls = (("Awareness", search.awareness), (search.charm_skill, search.charm))
    return [(f"{skill}: {grade.lower()}", _FOUND[grade], Source.BOOK) for skill, grade in rolls]
