"""A token: a model on a base, or a lettered counter. The two sides differ in shape as in colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath, QTransform

from quarterdeck_desktop.art.board import effects, inks
from quarterdeck_desktop.art.board.inks import disc, draw, placed, slab, toward
from quarterdeck_desktop.art.board.models import MODELS
from quarterdeck_desktop.art.brushes import outline, pen, polygon, tint
from quarterdeck_desktop.theme import sans
from quarterdeck_desktop.theme.icons import paint_glyph
from quarterdeck_rules.core.pieces import Look, Piece
from quarterdeck_rules.shared.board_view import TokenFigure

_BASES = {Look.SHIP: (86, 40), Look.GALLEY: (88, 38), Look.JUNK: (88, 40), Look.BOAT: (47, 35)}
"""Half the length and half the width of each vessel's base."""
_RADII = {Look.FIGURE: 44, Look.FORT: 76, Look.MINE: 32, Look.RAFT: 38}
_FAST_TO = toward(215, 42)
_NOSE = "M -3 -12 L 16 0 L -3 12 L 2 0 Z"
_WAKE = (
    "M -4 8 Q -24 8 -50 15 M -4 18 Q -22 19 -42 28 "
    "M -4 -8 Q -24 -8 -50 -15 M -4 -18 Q -22 -19 -42 -28"
)
_PENNANTS = {
    0: "M 0 -12 C 16 -18 30 -6 52 -13 L 36 1 L 52 11 C 32 17 16 6 0 12 Z",
    1: "M 0 -15 L 10 -16 L 13 -11 L 23 -12 L 26 -7 L 36 -8 L 39 -3 L 54 0 L 39 4 L 36 9 L 26 8 "
    "L 23 13 L 13 12 L 10 17 L 0 15 Z",
}


def footprint(token: TokenFigure) -> QPainterPath:
    """What a token covers, about the centre of its hex."""
    piece, place = token.piece, QTransform()
    if piece.rides:
        place.translate(_FAST_TO.x(), _FAST_TO.y())
    place.rotate(token.facing.bearing - 90).scale(piece.size, piece.size)
    return place.map(_base(piece))


def reach(piece: Piece) -> float:
    """How far from the centre of its hex anything of it is drawn."""
    if piece.look is Look.FIGURE and not (piece.smoke or piece.drift or piece.rides):
        return (94 if piece.acting or piece.burning else 66) * piece.size
    return 190 * max(1, piece.size)


def paint_token(painter: QPainter, token: TokenFigure) -> None:
    """Paints it about the origin. A hidden one, which only the GM is given, is a ghost."""
    piece = token.piece
    painter.save()
    if token.hidden or piece.fallen:
        painter.setOpacity(painter.opacity() * 0.5)
    if piece.drift:
        effects.paint_drift(painter, piece.drift.bearing)
    at = _FAST_TO if piece.rides else QPointF()
    with placed(painter, at.x(), at.y(), scale=piece.size):
        with placed(painter, turn=token.facing.bearing - 90):
            paint_model(painter, piece, under_way=not piece.fallen)
        if piece.look is Look.FIGURE:
            _letters(painter, piece)
        length, width = _BASES.get(piece.look, (60, 60))
        for bearing in piece.smoke:
            muzzles = width - 8 if bearing % 180 else length - 6
            effects.paint_gunsmoke(painter, token.facing.bearing + bearing, muzzles)
        if piece.burning:
            effects.paint_flames(painter)
        if piece.fallen:
            draw(painter, outline("M -30 -30 L 30 30 M 30 -30 L -30 30"), line=7)
    painter.restore()
    if token.hidden:
        painter.strokePath(footprint(token), pen(inks.PAPER, 8))
        painter.strokePath(footprint(token), inks.dashed(inks.INK, 5, (7, 11)))


def paint_model(painter: QPainter, piece: Piece, *, under_way: bool = False) -> None:
    """Paints a piece on its base, facing right."""
    colour, base = inks.side_colour(piece.side), _base(piece)
    if piece.look is Look.FIGURE:
        _counter(painter, piece)
        return
    if piece.look in _BASES:
        length = _BASES[piece.look][0]
        if under_way:
            with placed(painter, -length):
                painter.strokePath(outline(_WAKE), inks.dashed(tint(inks.FOAM, 0.85), 2.4, (14, 6)))
        inks.shadow(painter, base, 9)
        painter.fillPath(base, tint(inks.side_tint(piece.side), 0.9))
        painter.strokePath(base, pen(inks.PAPER, 8))
        painter.strokePath(base, pen(colour, 4.5))
        with placed(painter, base.boundingRect().right() + 6):
            draw(painter, outline(_NOSE), colour, 1.5, inks.PAPER)
    MODELS[piece.look](painter, colour)


