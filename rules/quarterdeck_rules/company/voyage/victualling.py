"""Getting provisions, eating them, and going without."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.illness import feed_greens
from quarterdeck_rules.company.body.strain import strain_left, with_strains
from quarterdeck_rules.company.checks import difficulty, rollers
from quarterdeck_rules.company.money import in_pieces, pieces
from quarterdeck_rules.company.morale import change_morale, morale
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage import provisions
from quarterdeck_rules.company.voyage.paying import explain_payers, pay, require_port
from quarterdeck_rules.company.voyage.provisions import days_left, mouths, with_stores
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.voyage.position import is_in_port, mark_track
from quarterdeck_rules.shared.voyage.weather import lose_days
from quarterdeck_rules.shared.waters import waters


def _whose(campaign: Campaign, figure: str) -> Source:
    return campaign.rules.company.source("provisions", figure)


def goes_hungry(passage: Passage) -> bool:
    campaign = passage.campaign
    return passage.at_sea and provisions.are_counted(campaign) and not days_left(campaign)


def eat(passage: Passage) -> None:
    """Serves out a day's rations at sea, and stops when they get low and when they are gone."""
    before = passage.campaign
    if not (passage.at_sea and provisions.are_counted(before)):
        if before.company.stores.hungry_days:
            passage.campaign = with_stores(before, hungry_days=0)
        return
    if goes_hungry(passage):
        _go_hungry(passage)
        return
    after = passage.campaign = with_stores(provisions.use_up(before, mouths(before)), hungry_days=0)
    if not days_left(after):
        news, event = "the last of the food and water is served out", "No water"
    elif provisions.are_low(after) and not provisions.are_low(before):
        news, event = f"water is low: {counted(days_left(after), 'day')} left", "Water low"
    else:
        return
    if after.at_sea and passage.today(
        "water", news, _whose(after, "low"), topic=Topic.PROVISIONS, weighty=True
    ):
        passage.stops.append(f"{news.capitalize()}.")
        passage.campaign = mark_track(after.logged(passage.stops[-1]), event)


def _go_hungry(passage: Passage) -> None:
    days = passage.campaign.company.stores.hungry_days + 1
    passage.campaign = with_stores(passage.campaign, hungry_days=days)
    if days % tables().week == 0 and (now := morale(passage.campaign)):
        reason = "A week without provisions"
        breaks = ". This would break the Company" if now == 1 else ""
        text = f"{reason.lower()}, Morale −1{breaks}"
        if passage.today(
            "hunger", text, Source.HOUSE, not breaks, topic=Topic.PROVISIONS, weighty=bool(breaks)
        ):
            passage.campaign = change_morale(passage.campaign, -1, reason, Source.HOUSE)
            if breaks:
                passage.stops.append("The Company breaks.")
    strain = passage.campaign.rules.company.provisions.strain
    text = f"With no food or water, everyone takes {strain} Strain a day"
    source = _whose(passage.campaign, "strain")
    if strain and passage.allows("thirst", text, source, topic=Topic.PROVISIONS):
        campaign, taken = passage.campaign, {}
        for person in campaign.named_at_liberty:
            if left := strain_left(campaign, person.id):
                taken[person.id] = campaign.company.health_of(person.id).strain + min(strain, left)
                if person.player and left <= strain:
                    passage.stops.append(f"{person.name} is laid low by thirst.")
        passage.campaign = with_strains(campaign, taken)


