"""Things to click."""

from collections.abc import Callable, Iterable
from typing import Literal

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton, QWidget

from quarterdeck_desktop.theme import COLOURS, icon, px
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import CENTRE, as_caption, as_tip, elide, strong

Handler = Callable[[], object]
Action = tuple[str, Handler]
"""The words of a menu's entry or a button, and what it does."""
Kind = Literal[
    "plain", "main", "bare", "link", "chip", "figure", "small", "place", "slot", "empty slot"
]

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
WIDEST_CAPTION = 300
_CLICKED_IN_RUNS = {"minus", "plus", "undo-2", "redo-2", "chevron-left", "chevron-right"}


class Button(QPushButton):
    """The "main" kind is the brass one, of which a screen has one."""

    def __init__(
        self, text: str, on_click: Handler | None, glyph: str = "", kind: Kind = "plain"
    ) -> None:
        super().__init__()
        self.setProperty("kind", kind)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._glyph = glyph
        if glyph:
            self.tint()
            self.setIconSize(QSize(px(13), px(13)) if kind == "small" else QSize(px(17), px(17)))
        self.say(text)
        if on_click:
            self.clicked.connect(lambda: attempt(self, on_click))

    @property
    def rolls_dice(self) -> bool:
        return self._glyph == "dices" and bool(self.text())

    def say(self, text: str, widest: int = WIDEST_CAPTION) -> None:
        self.setAccessibleName(text)
        gap = "" if self.icon().isNull() else " "
        self.setText(gap + as_caption(elide(text, self.font(), px(widest))))

    def tint(self) -> None:
        """Its icon, for the theme in use."""
        if self._glyph:
            on_brass = self.property("kind") == "main"
            self.setIcon(icon(self._glyph, COLOURS.on_brass if on_brass else COLOURS.text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Counts as one click, except on a bare icon that steps through something."""
        if not self.text() and self._glyph in _CLICKED_IN_RUNS:
            super().mouseDoubleClickEvent(event)


class IconButton(Button):
    """Its words are its tooltip and its accessible name."""

    def __init__(
        self, name: str, on_click: Handler | None, glyph: str, kind: Kind = "bare"
    ) -> None:
        super().__init__(name, on_click, glyph, kind)

    def say(self, text: str, widest: int = WIDEST_CAPTION) -> None:
        self.setAccessibleName(text)
        self.setToolTip(as_tip(text))


def aside(button: Button) -> Button:
    """A click on it leaves the keyboard where it was, in the middle of a roll perhaps."""
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def add_action(menu: QMenu, owner: QWidget, text: str, handler: Handler) -> QAction:
    action = menu.addAction(as_caption(text))
    action.triggered.connect(lambda: attempt(owner, handler))
    return action


def pop_up(owner: QWidget, entries: Iterable[Action], where: QPoint) -> None:
    """Opens a menu at a point of the screen."""
    menu = QMenu(owner)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for text, handler in entries:
        add_action(menu, owner, text, handler)
    menu.popup(where)


def with_menu(button: Button, entries: Callable[[], Iterable[Action]]) -> Button:
    """The entries are asked for at each click, so they are never stale."""
    menu = QMenu(button)

    def drop_down() -> None:
        menu.clear()
        for text, handler in entries():
            add_action(menu, button, text, handler)
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    button.clicked.connect(drop_down)
    return button


def menu_button(text: str, entries: Callable[[], Iterable[Action]]) -> Button:
    button = Button(text, None, "chevron-down")
    button.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    button.setText(f"{as_caption(text)} ")
    return with_menu(button, entries)


def more_button(name: str, entries: Callable[[], Iterable[Action]]) -> Button:
    return with_menu(IconButton(name, None, "ellipsis"), entries)


class Tick(QCheckBox):
    """`on_tick` hears only the GM, never `setChecked`."""

    def __init__(self, text: str, on_tick: Callable[[bool], object] | None = None) -> None:
        super().__init__(as_caption(text))
        self.setAccessibleName(text)
        if on_tick:
            self.clicked.connect(lambda: self._tell(on_tick))

    def _tell(self, on_tick: Callable[[bool], object]) -> None:
        ticked = self.isChecked()
        if not attempt(self, lambda: on_tick(ticked)):
            self.setChecked(not ticked)


class Stepper(QWidget):
    """A figure between a minus and a plus. `on_step` is given −1 or 1."""

    def __init__(self, name: str, on_step: Callable[[int], object], width: int = 22) -> None:
        super().__init__()
        self.down = IconButton(f"Lower {name}", lambda: on_step(-1), "minus", "small")
        self.up = IconButton(f"Raise {name}", lambda: on_step(1), "plus", "small")
        self.figure = strong()
        self.figure.setAlignment(CENTRE)
        self.figure.setMinimumWidth(px(width))
        self.setLayout(row(self.down, self.figure, self.up, gap=3))

    def display(self, value: int, least: int, most: int, text: str = "") -> None:
        self.figure.setText(text or str(value))
        self.down.setEnabled(value > least)
        self.up.setEnabled(value < most)
