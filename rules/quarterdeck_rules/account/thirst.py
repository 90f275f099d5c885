"""Thirst, the crowding that lowers its limit, and what packing people in costs them."""

from functools import partial
from math import ceil

from quarterdeck_rules.account.black_red import SIDES
from quarterdeck_rules.account.books import ABOARD, change_in_words
from quarterdeck_rules.account.losses import Losses
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError, clamp
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted, signed
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.ship import BERTHS_A_SLOT, Ship

PACKED_A_SLOT = 20


class Crowding(Record):
    """The people aboard the flagship for whom she was built no berth."""

    people: int
    slots: int
    room: int
    """For how many of them."""


def crowding(campaign: Campaign) -> Crowding:
    ship, packed = campaign.flagship, campaign.account.packed
    people = max(0, muster(campaign, ship).souls - min(ship.berths, ship.berths_as_built))
    a_slot = PACKED_A_SLOT if packed else BERTHS_A_SLOT
    # Packing fits no berths, so any free slot will serve.
    slots = max(0, ship.berth_slots) + (ship.free_slots if packed else 0)
    return Crowding(people, ceil(people / a_slot), slots * a_slot)


def crowded_slots(campaign: Campaign, ship: Ship) -> int:
    """Counts the slots of a hold that look empty, and have people without a berth in them."""
    if ship.id != campaign.flagship.id:
        return 0
    return clamp(crowding(campaign).slots - max(0, ship.berth_slots), 0, ship.free_slots)


def free_slots(campaign: Campaign, ship: Ship) -> int:
    return ship.free_slots - crowded_slots(campaign, ship)


def most_thirst(campaign: Campaign) -> int:
    return max(1, campaign.rules.account.most_thirst - crowding(campaign).slots)


def explain_most_thirst(campaign: Campaign) -> list[Line]:
    usual, crowd = campaign.rules.account.most_thirst, crowding(campaign)
    source = campaign.rules.account.source("most_thirst")
    lines = [
        Line(label="What a crew will bear", amount=str(usual), source=source, topic=Topic.THIRST)
    ]
    if crowd.slots:
        label = f"{counted(crowd.people, 'person', 'people')} in {counted(crowd.slots, 'slot')}"
        lines.append(
            Line(label=label, amount=signed(-crowd.slots), source=Source.BOOK, topic=Topic.THIRST)
        )
    if crowd.slots >= usual:
        lines.append(
            Line(label="Never less than", amount="1", source=Source.BOOK, topic=Topic.THIRST)
        )
    return [*lines, Line(label="Thirst at most", amount=str(most_thirst(campaign)), total=True)]


def thirst(campaign: Campaign) -> int:
    return min(campaign.account.thirst, most_thirst(campaign))


def mutinous(campaign: Campaign) -> bool:
    return thirst(campaign) == most_thirst(campaign)


def set_thirst(campaign: Campaign, value: int, reason: str = "") -> Campaign:
    if not 0 <= value <= (most := most_thirst(campaign)):
        raise RuleError(f"Thirst runs from 0 to {most}.")
    if (before := thirst(campaign)) == value:
        return campaign
    warning = " The crew is close to mutiny." if value == most else ""
    text = change_in_words("Thirst", before, value, reason) + warning
    return campaign.with_game(thirst=value, unrest=0).logged(text)


def toll_dice(campaign: Campaign) -> int:
    """How many d10 are rolled in place of a rise in Thirst. None, unless people are packed in."""
    account = campaign.account
    return crowding(campaign).slots * (2 if account.gassed else 1) if account.packed else 0


def propose_rise(campaign: Campaign, rises: int, reason: str) -> list[Proposal[Campaign]]:
    """Proposes a rise in Thirst. House: each point past the limit calls for a Leadership roll."""
    now, most = thirst(campaign), most_thirst(campaign)
    after, proposals = min(most, now + rises), list[Proposal[Campaign]]()
    if after > now:
        text = f"Thirst {now} → {after}"
        if after == most:
            text += ", and the crew is close to mutiny"
        rise = partial(set_thirst, value=after, reason=reason)
        proposals.append(Proposal(text, Source.BOOK, rise, topic=Topic.THIRST))
    if over := now + rises - after:
        text = f"Thirst can rise no further: {counted(over, 'Leadership roll')}, or a mutiny"
        proposals.append(Proposal(text, Source.HOUSE, partial(_stir, over), topic=Topic.THIRST))
    return proposals


def _stir(rises: int, campaign: Campaign) -> Campaign:
    return campaign.with_game(unrest=campaign.account.unrest + rises)


def propose_toll(campaign: Campaign, rolled: int) -> list[Proposal[Campaign]]:
    """Proposes the deaths below decks. No more can die than are packed in."""
    dice = toll_dice(campaign)
    if not dice <= rolled <= dice * SIDES:
        raise RuleError(f"{dice}d10 come to something from {dice} to {dice * SIDES}.")
    aboard = [p for p in campaign.people if p.standing in ABOARD]
    dead = Losses.among(aboard, min(rolled, crowding(campaign).people))
    text = f"{counted(dead.count, 'person dies', 'people die')} below decks: {dead}"
    lines = [
        Line(
            label=f"{dice}d10, in place of Thirst",
            amount=str(rolled),
            source=Source.BOOK,
            topic=Topic.THIRST,
        )
    ]

    def die(campaign: Campaign) -> Campaign:
        return dead.befall(campaign, Standing.DEAD).logged(f"{text}.", lines)

    return [Proposal(text, Source.BOOK, die, topic=Topic.THIRST)] if dead.count else []
