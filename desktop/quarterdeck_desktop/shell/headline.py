"""The bar along the top: date and place, the game's figures, save state, undo and dice."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.registry import main_plugin
from quarterdeck_desktop.storage.autosave import Autosave
from quarterdeck_desktop.theme import px, sans
from quarterdeck_desktop.widgets.buttons import Button, Handler, IconButton
from quarterdeck_desktop.widgets.layout import STRETCH, column, padded, row
from quarterdeck_desktop.widgets.text import small
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.shared.chronicle import whereabouts

_SHORTEST_PLACE = 40
_FOR_THE_REST = 270
"""The margins, the save state at its longest, and the four buttons."""


class Headline(QFrame):
    def __init__(
        self, desk: Desk, autosave: Autosave, undo: Handler, redo: Handler, find: Handler
    ) -> None:
        super().__init__()
        self.setProperty("part", "headline")
        self._desk, self._autosave = desk, autosave
        self._date = Button("", self._ask_when_and_where, kind="bare")
        self._date.setFont(sans(px(15), bold=True))
        self._place = Button("", self._ask_where, kind="bare")
        self._saved, self._typing = small(), False
        self._undo, self._redo = IconButton("", undo, "undo-2"), IconButton("", redo, "redo-2")
        self._figures = main_plugin(desk.campaign).figures(desk)
        self._beside, self._under = row(self._figures), row(STRETCH)
        first_line = row(
            row(self._date, self._place, gap=0),
            *(self._beside, STRETCH, self._saved),
            row(
                self._undo,
                self._redo,
                IconButton("Dice tray", self.open_dice, "dices"),
                IconButton("Find anything", find, "search"),
                gap=4,
            ),
            gap=14,
        )
        self.setLayout(padded(column(first_line, self._under, gap=0), 14, 8))
        self.setMinimumWidth(px(640))
        desk.store.changed.connect(self._refresh)
        autosave.state_changed.connect(self._show_saved)
        self._refresh()
        self._show_saved()

    def open_dice(self) -> None:
        main_plugin(self._desk.campaign).dice_tray(self, self._desk)

    def show_typing(self, uncommitted: bool) -> None:
        """Keeps the bar from saying "Saved" while a field holds what the campaign does not."""
        self._typing = uncommitted
        self._show_saved()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _refresh(self) -> None:
        store, campaign = self._desk.store, self._desk.campaign
        self._date.say(long_date(campaign.date))
        self._fit()
        for button, verb, label in (
            (self._undo, "Undo", store.undo_label),
            (self._redo, "Redo", store.redo_label),
        ):
            button.say(f"{verb}: {label}" if label else verb)
            button.setEnabled(bool(label))

    def _fit(self) -> None:
        """Shortens the place. If that is not enough, the figures take a line of their own."""
        spare = self.width() - self._date.sizeHint().width() - px(_FOR_THE_REST)
        beside = spare - self._figures.sizeHint().width()
        fits = beside >= px(_SHORTEST_PLACE)
        line, other = (self._beside, self._under) if fits else (self._under, self._beside)
        if line.indexOf(self._figures) < 0:
            other.removeWidget(self._figures)
            line.insertWidget(0, self._figures)
        room = (beside if fits else spare) * 100 // px(100)
        self._place.say(whereabouts(self._desk.campaign), widest=clamp(room, _SHORTEST_PLACE, 210))

    def _show_saved(self) -> None:
        if self._autosave.fault:
            self._saved.say("Not saved", "warning")
        elif self._typing:
            self._saved.say("Typing", "quiet")
        else:
            self._saved.say("Saved" if self._autosave.saved else "Saving", "quiet")

    def _ask_where(self) -> None:
        if self._desk.campaign.chart.at:
            self._desk.go(ScreenId.CHART)
        else:
            self._ask_when_and_where()

    def _ask_when_and_where(self) -> None:
        from quarterdeck_desktop.shell.when_and_where import ask_when_and_where

        ask_when_and_where(self, self._desk)
