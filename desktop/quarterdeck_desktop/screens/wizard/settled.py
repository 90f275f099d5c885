"""A step that has been played, and the way to reopen it."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.screen import GAP
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Button, Handler
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.focus import Usher
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, filling, row
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.ship.prize import AnyPrize, BaseSettled, S


def lines_card(title: str, lines: Iterable[Line], *above: QWidget) -> Card:
    return Card(title, *above, (filling(column(Explanation().display(lines), STRETCH)), 1))


def her_story(prize: AnyPrize) -> Card:
    lines = [Line(label=each.step, amount=each.summary) for each in prize.settled]
    return lines_card("Her story so far" if prize.is_open else "Her story", lines)


class SettledPanel(QWidget):
    def __init__(
        self, settled: BaseSettled[S], topic: str, beside: Card, reopen: Handler, onward: Button
    ) -> None:
        super().__init__()
        self.topic = topic
        summary = Label(settled.summary, "brass", serif(px(30), bold=True), wrap=True)
        record = lines_card(settled.step, settled.lines, summary)
        record.aside.say(long_date(settled.date))
        footer = row(Button("Reopen this step", reopen, "undo-2"), STRETCH, onward)
        self.setLayout(column((row((record, 11), (beside, 9), gap=GAP), 1), footer, gap=GAP))
        Usher(self, onward)