def paint_pennant(painter: QPainter, side: int, edge: str = inks.INK) -> None:
    """A side's flag, flying to the right from the origin."""
    draw(painter, outline(_PENNANTS[side]), "#2a6a9c" if side else "#b92f1e", 1.3, edge)
    badge = outline("M 7 0 L 15 -7 L 23 0 L 15 7 Z") if side else disc(15, -1, 6)
    draw(painter, badge, inks.PAPER, 0)
    draw(painter, disc(0, 0, 3.4), inks.GOLD)


def paint_handle(painter: QPainter, at: QPointF, radius: float) -> None:
    """The knob by which the GM turns a token."""
    with placed(painter, at.x(), at.y(), scale=radius / 22):
        draw(painter, disc(0, 0, 22), inks.SPARK, 2.5)
        draw(painter, outline("M 9 7 C 2 16 -12 11 -11 -1 C -10 -12 4 -14 10 -5"), line=3.2)
        draw(painter, outline("M 13 -12 L 12 -1 L 2 -3 Z"), inks.INK)


def _base(piece: Piece) -> QPainterPath:
    """Gives the outline of a base: round for the first side, and with corners for the second."""
    if piece.look in _BASES:
        length, width = _BASES[piece.look]
        if piece.side != 1:
            return slab(-length, -width, 2 * length, 2 * width, width)
        shoulder = length - width * 0.6
        corners = ((-length, -width), (shoulder, -width), (length + 10, 0))
        corners_round = (*corners, (shoulder, width), (-length, width))
        return polygon(QPointF(x, y) for x, y in corners_round)
    radius = _RADII[piece.look]
    if piece.look is Look.FIGURE and piece.side == 1:
        return polygon(toward(22.5 + 45 * n, radius * 1.06) for n in range(8))
    return disc(0, 0, radius)


def _counter(painter: QPainter, piece: Piece) -> None:
    base, colour = _base(piece), inks.side_colour(piece.side)
    if piece.acting:
        inks.halo(painter, QPointF(), 78, inks.SPARK, 1)
        painter.strokePath(base, pen(inks.SPARK, 16))
    inks.shadow(painter, base, 7)
    with placed(painter, 45):
        draw(painter, outline(_NOSE), colour, 1.5, inks.PAPER)
    draw(painter, base, colour, 3, inks.PAPER)


def _letters(painter: QPainter, piece: Piece) -> None:
    """A counter's letters and its ring of health, which stay upright as it turns."""
    ring = QRectF(-36, -36, 72, 72)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(tint(inks.GOLD, 0.5), 1.2))
    painter.drawEllipse(ring)
    if piece.health is not None:
        painter.setPen(pen(inks.SPARK, 5))
        painter.drawArc(ring, 90 * 16, -round(360 * 16 * piece.health))
    if piece.glyph:
        _emblem(painter, piece)
        return
    letters = piece.mark or "".join(word[0] for word in piece.name.split()[:2]).upper()
    font = sans(40, bold=True)
    squeeze = min(1, 58 / max(1, QFontMetricsF(font).horizontalAdvance(letters)))
    with placed(painter, scale=squeeze):
        painter.setFont(font)
        painter.setPen(pen(inks.FOAM, 1))
        painter.drawText(QRectF(-90, -40, 180, 78), Qt.AlignmentFlag.AlignCenter, letters)


def _emblem(painter: QPainter, piece: Piece) -> None:
    paint_glyph(painter, QRectF(-29, -31, 58, 58), piece.glyph, inks.FOAM)
    if piece.mark:
        draw(painter, disc(24, 26, 24), inks.PAPER, 2)
        painter.setFont(sans(36, bold=True))
        painter.setPen(pen(inks.INK, 1))
        painter.drawText(QRectF(-6, 0, 60, 50), Qt.AlignmentFlag.AlignCenter, piece.mark)
