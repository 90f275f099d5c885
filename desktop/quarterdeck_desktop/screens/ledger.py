"""The Ledger: where every real came from, and where it went."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.screen import GAP, Screen
from quarterdeck_desktop.widgets.buttons import Button, more_button
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import Choice, money_field, text_field
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Repeater,
    boxed,
    column,
    grid,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Label, big_figure, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import books
from quarterdeck_rules.company.money import pieces
from quarterdeck_rules.company.state import Claim
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE, Movement, balances
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.words import counted, long_date


def make_an_entry(parent: QWidget, desk: Desk, payee_id: str = CHEST) -> None:
    campaign = desk.campaign
    # A prize's pot is moved only by its own steps.
    pots = {prize.id for prize in campaign.company.prizes}
    accounts = {key: name for key, name in books.account_names(campaign).items() if key not in pots}
    payer = Choice[str]("From", accounts, letters=20).display(OUTSIDE)
    payee = Choice[str]("To", accounts, letters=20).display(payee_id)
    amount, memo = money_field("Pieces"), text_field("What for")

    def enter() -> None:
        entry = (payer.value(), payee.value(), amount.value(), memo.value())
        desk.store.apply("Ledger entry", books.enter, *entry)

    form = grid(
        ("From", payer), ("To", payee), ("Pieces", row(amount, STRETCH)), ("What for", memo)
    )
    Dialog(parent, "An entry in the ledger", "Enter it", enter).present(form, focus=amount)


class LedgerScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._names: dict[str, str] = {}
        self._account = Choice[str]("Account", on_pick=lambda _: self.redraw(), letters=22)
        self._balance = Label(tone="quiet")
        self._table = Table[Movement](
            "Ledger",
            [
                Column("Date", lambda m: long_date(m.date), 146, quiet=lambda _: True),
                Column("From", lambda m: self._names.get(m.payer, "")),
                Column("To", lambda m: self._names.get(m.payee, "")),
                Column("What for", lambda m: m.memo),
                Column("Pieces", lambda m: pieces(m.amount), 80, figures=True),
            ],
            empty="No money has moved yet. Take a prize, or make an entry.",
        )
        self._chest, self._totals = big_figure(), Explanation()
        self._claims = Repeater(self._claim_row)
        self._no_claims = note("Nobody is owed anything.")
        chest = Card("The chest", self._chest, self._totals)
        owed = Card("Injury pay owed", scrolled(column(self._claims, self._no_claims, STRETCH)))
        entries = Card("", row(self._account, STRETCH, self._balance), self._table)
        self.arrange(
            [Button("Make an entry", lambda: make_an_entry(self, desk), "plus", "main")],
            row((entries, 7), (column(chest, (owed, 1), gap=GAP), 3), gap=GAP),
        )

    def refresh(self, campaign: Campaign) -> None:
        self.title.say("Ledger", aside=counted(len(campaign.ledger), "entry", "entries"))
        self._names, held = books.account_names(campaign), balances(campaign.ledger)
        used = {key: name for key, name in self._names.items() if key in held}
        self._account.offer({"": "Every account", **used})
        account = self._account.value()
        self._balance.say(f"Balance {pieces(held[account])}" if account else "")
        self._table.display(
            [m for m in reversed(campaign.ledger) if not account or account in (m.payer, m.payee)]
        )
        self._chest.say(pieces(held[CHEST]), aside="pieces of eight")
        self._totals.display(_totals(campaign))
        owed = [(c, self._names[c.person], left) for c, left in books.owing(campaign)]
        self._no_claims.setVisible(not self._claims.sync(owed))

    def _claim_row(self, owed: tuple[Claim, str, int]) -> QWidget:
        claim, name, left = owed
        apply = self.store.apply
        way = "Pay ahead of the shares again" if claim.by_share else "Vote a share until it clears"
        entries = [
            ("Pay from the chest", partial(apply, "Injury pay", books.pay_from_chest, claim.id)),
            (way, partial(apply, way, books.vote_debt_share, claim.id, not claim.by_share)),
        ]
        text = f"{name}: {claim.injury.lower()}{', by a share' if claim.by_share else ''}"
        more = more_button(f"Settle with {name}", lambda: entries)
        return boxed(row((Label(text, wrap=True), 1), pieces(left), more))


def _totals(campaign: Campaign) -> list[Line]:
    held = balances(campaign.ledger)
    purses = [held[p.id] for p in campaign.people if p.standing is Standing.CREW]
    others = [held[p.id] for p in campaign.people if p.standing is not Standing.CREW]
    sums = {
        "In the crew’s purses": sum(purse for purse in purses if purse > 0),
        "Owed to taverns": sum(purse for purse in purses if purse < 0),
        "With those no longer crew": sum(others),
        "Sold, not yet shared": sum(held[prize.id] for prize in campaign.company.prizes),
    }
    return [
        *(Line(label=label, amount=pieces(reales)) for label, reales in sums.items() if reales),
        Line(label="In all, with the chest", amount=pieces(-held[OUTSIDE]), total=True),
    ]
