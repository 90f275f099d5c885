"""Booty, which the ledger holds; Plunder, which the ships hold; and Notoriety."""

from quarterdeck_rules.account.state import PlunderEntry
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE, balances
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.typed_numbers import read_figure
from quarterdeck_rules.core.words import figure, signed
from quarterdeck_rules.shared.bookkeeping import Books

ABOARD = (Standing.CREW, Standing.PASSENGER)


def in_booty(amount: int) -> str:
    return f"{figure(amount)} Booty"


def read_booty(text: str) -> int:
    if (amount := read_figure(text or "0")).denominator != 1:
        raise RuleError("Booty comes in whole numbers.")
    return int(amount)


def account_names(campaign: Campaign) -> dict[str, str]:
    """Names the accounts. Whoever has left has one only if Booty has passed through it."""
    used = balances(campaign.ledger)
    pockets = {
        person.id: person.title
        for person in campaign.people
        if person.id in used or (person.count and person.standing in ABOARD)
    }
    return {CHEST: "The chest", OUTSIDE: "Ashore", **pockets}


BOOKS = Books("Booty", figure, in_booty, read_booty, account_names)


def characters(campaign: Campaign) -> list[Person]:
    return [person for person in campaign.named_crew if person.player]


def enter_plunder(campaign: Campaign, amount: int, memo: str, origin: str = "") -> Campaign:
    """Records a change in Plunder. Below zero, it is spent or lost."""
    account = campaign.account
    if account.plunder + amount < 0:
        raise RuleError(f"That takes {-amount} Plunder, and there is {account.plunder or 'none'}.")
    if not amount:
        return campaign
    entry = PlunderEntry(date=campaign.date, amount=amount, memo=memo, origin=origin)
    return _clear_slots(campaign.with_game(plunder_book=(*account.plunder_book, entry)))


def explain_plunder(campaign: Campaign) -> list[Line]:
    """Lists the changes in Plunder, the latest first."""
    book = reversed(campaign.account.plunder_book)
    return [Line(label=entry.memo, amount=signed(entry.amount)) for entry in book]


def set_plunder(campaign: Campaign, value: int, reason: str = "") -> Campaign:
    if (before := campaign.account.plunder) == value:
        return campaign
    campaign = enter_plunder(campaign, value - before, reason.strip() or "Set by the GM")
    return campaign.logged(change_in_words("Plunder", before, value, reason))


def set_notoriety(campaign: Campaign, value: int, reason: str = "") -> Campaign:
    if (before := campaign.account.notoriety) == value:
        return campaign
    text = change_in_words("Notoriety", before, value, reason)
    return campaign.with_game(notoriety=value).logged(text)


def change_in_words(what: str, before: int, after: int, reason: str) -> str:
    why = f": {reason.strip().rstrip('.')}" if reason.strip() else ""
    return f"{what} {'rises' if after > before else 'falls'} from {before} to {after}{why}."


def _clear_slots(campaign: Campaign) -> Campaign:
    """Empties the slots of Plunder that is gone.

    House: a prize's cargo never fills more slots than there is Plunder left.
    """
    left = campaign.account.plunder
    for ship in campaign.fleet:
        hold = []
        for lot in ship.hold:
            left -= bool(lot.origin)
            if not lot.origin or left >= 0:
                hold.append(lot)
        if len(hold) < len(ship.hold):
            campaign = campaign.with_ship(ship.changed(hold=hold))
    return campaign
