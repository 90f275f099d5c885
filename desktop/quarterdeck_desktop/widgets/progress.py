"""A bar for work that turns out to be slow."""

from types import TracebackType

from PySide6.QtCore import QElapsedTimer
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.gauges import Meter
from quarterdeck_desktop.widgets.layout import Card, discard

PATIENCE_MS, _REPAINT_MS = 500, 50


class Progress:
    """It paints without running the event loop, so no click or key can cut into the work."""

    def __init__(self, over: QWidget, doing: str, *, slow: bool = False) -> None:
        """Work that is known to be `slow` has its bar from the start."""
        self._window, self._doing = over.window(), doing
        self._due = 0 if slow else PATIENCE_MS
        self._clock = QElapsedTimer()
        self._shown: tuple[Card, Meter] | None = None

    def __enter__(self) -> "Progress":
        self._clock.start()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        if self._shown:
            discard(self._shown[0])

    def reached(self, done: int, of: int) -> None:
        if self._clock.elapsed() >= self._due:
            self._due = self._clock.elapsed() + _REPAINT_MS
            card, meter = self._shown = self._shown or self._appear()
            meter.display(done, of)
            card.repaint()

    def _appear(self) -> tuple[Card, Meter]:
        card = Card(self._doing, meter := Meter())
        card.setParent(self._window)
        card.resize(px(420), card.sizeHint().height())
        card.move(self._window.rect().center() - card.rect().center())
        card.show()
        return card, meter
