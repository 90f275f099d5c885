"""Two ranks and a d100 find a row. Nothing here changes the campaign."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.duels.d100 import D100Entry
from quarterdeck_desktop.games.duels.story import Labelled
from quarterdeck_desktop.games.duels.table_card import TableCard
from quarterdeck_desktop.screen import GAP
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Stepper
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, fill, row, scrolled
from quarterdeck_desktop.widgets.text import Label, big_figure, caption, note
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.words import long_date, signed
from quarterdeck_rules.duel.aftermath import last_settled
from quarterdeck_rules.duel.known import stranger
from quarterdeck_rules.duel.matchup import RAISED, Matchup, row_for
from quarterdeck_rules.duel.state import Duel, added
from quarterdeck_rules.duel.table import RANKS, rank_bonus

_HOW = (
    "To look up a row, set both ranks and roll. Whoever throws, the edge is added.\n\n"
    "To have wounds, checks and the ending kept for you, start a duel."
)


class _Corner(Card):
    def __init__(self, which: str, unnamed: str, on_change: Callable[[], object]) -> None:
        super().__init__(which)
        self.rank, self._unnamed, self._on_change = RANKS[0], unnamed, on_change
        self._name = text_field(f"{which} duellist")
        self._name.setFont(serif(px(20), bold=True))
        self._name.setPlaceholderText(unnamed)
        self._name.textEdited.connect(lambda: on_change())
        self._rank, self._bonus = Stepper(f"the {which.lower()} rank", self._step), Label()
        fill(self.body, self._name, row("Rank", self._rank, STRETCH, self._bonus))

    @property
    def name(self) -> str:
        return self._name.value() or self._unnamed

    def display(self, has_edge: bool) -> None:
        self.title.say("Has the edge" if has_edge else "Faces it")
        self._rank.display(self.rank, RANKS[0], RANKS[-1])
        self._bonus.say(signed(rank_bonus(self.rank)))

    def _step(self, step: int) -> None:
        self.rank += step
        self._on_change()


class LookUp(QWidget):
    def __init__(self, desk: Desk, table: TableCard, redraw: Callable[[], object]) -> None:
        super().__init__()
        self._desk, self._table, self._redraw, self._d100 = desk, table, redraw, 0
        self._corners = (
            _Corner("First", "Challenger", self._light),
            _Corner("Second", "Defender", self._light),
        )
        self._sum, self._how = big_figure(), note(_HOW)
        self._text, self._ruling = Labelled(), Labelled(tone="quiet")
        self._outcome = Label(wrap=True)
        self._last = boxed(column(caption("The last duel"), self._outcome, gap=2))
        words = scrolled(column(self._how, self._text, self._ruling, STRETCH, self._last))
        entry = D100Entry("Roll a round", desk.dice, self._rolled, "plain")
        self._card = Card("This round", self._sum, (words, 1), row(entry, STRETCH))
        corners = row(*((corner, 1) for corner in self._corners), gap=GAP)
        self.setLayout(column(corners, (self._card, 1), gap=GAP))
        table.moved.connect(self._show_row)

    @property
    def matchup(self) -> Matchup:
        campaign = self._desk.campaign
        first, second = (stranger(campaign, c.name).changed(rank=c.rank) for c in self._corners)
        duel = Duel(duellists=(first, second), weapon=self._table.weapon)
        return Matchup.of(duel, campaign.rules.duels)

    def display(self, matchup: Matchup) -> None:
        for seat, corner in enumerate(self._corners):
            corner.display(has_edge=seat == matchup.you)
        if last := last_settled(self._desk.campaign):
            self._outcome.say(f"{long_date(last.date)}. {last.text}")
        self._last.setVisible(last is not None)

    def _rolled(self, d100: int) -> None:
        self._d100 = d100
        self._light()

    def _light(self) -> None:
        self._redraw()
        if self._d100:
            self._table.go_to(row_for(self._d100, self.matchup.edge))

    def _show_row(self) -> None:
        number, edge = self._table.current, self.matchup.edge
        rolled = bool(self._d100) and number == row_for(self._d100, edge)
        self._card.title.say("This round" if rolled or not number else "Looked up")
        if rolled:
            self._sum.say(added(self._d100, edge, number))
        else:
            self._sum.say(f"Row {number}" if number else added("d100", edge))
        self._how.setVisible(not number)
        cell = self._table.cell(number) if number else None
        self._text.display(
            self._table.told(number) if number else "", cell.source if cell else None
        )
        rulings = (f"{RAISED}." if self.matchup.raised else "", cell.ruling if cell else "")
        self._ruling.display(" ".join(filter(None, rulings)), Source.HOUSE)
