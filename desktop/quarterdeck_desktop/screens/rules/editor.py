"""Writing over one of the campaign's tables."""

from collections.abc import Callable
from enum import Enum

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import Field, text_field
from quarterdeck_desktop.widgets.focus import tab_through
from quarterdeck_desktop.widgets.layout import STRETCH, column, grid, scrolled
from quarterdeck_desktop.widgets.text import Label, note, small
from quarterdeck_rules.core.game_rules import GameRules
from quarterdeck_rules.core.rule_table import Row, RuleTable, Written, in_words

_ROW_HEIGHT, _ROWS_IN_VIEW = 38, 11


def edit_table(parent: QWidget, sheet: RuleTable, keep: Callable[[GameRules], object]) -> None:
    def accept() -> None:
        keep(sheet.written([line.read() for line in lines]))

    def add(row: Row) -> "_Line":
        lines.append(line := _Line(sheet, row, len(lines) + 1))
        for x, widget in enumerate((line.label, *line.cells)):
            form.addWidget(widget, len(lines), x)
        return line

    def add_a_row() -> None:
        line = add(Row("", "", sheet.usual_rows[0].values))
        tab_through(area, (w for each in lines for w in (each.label, *each.cells)))
        line.label.show()
        line.label.setFocus()

    def follow_new_rows(_: int, end: int) -> None:
        if len(lines) > len(sheet.rows):
            area.verticalScrollBar().setValue(end)

    lines: list[_Line] = []
    heads = [[small(head) for head in ("", *sheet.heads)]] if any(sheet.heads) else []
    form = grid(*heads, gap=6, stretch=range(1, len(sheet.heads) + 1))
    for row in sheet.rows:
        add(row)
    area = scrolled(column(form, STRETCH))
    rows = len(lines) + len(heads) + sheet.is_open
    area.setFixedHeight(px(_ROW_HEIGHT * min(rows, _ROWS_IN_VIEW)))
    area.verticalScrollBar().rangeChanged.connect(follow_new_rows)
    has_lists = any(isinstance(v, tuple) for row in sheet.usual_rows for v in row.values)
    hints = ["Put commas between the items of a list."] if has_lists else []
    if sheet.is_open:
        hints.append("To remove a row, clear its name.")
    dialog = Dialog(parent, sheet.title, "Keep this table", accept, 760 if has_lists else 560)
    if sheet.is_open:
        dialog.footer.insertWidget(0, Button("Add a row", add_a_row, "plus"))
    notes = [note(" ".join(hints))] if hints else []
    dialog.present(area, *notes, focus=lines[0].cells[0] if lines else None)


class _Line:
    def __init__(self, sheet: RuleTable, row: Row, number: int) -> None:
        self.label: Label | Field[str] = (
            text_field(f"Name {number}", width=160).display(row.label)
            if sheet.is_open
            else Label(row.label)
        )
        name = row.label or f"Row {number}"
        self.cells = [
            _cell(f"{name}: {head}" if head else name, value)
            for head, value in zip(sheet.heads, row.values, strict=True)
        ]

    def read(self) -> Written:
        return self.label.text().strip(), [cell.value() for cell in self.cells]


def _cell(name: str, value: object) -> Field[str] | Choice[str]:
    if isinstance(value, Enum):
        return Choice[str](name, map(str, type(value))).display(str(value))
    field = text_field(name)
    # A list may be far longer than a line that is typed.
    field.setMaxLength(30_000)
    field.display(in_words(value))
    field.setCursorPosition(0)
    return field
