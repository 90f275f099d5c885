"""Laying things out in few words."""

from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.focus import tab_through
from quarterdeck_desktop.widgets.text import Clipped, Label, caption, small


class _Space(Enum):
    STRETCH = auto()


STRETCH = _Space.STRETCH

Part = QWidget | QLayout
Item = Part | _Space | str | tuple[Part, int]
"""A string is a plain label. A pair gives a part its share of the spare room."""

B = TypeVar("B", bound=QBoxLayout)
K = TypeVar("K", bound=Hashable)
W = TypeVar("W", bound=QWidget)


def fill(box: B, *items: Item) -> B:
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if isinstance(part, _Space):
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addWidget(Label(part) if isinstance(part, str) else part, share)
    return box


def row(*items: Item, gap: int = 8) -> QHBoxLayout:
    return fill(_bare(QHBoxLayout(), gap), *items)


def column(*items: Item, gap: int = 8) -> QVBoxLayout:
    return fill(_bare(QVBoxLayout(), gap), *items)


def grid(*rows: Iterable[Part | str], gap: int = 8, stretch: Iterable[int] = (1,)) -> QGridLayout:
    """Lays out rows of cells. `stretch` names the columns that take the spare room."""
    layout = QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setVerticalSpacing(px(gap))
    layout.setHorizontalSpacing(px(10))
    for y, cells in enumerate(rows):
        for x, cell in enumerate(cells):
            if isinstance(cell, QLayout):
                layout.addLayout(cell, y, x)
            else:
                layout.addWidget(Label(cell) if isinstance(cell, str) else cell, y, x)
    for x in stretch:
        layout.setColumnStretch(x, 1)
    return layout


def padded(layout: B, sides: int, top: int, bottom: int | None = None) -> B:
    layout.setContentsMargins(px(sides), px(top), px(sides), px(top if bottom is None else bottom))
    return layout


def boxed(layout: QLayout) -> QWidget:
    """A layout as one widget, to be hidden or swapped as a whole."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def panel(part: str, layout: QLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("part", part)
    frame.setLayout(layout)
    return frame


class _Snug(QScrollArea):
    def sizeHint(self) -> QSize:
        if (inner := self.widget()) is None:
            return super().sizeHint()
        hint, wrapped = inner.sizeHint(), inner.heightForWidth(self.width())
        return QSize(hint.width(), wrapped if wrapped > 0 else hint.height())

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(self.sizeHint())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().viewportEvent(event)


def snug(content: Part) -> QScrollArea:
    """Makes an area just as tall as what it holds, which scrolls only if it cannot be."""
    area = _scrolling(_Snug(), content)
    area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
    return area


def scrolled(content: Part, parent: QWidget | None = None) -> QScrollArea:
    """Makes an area that scrolls. A parent given later has Qt style all that it holds again."""
    return _scrolling(QScrollArea(parent), content)


def _scrolling(area: QScrollArea, content: Part) -> QScrollArea:
    inner = boxed(content) if isinstance(content, QLayout) else content
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    # Asking for Qt's own viewport would have PySide set up every class of widget that there is.
    area.setViewport(viewport := QWidget())
    # Or it would be measured now, and again once it is filled and styled.
    inner.setAttribute(Qt.WidgetAttribute.WA_Resized)
    area.setWidget(inner)
    inner.setAutoFillBackground(False)
    viewport.setAutoFillBackground(False)
    return area


def filling(content: Part) -> QScrollArea:
    """Makes an area that scrolls in whatever height is left over, and asks for none."""
    area = scrolled(content)
    area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    return area


def discard(widget: QWidget) -> None:
    """Removes a widget. This is safe from within one of its own handlers."""
    widget.hide()
    widget.deleteLater()


class Card(QFrame):
    topic: str = ""

    def __init__(self, title: str, *items: Item, gap: int = 8, topic: str = "") -> None:
        super().__init__()
        self.topic = topic or self.topic
        self.setProperty("part", "card")
        self.title = caption(title)
        self.aside = Clipped(tone="quiet", font=small().font())
        self.body = padded(column(gap=gap), 16, 12)
        self.head = row(self.title, STRETCH, self.aside)
        if title:
            self.body.addLayout(self.head)
        fill(self.body, *items)
        self.setLayout(self.body)


class Repeater(QWidget, Generic[K, W]):
    """A widget for each key. Those whose keys stay are kept, and with them focus and cursor."""

    def __init__(self, make: Callable[[K], W], *, across: int = 1, gap: int = 4) -> None:
        super().__init__()
        self.widgets: dict[K, W] = {}
        self._make, self._across = make, across
        self._grid = grid(gap=gap, stretch=range(across))
        self.setLayout(self._grid)

    def sync(self, keys: Iterable[K]) -> dict[K, W]:
        wanted = list(dict.fromkeys(keys))
        if wanted != list(self.widgets):
            old, self.widgets = self.widgets, {}
            # Or it would lay out every row again as each is shown.
            self._grid.setEnabled(False)
            for widget in old.values():
                self._grid.removeWidget(widget)
            for index, key in enumerate(wanted):
                self.widgets[key] = old.pop(key) if key in old else self._make(key)
                self._grid.addWidget(self.widgets[key], *divmod(index, self._across))
                if self.widgets[key].isHidden():
                    self.widgets[key].show()
            for widget in old.values():
                discard(widget)
            self._grid.setEnabled(True)
            self._grid.update()
            _resize_around(self)
            tab_through(self, self.widgets.values())
        return self.widgets


def _resize_around(widget: QWidget | None) -> None:
    """Tells every enclosing layout at once. Qt would tell one more for each frame that it drew."""
    while widget:
        widget.updateGeometry()
        widget = widget.parentWidget()


def _bare(box: B, gap: int) -> B:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(px(gap))
    return box
