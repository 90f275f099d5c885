"""The black flag, and the colours that nations flew at sea in about 1718."""

from collections.abc import Callable
from functools import cache, partial
from math import cos, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from quarterdeck_desktop.art.brushes import layer, pen, polygon, saved, tint

BLACK = "black"
_FIELD = QRectF(0, 0, 150, 100)
_RED, _WHITE, _BLUE, _GOLD, _INK = "#b3261c", "#f3e7cd", "#23407c", "#d9ab52", "#0f0f14"
_SLICES = 48


def paint_flag(painter: QPainter, hoist: QPointF, width: float, nation: str) -> None:
    """Paints a flag flying to the right of that point, a slice at a time."""
    cloth, height = _cloth(nation), width * 2 / 3
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for part in (n / _SLICES for n in range(_SLICES)):
            droop = (sin(part * 8.5) * 0.085 * part**0.6 + part * 0.1) * height
            box = QRectF(hoist.x() + part * width, hoist.y() + droop, width / _SLICES, height)
            source = QRectF(part * cloth.width(), 0, cloth.width() / _SLICES, cloth.height())
            painter.drawImage(box, cloth, source)
            fold = cos(part * 8.5)
            painter.fillRect(box, tint("#d9b8a0" if fold > 0 else "#10101c", abs(fold) * 0.18))


def _jolly_roger(painter: QPainter) -> None:
    painter.fillRect(_FIELD, QColor(_INK))
    # A paler hem, or it would be lost on a dark ground.
    painter.setPen(pen("#8a7468", 3))
    painter.drawRect(_FIELD)
    for bone in (QLineF(44, 62, 102, 88), QLineF(102, 62, 44, 88)):
        painter.setPen(pen(_WHITE, 6))
        painter.drawLine(bone)
        painter.setPen(pen(_WHITE, 8))
        painter.drawPoints([end + QPointF(0, d) for end in (bone.p1(), bone.p2()) for d in (-3, 3)])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_WHITE))
    painter.drawEllipse(QPointF(73, 32), 21, 20)
    painter.drawRoundedRect(QRectF(61, 42, 24, 19), 4, 4)
    painter.setBrush(QColor(_INK))
    for x in (64.5, 81.5):
        painter.drawEllipse(QPointF(x, 34), 6, 6.5)
    painter.drawPath(polygon((QPointF(73, 41), QPointF(69.5, 48), QPointF(76.5, 48))))


def _stripes(colours: tuple[str, ...], painter: QPainter) -> None:
    for n, colour in enumerate(colours):
        painter.fillRect(_FIELD.translated(0, n * 100 / len(colours)), QColor(colour))


def _cross(painter: QPainter, box: QRectF, colour: str, width: float) -> None:
    centre = box.center()
    painter.fillRect(QRectF(box.x(), centre.y() - width / 2, box.width(), width), QColor(colour))
    painter.fillRect(QRectF(centre.x() - width / 2, box.y(), width, box.height()), QColor(colour))


def _crossed(field: str, painter: QPainter) -> None:
    painter.fillRect(_FIELD, QColor(field))
    _cross(painter, _FIELD, _WHITE, 18)


def _red_ensign(painter: QPainter) -> None:
    painter.fillRect(_FIELD, QColor(_RED))
    painter.setClipRect(canton := QRectF(0, 0, 72, 50))
    painter.fillRect(canton, QColor(_BLUE))
    painter.setPen(pen(_WHITE, 7))
    painter.drawLines([QLineF(0, 0, 72, 50), QLineF(0, 50, 72, 0)])
    _cross(painter, canton, _WHITE, 15)
    _cross(painter, canton, _RED, 9)


def _ragged_saltire(painter: QPainter) -> None:
    painter.fillRect(_FIELD, QColor(_WHITE))
    for arm in (QLineF(8, 6, 142, 94), QLineF(8, 94, 142, 6)):
        painter.setPen(pen(_RED, 11))
        painter.drawLine(arm)
        painter.setPen(pen(_RED, 5))
        for knot in map(arm.pointAt, (0.1, 0.22, 0.34, 0.66, 0.78, 0.9)):
            painter.drawLine(knot - QPointF(0, 11), knot + QPointF(0, 11))


def _crowned_shield(painter: QPainter) -> None:
    painter.fillRect(_FIELD, QColor(_WHITE))
    painter.setPen(pen(_RED, 9))
    painter.drawRoundedRect(QRectF(57, 36, 36, 44), 9, 9)
    painter.fillRect(QRectF(70, 48, 10, 18), QColor(_BLUE))
    crown = ((56, 29), (52, 12), (65, 21), (75, 8), (85, 21), (98, 12), (94, 29))
    painter.fillPath(polygon(QPointF(*corner) for corner in crown), QColor(_GOLD))


_FLAGS: dict[str, Callable[[QPainter], None]] = {
    BLACK: _jolly_roger,
    "british": _red_ensign,
    "english": _red_ensign,
    "spanish": _ragged_saltire,
    "french": partial(_crossed, _BLUE),
    "danish": partial(_crossed, _RED),
    "dutch": partial(_stripes, (_RED, _WHITE, _BLUE)),
    "portuguese": _crowned_shield,
}
_OTHERS = ((_RED, _WHITE, _RED), ("#2f6b45", _GOLD), (_GOLD, _BLUE, _GOLD), (_WHITE, "#2f6b45"))


@cache
def _cloth(nation: str) -> QImage:
    """Paints a flag flat. A nation that is not known gets stripes, always the same ones."""
    stripes = partial(_stripes, _OTHERS[sum(map(ord, nation)) % len(_OTHERS)])
    image = layer(_FIELD.width(), _FIELD.height())
    with QPainter(image) as painter, saved(painter):
        _FLAGS.get(nation.lower(), stripes)(painter)
    return image
