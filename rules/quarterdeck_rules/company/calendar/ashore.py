"""Lodging and Sprees, and the tavern credit they run into."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.calendar.dates import paid_up_until
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.prize import Stay
from quarterdeck_rules.company.steps.spending import (
    cost_of,
    cost_source,
    daily_cost,
    describe,
    tavern_credit,
)
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.diary import Living
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE, balances
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.days.reminders import remind


def lodge(passage: Passage) -> None:
    """Charges for the whole stay at once. Whoever is out of money and credit sleeps aboard."""
    campaign, spree = passage.campaign, passage.plan.living is Living.SPREE
    if passage.plan.living not in (Living.LODGING, Living.SPREE):
        return
    purses, paid_up = balances(campaign.ledger), paid_up_until(campaign)
    parties: dict[str, list[tuple[Person, Stay]]] = {}
    for person in campaign.crew:
        start = max(passage.first_day, paid_up.get(person.id, passage.first_day))
        funds = purses[person.id] + tavern_credit(campaign, person)
        days = min(
            (campaign.date - start).days, funds // (daily_cost(campaign, spree) * person.count)
        )
        if days > 0:
            key = person.id if person.player else "hands"
            parties.setdefault(key, []).append(
                (person, Stay(person=person.id, days=days, spree=spree))
            )
    for key, party in parties.items():
        costs = {person.id: cost_of(campaign, stay) for person, stay in party}
        credit = sum(max(0, cost - max(0, purses[who])) for who, cost in costs.items())
        who = (
            party[0][0].name if key != "hands" else counted(sum(p.count for p, _ in party), "hand")
        )
        text = f"{'A Spree' if spree else 'Lodging'} for {who}: {in_pieces(sum(costs.values()))}"
        text += f", {in_pieces(credit)} of it on tavern credit" if credit else ""
        if passage.allows(f"ashore {key}", text, cost_source(campaign, spree), topic=Topic.ASHORE):
            for person, stay in party:
                passage.campaign = passage.campaign.paid(
                    person.id, OUTSIDE, costs[person.id], describe(stay)
                )
            passage.campaign = passage.campaign.logged(f"{text}.")


def tavern_debts(campaign: Campaign) -> list[tuple[Person, int]]:
    purses = balances(campaign.ledger)
    return [(person, -purses[person.id]) for person in campaign.crew if purses[person.id] < 0]


def clear_debt(campaign: Campaign, person_id: str, *, forgiven: bool) -> Campaign:
    debt, name = -campaign.balance(person_id), campaign.person(person_id).title
    if debt <= 0:
        raise RuleError(f"{name} owes the tavern nothing.")
    if not forgiven and (chest := campaign.balance(CHEST)) < debt:
        raise RuleError(f"The debt is {in_pieces(debt)}, and the chest holds {in_pieces(chest)}.")
    memo = "A tavern debt forgiven" if forgiven else "A tavern debt paid from the chest"
    campaign = campaign.paid(OUTSIDE if forgiven else CHEST, person_id, debt, memo)
    return campaign.logged(f"{memo}: {name}, {in_pieces(debt)}.")


def call_debt(campaign: Campaign, person_id: str) -> Campaign:
    """Has a tavern call in a debt.

    What comes of it is a scene for the GM, so it is put on the Table as due.
    """
    name, debt = campaign.person(person_id).title, in_pieces(-campaign.balance(person_id))
    text = f"The tavern calls in {debt} from {name}."
    return remind(campaign.logged(text), campaign.date, f"{text} In Jamaica a debtor can be sold.")
