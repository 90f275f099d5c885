"""Signatures in a ring, so that no court can say who signed first."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.art.parchment import paint_seal
from quarterdeck_desktop.theme import COLOURS, px, serif
from quarterdeck_desktop.widgets.text import LEFT, elide
from quarterdeck_rules.company.view import ArticlesScene
from quarterdeck_rules.core.words import counted

MOST_SPOKES = 24
FEWEST_SPOKES = 16
_RADIUS, _SEAL = 260, 66


def others_who_signed(articles: ArticlesScene) -> str:
    others = articles.marks + len(articles.signatures[MOST_SPOKES:])
    return f"and {counted(others, 'more', 'more')}, by name or mark" if others else ""


def paint_round_robin(painter: QPainter, box: QRectF, articles: ArticlesScene) -> None:
    spokes = _spokes(articles.signatures[:MOST_SPOKES], articles.marks)
    scale = min(box.width(), box.height()) / (2 * _RADIUS)
    font = serif(38 if len(spokes) <= FEWEST_SPOKES else 30, italic=True)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(scale, scale)
    paint_seal(painter, QPointF(), _SEAL + 4, articles.ship[:1])
    painter.setPen(QColor(COLOURS.ink))
    painter.setFont(font)
    room = QRectF(_SEAL + 16, -30, _RADIUS - _SEAL - 16, 60)
    for name in spokes:
        # A long name signs with its last word.
        words = name if elide(name, font, room.width()) == name else name.split()[-1]
        painter.drawText(room, LEFT, elide(words, font, room.width()))
        painter.rotate(360 / len(spokes))
    painter.restore()


def _spokes(names: Sequence[str], marks: int) -> list[str]:
    """Lists what is written round the ring.

    A thin ring is filled out with the marks of those who could not write.
    """
    spokes = list(names)
    for index in range(min(marks, FEWEST_SPOKES - len(names), len(names) or marks)):
        spokes.insert(2 * index + 1, "   ×")
    return spokes


class RoundRobin(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._articles: ArticlesScene | None = None
        self.setAccessibleName("Signatures")
        self.setMinimumHeight(px(170))
        self.setMaximumHeight(px(280))

    def display(self, articles: ArticlesScene) -> None:
        self._articles = articles
        self.setAccessibleDescription(", ".join(articles.signatures))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._articles:
            with QPainter(self) as painter:
                paint_round_robin(painter, QRectF(self.rect()), self._articles)
