"""Reading the reference: on the Rules screen, or over whatever a label was clicked in."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.layout import STRETCH, Repeater, boxed, column, row
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.rulebook import Paragraph, topic_about


class Paragraphs(Repeater[Paragraph, QWidget]):
    def __init__(self) -> None:
        super().__init__(_paragraph, gap=10)

    def display(self, paragraphs: Iterable[Paragraph]) -> "Paragraphs":
        self.sync(paragraphs)
        return self


def glance_at(parent: QWidget, desk: Desk, words: Sequence[str]) -> None:
    """From inside another dialog there is no way on to the screen, which is behind it."""
    topic = topic_about(desk.campaign, *words)
    if parent.windowTitle() == topic.title:
        return
    verb = "" if QApplication.activeModalWidget() else "Open in Rules"
    dialog = Dialog(parent, topic.title, verb, lambda: desk.go(Ref(RefKind.RULE, topic.id)), 760)
    dialog.cancel.say("Close")
    dialog.present(Paragraphs().display(topic.paragraphs))


def _paragraph(paragraph: Paragraph) -> QWidget:
    words = Label(paragraph.text, wrap=True)
    words.setAlignment(Qt.AlignmentFlag.AlignTop)
    return boxed(row(column(Chip(paragraph.source, leads=False), STRETCH), (words, 1), gap=12))
