"""The Ledger: where every real came from, and where it went."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.ledger import Entries, make_an_entry
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Action, Button, more_button
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import (
    Card,
    Repeater,
    boxed,
    column,
    row,
    snug,
)
from quarterdeck_desktop.widgets.line_graph import Chart
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Label, big_figure, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import books
from quarterdeck_rules.company.calendar.ashore import call_debt, clear_debt, tavern_debts
from quarterdeck_rules.company.law.records import BOND
from quarterdeck_rules.company.money import pieces
from quarterdeck_rules.company.morale import HIGHEST_MORALE, STARTING_MORALE, morale_history
from quarterdeck_rules.company.state import Claim
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE, balances, history
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.words import counted


class LedgerScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._entries = Entries(desk, books.BOOKS)
        self._chest, self._totals = big_figure(), Explanation()
        self._claims = Repeater(self._claim_row)
        self._no_claims = note("Nobody owes anything, or is owed.")
        self._debts = Repeater(self._debt_row)
        self._chest_chart = Chart("The chest", "brass", pieces)
        self._morale_chart = Chart("Morale", "sea", str, top=HIGHEST_MORALE)
        charts = Card("", row((self._chest_chart, 1), (self._morale_chart, 1), gap=24))
        chest = Card("The chest", self._chest, self._totals)
        owed = Card(
            "Injury pay and tavern debts",
            snug(column(self._claims, self._debts, self._no_claims, gap=4)),
        )
        self._purses = Table[tuple[str, int]](
            "Purses",
            [
                Column("Whose", lambda purse: purse[0]),
                Column("Pieces", lambda purse: pieces(purse[1]), 80, figures=True),
            ],
            empty="Every purse is empty until a prize is shared out.",
        )
        self._purses.horizontalHeader().hide()
        purses = Card("Purses", self._purses)
        purses.setMinimumHeight(px(150))
        self.arrange(
            [
                Button(
                    "Make an entry", lambda: make_an_entry(self, desk, books.BOOKS), "plus", "main"
                )
            ],
            row(
                (column((self._entries, 1), charts, gap=GAP), 7),
                (column(chest, owed, (purses, 1), gap=GAP), 3),
                gap=GAP,
            ),
        )

    def refresh(self, campaign: Campaign) -> None:
        self.title.say("Ledger", aside=counted(len(campaign.ledger), "entry", "entries"))
        self._entries.refresh()
        self._chest.say(pieces(campaign.balance(CHEST)), aside="pieces of eight")
        self._totals.display(_totals(campaign))
        owed = [
            (c, campaign.person(c.person).title, left, books.may_have_a_share(campaign, c))
            for c, left in books.owing(campaign)
        ]
        debts = [(person.id, person.title, debt) for person, debt in tavern_debts(campaign)]
        held = balances(campaign.ledger)
        self._purses.display([(p.title, held[p.id]) for p in campaign.crew if held[p.id] > 0])
        self._claims.sync(owed)
        self._debts.sync(debts)
        self._no_claims.setVisible(not owed and not debts)
        first = min([campaign.date, *(entry.date for entry in campaign.log[:1])])
        spirits = [(change.date, left) for change, left in morale_history(campaign)]
        self._chest_chart.display(
            [(first, 0), *history(campaign.ledger, CHEST)], first, campaign.date
        )
        self._morale_chart.display([(first, STARTING_MORALE), *spirits], first, campaign.date)

    def _debt_row(self, debt: tuple[str, str, int]) -> QWidget:
        key, name, owed = debt

        def clear(*, forgiven: bool) -> None:
            self.store.apply("Clear a tavern debt", clear_debt, key, forgiven=forgiven)

        entries: list[Action] = [
            ("The chest pays it", partial(clear, forgiven=False)),
            ("It is forgiven", partial(clear, forgiven=True)),
            ("The tavern calls it in", partial(self.store.apply, "Call a debt", call_debt, key)),
        ]
        more = more_button(f"The tavern debt of {name}", lambda: entries)
        return boxed(row((Label(f"{name}: tavern debt", wrap=True), 1), pieces(owed), more))

    def _claim_row(self, owed: tuple[Claim, str, int, bool]) -> QWidget:
        claim, name, left, may_have_a_share = owed
        apply = self.store.apply
        way = "Pay ahead of the shares again" if claim.by_share else "Vote a share until it clears"
        entries = [
            ("Pay from the chest", partial(apply, "Injury pay", books.pay_from_chest, claim.id)),
            ("Write it off", partial(apply, "Write off injury pay", books.write_off, claim.id)),
        ]
        if claim.by_share or may_have_a_share:
            vote = partial(apply, way, books.vote_debt_share, claim.id, not claim.by_share)
            entries.insert(1, (way, vote))
        how = ", by a share" if claim.by_share else ""
        text = f"{name}: {claim.injury.lower()}{how}"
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
        "Our bond, with the court": held[BOND],
        "Sold, not yet shared": sum(held[prize.id] for prize in campaign.company.prizes),
    }
    return [
        *(Line(label=label, amount=pieces(reales)) for label, reales in sums.items() if reales),
        Line(label="In all, with the chest", amount=pieces(-held[OUTSIDE]), total=True),
    ]
