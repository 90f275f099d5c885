"""Dialogs. None of them blocks: each is opened, and calls back when the GM has decided."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import ENTER, Button, Handler
from quarterdeck_desktop.widgets.double_clicks import DoubleClickGuard
from quarterdeck_desktop.widgets.drafts import DraftKeeper
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Item,
    boxed,
    column,
    fill,
    padded,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.look_up import topics_around
from quarterdeck_desktop.widgets.main_window import TITLE_BAR, memory_of
from quarterdeck_desktop.widgets.text import Label


class Dialog(QDialog):
    """A titled form with its buttons. If `on_accept` is refused, it says why and stays as typed."""

    topic: str = ""
    """Its rule. Unless one is given, or a subclass has its own, that of where it was opened."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        verb: str = "",
        on_accept: Handler | None = None,
        width: int = 440,
        *,
        topic: str = "",
    ) -> None:
        super().__init__(parent.window())
        self.topic = topic or self.topic or next(iter(topics_around(parent)), "")
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._on_accept = on_accept
        self.body = column(gap=10)
        self.fault = Label(tone="warning", wrap=True)
        self.main = Button(verb, self._submit, kind="main")
        self.cancel = Button("Cancel" if verb else "Close", self.reject)
        self.footer = row(STRETCH, self.cancel)
        if verb:
            self.footer.addWidget(self.main)
        heading = Label(title, font=serif(px(24), bold=True), wrap=True)
        self._content = boxed(self.body)
        self._room = column(self._content)
        layout = padded(column(heading, (self._room, 1), self.fault, self.footer, gap=12), 22, 16)
        layout.addStrut(min(px(width), self.screen().availableSize().width()) - px(44))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.fault.hide()
        # A dialog silences its window's keys. Those put on the window itself are to work anyway.
        self.addActions(parent.window().actions())

    def present(self, *items: Item, focus: QWidget | None = None) -> None:
        fill(self.body, *items)
        if memory := memory_of(self):
            self._room.addWidget(drafts := DraftKeeper(self, memory))
            drafts.setVisible(drafts.has_draft)
        self._fit_the_screen()
        self.open()
        DoubleClickGuard(self).watch()
        (focus or self.main).setFocus(Qt.FocusReason.TabFocusReason)

    def refuse(self, reason: str) -> None:
        self.fault.setText(reason)
        self.fault.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.main.isVisible():
            self.main.click()
        else:
            super().keyPressEvent(event)

    def _fit_the_screen(self) -> None:
        """Lets the body scroll if it is too large for the screen, so the buttons stay in reach."""
        self.ensurePolished()
        over = self.sizeHint() - (self.screen().availableSize() - QSize(0, TITLE_BAR))
        if over.width() > 0 or over.height() > 0:
            size = self._content.sizeHint() + QSize(px(16), px(10))
            self._room.insertWidget(0, area := scrolled(self._content))
            area.setFixedSize(size - (over + QSize(px(16), px(10))).expandedTo(QSize(0, 0)))

    def _submit(self) -> None:
        if self._on_accept:
            self._on_accept()
        self.accept()


def tell(parent: QWidget, title: str, text: str) -> Dialog:
    words = Label(text, wrap=True)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    dialog = Dialog(parent, title, width=500)
    dialog.present(words)
    return dialog


def confirm(parent: QWidget, title: str, text: str, verb: str, on_yes: Handler) -> None:
    Dialog(parent, title, verb, on_yes).present(Label(text, wrap=True))


def ask_text(
    parent: QWidget, title: str, verb: str, on_answer: Callable[[str], object], text: str = ""
) -> None:
    field = text_field(title).display(text)
    Dialog(parent, title, verb, lambda: on_answer(field.value())).present(field, focus=field)
