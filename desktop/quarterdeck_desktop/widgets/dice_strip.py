"""The dice of a pool, each in its own shape and colour, and then the faces they fell on."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from quarterdeck_desktop.art.dice import paint_die
from quarterdeck_desktop.theme import COLOURS, px
from quarterdeck_desktop.widgets.text import CENTRE, LEFT, as_tip
from quarterdeck_rules.dice.faces import SYMBOLS, Face
from quarterdeck_rules.dice.pool import Die, Pool

_GLYPHS = str.maketrans({"S": "✓", "F": "×", "-": "−", "x": "†"})
_KEY = ", ".join(f"{symbol.translate(_GLYPHS)} {name}" for symbol, name in SYMBOLS.items())
_DIE, _AGAINST = 42, 62
_MOST_IN_A_ROW = 16


class DiceStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._marks: list[tuple[Die, str | None]] = []
        self.setAccessibleName("Dice")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def display(self, pool: Pool, faces: Sequence[Face] = ()) -> None:
        self._marks = [(face.die, face.symbols) for face in faces] or [
            (die, None) for die in pool.dice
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
