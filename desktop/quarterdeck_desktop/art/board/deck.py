"""A ship's deck from above, or two of them grappled side by side."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from quarterdeck_desktop.art.board import inks
from quarterdeck_desktop.art.board.grid import extent, paint_grid
from quarterdeck_desktop.art.board.inks import disc, draw, placed, slab
from quarterdeck_desktop.art.brushes import outline, pen, tint
from quarterdeck_rules.core.pieces import Ground
from quarterdeck_rules.shared.board_view import GroundFigure

_LENGTH = 1500
_HULL = (
    "M 700 0 C 640 -170 470 -250 200 -250 L -300 -250 C -480 -250 -620 -222 -700 -180 "
    "Q -722 0 -700 180 C -620 222 -480 250 -300 250 L 200 250 C 470 250 640 170 700 0 Z"
)
_GUN = "M -9 -6 L -6 -66 L -8 -72 L 8 -72 L 6 -66 L 9 -6 Q 0 8 -9 -6 Z"


def paint_decks(painter: QPainter, ground: GroundFigure) -> None:
    area = extent(ground)
    painter.fillRect(area, QColor(inks.SEA))
    inks.halo(painter, area.center(), area.width() * 0.7, inks.INSHORE, 0.9)
    if ground.kind is Ground.TWO_DECKS:
        half = QRectF(area.x(), area.y(), area.width(), area.height() / 2)
        _ship(painter, half.adjusted(0, 8, 0, -10), inks.side_colour(1))
        _ship(
            painter, half.translated(0, half.height()).adjusted(0, 10, 0, -8), inks.side_colour(0)
        )
        _planks(painter, area)
    else:
        margin = area.height() * 0.14
        _ship(painter, area.adjusted(0, margin, 0, -margin), inks.side_colour(0))
    paint_grid(painter, ground, tint(inks.INK, 0.36), 1.6)


def _ship(painter: QPainter, box: QRectF, paintwork: str) -> None:
    """Paints a ship's hull stretched to fill the box, and her fittings in their own shapes."""
    scale = box.width() / _LENGTH
    half_beam = min(box.height() / scale / 2 - 14, 360)
    hull = QTransform.fromScale(1, half_beam / 250).map(outline(_HULL))
    with placed(painter, box.center().x() - 10 * scale, box.center().y(), scale=scale):
        for width, opacity in ((74, 0.18), (46, 0.3)):
            painter.strokePath(hull, pen(tint(inks.FOAM, opacity), width))
        draw(painter, hull, inks.PLANK, line=0)
        painter.save()
        painter.setClipPath(hull, Qt.ClipOperation.IntersectClip)
        _planking(painter, half_beam)
        _raised_deck(painter, -730, -400, half_beam)
        _raised_deck(painter, 730, 450, half_beam)
        inks.shadow(painter, hull, 34)
        painter.restore()
        for colour, width in ((inks.INK, 28), (inks.OAK, 24), (paintwork, 9)):
            painter.strokePath(hull, pen(colour, width))
        _fittings(painter, half_beam)


def _planking(painter: QPainter, half_beam: float) -> None:
    painter.setPen(pen(tint(inks.OAK, 0.4), 1))
    for index, y in enumerate(range(-round(half_beam), round(half_beam), 18)):
        painter.fillRect(QRectF(-730, y, 1460, 18), tint(inks.BEAM, 0.04 * (index * 7 % 4)))
        painter.drawLine(-730, y, 730, y)
        for x in range(-730 + index * 97 % 260, 730, 260):
            painter.drawLine(x, y, x, y + 18)


def _raised_deck(painter: QPainter, end: float, rail: float, half_beam: float) -> None:
    """The quarterdeck or the forecastle, with a ladder at each side of its rail."""
    deck = QRectF(QPointF(end, -half_beam), QPointF(rail, half_beam)).normalized()
    painter.fillRect(deck, tint(inks.FOAM, 0.2))
    down = 1 if end < 0 else -1
    painter.fillRect(QRectF(rail, -half_beam, 20 * down, half_beam * 2), tint(inks.INK, 0.18))
    draw(painter, slab(rail - 5, -half_beam, 10, half_beam * 2), inks.OAK)
    for y in (-half_beam * 0.55, half_beam * 0.55):
        for step in range(4):
            draw(painter, slab(rail + down * (11 + step * 12) - 6, y - 24, 12, 48), inks.BEAM)


def _fittings(painter: QPainter, half_beam: float) -> None:
    draw(painter, outline("M 620 -13 L 756 -7 L 756 7 L 620 13 Z"), inks.BEAM, 2)
    for x in range(-280, 281, 140):
        for turn, y in ((0, 48 - half_beam), (180, half_beam - 48)):
            with placed(painter, x, y, turn, 0.9):
                draw(painter, slab(-21, -30, 42, 42, 3), inks.BEAM, 1.5)
                draw(painter, outline(_GUN), inks.IRON)
    for x in (-220, 110):
        draw(painter, slab(x - 8, -53, 126, 106, 3), inks.BEAM, 2)
        for across in range(7):
            for down in range(6):
                painter.fillRect(x + across * 16 + 2, down * 16 - 45, 10, 10, QColor(inks.INK))
    for x, radius in ((-470, 21), (0, 30), (370, 26)):
        inks.halo(painter, QPointF(x + 6, 8), radius * 2.2, inks.INK, 0.5)
        draw(painter, disc(x, 0, radius + 9), inks.OAK, 2)
        draw(painter, disc(x, 0, radius), inks.PLANK, 2)
        draw(painter, disc(x, 0, radius / 2), line=0.7)
    draw(painter, slab(-594, -44, 12, 88, 6), inks.OAK, 1.5)
    draw(painter, slab(-612, -11, 48, 22, 4), inks.GOLD, 1.5)
    for x, y in ((540, -44), (562, 38), (-640, 90), (-650, -96)):
        for radius in (19, 13, 7):
            draw(painter, disc(x, y, radius), inks.SAND, 1.2)


def _planks(painter: QPainter, area: QRectF) -> None:
    """Gangplanks and grappling lines between two ships."""
    scale, centre = area.width() / _LENGTH, area.center()
    with placed(painter, centre.x(), centre.y(), scale=scale):
        for x in (-350, -80, 340):
            for colour, width in ((inks.INK, 6), (inks.SAND, 3.5)):
                painter.strokePath(outline(f"M {x} 46 L {x - 22} -46"), pen(colour, width))
        for x in (-220, 60):
            inks.shadow(painter, plank := slab(x - 24, -70, 48, 140, 2), 7)
            draw(painter, plank, inks.PLANK, 1.8)
            draw(painter, slab(x - 8, -70, 16, 140), line=0.7)
