"""A ship in profile, drawn from her masts, guns and damage. She sails to the right."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from quarterdeck_desktop.theme import COLOURS, px
from quarterdeck_rules.player_view import Gauge, ShipFigure

WIDTH, HEIGHT = 520, 270
DECK, WATERLINE = 212, 256
MOST_PORTS_A_DECK = 13
_SOUND = Gauge("", 20, 20)
EMBLEM = ShipFigure(2, _SOUND, _SOUND, _SOUND)


@dataclass(frozen=True)
class _Rig:
    stern: int
    bow: int
    masts: tuple[tuple[int, int], ...]
    """Where each is stepped and how high it reaches, from aft."""
    sheer: int = DECK


_RIGS = (
    _Rig(150, 370, ((262, 84),), sheer=230),
    _Rig(105, 385, ((272, 16),), sheer=216),
    _Rig(52, 430, ((185, 12), (322, 26))),
    _Rig(30, 445, ((128, 52), (240, 8), (352, 28)), sheer=204),
)
# Where shot strikes, as fractions of her length and of her freeboard, in the order it does.
_HOLES = ((0.62, 0.78), (0.3, 0.8), (0.8, 0.62), (0.46, 0.84), (0.17, 0.62), (0.71, 0.85))


def paint_ship(painter: QPainter, box: QRectF, figure: ShipFigure) -> None:
    scale, rig = min(box.width() / WIDTH, box.height() / HEIGHT), _RIGS[figure.masts]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center().x() - WIDTH * scale / 2, box.center().y() - HEIGHT * scale / 2)
    painter.scale(scale, scale)
    _paint_spars(painter, rig, figure.masts > 0)
    _paint_sails(painter, _sails(rig, figure.masts), figure.sails)
    _paint_flag(painter, QPointF(*min(rig.masts, key=lambda mast: mast[1])), figure.black_flag)
    _paint_hull(painter, rig, figure)
    _paint_sea(painter, rig)
    painter.restore()


class ShipDrawing(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._figure: ShipFigure | None = None
        self.setAccessibleName("Drawing of the ship")
        self.setMinimumHeight(px(140))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def display(self, figure: ShipFigure) -> None:
        if figure != self._figure:
            self._figure = figure
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._figure:
            with QPainter(self) as painter:
                paint_ship(painter, QRectF(self.rect()), self._figure)


def _lost(track: Gauge, parts: int) -> int:
    """How many of so many parts to draw as lost: one at the first scratch, all only at the last."""
    if track.value >= track.full:
        return 0
    return max(1, parts * (track.full - track.value) // track.full)


def _pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def _bowsprit(rig: _Rig) -> QPointF:
    return QPointF(rig.bow + 68, rig.sheer - 30)


def _paint_spars(painter: QPainter, rig: _Rig, has_bowsprit: bool) -> None:
    tops = [QPointF(x, top + 6) for x, top in rig.masts]
    head = _bowsprit(rig) if has_bowsprit else QPointF(rig.bow, rig.sheer - 8)
    painter.setPen(_pen(COLOURS.spar, 0.7))
    painter.drawPolyline(QPolygonF([QPointF(rig.stern + 4, rig.sheer - 12), *tops, head]))
    for top in tops:
        for spread in (-34, -22, -10, 16):
            painter.drawLine(top + QPointF(0, 22), QPointF(top.x() + spread, rig.sheer + 4))
    painter.setPen(_pen(COLOURS.spar, 3.5))
    for x, height in rig.masts:
        painter.drawLine(QPointF(x, height - 4), QPointF(x, rig.sheer + 6))
    if has_bowsprit:
        painter.drawLine(QPointF(rig.bow - 24, rig.sheer - 2), head)


def _canvas(*corners: tuple[float, float], belly: float) -> QPainterPath:
    """Corners run clockwise from the head, whose edge is straight along its spar."""
    points = [QPointF(*corner) for corner in corners]
    path = QPainterPath(points[0])
    path.lineTo(points[1])
    for start, end in zip(points[1:], [*points[2:], points[0]], strict=True):
        along = end - start
        is_foot = abs(along.x()) > abs(along.y()) * 1.5
        path.quadTo((start + end) / 2 + (QPointF(0, -belly) if is_foot else QPointF(belly, 0)), end)
    return path


def _sails(rig: _Rig, masts: int) -> list[tuple[QPainterPath, str]]:
    """From the back of the picture to the front."""
    (aft, aft_top), (fore, fore_top), foot = rig.masts[0], rig.masts[-1], rig.sheer - 18
    if masts == 0:
        lug = ((aft - 52, aft_top + 16), (aft + 40, aft_top + 44), (aft + 62, foot + 6))
        return [(_canvas(*lug, (aft - 72, foot + 6), belly=12), COLOURS.canvas)]
    tip, reach = _bowsprit(rig), 150 if masts == 1 else 92
    jib = ((fore + 16, fore_top + 26), (tip.x() - 10, tip.y() - 8), (rig.bow - 38, foot + 2))
    peak = (aft - reach * 0.72, aft_top + (22 if masts == 1 else 72))
    throat = (aft - 4, peak[1] + 34)
    spanker = _canvas(peak, throat, (aft - 4, foot), (aft - reach, foot - 8), belly=5)
    sails = [(_canvas(*jib, belly=10), COLOURS.shaded_canvas)]
    if masts == 1:
        stay = ((fore + 6, fore_top + 58), (rig.bow - 26, foot - 2), (fore + 14, foot + 2))
        topsail = _square(fore, fore_top + 14, 34, 20, 30)
        return [*sails, *((s, COLOURS.canvas) for s in (_canvas(*stay, belly=9), spanker, topsail))]
    sails.append((spanker, COLOURS.shaded_canvas))
    for index, (x, top) in enumerate(rig.masts):
        is_mizzen = masts == 3 and index == 0
        y, span = top + 16.0, foot - top - 16
        for tier, part in enumerate((0.24, 0.34) if is_mizzen else (0.25, 0.35, 0.4)):
            half = (22 + tier * 12) * (0.85 if is_mizzen else 1)
            sails.append((_square(x, y, span * part - 5, half, half + 9), COLOURS.canvas))
            y += span * part
    return sails


def _square(x: float, top: float, drop: float, head: float, foot: float) -> QPainterPath:
    corners = ((x - head, top), (x + head, top), (x + foot, top + drop), (x - foot, top + drop))
    return _canvas(*corners, belly=drop * 0.22)


def _paint_sails(painter: QPainter, sails: list[tuple[QPainterPath, str]], track: Gauge) -> None:
    """The highest are shot away first, and leave a dashed outline."""
    highest = sorted(range(len(sails)), key=lambda i: sails[i][0].boundingRect().bottom())
    lost = highest[: _lost(track, len(sails))]
    for index, (path, colour) in enumerate(sails):
        if index in lost:
            painter.setPen(QPen(QColor(COLOURS.warning), 1, Qt.PenStyle.DashLine))
            # A boat has only the one sail, which is tattered before it is gone.
            tattered = len(sails) == 1 and track.value
            painter.setBrush(QColor(colour).darker(170) if tattered else Qt.BrushStyle.NoBrush)
        else:
            painter.setPen(QPen(QColor(COLOURS.shaded_canvas).darker(125), 0.6))
            painter.setBrush(QColor(colour))
        painter.drawPath(path)


def _paint_flag(painter: QPainter, truck: QPointF, black: bool) -> None:
    fly = [QPointF(*p) for p in ((0, -5), (-32, -5), (-25, 1.5), (-32, 8), (0, 8))]
    painter.setPen(_pen(COLOURS.quiet, 0.8))
    painter.setBrush(QColor(COLOURS.pitch if black else COLOURS.wax))
    painter.drawPolygon(QPolygonF([truck + point - QPointF(2, 0) for point in fly]))


def _paint_hull(painter: QPainter, rig: _Rig, figure: ShipFigure) -> None:
    stern, bow, sheer, length = rig.stern, rig.bow, rig.sheer, rig.bow - rig.stern
    poop = (7, 10, 16, 22)[figure.masts]
    hull = QPainterPath(QPointF(stern, sheer - poop))
    hull.lineTo(stern + length * 0.2, sheer - poop + 3)
    hull.lineTo(stern + length * 0.22, sheer)
    hull.quadTo(stern + length * 0.7, sheer + 5, bow, sheer - 9)
    hull.quadTo(bow - 6, WATERLINE - 14, bow - length * 0.13, WATERLINE)
    hull.lineTo(stern + length * 0.1, WATERLINE)
    hull.quadTo(stern + 8, WATERLINE - 16, stern, sheer - poop)
    painter.fillPath(hull, QColor(COLOURS.timber))
    painter.save()
    painter.setClipPath(hull, Qt.ClipOperation.IntersectClip)
    _paint_gun_decks(painter, rig, figure.guns)
    painter.setPen(QPen(QColor(COLOURS.warning), 1))
    painter.setBrush(QColor(COLOURS.pitch))
    splinters = ((-10, -1), (-5, -2), (-6, -5), (1, -4), (9, -5), (6, -1), (11, 2), (3, 4), (-7, 3))
    for along, down in _HOLES[: _lost(figure.hull, len(_HOLES))]:
        centre = QPointF(stern + length * along, sheer + (WATERLINE - sheer) * down)
        painter.drawPolygon(QPolygonF([centre + QPointF(*point) for point in splinters]))
    painter.restore()
    painter.strokePath(hull, _pen(COLOURS.spar, 1.2))


def _paint_gun_decks(painter: QPainter, rig: _Rig, guns: Gauge) -> None:
    """One side of her, so half her guns. A port whose gun is knocked out is crossed."""
    ports = min(ceil(guns.full / 2), 2 * MOST_PORTS_A_DECK)
    decks = 1 if ports <= MOST_PORTS_A_DECK else 2
    across, lost, length = ceil(ports / decks), _lost(guns, ports), rig.bow - rig.stern
    size = min(9, (WATERLINE - rig.sheer) * 0.26 / (1 + 0.15 * (decks - 1)))
    for deck in range(decks):
        y = rig.sheer + (WATERLINE - rig.sheer) * ((0.36,), (0.26, 0.62))[decks - 1][deck]
        painter.fillRect(QRectF(0, y - size * 0.75, WIDTH, size * 1.5), QColor(COLOURS.spar))
        for place, port in enumerate(range(deck * across, min(ports, (deck + 1) * across))):
            x = rig.stern + length * (0.1 + 0.79 * (place + 0.5) / across)
            box = QRectF(x - size / 2, y - size / 2, size, size)
            painter.fillRect(box, QColor(COLOURS.pitch))
            if port >= ports - lost:
                painter.setPen(_pen(COLOURS.warning, 1.4))
                painter.drawLine(box.topLeft(), box.bottomRight())
                painter.drawLine(box.topRight(), box.bottomLeft())


def _paint_sea(painter: QPainter, rig: _Rig) -> None:
    for drop, inset, alpha in ((-1, -26, 255), (8, 22, 90)):
        wave, colour = (
            QPainterPath(QPointF(rig.stern + inset, WATERLINE + drop)),
            QColor(COLOURS.sea),
        )
        for crest, x in enumerate(range(rig.stern + inset, rig.bow - inset + 20, 20)):
            wave.quadTo(
                x + 10, WATERLINE + drop + (6 if crest % 2 else -6), x + 20, WATERLINE + drop
            )
        colour.setAlpha(alpha)
        painter.strokePath(wave, QPen(colour, 1.8, c=Qt.PenCapStyle.RoundCap))
