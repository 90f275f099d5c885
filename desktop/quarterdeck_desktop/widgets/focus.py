"""Where the keyboard starts, and where Tab takes it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget


class Usher(QObject):
    """When `container` is given the keyboard, passes it on to `control`.

    A focus proxy would too, but then Tab jumps over all that comes before the control.
    """

    def __init__(self, container: QWidget, control: QWidget | None = None) -> None:
        super().__init__(container)
        self.control = control
        container.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.gotFocus() and self.control:
            self.control.setFocus(event.reason())
        return False


def tab_through(container: QWidget, parts: Iterable[QWidget]) -> None:
    """Left to Qt, controls that are added later come last, after the window's footer."""
    policy = container.focusPolicy()
    # Qt will not order a widget that takes no focus, so for a moment it does.
    container.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for before, after in pairwise([container, *_controls(parts)]):
        QWidget.setTabOrder(before, after)
    container.setFocusPolicy(policy)


def _controls(parts: Iterable[QObject]) -> Iterator[QWidget]:
    for part in parts:
        if isinstance(part, QWidget) and not part.isWindow():
            if part.focusPolicy() is Qt.FocusPolicy.NoFocus:
                yield from _controls(part.children())
            else:
                yield part
