"""Every die there is, in one family: symbol dice, Black and Red, and numbered dice."""

from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from quarterdeck_desktop.art.brushes import downward, mix, pen, polygon, saved, tint
from quarterdeck_desktop.theme import NIGHT, sans

Outline = list[tuple[float, float]]


def _regular(corners: int, lift: float = 0) -> Outline:
    turns = (2 * pi * n / corners for n in range(corners))
    return [(sin(turn), lift - cos(turn)) for turn in turns]


OUTLINES: dict[int, Outline] = {
    4: [(0, -0.98), (1, 0.72), (-1, 0.72)],
    6: [(-0.76, -0.76), (0.76, -0.76), (0.76, 0.76), (-0.76, 0.76)],
    8: _regular(4),
    10: [(0, -1), (0.98, -0.1), (0.9, 0.42), (0, 0.92), (-0.9, 0.42), (-0.98, -0.1)],
    12: _regular(5, 0.08),
    20: _regular(6),
}
# For each: its sides, its colour, and the letters that it bears before it is rolled.
_SYMBOL_DICE = {
    "Mastery": (12, NIGHT.mastery, "M"),
    "Ability": (8, NIGHT.ability, "A"),
    "Boon": (6, NIGHT.boon, "Bo"),
    "Challenge": (12, NIGHT.challenge, "C"),
    "Difficulty": (8, NIGHT.difficulty, "D"),
    "Bane": (6, NIGHT.bane, "Ba"),
}
_COLOURED = {
    "Black": (10, "#34363f", "B"),
    "Red": (10, "#b23a2c", "R"),
    # An enemy's die, whose size is not told.
    "Foe": (20, "#b23a2c", "?"),
}
OPPOSING = ("Challenge", "Difficulty", "Bane", "Red", "Foe")
# Strokes, on a square from −1 to 1.
_SYMBOLS = {
    "S": ((-0.9, 0.1, -0.3, 0.85), (-0.3, 0.85, 0.9, -0.9)),
    "F": ((-0.75, -0.75, 0.75, 0.75), (0.75, -0.75, -0.75, 0.75)),
    "+": ((-0.9, 0, 0.9, 0), (0, -0.9, 0, 0.9)),
    "-": ((-0.85, 0, 0.85, 0),),
    "!": ((0, -1.1, 0, 0.35), (0, 1.05, 0, 1.06)),
    "x": ((0, -1.1, 0, 1.2), (-0.7, -0.4, 0.7, -0.4)),
}


def paint_die(painter: QPainter, box: QRectF, kind: str, face: str | None = None) -> None:
    """Paints a die such as Mastery, Red or d8. With no face, it bears its own name."""
    numbered = {f"d{sides}": (sides, NIGHT.paper, f"d{sides}") for sides in OUTLINES}
    sides, colour, name = (_SYMBOL_DICE | _COLOURED | numbered).get(kind, (10, NIGHT.paper, kind))
    radius, centre = min(box.width(), box.height()) * 0.47, box.center()
    with saved(painter):
        _paint_body(painter, centre, radius, OUTLINES[sides], colour)
        ink = NIGHT.text if kind in _COLOURED else NIGHT.pitch
        if face is not None and kind in _SYMBOL_DICE:
            _paint_symbols(painter, centre, radius, face)
        else:
            words = name if face is None else face
            painter.setPen(QColor(ink))
            painter.setFont(sans(round(radius * (0.86 if len(words) < 2 else 0.68)), bold=True))
            drop = radius * 0.2 if sides == 4 else 0
            painter.drawText(box.translated(0, drop), Qt.AlignmentFlag.AlignCenter, words)


def _paint_body(
    painter: QPainter, centre: QPointF, radius: float, outline: Outline, colour: str
) -> None:
    outer = [centre + QPointF(x, y) * radius for x, y in outline]
    inner = [centre + (corner - centre) * 0.78 for corner in outer]
    for n in range(len(outer)):
        outward = (outer[n - 1] + outer[n]) / 2 - centre
        light = (-outward.y() * 0.9 - outward.x() * 0.45) / radius * 0.65
        facet = mix(colour, "#ffffff" if light > 0 else "#161020", abs(light))
        painter.setPen(pen(facet, radius / 30))
        painter.setBrush(facet)
        painter.drawPolygon([outer[n - 1], outer[n], inner[n], inner[n - 1]])
    top = polygon(inner)
    painter.fillPath(top, downward(top.boundingRect(), (0, mix(colour, "#fff", 0.22)), (1, colour)))
    painter.strokePath(top, pen(tint("#fff", 0.3), radius / 50))


def _paint_symbols(painter: QPainter, centre: QPointF, radius: float, face: str) -> None:
    size = radius * (0.3 if len(face) < 2 else 0.42 / len(face))
    painter.setPen(pen(NIGHT.pitch, max(1.3, size * 0.46)))
    for n, symbol in enumerate(face):
        middle = centre + QPointF((n - (len(face) - 1) / 2) * size * 2.6, 0)
        for stroke in _SYMBOLS.get(symbol, ()):
            painter.drawLine(QLineF(*(part * size for part in stroke)).translated(middle))
