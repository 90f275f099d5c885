"""The parts of the log that the Table has too."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_rules.core.log import Entry
from quarterdeck_rules.core.words import brief_date
from quarterdeck_rules.shared.chronicle import start_session, words_of


def session_button(desk: Desk) -> Button:
    label = "Start a game session"
    return Button(label, lambda: desk.store.apply(label, start_session), "calendar-days")


def write_a_note(parent: QWidget, desk: Desk, entry: Entry | None = None) -> None:
    from quarterdeck_desktop.screens.log.note_dialog import ask_for_a_note

    ask_for_a_note(parent, desk, entry)


def log_table(*, dated: bool) -> Table[Entry]:
    def words(entry: Entry) -> str:
        return f"GM only: {words_of(entry)}" if entry.secret else words_of(entry)

    def when(entry: Entry) -> str:
        return brief_date(entry.date, year=dated)

    columns = [
        Column[Entry]("Date", when, 102 if dated else 68, quiet=lambda _: True),
        Column[Entry]("What happened", words),
    ]
    if dated:
        columns.append(Column("Session", lambda e: str(e.session), 66, True, lambda _: True))
    return Table("Log", columns, key=lambda entry: entry.id, empty="Nothing in the log matches.")
