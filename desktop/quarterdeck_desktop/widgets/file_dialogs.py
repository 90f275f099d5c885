"""Asking for a file, without blocking."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from quarterdeck_desktop.widgets.main_window import memory_of
from quarterdeck_desktop.widgets.refusal import attempt


def ask_to_open(
    parent: QWidget, title: str, kinds: str, on_chosen: Callable[[Path], object]
) -> None:
    dialog = QFileDialog(parent.window(), title, _last_folder(parent), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    _ask(dialog, parent, on_chosen)


def ask_to_save(
    parent: QWidget, name: str, suffix: str, on_chosen: Callable[[Path], object]
) -> None:
    dialog = QFileDialog(parent.window(), "Save as", _last_folder(parent), f"*.{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile("".join(c for c in name if c not in '<>:"/\\|?*') + f".{suffix}")
    _ask(dialog, parent, on_chosen)


def ask_for_a_folder(parent: QWidget, title: str, on_chosen: Callable[[Path], object]) -> None:
    dialog = QFileDialog(parent.window(), title, _last_folder(parent))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    _ask(dialog, parent, on_chosen)


def _last_folder(parent: QWidget) -> str:
    memory = memory_of(parent)
    return str(memory.ui_state.last_folder if memory else Path.home())


def _ask(dialog: QFileDialog, parent: QWidget, on_chosen: Callable[[Path], object]) -> None:
    def chosen(name: str) -> None:
        if memory := memory_of(parent):
            memory.ui_state.remember_folder(Path(name).parent)
        attempt(parent, lambda: on_chosen(Path(name)))

    dialog.fileSelected.connect(chosen)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
