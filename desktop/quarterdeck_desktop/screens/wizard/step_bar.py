"""The steps of a prize along the top, each with how it ended."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from quarterdeck_desktop.theme import COLOURS, px, sans
from quarterdeck_desktop.widgets.buttons import Button, Handler
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.text import LEFT, SMALL, as_tip, elide
from quarterdeck_rules.ship.prize import AnyPrize


class _StepButton(Button):
    def __init__(self, name: str, on_click: Handler) -> None:
        super().__init__(name, on_click)
        self._summary, self._done, self._current = "", False, False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def display(self, summary: str, *, done: bool, current: bool) -> None:
        self._summary, self._done, self._current = summary, done, current
        self.setAccessibleDescription(summary)
        self.setToolTip(as_tip(summary))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(100), px(44))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        rule = COLOURS.brass if self._current else COLOURS.sea if self._done else COLOURS.line
        name = COLOURS.text if self._done or self._current else COLOURS.quiet
        name = COLOURS.bright_brass if self.hasFocus() or self.underMouse() else name
        lines = (
            (self.accessibleName(), sans(px(15), bold=True), name, px(6)),
            (self._summary, sans(px(SMALL)), COLOURS.quiet, px(25)),
        )
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), px(4 if self._current else 2), QColor(rule))
            for text, font, colour, top in lines:
                painter.setFont(font)
                painter.setPen(QColor(colour if self.isEnabled() else COLOURS.faint))
                box = QRect(0, top, self.width(), px(19))
                painter.drawText(box, LEFT, elide(text, font, self.width()))


class StepBar(QWidget):
    def __init__(self, steps: Mapping[str, Handler]) -> None:
        super().__init__()
        self._buttons = {step: _StepButton(step, turn_to) for step, turn_to in steps.items()}
        self.setFixedHeight(px(44))
        self.setLayout(row(*((button, 1) for button in self._buttons.values()), gap=6))

    def display(self, prize: AnyPrize, played: Collection[str], current: str) -> None:
        for step, button in self._buttons.items():
            outcome = prize.outcome(step)
            summary = outcome.summary if outcome else "Now" if step == prize.next_step else ""
            button.display(summary, done=bool(outcome), current=step == current)
            button.setVisible(step in played)
            button.setEnabled(bool(outcome) or not prize.lost)
