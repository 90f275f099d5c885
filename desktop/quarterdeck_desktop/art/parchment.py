"""Paper and its ornaments, for whatever the players are shown as a document."""

import random
from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath

from quarterdeck_desktop.art.brushes import (
    Colour,
    downward,
    glow,
    linear,
    mix,
    pen,
    polygon,
    saved,
    tint,
)
from quarterdeck_desktop.theme import NIGHT, serif

_AGED, _RULE = "#a9793a", "#5d4524"
_GRAIN = 128


def paint_sheet(painter: QPainter, box: QRectF) -> None:
    """Paints a sheet of old paper, with a rough edge, a shadow and a ruled frame."""
    scatter = random.Random(7)
    edge = _rough_edge(box, scatter)
    with saved(painter):
        for drop in (6, 14):
            painter.fillPath(edge.translated(drop / 2, drop), tint("#000", 0.25))
        painter.fillPath(edge, QColor(NIGHT.paper))
        painter.setClipPath(edge, Qt.ClipOperation.IntersectClip)
        painter.fillRect(box, QBrush(grain()))
        corners = (box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())
        for width, alpha in ((110, 0.06), (64, 0.08), (30, 0.12), (8, 0.3)):
            painter.setPen(pen(tint(_AGED, alpha), width))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box)
        for inset, weight in ((20, 3), (28, 1.2)):
            painter.setPen(pen(_RULE, weight))
            painter.drawRect(box.adjusted(inset, inset, -inset, -inset))
        for turns, corner in enumerate(corners):
            glow(painter, corner, 190, 190, _AGED, 0.3)
            _paint_shell(painter, corner, turns * 90)


def paint_ribbon(painter: QPainter, box: QRectF) -> None:
    """Paints a paper banner, with its folded tails within the box. Write across its middle."""
    tail, drop = box.height() * 0.62, box.height() * 0.2
    face = box.adjusted(tail, 0, -tail, -drop)
    with saved(painter):
        painter.setPen(pen(_RULE, 1.5))
        for end, inward in ((box.left(), 1), (box.right(), -1)):
            top, bottom, fold = box.y() + drop, box.bottom(), end + inward * tail * 1.5
            notch = QPointF(end + inward * tail * 0.45, (top + bottom) / 2)
            corners = ((end, top), (fold, top), (fold, bottom), (end, bottom))
            painter.setBrush(mix(NIGHT.paper, _AGED, 0.45))
            painter.drawPolygon([*(QPointF(*corner) for corner in corners), notch])
        shade = mix(NIGHT.paper, _AGED, 0.25)
        stops = ((0, shade), (0.15, NIGHT.paper), (0.85, NIGHT.paper), (1, shade))
        painter.setBrush(linear(face.topLeft(), face.topRight(), *stops))
        painter.drawRect(face)


def paint_seal(painter: QPainter, centre: QPointF, radius: float, letter: str) -> None:
    """Paints a seal of red wax, stamped with a letter."""
    turns = (2 * pi * n / 60 for n in range(60))
    rim = ((turn, radius * (0.96 + 0.03 * sin(turn * 7) + 0.02 * sin(turn * 4))) for turn in turns)
    blob = polygon(centre + QPointF(cos(turn), sin(turn)) * reach for turn, reach in rim)
    lit, dark = mix(NIGHT.wax, "#ff8a6a", 0.35), mix(NIGHT.wax, "#000", 0.35)
    with saved(painter):
        painter.fillPath(blob.translated(0, radius * 0.07), tint("#000", 0.3))
        painter.fillPath(blob, downward(blob.boundingRect(), (0, lit), (1, dark)))
        painter.setPen(pen(dark, radius * 0.04))
        painter.setBrush(downward(blob.boundingRect(), (0.1, dark), (0.9, lit)))
        painter.drawEllipse(centre, radius * 0.72, radius * 0.72)
        painter.setFont(serif(round(radius), bold=True))
        painter.setPen(mix(NIGHT.wax, NIGHT.paper, 0.75))
        painter.drawText(blob.boundingRect(), Qt.AlignmentFlag.AlignCenter, letter)


def paint_flourish(painter: QPainter, box: QRectF, colour: Colour) -> None:
    """Paints a rule across the middle of the box, which fades at its ends and has a lozenge."""
    centre, clear = box.center(), tint(colour, 0)
    with saved(painter):
        fade = linear(box.topLeft(), box.topRight(), (0, clear), (0.5, colour), (1, clear))
        painter.fillRect(QRectF(box.x(), centre.y() - 1.2, box.width(), 2.4), fade)
        lozenge = ((-16, 0), (0, -8), (16, 0), (0, 8))
        painter.fillPath(polygon(centre + QPointF(*each) for each in lozenge), QColor(colour))


def paint_coin(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Paints a coin, stamped with a cross."""
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    dark, arm = mix(NIGHT.brass, "#3a2408", 0.55), radius * 0.48
    with saved(painter):
        painter.setPen(pen(dark, radius * 0.07))
        painter.setBrush(downward(box, (0, "#f7dd94"), (1, mix(NIGHT.brass, "#3a2408", 0.2))))
        painter.drawEllipse(box)
        painter.drawEllipse(centre, radius * 0.76, radius * 0.76)
        painter.setPen(pen(dark, radius * 0.13))
        for line in (QLineF(-arm, 0, arm, 0), QLineF(0, -arm, 0, arm)):
            painter.drawLine(line.translated(centre))


def _rough_edge(box: QRectF, scatter: random.Random) -> QPainterPath:
    corners = (box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())
    sides = (QLineF(corners[n - 1], corners[n]) for n in range(4))
    return polygon(
        side.pointAt(n / 40) + QPointF(scatter.uniform(-2.5, 2.5), scatter.uniform(-2.5, 2.5))
        for side in sides
        for n in range(40)
    )


def _paint_shell(painter: QPainter, corner: QPointF, turn: float) -> None:
    with saved(painter):
        painter.translate(corner)
        painter.rotate(turn)
        painter.translate(31, 31)
        painter.setPen(pen(NIGHT.wax, 1.2))
        painter.setBrush(tint(NIGHT.wax, 0.35))
        for rib in range(5):
            painter.drawPie(QRectF(-34, -34, 68, 68), -rib * 18 * 16, -16 * 16)


@cache
def grain() -> QImage:
    """A tile of faint fibres."""
    dots = random.Random(3).randbytes(_GRAIN * _GRAIN)
    tile = QImage(dots, _GRAIN, _GRAIN, _GRAIN, QImage.Format.Format_Indexed8)
    tile.setColorTable([tint(_AGED, value / 255 * 0.11).rgba() for value in range(256)])
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
