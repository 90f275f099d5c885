"""The dice of a pool, each in its own shape and colour, and then the faces they fell on."""

from collections.abc import Sequence
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from quarterdeck_desktop.theme import COLOURS, px, sans
from quarterdeck_desktop.widgets.text import CENTRE, LEFT, as_tip
from quarterdeck_rules.dice.faces import SYMBOLS, Face
from quarterdeck_rules.dice.pool import Die, Pool

_GLYPHS = str.maketrans({"S": "✓", "F": "×", "-": "−", "x": "†"})
_LETTERS = {Die.BOON: "Bo", Die.BANE: "Ba"}
_KEY = ", ".join(f"{symbol.translate(_GLYPHS)} {name}" for symbol, name in SYMBOLS.items())
_DIE, _AGAINST = 42, 62
_MOST_IN_A_ROW = 16


def paint_die(painter: QPainter, box: QRectF, die: Die, mark: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(getattr(COLOURS, die.lower())))
    radius = box.width() * 0.47
    if die in (Die.BOON, Die.BANE):
        inset = box.width() * 0.13
        painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), inset, inset)
    else:
        corners = 5 if die in (Die.MASTERY, Die.CHALLENGE) else 4
        turns = [2 * pi * corner / corners for corner in range(corners)]
        centre = box.center() + QPointF(0, radius * 0.08 * (corners == 5))
        painter.drawPolygon(QPolygonF([centre + QPointF(sin(t), -cos(t)) * radius for t in turns]))
    painter.setPen(QColor(COLOURS.pitch))
    font = sans(round(box.width() * 0.37), bold=True)
    # Or two Banes would run together as one dash.
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 2 if mark == "−−" else 0)
    painter.setFont(font)
    painter.drawText(box, CENTRE, mark)


def paint_face(painter: QPainter, box: QRectF, die: Die, symbols: str) -> None:
    paint_die(painter, box, die, symbols.translate(_GLYPHS))


class DiceStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._marks: list[tuple[Die, str]] = []
        self.setAccessibleName("Dice")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def display(self, pool: Pool, faces: Sequence[Face] = ()) -> None:
        self._marks = [(face.die, face.symbols.translate(_GLYPHS)) for face in faces] or [
            (die, _LETTERS.get(die, die[0])) for die in pool.dice
        ]
        words = "\n".join(map(str, faces)) or f"Pick up {pool}."
        self.setAccessibleDescription(words)
        self.setToolTip(as_tip(f"{words}\n\n{_KEY}" if faces else words))
        self.setFixedHeight(px(_DIE if len(self._marks) <= _MOST_IN_A_ROW else _DIE * 1.5))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self._marks:
                painter.setPen(QColor(COLOURS.quiet))
                painter.drawText(self.rect(), LEFT, "No dice yet")
                return
            rows = 1 if len(self._marks) <= _MOST_IN_A_ROW else 3
            across = -(-len(self._marks) // rows)
            size = min(self.height() / rows, (self.width() - px(_AGAINST)) / across)
            top, gap = (self.height() - size * rows) / 2, 0
            for index, (die, mark) in enumerate(self._marks):
                y, x = divmod(index, across)
                if rows == 1 and not die.helps and not gap:
                    gap = px(_AGAINST)
                    painter.setPen(QColor(COLOURS.quiet))
                    painter.setFont(self.font())
                    painter.drawText(QRectF(x * size, 0, gap, self.height()), CENTRE, "against")
                paint_die(painter, QRectF(gap + x * size, top + y * size, size, size), die, mark)
