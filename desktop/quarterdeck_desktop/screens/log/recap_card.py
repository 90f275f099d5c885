"""The recap of one game session, to be put into the GM's own words."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button, IconButton, aside
from quarterdeck_desktop.widgets.dialogs import ask_text
from quarterdeck_desktop.widgets.fields import Notes, flush_fields
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, column, fill, filling, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.scenes.common import recap_scene, recap_words
from quarterdeck_rules.shared import recap


class _Highlight(QWidget):
    def __init__(self, desk: Desk, entry_id: str) -> None:
        super().__init__()
        apply = desk.store.apply
        self.words = Notes(
            "Highlight", lambda words: apply("Reword the recap", recap.retell, entry_id, words), 2
        )
        drop = partial(apply, "Shorten the recap", recap.choose, entry_id, False)
        self.drop = IconButton("", drop, "x")
        self.setLayout(row((self.words, 1), self.drop, gap=2))

    def display(self, number: int, words: str) -> None:
        self.words.setAccessibleName(f"Highlight {number}")
        self.drop.say(f"Leave out highlight {number}")
        if self.words.toPlainText().strip() != words:
            self.words.display(words)


class RecapCard(Card):
    def __init__(self, desk: Desk) -> None:
        super().__init__("The recap")
        self._desk, self._session = desk, 1
        self._highlights = Repeater(partial(_Highlight, desk))
        self._none = note(
            "Nothing to tell yet. Choose an entry and tick “In the recap”, or add a line."
        )
        self.setMinimumHeight(px(200))
        buttons = row(
            aside(Button("Show the recap", self._show, "tv")),
            STRETCH,
            Button("Add a line", self._add, kind="link"),
            Button("Propose afresh", self._propose, kind="link"),
            gap=2,
        )
        fill(self.body, (filling(column(self._highlights, self._none, STRETCH)), 1), buttons)

    def display(self, campaign: Campaign, session: int) -> None:
        self._session = session
        self.aside.say(f"game session {session}")
        entries = recap.highlights(campaign, session)
        shown = self._highlights.sync(entry.id for entry in entries)
        for number, entry in enumerate(entries, start=1):
            shown[entry.id].display(number, recap_words(campaign, entry))
        self._none.setVisible(not entries)

    def _show(self) -> None:
        flush_fields(self)
        self._desk.projector.show(partial(recap_scene, session=self._session))

    def _add(self) -> None:
        def add(words: str) -> None:
            self._desk.store.apply("Add to the recap", recap.add_highlight, self._session, words)

        ask_text(self, "A line for the recap", "Add it", add)

    def _propose(self) -> None:
        self._desk.store.apply("Propose the recap afresh", recap.propose_afresh, self._session)
