"""The Log: all that has happened, with the working of each result."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import Notes, search_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, row, scrolled
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.log import Entry
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import counted, folded, long_date, short_date
from quarterdeck_rules.shared.chronicle import start_session, write_note


def session_button(desk: Desk) -> Button:
    label = "Start a game session"
    return Button(label, lambda: desk.store.apply(label, start_session), "calendar-days")


def write_a_note(parent: QWidget, desk: Desk) -> None:
    text, secret = Notes("Note", lines=5), Tick("For the GM’s eyes only")

    def write() -> None:
        desk.store.apply("Write a note", write_note, text.toPlainText(), secret.isChecked())

    Dialog(parent, "A note for the log", "Write it down", write).present(text, secret, focus=text)


def log_table(*, dated: bool) -> Table[Entry]:
    def words(entry: Entry) -> str:
        return f"GM only: {entry.text}" if entry.secret else entry.text

    when = long_date if dated else short_date
    columns = [
        Column[Entry]("Date", lambda e: when(e.date), 150 if dated else 112, quiet=lambda _: True),
        Column[Entry]("What happened", words),
    ]
    if dated:
        columns.append(Column("Session", lambda e: str(e.session), 66, True, lambda _: True))
    return Table("Log", columns, key=lambda entry: entry.id, empty="Nothing in the log matches.")


class LogScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._search = search_field("Search the log", self.redraw)
        self._session = Choice[int]("Game session", on_pick=lambda _: self.redraw())
        self._table = log_table(dated=True)
        self._table.picked.connect(self._show_entry)
        self._text, self._working = Label(wrap=True), Explanation()
        self._entry = Card("The entry", scrolled(column(self._text, self._working, STRETCH)))
        self.arrange(
            [session_button(desk), Button("Note", lambda: write_a_note(self, desk), "pencil")],
            row(
                (Card("", row((self._search, 1), self._session), self._table), 5),
                (self._entry, 3),
                gap=GAP,
            ),
        )

    def open(self, ref: Ref) -> None:
        self._search.clear()
        self._session.display(0)
        self.redraw()
        self._table.select(ref.id, centre=True)
        self._show_entry()

    def refresh(self, campaign: Campaign) -> None:
        self.title.say("Log", aside=counted(len(campaign.log), "entry", "entries"))
        sessions = {n: f"Session {n}" for n in range(campaign.session, 0, -1)}
        self._session.offer({0: "Every session", **sessions})
        session, sought = self._session.value(), folded(self._search.value())
        entries = campaign.log[::-1]
        if session or sought:
            entries = tuple(
                e for e in entries if session in (0, e.session) and sought in folded(e.text)
            )
        self._table.display(entries)
        self._show_entry()

    def _show_entry(self) -> None:
        if entry := self._table.current:
            self._text.say(entry.text, "plain")
        else:
            self._text.say("Choose an entry to see how it was worked out.", "quiet")
        self._entry.aside.say(long_date(entry.date) if entry else "")
        self._working.display(entry.lines if entry else ())
