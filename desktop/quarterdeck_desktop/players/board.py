"""The board on the players' screen."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QTransform

from quarterdeck_desktop.art.board import inks
from quarterdeck_desktop.art.board.grid import RADIUS, centre_of, extent
from quarterdeck_desktop.art.board.ground import paint_ground
from quarterdeck_desktop.art.board.labels import (
    SHALLOWS,
    paint_label,
    paint_pointing,
    place_labels,
    place_shallows_label,
    ruler_words,
)
from quarterdeck_desktop.art.board.stamps import stamp_label, stamp_token
from quarterdeck_desktop.art.brushes import pen, saved
from quarterdeck_desktop.players.canvas import Canvas, Painters
from quarterdeck_desktop.theme import NIGHT, serif
from quarterdeck_rules.core.hexes import Hex
from quarterdeck_rules.shared.board_view import BoardFigure, BoardScene

_BORDER = 30


class BoardSheet:
    """A board fitted into a box. A scene may paint between its ground and its tokens."""

    def __init__(self, canvas: Canvas, box: QRectF, figure: BoardFigure) -> None:
        self._canvas, self._figure, self._area = canvas, figure, extent(figure.ground)
        room, area = box.adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER), self._area
        self._scale = scale = min(room.width() / area.width(), room.height() / area.height())
        corner = room.center() - area.center() * scale
        self._placing = QTransform(scale, 0, 0, scale, corner.x(), corner.y())
        self.frame = self._placing.mapRect(area)
        self._reserved: list[QRectF] = []
        # A scene is rehearsed on a single pixel, for which the words are enough.
        self._seen = canvas.painter.device().width() > 1

    @contextmanager
    def on_the_board(self) -> Iterator[None]:
        """What is painted within is in the board's units, and is cut off at its edge."""
        with saved(self._canvas.painter) as painter:
            painter.setClipRect(self.frame, Qt.ClipOperation.IntersectClip)
            painter.setTransform(self._placing, combine=True)
            yield

    def reserve(self, choices: Iterable[QRectF]) -> QRectF:
        """Takes whichever box has the fewest tokens near it. Names will keep out of it."""
        centres = [self._placing.map(centre_of(token.at)) for token in self._figure.tokens]
        margin = QMarginsF(1, 1, 1, 1) * RADIUS * self._scale

        def crowding(box: QRectF) -> tuple[bool, int]:
            near = sum(box.contains(at) + (box + margin).contains(at) for at in centres)
            return any(box.intersects(other) for other in self._reserved), near

        self._reserved.append(min(choices, key=crowding))
        return self._reserved[-1]

    def keep_names_off(self, place: Hex) -> None:
        around = QRectF(-RADIUS * 1.4, -RADIUS * 1.4, RADIUS * 2.8, RADIUS * 3.2)
        self._reserved.append(self._placing.mapRect(around.translated(centre_of(place))))

    def paint_ground(self) -> None:
        painter = self._canvas.painter
        painter.fillRect(self.frame + QMarginsF(1, 1, 1, 1) * _BORDER, QColor(inks.PARCHMENT))
        scale_bars = inks.dashed(inks.INK, 4, (48, 48))
        scale_bars.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(scale_bars)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(self.frame + QMarginsF(4, 4, 4, 4))
        if self._seen:
            with self.on_the_board():
                paint_ground(painter, self._figure.ground, self._canvas.pictures)
        for out, width in ((0, 1.6), (8, 1), (15, 3)):
            painter.setPen(pen(inks.INK, width))
            painter.drawRect(self.frame + QMarginsF(out, out, out, out))

    def paint_tokens(self) -> None:
        canvas, tokens, lettering = self._canvas, self._figure.tokens, 1 / self._scale
        canvas.words += [token.piece.name for token in tokens]
        if not self._seen:
            return
        avoid = [self._placing.inverted()[0].mapRect(box) for box in self._reserved]
        boxes = place_labels(tokens, self._area, lettering, avoid)
        with self.on_the_board():
            taken = [*avoid, *boxes.values()]
            if box := place_shallows_label(self._figure, lettering, taken):
                paint_label(canvas.painter, box, SHALLOWS, None)
            for token in tokens:
                stamp_token(canvas.painter, token)
            for piece in (token.piece for token in tokens if token.piece.labelled):
                stamp_label(canvas.painter, boxes[piece.id], piece)

    def paint_pointing(self) -> None:
        canvas = self._canvas
        if canvas.pointing and self._figure.ground.holds(canvas.pointing.at):
            with self.on_the_board():
                paint_pointing(canvas.painter, canvas.pointing, self._area, 1 / self._scale)
            canvas.words.append(ruler_words(canvas.pointing) or "The pointer")


def paint_board(canvas: Canvas, box: QRectF, figure: BoardFigure) -> None:
    """Paints a board as large as the box allows, with the GM's ruler or pointer."""
    sheet = BoardSheet(canvas, box, figure)
    sheet.paint_ground()
    sheet.paint_tokens()
    sheet.paint_pointing()


def _board(canvas: Canvas, scene: BoardScene) -> None:
    whole = canvas.whole
    paint_board(canvas, whole.adjusted(-60, -30, 60, 10), scene.board)
    canvas.write_centred(whole, whole.bottom() + 64, scene.title, serif(48, bold=True), NIGHT.text)


PAINTERS: Painters = {BoardScene: _board}