def days_to_fill(campaign: Campaign) -> int:
    """How long full casks would last."""
    return max(days_left(campaign), provisions.casks(campaign) // mouths(campaign))


def explain_purchase(campaign: Campaign, days: int) -> list[Line]:
    if (wanted := provisions.wanted_for(campaign, days)) <= 0:
        raise RuleError(f"There are provisions for {counted(days_left(campaign), 'day')} already.")
    a_piece = campaign.rules.company.provisions.a_piece_buys
    cost = provisions.cost_of(campaign, wanted)
    line = partial(Line, topic=Topic.PROVISIONS)
    lines = [
        Line(label=f"Days for {mouths(campaign)}", amount=f"{days_left(campaign)} → {days}"),
        line(
            label=f"{counted(wanted, 'ration')}, {a_piece} for each piece",
            amount=pieces(cost),
            source=_whose(campaign, "a_piece_buys"),
        ),
    ]
    if slots := provisions.slots_for(campaign, days * mouths(campaign)):
        source = _whose(campaign, "slot_holds")
        lines.append(line(label="In the hold", amount=counted(slots, "slot"), source=source))
    return [*lines, *explain_payers(campaign, cost)]


def buy_provisions(campaign: Campaign, days: int) -> Campaign:
    """Buys what brings the provisions up to so many days."""
    require_port(campaign)
    lines, wanted = explain_purchase(campaign, days), provisions.wanted_for(campaign, days)
    cost = provisions.cost_of(campaign, wanted)
    campaign = provisions.take_in(pay(campaign, cost, "Provisions"), wanted)
    text = f"Provisions are bought for {in_pieces(cost)}, to last {counted(days, 'day')}."
    return campaign.logged(text, lines)


def cost_to_fill(campaign: Campaign) -> int:
    if not provisions.are_counted(campaign):
        return 0
    return provisions.cost_of(campaign, provisions.room_in_casks(campaign))


def propose_from_reserve(campaign: Campaign, prize: Prize, spent: int) -> list[Proposal[Campaign]]:
    """Proposes that what a division spent on stores fills the casks, which needs a port."""
    amount, origin = provisions.bought_by(campaign, spent), prize.origin(Step.SHARES)
    loads = _propose_load(campaign, "The reserve buys provisions", amount, origin)
    return [replace(load, ticked=is_in_port(campaign)) for load in loads]


def propose_from_prize(campaign: Campaign, prize: Prize) -> list[Proposal[Campaign]]:
    amount = campaign.rules.company.provisions.from_a_prize * prize.hands
    return list(_propose_load(campaign, "Take her provisions", amount, prize.origin(Step.BOARDING)))


def _propose_load(
    campaign: Campaign, what: str, amount: int, origin: str
) -> Iterator[Proposal[Campaign]]:
    amount = min(amount, provisions.room_in_casks(campaign))
    if amount and provisions.are_counted(campaign):
        load = partial(provisions.take_in, amount=amount, origin=origin)
        text = f"{what}: {days_left(campaign)} → {counted(days_left(load(campaign)), 'day')}"
        source = campaign.rules.company.source("provisions")
        yield Proposal(text, source, load, topic=Topic.PROVISIONS)


def bar_to_foraging(campaign: Campaign) -> str:
    """Why no party can be landed for water, or nothing if one can."""
    at, sea = campaign.chart.at, waters(campaign)
    if campaign.company.stores.foraged == campaign.date:
        return "A party has been ashore today. Let the day pass first."
    if at and campaign.at_sea and sea.is_real and not sea.near_coast(at):
        return "There is no coast near. Lay a course toward the land."
    return ""


def forage_check(campaign: Campaign) -> Check:
    average = difficulty(campaign, "Average", source=Source.HOUSE, topic=Topic.PROVISIONS)
    return Check(rollers(campaign, "Survival"), (average,))


def judge_foraging(campaign: Campaign, result: Result) -> Ruling:
    if bar := bar_to_foraging(campaign):
        raise RuleError(bar)
    found = result.tally.succeeded
    proposals: list[Proposal[Campaign]] = []
    if found:
        amount = campaign.rules.company.provisions.from_a_coast * mouths(campaign)
        proposals += _propose_load(campaign, "Wood and water", amount, "")
        fresh = "Fresh food for all"
        proposals.append(Proposal(fresh, Source.HOUSE, feed_greens, topic=Topic.PROVISIONS))
    if campaign.at_sea:
        a_day = partial(lose_days, days=1)
        proposals.append(Proposal("A day is lost", Source.HOUSE, a_day, topic=Topic.PROVISIONS))
    headline = "Water and fresh food" if found else "Nothing is found"
    campaign = with_stores(campaign, foraged=campaign.date)
    campaign = campaign.logged(f"A party goes ashore. {headline}.", result.lines)
    return Ruling(headline, mark_track(campaign, "Watered") if found else campaign, proposals)
