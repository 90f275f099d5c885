"""Reading the reference: on the Rules screen, or over whatever a label was clicked in."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.layout import STRETCH, Repeater, boxed, column, row
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.rulebook import Paragraph, Topic, find_topic, topics


class Paragraphs(Repeater[Paragraph, QWidget]):
    def __init__(self) -> None:
        super().__init__(_paragraph, gap=10)

    def display(self, paragraphs: Iterable[Paragraph]) -> "Paragraphs":
        self.sync(paragraphs)
        return self


class _Glance(Dialog):
    """One topic's text. Over another dialog it has no way on to the Rules screen, behind both."""

    def __init__(self, parent: QWidget, desk: Desk, topic: Topic) -> None:
        verb = "" if QApplication.activeModalWidget() else "Open in Rules"
        super().__init__(
            parent, topic.title, verb, lambda: desk.go(Ref(RefKind.RULE, topic.id)), 760
        )
        self.cancel.say("Close")
        self.present(Paragraphs().display(topic.paragraphs))


def glance_at(parent: QWidget, desk: Desk, ids: Sequence[str]) -> None:
    """Shows the first of these topics that is in play. With none, it turns to the Rules screen."""
    if isinstance(parent.window(), _Glance):
        return
    if topic := find_topic(desk.campaign, *ids):
        _Glance(parent, desk, topic)
    elif QApplication.activeModalWidget():
        _Glance(parent, desk, topics(desk.campaign)[0])
    else:
        desk.go(ScreenId.RULES)


def _paragraph(paragraph: Paragraph) -> QWidget:
    words = Label(paragraph.text, wrap=True)
    words.setAlignment(Qt.AlignmentFlag.AlignTop)
    return boxed(row(column(Chip(paragraph.source, leads=False), STRETCH), (words, 1), gap=12))
