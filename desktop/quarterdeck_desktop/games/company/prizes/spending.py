"""Spending ashore."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.prizes.panel import StepPanel
from quarterdeck_desktop.screens.days.deferred import pass_time
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import TotalField, flush_fields
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, column, filling, row
from quarterdeck_desktop.widgets.text import RIGHT, Clipped, Label, big_figure, note
from quarterdeck_rules.company.money import in_pieces, pieces
from quarterdeck_rules.company.prize import Stay, Step
from quarterdeck_rules.company.steps import spending
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.ledger import balances
from quarterdeck_rules.core.words import counted

LONGEST_STAY = 100_000


class _Row(QWidget):
    def __init__(self, name: str, change: Callable[..., None]) -> None:
        super().__init__()
        ways = {True: "Spree", False: "Lodging"}
        self.way = Choice[bool](f"How {name} spends", ways, lambda spree: change(spree=spree))
        self.days = TotalField(f"Days for {name}", 0, LONGEST_STAY, lambda n: change(days=n))
        self.left = Label()
        self.left.setAlignment(RIGHT)
        self.left.setMinimumWidth(px(110))
        self.setLayout(row((Clipped(name), 1), self.way, self.days, "days", self.left))


class SpendingPanel(StepPanel):
    step = Step.SPENDING
    topic = Topic.ASHORE

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._chosen: dict[str, Stay] = {}
        self._rows = Repeater[tuple[str, str], _Row](
            lambda who: _Row(who[1], partial(self._change, who[0]))
        )
        self._nobody = note("Nobody has been paid from this prize.")
        self._total, self._rates = big_figure(), Explanation()
        rows = filling(column(self._rows, self._nobody, STRETCH))
        hint = note("These days are paid for now, and Pass time will not charge for them again.")
        self._stay = Button("", self._spend_and_stay, "calendar-days")
        self.arrange(
            [Card("Ashore", (rows, 1))],
            [Card("In all", self._total, self._rates, hint, STRETCH, row(STRETCH, self._stay))],
            Button("A Spree for all", partial(self._for_all, spree=True)),
            Button("Lodging for all", partial(self._for_all, spree=False)),
        )
        self.start_at(self.main)

    @property
    def _stays(self) -> list[Stay]:
        paid = spending.stays_for_all(self.desk.campaign, self.prize, spree=True)
        return [self._chosen.get(stay.person, stay.changed(days=0)) for stay in paid]

    def preview(self) -> None:
        campaign, division, stays = self.desk.campaign, self.prize.division, self._stays
        purses, people = balances(campaign.ledger), {p.id: p for p in campaign.people}
        rows = self._rows.sync((stay.person, people[stay.person].title) for stay in stays)
        total = 0
        for stay, shown in zip(stays, rows.values(), strict=True):
            total += (cost := spending.cost_of(campaign, stay))
            left = purses[stay.person] - cost
            shown.way.display(stay.spree)
            shown.days.display(stay.days)
            words = f"{pieces(left)} left" if left >= 0 else f"owes {pieces(-left)}"
            shown.left.say(words, "quiet" if left >= 0 else "warning")
        self._nobody.setVisible(not stays)
        self._total.say(pieces(total), aside="pieces spent")
        rates = [
            (label, spending.daily_cost(campaign, spree), spending.cost_source(campaign, spree))
            for label, spree in (("A day’s lodging and drink", False), ("A day on a Spree", True))
        ]
        credit = (
            "Tavern credit, up to one share",
            division.a_share if division else 0,
            Source.BOOK,
        )
        self._rates.display(
            Line(label=label, amount=in_pieces(n), source=whose, topic=Topic.ASHORE)
            for label, n, whose in (*rates, credit)
        )
        self.main.say(f"Spend {pieces(total)}" if total else "Nobody spends")
        days = spending.days_ashore(campaign, stays)
        self._stay.say(f"Spend, and pass the {counted(days, 'day')}")
        self._stay.setVisible(days > 0)

    def accept(self) -> None:
        self.act("Spend ashore", spending.spend, self._stays)

    def _spend_and_stay(self) -> None:
        if flush_fields(self):
            window = self.window()
            self.act("Spend ashore", spending.spend_and_stay, self._stays)
            pass_time(window, self.desk)

    def _change(self, person_id: str, **changes: object) -> None:
        """Edit a stay. A new way to spend proposes as many days of it as the pay will bear."""
        stay = next(stay for stay in self._stays if stay.person == person_id).changed(**changes)
        if "spree" in changes:
            longest = spending.stays_for_all(self.desk.campaign, self.prize, stay.spree)
            stay = next(each for each in longest if each.person == person_id)
        spending.check_credit(self.desk.campaign, stay)
        self._chosen[person_id] = stay
        self.preview()

    def _for_all(self, *, spree: bool) -> None:
        stays = spending.stays_for_all(self.desk.campaign, self.prize, spree)
        self._chosen = {stay.person: stay for stay in stays}
        self.preview()
