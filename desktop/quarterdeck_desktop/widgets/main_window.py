"""What a shared widget may ask of the main window, wherever it sits."""

from typing import Protocol, runtime_checkable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.storage.ui_state import UiState

TITLE_BAR = 36


@runtime_checkable
class Remembers(Protocol):
    ui_state: UiState

    def campaign_id(self) -> str: ...


def outermost(widget: QWidget) -> QWidget:
    """The window behind any dialogs that the widget is in."""
    window = widget.window()
    while parent := window.parentWidget():
        window = parent.window()
    return window


def memory_of(widget: QWidget) -> Remembers | None:
    return window if isinstance(window := outermost(widget), Remembers) else None
