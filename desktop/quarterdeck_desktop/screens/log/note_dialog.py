"""Writing a note for the log, or rewriting one."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.notebook.linked_text import LinkedText
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_rules.core.log import Entry
from quarterdeck_rules.shared.chronicle import rewrite_note, write_note


def ask_for_a_note(parent: QWidget, desk: Desk, entry: Entry | None = None) -> None:
    text, secret = LinkedText("Note", desk), Tick("For the GM’s eyes only")
    text.setFixedHeight(px(200))
    text.setPlaceholderText("Type @ to link a page or one of the crew.")
    if entry:
        text.display(entry.linked or entry.text)
        secret.setChecked(entry.secret)

    def write() -> None:
        text.flush()
        if entry:
            desk.store.apply(
                "Rewrite a note", rewrite_note, entry.id, text.value(), secret.isChecked()
            )
        else:
            desk.store.apply("Write a note", write_note, text.value(), secret.isChecked())

    Dialog(parent, "A note for the log", "Write it down", write, 520).present(
        text, secret, focus=text
    )
