"""Keeping the prose typed in a dialog that is left without being accepted."""

import hashlib

import shiboken6
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QWidget

from quarterdeck_desktop.storage.ui_state import Draft
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.fields import Field, Notes
from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.main_window import Remembers
from quarterdeck_desktop.widgets.text import small
from quarterdeck_desktop.widgets.typing import TYPING_PAUSE_MS

Control = Notes | Field[str] | Tick


class DraftKeeper(QWidget):
    """Puts a dialog's draft back, and is the line in the dialog that says it has.

    Ticks are kept with the prose, or a secret note would come back as a public one.
    """

    def __init__(self, dialog: QDialog, memory: Remembers) -> None:
        super().__init__()
        self._state = memory.ui_state
        lines = dialog.findChildren(Field)
        self._prose: list[Control] = [
            *(notes for notes in dialog.findChildren(Notes) if not notes.isReadOnly()),
            *(line for line in lines if line.prose and not line.text() and not line.validator()),
        ]
        self._controls = [*self._prose, *dialog.findChildren(Tick)]
        self._opening = [_value(control) for control in self._controls]
        # The same dialog about another prize or person opens with other words, and has its own.
        about = (memory.campaign_id(), dialog.windowTitle(), self._opening, *map(_value, lines))
        self._key = hashlib.sha256(ascii(about).encode()).hexdigest()[:16]
        self.setLayout(
            row(
                (small("What you typed here last time is back."), 1),
                Button("Discard it", self._discard, kind="link"),
            )
        )
        draft = self._state.draft(self._key) if self._prose else {}
        self.has_draft = bool(draft)
        if self._prose:
            self._restore(draft)
            self._watch(dialog)

    def _watch(self, dialog: QDialog) -> None:
        pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        pause.timeout.connect(self._keep)
        for control in self._controls:
            changed = control.toggled if isinstance(control, Tick) else control.textChanged
            changed.connect(lambda *_: pause.isActive() or pause.start())
        dialog.finished.connect(pause.stop)
        dialog.rejected.connect(self._keep)
        dialog.accepted.connect(lambda: self._state.keep_draft(self._key, {}))

    def _restore(self, draft: Draft) -> None:
        for place, control in enumerate(self._controls):
            if str(place) in draft:
                _set(control, draft[str(place)])

    def _keep(self) -> None:
        draft = {
            str(place): _value(control)
            for place, control in enumerate(self._controls)
            if shiboken6.isValid(control) and _value(control) != self._opening[place]
        }
        has_prose = any(isinstance(value, str) and value.strip() for value in draft.values())
        self._state.keep_draft(self._key, draft if has_prose else {})

    def _discard(self) -> None:
        for control, value in zip(self._controls, self._opening, strict=True):
            if shiboken6.isValid(control):
                _set(control, value)
        self._keep()
        self.hide()


def _value(control: Control) -> str | bool:
    if isinstance(control, Tick):
        return control.isChecked()
    return control.value() if isinstance(control, Notes) else control.text()


def _set(control: Control, value: str | bool) -> None:
    """Changes it as the GM would, so that whatever follows the control hears of it."""
    if value == _value(control):
        return
    if isinstance(control, Tick):
        control.click()
    elif isinstance(control, Notes):
        control.selectAll()
        control.insertPlainText(str(value))
    else:
        control.selectAll()
        control.insert(str(value))
