"""The parts of a ledger that are the same in any money."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import Field, text_field
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    fill,
    grid,
    row,
)
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE, Movement, balances
from quarterdeck_rules.core.words import brief_date
from quarterdeck_rules.shared.bookkeeping import Books


def make_an_entry(parent: QWidget, desk: Desk, books: Books, payee_id: str = CHEST) -> None:
    # A prize's pot is moved only by its own steps.
    pots, names = set(desk.campaign.game.pots()), books.account_names(desk.campaign)
    accounts = {key: name for key, name in names.items() if key not in pots}
    payer = Choice[str]("From", accounts, letters=20).display(OUTSIDE)
    payee = Choice[str]("To", accounts, letters=20).display(payee_id)
    amount, memo = Field(books.unit, books.read, books.figure, width=92), text_field("What for")

    def enter() -> None:
        entry = (payer.value(), payee.value(), amount.value(), memo.value())
        desk.store.apply("Ledger entry", books.enter, *entry)

    form = grid(
        ("From", payer), ("To", payee), (books.unit, row(amount, STRETCH)), ("What for", memo)
    )
    Dialog(parent, "An entry in the ledger", "Enter it", enter).present(form, focus=amount)


class Entries(Card):
    """Every movement, newest first, or those of one account."""

    def __init__(self, desk: Desk, books: Books) -> None:
        super().__init__("")
        self._desk, self._books = desk, books
        self._names: dict[str, str] = {}
        self._account = Choice[str]("Account", on_pick=lambda _: self.refresh(), letters=22)
        self._balance = Label(tone="quiet")
        self._table = Table[Movement](
            "Ledger",
            [
                Column("Date", lambda m: brief_date(m.date), 102, quiet=lambda _: True),
                Column("From", lambda m: self._names.get(m.payer, "")),
                Column("To", lambda m: self._names.get(m.payee, "")),
                Column("What for", lambda m: m.memo),
                Column(books.unit, lambda m: books.figure(m.amount), 80, figures=True),
            ],
            empty="No money has moved yet. Every coin that does will be entered here.",
        )
        fill(self.body, row(self._account, STRETCH, self._balance), self._table)

    def refresh(self) -> None:
        campaign = self._desk.campaign
        self._names, held = self._books.account_names(campaign), balances(campaign.ledger)
        used = {key: name for key, name in self._names.items() if key in held}
        self._account.offer({"": "Every account", **used})
        account = self._account.value()
        self._balance.say(f"Balance {self._books.figure(held[account])}" if account else "")
        self._table.display(
            [m for m in reversed(campaign.ledger) if not account or account in (m.payer, m.payee)]
        )
