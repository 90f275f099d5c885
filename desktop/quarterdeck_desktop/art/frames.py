"""The gilt oval frame of a portrait, and the small ornaments of a character's sheet."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from quarterdeck_desktop.art.brushes import Colour, glow, linear, mix, pen, polygon, saved, tint
from quarterdeck_desktop.art.dice import paint_die
from quarterdeck_desktop.theme import NIGHT
from quarterdeck_resources import FOLDER
from quarterdeck_rules.core.kit import weapon_called

# The frame is drawn about its centre at this size, ornaments and all, and then scaled.
_WIDTH, _HEIGHT, _ACROSS, _DOWN, _MOULDING = 520, 560, 206, 246, 58
_LIGHT, _DARK, _LEAVES, _BEADS = "#fff0b8", "#4a3210", 58, 112
_GEAR = FOLDER / "gear"


def _oval(inset: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(), _ACROSS - inset, _DOWN - inset)
    return path


def _gilt(reach: float, centre: QPointF | None = None) -> QLinearGradient:
    corner, centre = QPointF(reach, reach) * 0.7, centre or QPointF()
    stops = ((0, _LIGHT), (0.35, NIGHT.brass), (0.55, NIGHT.bright_brass), (1, "#6e4a17"))
    return linear(centre - corner, centre + corner, *stops)


def _draw(painter: QPainter, path: QPainterPath, fill: QLinearGradient | QColor) -> None:
    painter.fillPath(path, fill)
    painter.strokePath(path, pen(_DARK, 1))


def paint_frame(painter: QPainter, box: QRectF) -> QRectF:
    """Paints the frame as large as the box allows, and returns the oval that it leaves open."""
    scale = min(box.width() / _WIDTH, box.height() / _HEIGHT)
    centre = QPointF(box.center().x(), box.bottom() - _DOWN * scale)
    with saved(painter):
        painter.translate(centre)
        painter.scale(scale, scale)
        glow(painter, QPointF(), 620, 620, NIGHT.sea, 0.22)
        for ray in range(48):
            end = QPointF(cos(ray * pi / 24), sin(ray * pi / 24)) * 520
            fade = linear(QPointF(), end, (0.4, tint(NIGHT.brass, 0.2)), (1, tint(NIGHT.brass, 0)))
            painter.fillPath(polygon((QPointF(), end, end + QPointF(2, 2))), fade)
        for side in (1, -1):
            for x, y, turn, curl in ((20, -248, -2, -1), (202, -30, -88, 1), (202, 20, 84, -1)):
                with saved(painter):
                    painter.scale(side, 1)
                    _paint_scroll(painter, QPointF(x, y), turn, curl)
        for number, inset in enumerate((0, 7, 11, 38, 42, 53)):
            _draw(painter, _oval(inset), _gilt(-230 if number % 2 else 230))
        _paint_wreath(painter)
        _paint_crest(painter)
    reach = QPointF(_ACROSS - _MOULDING, _DOWN - _MOULDING) * scale
    return QRectF(centre - reach, centre + reach)


def _leaf(side: int) -> QPainterPath:
    leaf = QPainterPath(QPointF(-13, 0))
    leaf.cubicTo(-8, side * 11, 5, side * 13, 16, side * 10)
    leaf.cubicTo(10, side * 2, -2, -side, -13, 0)
    return leaf


def _paint_scroll(painter: QPainter, root: QPointF, turn: float, curl: int) -> None:
    painter.translate(root)
    painter.rotate(turn)
    painter.scale(1, -curl)
    stem = QPainterPath()
    stem.cubicTo(50, 2, 90, 8, 124, 2)
    stem.cubicTo(152, -4, 150, -32, 132, -31)
    stem.cubicTo(120, -30, 121, -16, 131, -18)
    for along in (52, 76, 100, 124):
        with saved(painter):
            painter.translate(along, 12)
            painter.rotate(28)
            _draw(painter, _leaf(1).translated(0, -3), QColor(NIGHT.spar))
    for colour, width in ((_DARK, 8), (NIGHT.spar, 6), (_LIGHT, 1.4)):
        painter.strokePath(stem, pen(colour, width))


def _paint_wreath(painter: QPainter) -> None:
    ring = _oval(25)
    for number in range(_LEAVES):
        along = ring.percentAtLength(ring.length() * number / _LEAVES)
        spot = ring.pointAtPercent(along)
        gold = QColor(NIGHT.brass).lighter(round(100 - (spot.x() + spot.y()) / 13))
        with saved(painter):
            painter.translate(spot)
            painter.rotate(-ring.angleAtPercent(along))
            for side in (1, -1):
                stops = (0, gold.darker(135)), (1, gold.lighter(122))
                _draw(painter, _leaf(side), linear(QPointF(), QPointF(0, side * 12), *stops))
    painter.setPen(pen(_DARK, 0.5))
    for turn in (2 * pi * number / _BEADS for number in range(_BEADS)):
        spot = QPointF(cos(turn) * (_ACROSS - 47.5), sin(turn) * (_DOWN - 47.5))
        painter.setBrush(_gilt(5, spot))
        painter.drawEllipse(spot, 4.4, 4.4)


def _paint_crest(painter: QPainter) -> None:
    rib = QPainterPath()
    rib.lineTo(-12, -52)
    rib.cubicTo(-12, -70, 12, -70, 12, -52)
    rib.closeSubpath()
    painter.translate(0, 16 - _DOWN)
    for turn in (-72, 72, -48, 48, -24, 24, 0):
        with saved(painter):
            painter.rotate(turn)
            _draw(painter, rib, _gilt(44, QPointF(0, -34)))
    painter.setBrush(_gilt(12))
    painter.drawEllipse(QPointF(), 11, 11)


def paint_rosette(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Paints a gilt-edged boss of dark enamel, for a figure to be written on."""
    teeth = ((pi * n / 24, radius * (1 if n % 2 else 0.91)) for n in range(48))
    with saved(painter):
        edge = polygon(centre + QPointF(cos(turn), sin(turn)) * reach for turn, reach in teeth)
        _draw(painter, edge, _gilt(radius, centre))
        painter.setBrush(_glaze(centre, radius, NIGHT.edge, NIGHT.ground))
        painter.setPen(pen(NIGHT.ink, 1.2))
        painter.drawEllipse(centre, radius * 0.8, radius * 0.8)
        painter.setPen(pen(NIGHT.brass, 0.8))
        painter.drawEllipse(centre, radius * 0.72, radius * 0.72)


