"""A step that has been played, and the way to reopen it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.prizes.pay import pay_lines
from quarterdeck_desktop.screens.screen import GAP
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.dialogs import confirm
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, row, scrolled
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.company.prize import Prize, Settled, Step
from quarterdeck_rules.company.steps.reopen import reopen, reopens_too
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.words import listed, long_date


class SettledPanel(QWidget):
    def __init__(
        self, desk: Desk, prize: Prize, settled: Settled, go_on: Callable[[], object]
    ) -> None:
        super().__init__()
        self._desk, self._prize, self._step = desk, prize, settled.step
        summary = Label(settled.summary, "brass", serif(px(30), bold=True), wrap=True)
        working = Explanation().display(settled.lines)
        record = Card(settled.step, summary, (scrolled(column(working, STRETCH)), 1))
        record.aside.say(long_date(settled.date))
        if settled.step is Step.SHARES and prize.division:
            title, lines = "Who was paid", pay_lines(desk.campaign, prize.division)
        else:
            title = "Her story so far" if prize.is_open else "Her story"
            lines = [Line(label=each.step, amount=each.summary) for each in prize.settled]
        beside = Card(title, scrolled(column(Explanation().display(lines), STRETCH)))
        onward = f"On to {prize.next_step}" if prize.next_step else "All prizes"
        main = Button(onward, go_on, kind="main")
        footer = row(Button("Reopen this step", self._reopen, "undo-2"), STRETCH, main)
        self.setLayout(column((row((record, 11), (beside, 9), gap=GAP), 1), footer, gap=GAP))
        self.setFocusProxy(main)

    def _reopen(self) -> None:
        def go() -> None:
            self._desk.store.apply(f"Reopen {self._step}", reopen, self._prize.id, self._step)

        if others := reopens_too(self._prize, self._step):
            text = (
                f"{listed(others)} went by this step, and will be reopened with it. The money "
                "they moved is taken back, so that nobody is paid twice."
            )
            confirm(self, f"Reopen {self._step}?", text, "Reopen", go)
        else:
            go()
