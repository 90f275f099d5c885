"""What has happened since a step was played, and would be made false by reopening it."""

from collections.abc import Iterator, Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.books import account_names
from quarterdeck_rules.company.law.commission import commission_held
from quarterdeck_rules.company.law.records import BOND, Deed
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.politics.command import FORMED_ANEW, has_one_holder
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE, balances
from quarterdeck_rules.core.words import long_date


def capture_of(campaign: Campaign, prize: Prize) -> Deed | None:
    return next((deed for deed in campaign.company.law.deeds if deed.prize == prize.id), None)


def what_rests_on(
    before: Campaign, after: Campaign, prize: Prize, steps: Sequence[Step]
) -> Iterator[str]:
    """Each thing that forbids going from `before` to `after`, in words for the GM."""
    origins = {prize.origin(step) for step in steps}
    yield from _money_spent(before, after, origins)
    yield from _places_taken(before, after, origins)
    yield from _morale_moved_on(before, after, origins)
    if Step.BOARDING in steps and (deed := capture_of(before, prize)):
        yield from _dealings_at_law(before, after, prize, deed)


def _money_spent(before: Campaign, after: Campaign, origins: set[str]) -> Iterator[str]:
    """Names each account that would be left short.

    A purse may go back to a debt that it had before, but not into one for money since spent.
    """
    ledger, names = before.ledger, account_names(before)
    first = next((n for n, each in enumerate(ledger) if each.origin in origins), len(ledger))
    since = [each for each in ledger[first:] if each.origin not in origins]
    parted_from = {person.id: person.named_from for person in before.people}
    for account, left in balances(after.ledger).items():
        if account == OUTSIDE or left >= min(0, before.balance(account)):
            continue
        spent = [m for m in since if m.payer == account and parted_from.get(m.payee) != account]
        if spent or account == CHEST:
            last = f" ({spent[-1].memo}, {long_date(spent[-1].date)})" if spent else ""
            yield (
                f"{names[account]} has since paid that money out{last}, and would be "
                f"{in_pieces(-left)} short. Put it back on the Ledger first."
            )


def _places_taken(before: Campaign, after: Campaign, origins: set[str]) -> Iterator[str]:
    serving = {person.id for person in before.crew}
    for person in after.named_crew:
        successor = person.id not in serving and before.holder_of(person.office)
        if successor and has_one_holder(person.office):
            yield f"{person.name} died in it, and {successor.name} is now {person.office}."
    for person in before.crew:
        if person.origin in origins and person.is_officer:
            yield f"{person.title} joined us by it, and is now {person.office}."
    for person in before.people:
        if person.origin in origins and before.balance(person.id):
            yield f"{person.title} came aboard by it, and has since had money on the Ledger."


def _morale_moved_on(before: Campaign, after: Campaign, origins: set[str]) -> Iterator[str]:
    struck = False
    for change in before.company.morale:
        struck = struck or change.origin in origins
        if struck and change.reason == FORMED_ANEW:
            yield f"It moved Morale before the Company was re-formed on {long_date(change.date)}."
    if morale(before) > 0 == morale(after):
        yield "Without the Morale that it gave, the Company would be broken. Raise Morale first."


def _dealings_at_law(before: Campaign, after: Campaign, prize: Prize, deed: Deed) -> Iterator[str]:
    law = before.company.law
    for pardon in law.pardons:
        if pardon.date > deed.date or (
            pardon.date == deed.date and pardon.person not in prize.pardoned_aboard
        ):
            name = before.person(pardon.person).title
            yield f"{name} has been pardoned since she was taken, on {long_date(pardon.date)}."
    for verdict in law.verdicts:
        if verdict.date >= deed.date:
            name = before.person(verdict.person).title
            yield f"{name} has been tried since she was taken, on {long_date(verdict.date)}."
    held = commission_held(after)
    # Striking a forfeit returns its bond, which must not join the bond of a later commission.
    two_bonds = after.balance(BOND) > before.balance(BOND) and commission_held(before)
    if held and (two_bonds or not prize.under_bond or held.date > deed.date):
        yield f"A commission has been taken since she was, on {long_date(held.date)}."
    elif prize.under_bond and not held:
        yield "The commission that we held when she was taken has since ended."
