"""Names beside tokens, each put where it covers least; and the GM's ruler and pointer."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import chain

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPainterPath

from quarterdeck_desktop.art.board import inks
from quarterdeck_desktop.art.board.grid import RADIUS, centre_of, extent, hexagon
from quarterdeck_desktop.art.board.inks import disc, draw, placed, slab, toward
from quarterdeck_desktop.art.board.tokens import footprint
from quarterdeck_desktop.art.brushes import pen, tint
from quarterdeck_desktop.theme import serif
from quarterdeck_rules.core.pieces import Look, Pointing
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.board_view import BoardFigure, TokenFigure

LETTERING = 34
SHALLOWS = "Shallows"
_WIDEST, _HEIGHT = 300, 46
_SIDES_OF_A_TOKEN = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))


def place_labels(
    tokens: Sequence[TokenFigure], within: QRectF, scale: float, avoid: Iterable[QRectF] = ()
) -> dict[str, QRectF]:
    """Finds a box for each name, by the id of its piece. `scale` is how large they are written."""
    bodies = [_body(token) for token in tokens]
    taken, boxes = [*bodies, *avoid, *(box for token in tokens for box in _effects(token))], {}

    for token, body in zip(tokens, bodies, strict=True):
        if token.piece.labelled:
            box = QRectF(0, 0, _width(token.piece.name) * scale, _HEIGHT * scale)
            right, down = (
                (body.width() + box.width()) / 2 + 6,
                (body.height() + box.height()) / 2 + 6,
            )
            box.moveCenter(body.center())
            near = list(filter(box.adjusted(-right, -down, right, down).intersects, taken))
            choices = (box.translated(x * right, y * down) for x, y in _SIDES_OF_A_TOKEN)
            boxes[token.piece.id] = min(choices, key=partial(_clutter, near, within))
            taken.append(boxes[token.piece.id])
    return boxes


def place_shallows_label(
    board: BoardFigure, scale: float, avoid: Sequence[QRectF]
) -> QRectF | None:
    """Finds a clear spot for the word, as far within the shallows as it can."""
    shallows, within = set(board.ground.shallows), extent(board.ground)
    taken = [*avoid, *map(_body, board.tokens), *chain(*map(_effects, board.tokens))]
    box = QRectF(0, 0, (_width(SHALLOWS) - 24) * scale, _HEIGHT * scale)
    for place in sorted(shallows, key=lambda at: (-len(shallows & {*at.neighbours}), at)):
        box.moveCenter(centre_of(place))
        if within.contains(box) and not any(map(box.intersects, taken)):
            return box
    return None


def paint_label(painter: QPainter, box: QRectF, name: str, side: int | None) -> None:
    """A plate in the colour of a side, or for neither side, bare lettering."""
    words, font, width = _shortened(name), _font(), _width(name)
    letters = QPainterPath()
    letters.setFillRule(Qt.FillRule.WindingFill)
    letters.addText(-QFontMetricsF(font).horizontalAdvance(words) / 2, 10, font, words)
    with placed(painter, box.center().x(), box.center().y(), scale=box.height() / _HEIGHT):
        if side is None:
            painter.strokePath(letters, pen(tint(inks.PAPER, 0.9), 7))
            draw(painter, letters, inks.INK, 0)
            return
        corner = 0 if side else _HEIGHT / 2
        inks.shadow(painter, plate := slab(-width / 2, -23, width, 46, corner), 4)
        draw(painter, plate, inks.side_colour(side), 1.2)
        draw(painter, slab(4 - width / 2, -19, width - 8, 38, corner * 0.83), None, 0.9, inks.GOLD)
        draw(painter, letters, inks.FOAM, 0)


def ruler_words(pointing: Pointing) -> str:
    return counted(pointing.start.distance(pointing.at), "hex", "hexes") if pointing.start else ""


def paint_pointing(painter: QPainter, pointing: Pointing, within: QRectF, scale: float) -> None:
    end = centre_of(pointing.at)
    if not pointing.start:
        inks.halo(painter, end, RADIUS * 2, inks.SPARK, 0.6)
        for colour, width in ((inks.INK, 13), (inks.SPARK, 8)):
            painter.strokePath(disc(end.x(), end.y(), RADIUS + 6), pen(colour, width))
            painter.setPen(pen(colour, width))
            for bearing in range(0, 360, 90):
                painter.drawLine(end + toward(bearing, RADIUS + 6), end + toward(bearing, 100))
        return
    start = centre_of(pointing.start)
    for colour, width in ((inks.INK, 10), (inks.SPARK, 5)):
        for centre in (start, end):
            painter.strokePath(hexagon(centre, RADIUS - 5), pen(colour, width))
        painter.setPen(pen(colour, width))
        painter.drawLine(start, end)
    words = ruler_words(pointing)
    box = QRectF(0, 0, _width(words) * scale * 1.2, _HEIGHT * scale * 1.2)
    box.moveCenter(end - QPointF(0, RADIUS + box.height() / 2))
    if box.top() < within.top():
        box.moveTop(end.y() + RADIUS)
    box.moveLeft(max(within.left(), min(box.left(), within.right() - box.width())))
    draw(painter, slab(box.x(), box.y(), box.width(), box.height(), 8), inks.PAPER, 2.5)
    paint_label(painter, box, words, None)


def _body(token: TokenFigure) -> QRectF:
    return footprint(token).boundingRect().translated(centre_of(token.at))


def _effects(token: TokenFigure) -> Iterable[QRectF]:
    """Roughly where its smoke is, and its arrow or the hex ahead of it."""
    bearings = [token.facing.bearing + bearing for bearing in token.piece.smoke]
    if token.piece.labelled and token.piece.look is not Look.FORT:
        bearings.append((token.piece.drift or token.facing).bearing)
    centres = (centre_of(token.at) + toward(bearing, 105) for bearing in bearings)
    return (QRectF(centre.x() - 42, centre.y() - 42, 84, 84) for centre in centres)


def _clutter(others: list[QRectF], within: QRectF, box: QRectF) -> int:
    """How much a name would cover there. What would be off the board counts treble."""
    covered = sum(_area(box & other) for other in filter(box.intersects, others))
    return round(covered + 3 * (_area(box) - _area(box & within)))


def _area(box: QRectF) -> float:
    return box.width() * box.height()


def _font() -> QFont:
    return serif(LETTERING, bold=True, italic=True)


def _shortened(name: str) -> str:
    return QFontMetricsF(_font()).elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST)


@lru_cache(maxsize=512)
def _width(name: str) -> float:
    return QFontMetricsF(_font()).horizontalAdvance(_shortened(name)) + 36
