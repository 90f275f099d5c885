"""A kraken, rising from the sea."""

from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient, QTransform

from quarterdeck_desktop.art.brushes import glow, layer, linear, mix, pen, polygon, saved, tint

_HIDE, _SHADE, _LIT, _BELLY = "#7d2a3f", "#1c0b1c", "#e8865a", "#e9b79a"
_DEEP, _FOAM, _EYE = "#07141f", "#dbe9ee", "#ffd45e"
_WIDTH, _HEIGHT, _JOINTS = 1000, 680, 70
_BOUNDS, _SHARPNESS = QRectF(-560, -720, 1120, 840), 1.5


class _Arm(NamedTuple):
    foot: QPointF
    length: float
    lean: float
    """In degrees from upright, where it leaves the water."""
    curl: int
    """1 to the right, or −1 to the left."""
    girth: float


_FAR = (
    _Arm(QPointF(-130, -34), 760, -34, 1, 30),
    _Arm(QPointF(150, -34), 820, 32, -1, 32),
    _Arm(QPointF(-400, -30), 380, 22, -1, 22),
    _Arm(QPointF(410, -30), 340, -20, 1, 20),
)
_NEAR = (
    _Arm(QPointF(-270, 0), 620, 10, -1, 42),
    _Arm(QPointF(280, 4), 560, -8, 1, 40),
    _Arm(QPointF(-105, 26), 250, -12, -1, 27),
    _Arm(QPointF(120, 30), 210, 16, 1, 25),
)


def paint_kraken(painter: QPainter, box: QRectF) -> None:
    """Paints it as large as the box allows, with the waterline at the box's foot."""
    scale = min(box.width() / _WIDTH, box.height() / _HEIGHT)
    place = QTransform(scale, 0, 0, scale, box.center().x(), box.bottom()).mapRect(_BOUNDS)
    with saved(painter):
        painter.drawImage(place, _picture())


@cache
def _picture() -> QImage:
    image = layer(_BOUNDS.width() * _SHARPNESS, _BOUNDS.height() * _SHARPNESS)
    with QPainter(image) as painter, saved(painter):
        painter.scale(_SHARPNESS, _SHARPNESS)
        painter.translate(-_BOUNDS.topLeft())
        glow(painter, QPointF(0, 10), 560, 110, _DEEP, 1)
        for arm in _FAR:
            _paint_arm(painter, arm, haze=0.45)
        _paint_head(painter)
        for arm in _NEAR:
            _paint_arm(painter, arm, haze=0)
    return image


def _joints(arm: _Arm) -> list[tuple[QPointF, QPointF]]:
    """Along the arm, each point with the way from it to the edge that has the suckers."""
    at, joints = QPointF(arm.foot), []
    for joint in range(_JOINTS + 1):
        along = joint / _JOINTS
        turn = radians(arm.lean + arm.curl * (620 * along**4.2 + 34 * sin(along * 6.5)))
        girth = arm.girth * (1 - along) ** 0.85 + 1
        joints.append((QPointF(at), QPointF(cos(turn), sin(turn)) * girth * arm.curl))
        at += QPointF(sin(turn), -cos(turn)) * arm.length / _JOINTS * (1.35 - 0.8 * along)
    return joints


def _paint_arm(painter: QPainter, arm: _Arm, haze: float) -> None:
    joints = _joints(arm)

    def strip(start: float, end: float) -> QPainterPath:
        edge = [at + side * start for at, side in joints]
        path = polygon([*edge, *(at + side * end for at, side in reversed(joints))])
        path.setFillRule(Qt.FillRule.WindingFill)
        return path

    def wet(colour: QColor | str) -> QPainter:
        stops = ((0, mix(colour, _DEEP, 0.8)), (1, mix(colour, _SHADE, haze)))
        painter.setBrush(linear(arm.foot, arm.foot - QPointF(0, arm.length * 0.3), *stops))
        return painter

    painter.setPen(pen(_SHADE, 3))
    wet(_HIDE).drawPath(strip(-1, 1))
    painter.setPen(Qt.PenStyle.NoPen)
    wet(mix(_HIDE, _SHADE, 0.45)).drawPath(strip(-0.15, 0.4))
    wet(mix(_HIDE, _LIT, 0.7)).drawPath(strip(-0.9, -0.66))
    wet(mix(_HIDE, _BELLY, 0.5)).drawPath(strip(0.4, 0.95))
    for at, side in joints[2:-6:2]:
        radius = (side.x() ** 2 + side.y() ** 2) ** 0.5 * 0.27
        painter.setPen(pen(_SHADE, 1.2))
        wet(_BELLY).drawEllipse(at + side * 0.8, radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        wet(_HIDE).drawEllipse(at + side * 0.8, radius * 0.45, radius * 0.45)
    _paint_foam(painter, arm.foot, arm.girth * 1.5)


def _paint_head(painter: QPainter) -> None:
    head = QPainterPath(QPointF(-150, -8))
    head.cubicTo(-120, -50, -150, -110, -112, -160)
    head.cubicTo(-190, -290, -90, -420, 14, -416)
    head.cubicTo(120, -410, 186, -280, 112, -160)
    head.cubicTo(150, -110, 120, -50, 150, -8)
    head.quadTo(0, 14, -150, -8)
    skin = QRadialGradient(50, -330, 360)
    for place, colour in ((0, mix(_HIDE, _LIT, 0.6)), (0.35, _HIDE), (1, _SHADE)):
        skin.setColorAt(place, QColor(colour))
    painter.setPen(pen(_SHADE, 3))
    painter.setBrush(skin)
    painter.drawPath(head)
    for wart in range(34):
        # On a sunflower's spiral, which looks scattered.
        reach, turn = 19 * wart**0.5, wart * 2.4
        spot, radius = QPointF(5 + reach * cos(turn), -285 + reach * sin(turn)), 4 + wart % 4 * 2
        glow(painter, spot, radius * 2, radius * 1.6, _SHADE, 0.55)
    for side in (-1, 1):
        with saved(painter):
            painter.scale(side, 1)
            _paint_eye(painter)
    _paint_foam(painter, QPointF(0, -4), 175)


def _paint_eye(painter: QPainter) -> None:
    glow(painter, QPointF(72, -112), 80, 62, _SHADE, 0.9)
    glow(painter, QPointF(72, -108), 74, 50, _EYE, 0.45)
    eye = QPainterPath(QPointF(30, -96))
    eye.quadTo(70, -120, 114, -138)
    eye.cubicTo(120, -84, 66, -70, 30, -96)
    painter.setPen(pen(_SHADE, 4))
    painter.setBrush(linear(QPointF(0, -135), QPointF(0, -85), (0, _LIT), (1, _EYE)))
    painter.drawPath(eye)
    painter.setBrush(QColor(_SHADE))
    painter.drawEllipse(QPointF(78, -105), 4, 16)
    painter.setPen(pen(_SHADE, 9))
    painter.drawLine(QPointF(22, -96), QPointF(120, -145))


def _paint_foam(painter: QPainter, centre: QPointF, reach: float) -> None:
    glow(painter, centre + QPointF(0, 5), reach * 1.6, 20, _FOAM, 0.55)
    painter.setPen(Qt.PenStyle.NoPen)
    for fleck in range(round(reach * 1.6)):
        across = sin(fleck * 12.9)
        spot = centre + QPointF(across * reach, 7 * sin(fleck * 4.7) + 6 * (1 - across**2))
        painter.setBrush(tint(_FOAM, 0.35 + fleck % 3 * 0.2))
        painter.drawEllipse(spot, 3 + fleck % 5, 1.4 + fleck % 2)
