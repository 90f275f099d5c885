"""What stands on the chart: ports, marks, Bases and ships, and the scale of leagues."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from quarterdeck_desktop.art.brushes import Colour, outline, pen, saved, tint
from quarterdeck_desktop.art.chart.inks import Inks
from quarterdeck_desktop.art.chart.ornaments import draw
from quarterdeck_desktop.art.chart.sprites import Sprite, make_sprite
from quarterdeck_rules.chart.view import Sign

_HULL = (
    "M -62 -21 L -46 -19 Q -5 -9 28 -17 L 29 -22 L 60 -28 L 58 -15 "
    "Q 52 -8 50 3 L -36 3 Q -46 -3 -49 -13 Z"
)
_RIGGING = "M -84 -36 L -20 -112 M -84 -36 L -20 -88 M -20 -112 L 22 -128 M 22 -126 L 62 -82"
_SPARS = "M -20 -10 L -20 -122 M 22 -10 L 22 -142 M -42 -16 L -86 -37"
_FORE_AND_AFT = (
    "M 24 -64 L 62 -82 Q 60 -55 72 -33 Q 48 -30 24 -27 Z",
    "M -81 -38 L -30 -98 Q -46 -66 -44 -38 Q -62 -43 -81 -38 Z",
)
_SQUARE_SAILS = (
    (22, -122, -102, 10, 15),
    (22, -99, -68, 16, 22),
    (22, -65, -30, 22, 23),
    (-20, -108, -91, 9, 13),
    (-20, -88, -61, 14, 20),
    (-20, -58, -27, 20, 22),
)
"""Each one's mast, head and foot, and half its width at the head and at the foot."""
_FLAG = "M 22 -143 C 12 -148 4 -139 -9 -144 L -8 -127 C 4 -123 12 -131 22 -127 Z"
_SHIP_HEIGHT = 148
_INK, _CLOTH, _TIMBER, _PITCH = "#33241a", "#fbf5e2", "#7a4a26", "#16100b"


@lru_cache(maxsize=32)
def sign(kind: Sign, colour: str, inks: Inks, size: float, ratio: float) -> Sprite:
    """Draws the sign for a kind of thing. A port's is `size` in radius, and the rest are larger."""

    def paint(painter: QPainter) -> None:
        painter.scale(size / 5, size / 5)
        painter.setPen(pen(colour, 2))
        match kind:
            case Sign.MARK:
                painter.strokePath(outline("M -6 -6 L 6 6 M -6 6 L 6 -6"), pen(colour, 3))
            case Sign.BASE:
                draw(
                    painter, "M 0 3 L 0 -15 Q 6 -17 12 -13 L 12 -5 Q 6 -9 0 -7 M -5 4 L 5 4", colour
                )
            case Sign.SHIP:
                painter.translate(0, 9)
                painter.scale(0.18, 0.18)
                for shape in (_HULL, _FLAG, *_sails()):
                    painter.fillPath(outline(shape), QColor(colour))
                painter.strokePath(outline(_SPARS), pen(colour, 3))
            case Sign.PORT:
                painter.setPen(pen(_INK, 1.3))
                painter.setBrush(QColor(colour))
                painter.drawEllipse(QPointF(), 5, 5)
                painter.drawPoint(QPointF())

    reach = size * {Sign.PORT: 1, Sign.MARK: 1.5}.get(kind, 3.3)
    box = QRectF(-reach, -reach, 2 * reach, reach + min(reach, 2 * size))
    return make_sprite(box, ratio, paint, "" if kind is Sign.PORT else inks.halo)


@lru_cache(maxsize=6)
def our_ship(inks: Inks, height: int, eastward: bool, black_flag: bool, ratio: float) -> Sprite:
    """Engraves a brig under all sail, with the middle of her waterline at the origin."""
    scale = height / _SHIP_HEIGHT

    def paint(painter: QPainter) -> None:
        painter.scale(-scale if eastward else scale, scale)
        painter.strokePath(outline(_RIGGING), pen(inks.text, 0.6))
        painter.strokePath(outline(_SPARS), pen(inks.text, 1.8))
        for sail in _sails():
            _paint_sail(painter, sail)
        _paint_hull(painter, inks)
        painter.setPen(pen(inks.text, 0.8))
        draw(painter, _FLAG, _PITCH if black_flag else inks.track)
        if black_flag:
            painter.strokePath(outline("M 7 -138 L 7 -137.9"), pen(_CLOTH, 5.6))
            bones = outline("M 2.5 -134 L 11.5 -130.5 M 11.5 -134.5 L 2.5 -130")
            painter.strokePath(bones, pen(_CLOTH))
        painter.fillPath(
            outline("M -20 -122 Q -32 -124 -48 -116 Q -32 -119 -20 -117 Z"), QColor(inks.track)
        )
        for y, x, count in ((4, -60, 9), (9, -70, 11), (14, -44, 7)):
            crests = (
                f"Q {x + 13 * n + 7} {y + 3.5} {x + 13 * n + 13} {y - 1}" for n in range(count)
            )
            painter.strokePath(outline(f"M {x} {y} {' '.join(crests)}"), pen(inks.sea_text, 0.8))

    box = QRectF(-86 * scale, -height, 172 * scale, height + 16 * scale)
    return make_sprite(box, ratio, paint, inks.halo)


def _sails() -> list[str]:
    square = [
        f"M {x - top} {head + 2} L {x + top} {head - 1} "
        f"Q {x + top - 7} {(head + foot) / 2} {x + low - 2} {foot - 1} "
        f"Q {x - 4} {foot - 8} {x - low - 2} {foot + 1} "
        f"Q {x - low - 9} {(head + foot) / 2} {x - top} {head + 2} Z"
        for x, head, foot, top, low in _SQUARE_SAILS
    ]
    return [*_FORE_AND_AFT, *square]


def _paint_sail(painter: QPainter, sail: str) -> None:
    painter.setPen(pen(_INK, 1.1))
    draw(painter, sail, _CLOTH)
    box = outline(sail).boundingRect()
    with saved(painter):
        painter.setClipPath(outline(sail))
        for cloth in range(1, 13):
            x = box.right() + 3 - box.width() * (cloth / 13) ** 1.7
            seam = outline(f"M {x} {box.top()} Q {x - 8} {box.center().y()} {x} {box.bottom()}")
            painter.strokePath(seam, pen(tint(_INK, 0.75 - cloth * 0.035), 0.45))


def _paint_hull(painter: QPainter, inks: Inks) -> None:
    wale = outline("M -52 -14 Q 0 -2 60 -17")
    painter.setPen(pen(_INK, 1.2))
    draw(painter, _HULL, _TIMBER)
    with saved(painter):
        painter.setClipPath(outline(_HULL))
        painter.strokePath(wale, pen(inks.gold, 5.5))
        for plank in (-3, 3, 5.5, 8, 10.5, 13):
            painter.strokePath(wale.translated(0, plank), pen(_INK, 0.6))
        for gun in range(7):
            port = wale.pointAtPercent(0.16 + gun * 0.115)
            painter.fillRect(QRectF(port.x() - 1.7, port.y() - 1.7, 3.4, 3.4), _INK)


def round_leagues(most: float) -> int:
    """Gives the longest round distance, for a bar of scale, that is within so many leagues."""
    steps = (first * 10**zeros for zeros in range(4) for first in (1, 2, 5))
    return max((step for step in steps if step <= most), default=1)


def dotted(colour: Colour, width: float, apart: float) -> QPen:
    """Makes a pen of round dots, so many widths apart."""
    dots = pen(colour, width)
    dots.setDashPattern([0.01, apart])
    return dots
