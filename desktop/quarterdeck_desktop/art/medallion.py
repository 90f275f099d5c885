"""What stands for a page or a person, in a round brass frame: a face, a monogram or a clock."""

import zlib
from functools import lru_cache, partial
from math import cos, pi, sin
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
)

from quarterdeck_desktop.art.brushes import saved
from quarterdeck_desktop.art.pictures import FULL, load_picture
from quarterdeck_desktop.theme import COLOURS, NIGHT, serif
from quarterdeck_desktop.theme.icons import paint_glyph
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.core.pictures import Portrait

GLYPHS = {
    PageKind.PERSON: "user",
    PageKind.PLACE: "map-pin",
    PageKind.THREAD: "scroll-text",
    PageKind.ENCOUNTER: "swords",
}
"""The icon for each kind of page."""

_ENAMELS = (NIGHT.wax, NIGHT.sea, NIGHT.ability, NIGHT.difficulty, NIGHT.timber)
_BEADS = 56
_NOON, _WHOLE = 90 * 16, 360 * 16
_PLAIN_BELOW = 48
_SMOOTH = Qt.TransformationMode.SmoothTransformation


def _cropped(path: Path, portrait: Portrait, side: int) -> QImage:
    image = load_picture(path)
    square = image.copy(crop_of(image, portrait).toRect())
    return square.scaledToWidth(side, _SMOOTH) if side < square.width() else square


# For each width, so many faces are kept. A whole picture is megabytes, and a face needs far less.
_FACES = {
    side: lru_cache(maxsize=kept)(partial(_cropped, side=side))
    for side, kept in ((100, 200), (320, 16), (FULL, 2))
}


def _face(path: Path, portrait: Portrait, pixels: int) -> QImage:
    side = min((side for side in _FACES if side >= pixels), default=FULL)
    return _FACES[side](path, portrait) if path.is_file() else QImage()


def crop_of(image: QImage, portrait: Portrait) -> QRectF:
    side = min(image.width(), image.height()) * 100 / portrait.zoom
    left, top = (image.width() - side) * portrait.x, (image.height() - side) * portrait.y
    return QRectF(left / 100, top / 100, side, side)


def paint_medallion(
    painter: QPainter,
    box: QRectF,
    name: str,
    portrait: Portrait | None = None,
    folder: Path = Path(),
    glyph: str = "",
) -> None:
    """Paints it in a square box. A `glyph` is an icon to stand in place of the monogram."""
    with saved(painter):
        is_small = box.width() < _PLAIN_BELOW
        inset = box.width() * (0.06 if is_small else 0.125)
        face = box.adjusted(inset, inset, -inset, -inset)
        _rim(painter, box, beaded=not is_small)
        pixels = max(1, round(painter.deviceTransform().mapRect(face).width()))
        square = _face(folder / portrait.file, portrait, pixels) if portrait else QImage()
        if not square.isNull():
            _likeness(painter, face, square, pixels)
        else:
            _enamel(painter, face, name)
            _device(painter, face, name, glyph)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(NIGHT.timber), box.width() / 90))
        painter.drawEllipse(face)


def _gilt(box: QRectF) -> QLinearGradient:
    gilt, brass = QLinearGradient(box.topLeft(), box.bottomRight()), QColor(NIGHT.brass)
    for place, lightness in ((0.1, 135), (0.4, 100), (0.55, 118), (0.9, 55)):
        gilt.setColorAt(place, brass.lighter(lightness))
    return gilt


def _rim(painter: QPainter, box: QRectF, *, beaded: bool) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_gilt(box))
    painter.drawEllipse(box)
    if not beaded:
        return
    radius, bead = box.width() * 0.44, box.width() * 0.019
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(NIGHT.brass).darker(210), bead * 2.7))
    painter.drawEllipse(box.center(), radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_gilt(box.adjusted(0, 0, box.width() / 3, box.height() / 3)))
    for turn in (2 * pi * step / _BEADS for step in range(_BEADS)):
        painter.drawEllipse(box.center() + QPointF(cos(turn), sin(turn)) * radius, bead, bead)


def _likeness(painter: QPainter, face: QRectF, square: QImage, pixels: int) -> None:
    # Scaled first, since a brush would drop most of a large picture's pixels.
    if pixels < square.width():
        square = square.scaled(pixels, pixels, Qt.AspectRatioMode.IgnoreAspectRatio, _SMOOTH)
    brush, scale = QBrush(square), face.width() / max(1, square.width())
    brush.setTransform(QTransform(scale, 0, 0, scale, face.x(), face.y()))
    for fill in (QBrush(QColor(NIGHT.paper)), brush):
        painter.setBrush(fill)
        painter.drawEllipse(face)


def _enamel(painter: QPainter, face: QRectF, name: str) -> None:
    hue = QColor(_ENAMELS[zlib.crc32(_initial(name).encode()) % len(_ENAMELS)]).hsvHueF()
    light = face.center() - QPointF(face.width(), face.height()) * 0.15
    glaze = QRadialGradient(light, face.width() * 0.75)
    glaze.setColorAt(0, QColor.fromHsvF(hue, 0.6, 0.56))
    glaze.setColorAt(1, QColor.fromHsvF(hue, 0.75, 0.2))
    painter.setBrush(glaze)
    painter.drawEllipse(face)


def _device(painter: QPainter, face: QRectF, name: str, glyph: str) -> None:
    if glyph:
        inset, drop = face.width() * 0.18, face.width() / 70
        area = face.adjusted(inset, inset, -inset, -inset)
        paint_glyph(painter, area.translated(drop, drop), glyph, NIGHT.pitch)
        paint_glyph(painter, area, glyph, NIGHT.bright_brass)
        return
    letter = QPainterPath()
    letter.addText(0, 0, serif(round(face.height() * 0.72), bold=True), _initial(name))
    letter.translate(face.center() - letter.boundingRect().center())
    drop = face.width() / 70
    painter.fillPath(letter.translated(drop, drop), QColor(NIGHT.pitch))
    is_small = face.width() < _PLAIN_BELOW
    painter.fillPath(letter, QColor(NIGHT.paper) if is_small else _gilt(face))


def _initial(name: str) -> str:
    """The first letter of the last word that has a capital: H for Captain Hume."""
    words = [word for word in name.split() if word[0].isupper()] or name.split()[:1]
    return words[-1][0].upper() if words else ""


def paint_clock(painter: QPainter, box: QRectF, filled: int, segments: int) -> None:
    """Paints a thread's clock: a dial whose segments fill."""
    with saved(painter):
        line, step = max(1.2, box.width() / 40), _WHOLE / segments
        rim = box.adjusted(line / 2, line / 2, -line / 2, -line / 2)
        painter.setPen(QPen(QColor(COLOURS.brass), line))
        painter.setBrush(QColor(COLOURS.ground))
        painter.drawEllipse(rim)
        dial = rim.adjusted(line * 1.2, line * 1.2, -line * 1.2, -line * 1.2)
        painter.setPen(QPen(QColor(COLOURS.ground), line, j=Qt.PenJoinStyle.RoundJoin))
        lit = COLOURS.warning if filled == segments else COLOURS.brass
        for segment in range(segments):
            painter.setBrush(QColor(lit if segment < filled else COLOURS.edge))
            painter.drawPie(dial, round(_NOON - segment * step), -round(step))
