"""Spending ashore. A purse below zero is a debt at the tavern."""

import datetime
from collections import Counter
from collections.abc import Sequence
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.money import PIECE, in_pieces, pieces
from quarterdeck_rules.company.prize import Prize, Stay, Step
from quarterdeck_rules.company.steps.flow import pending, settle
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.diary import Food, Living, Plan
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.ledger import OUTSIDE, Movement, balances
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.days.reminders import with_diary

_line = partial(Line, topic=Topic.ASHORE)


def daily_cost(campaign: Campaign, spree: bool) -> int:
    ashore = campaign.rules.company.ashore
    return (ashore.spree_a_day if spree else ashore.lodging_a_day) * PIECE


def cost_source(campaign: Campaign, spree: bool) -> Source:
    return campaign.rules.company.source("ashore", "spree_a_day" if spree else "lodging_a_day")


def stays_for_all(campaign: Campaign, prize: Prize, spree: bool) -> tuple[Stay, ...]:
    """A stay for everyone, of as many whole days as both this pay and their purse will bear."""
    purses, crew = balances(campaign.ledger), {person.id: person for person in campaign.crew}
    stays = []
    for payout in prize.division.payouts if prize.division else ():
        if person := crew.get(payout.person):
            funds = max(0, min(payout.each, purses[person.id] // person.count))
            stays.append(
                Stay(person=person.id, days=funds // daily_cost(campaign, spree), spree=spree)
            )
    return tuple(stays)


def cost_of(campaign: Campaign, stay: Stay) -> int:
    """What a stay costs, for everyone in a group together."""
    return stay.days * daily_cost(campaign, stay.spree) * campaign.person(stay.person).count


def describe(stay: Stay) -> str:
    if not stay.days:
        return "Spends nothing"
    return (
        f"Spree of {counted(stay.days, 'day')}"
        if stay.spree
        else f"Lodges {counted(stay.days, 'day')}"
    )


def tavern_credit(campaign: Campaign, person: Person) -> int:
    """What the tavern will lend: one share of the last division, to anyone who draws shares."""
    divided = [
        (outcome.date, prize.division.a_share)
        for prize in campaign.company.prizes
        if prize.division and (outcome := prize.outcome(Step.SHARES))
    ]
    if not divided or not campaign.company.articles.in_force.shares_of(person):
        return 0
    return sorted(divided, key=lambda division: division[0])[-1][1] * person.count


def check_credit(campaign: Campaign, stay: Stay) -> None:
    person = campaign.person(stay.person)
    cost, purse = cost_of(campaign, stay), campaign.balance(person.id)
    if stay.days and cost > purse and cost > (funds := purse + tavern_credit(campaign, person)):
        raise RuleError(
            f"{person.title} cannot spend {in_pieces(cost)}: "
            f"purse and tavern credit come to {in_pieces(max(0, funds))}."
        )


def spend(campaign: Campaign, prize_id: str, stays: Sequence[Stay]) -> Campaign:
    prize = pending(campaign, prize_id, Step.SPENDING)
    stays, lines, bills = [stay for stay in stays if stay.days], [], []
    bill = partial(Movement, date=campaign.date, payee=OUTSIDE, origin=prize.origin(Step.SPENDING))
    for stay in stays:
        check_credit(campaign, stay)
        cost, name = cost_of(campaign, stay), campaign.person(stay.person).title
        source = cost_source(campaign, stay.spree)
        lines.append(_line(label=f"{name}: {describe(stay)}", amount=pieces(cost), source=source))
        if cost:
            bills.append(bill(payer=stay.person, amount=cost, memo=describe(stay)))
    campaign = campaign.posted(bills)
    stays = [stay.changed(paid=stay.days * daily_cost(campaign, stay.spree)) for stay in stays]
    total = sum(each.amount for each in bills)
    summary = f"{pieces(total)} spent" if total else "Nothing spent"
    campaign = settle(campaign, prize.changed(stays=stays), Step.SPENDING, summary, lines)
    spent = in_pieces(total) if total else "nothing"
    return campaign.logged(f"Ashore at {campaign.place}, the Company spends {spent}.", lines)


def days_ashore(campaign: Campaign, stays: Sequence[Stay]) -> int:
    """How long the Company stays: as long as most have paid for, or any player character has.

    Not the longest stay of all, since a rich captain's could keep the ship in port for months.
    """
    paid = [(campaign.person(stay.person), stay.days) for stay in stays if stay.days]
    heads: Counter[int] = Counter()
    for person, days in paid:
        heads[days] += person.count
    usual = max(heads, key=lambda days: (heads[days], days), default=0)
    return max([usual, *(days for person, days in paid if person.player)])


def spend_and_stay(campaign: Campaign, prize_id: str, stays: Sequence[Stay]) -> Campaign:
    """Spend, and make those days the plan for Pass time.

    Whoever has paid for fewer sleeps aboard for the rest, so that nobody is charged again.
    """
    days = min(days_ashore(campaign, stays), (datetime.date.max - campaign.date).days)
    until = campaign.date + datetime.timedelta(days)
    plan = Plan(until=until, living=Living.ABOARD, food=Food.GREENS, place=campaign.place)
    return with_diary(spend(campaign, prize_id, stays), plan=plan)