def _glaze(centre: QPointF, radius: float, lit: Colour, shaded: Colour) -> QRadialGradient:
    glaze = QRadialGradient(centre - QPointF(radius, radius) * 0.25, radius * 1.3)
    glaze.setColorAt(0, QColor(lit))
    glaze.setColorAt(1, QColor(shaded))
    return glaze


def paint_track(painter: QPainter, box: QRectF, value: int, full: int, *, drops: bool) -> None:
    """Paints a row of drops of blood, or of beads, the first `value` of them filled."""
    pitch = min(box.height(), box.width() / max(1, full))
    radius, colour = pitch * 0.42, "#c8412e" if drops else "#3f7ca0"
    mark = QPainterPath(QPointF(0, -1.35 * radius))
    if drops:
        mark.cubicTo(
            QPointF(0.4, -0.6) * radius, QPointF(1, -0.1) * radius, QPointF(1, 0.4) * radius
        )
        mark.cubicTo(QPointF(1, 1.6) * radius, QPointF(-1, 1.6) * radius, QPointF(-1, 0.4) * radius)
        mark.cubicTo(
            QPointF(-1, -0.1) * radius, QPointF(-0.4, -0.6) * radius, mark.pointAtPercent(0)
        )
    else:
        mark.addEllipse(QPointF(), radius, radius)
    with saved(painter):
        painter.translate(box.x() + pitch / 2, box.center().y())
        painter.setPen(pen(NIGHT.ink, max(0.8, radius / 11)))
        for number in range(full):
            filled = _glaze(QPointF(), radius, mix(colour, "#fff", 0.15), mix(colour, "#000", 0.5))
            painter.setBrush(filled if number < value else tint("#fff", 0.45))
            painter.drawPath(mark)
            painter.translate(pitch, 0)


def paint_pool(painter: QPainter, box: QRectF, dice: Sequence[str]) -> None:
    """Paints dice in a row: from the left, but for Bane Dice, which come last and stand apart."""
    side = min(box.height(), max(box.height() * 0.7, box.width() / max(1, len(dice))))
    pitch = min(side, (box.width() - side) / max(1, len(dice) - 1))
    for number, kind in enumerate(dice):
        x = box.x() + number * pitch
        if kind == "Bane":
            x = box.right() - side - (len(dice) - 1 - number) * pitch
        die = QRectF(x, box.center().y() - side / 2, side, side)
        # A shadow, or a pale die would be lost on paper.
        glow(
            painter,
            die.center() + QPointF(0, side * 0.05),
            side * 0.72,
            side * 0.72,
            NIGHT.timber,
            0.9,
        )
        paint_die(painter, die, kind)


def paint_skull_token(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Paints a token of red wax, with a skull and bones."""
    skull = QPainterPath(QPointF(-6, 8))
    skull.lineTo(-6, 3)
    skull.cubicTo(-17, -2, -13, -18, 0, -18)
    skull.cubicTo(13, -18, 17, -2, 6, 3)
    skull.lineTo(6, 8)
    for side in (1, -1):
        eye = QPainterPath()
        eye.addEllipse(QPointF(side * 5, -5), 3.3, 3.3)
        skull -= eye
    with saved(painter):
        painter.translate(centre)
        painter.scale(radius / 32, radius / 32)
        painter.setPen(pen(mix(NIGHT.wax, "#000", 0.55), 2))
        painter.setBrush(_glaze(QPointF(), 32, mix(NIGHT.wax, "#fff", 0.2), NIGHT.wax))
        painter.drawEllipse(QPointF(), 32, 32)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), 25, 25)
        painter.setPen(pen(NIGHT.paper, 3))
        painter.drawLines([QLineF(-13, 10, 13, 17), QLineF(13, 10, -13, 17)])
        painter.fillPath(skull, QColor(NIGHT.paper))


def paint_gear(painter: QPainter, box: QRectF, name: str) -> None:
    """Paints the piece of gear that the name mentions, or a sea chest for any other."""
    drawings = _drawings()
    with saved(painter):
        drawings[weapon_called(name, drawings) or "chest"].render(painter, box)


@cache
def _drawings() -> dict[str, QSvgRenderer]:
    drawings = {path.stem: QSvgRenderer(path.read_bytes()) for path in sorted(_GEAR.glob("*.svg"))}
    for drawing in drawings.values():
        drawing.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return drawings
