"""The board as the GM sees it, at any zoom. What the mouse and keys do is in `view`."""

from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from quarterdeck_desktop.art.board.grid import centre_of, extent, hex_under
from quarterdeck_desktop.art.board.ground import paint_ground
from quarterdeck_desktop.art.board.labels import LETTERING, place_labels
from quarterdeck_desktop.screens.board.items import LabelItem, TokenItem
from quarterdeck_desktop.theme import NIGHT, px
from quarterdeck_rules.core.hexes import Hex
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.pieces import Ground
from quarterdeck_rules.shared.board_view import BoardFigure, GroundFigure, TokenFigure

MOST_ZOOM, ZOOM_STEP = 4, 1.25


class BoardSurface(QGraphicsView):
    def __init__(self, pictures: Path) -> None:
        super().__init__()
        self.figure = BoardFigure(GroundFigure(Ground.HEXES, 1, 1), ())
        self.tokens: dict[str, TokenItem] = {}
        self.labels: dict[str, LabelItem] = {}
        self._pictures, self._zoom = pictures, 1.0
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(px(240), px(160))
        self.setAccessibleName("The board")

    @property
    def label_scale(self) -> float:
        """How much larger than usual names are written, so that they can always be read."""
        return px(15) / LETTERING / self.transform().m11()

    def display(self, figure: BoardFigure) -> None:
        before, self.figure = self.figure, figure
        wanted = {token.piece.id: token for token in figure.tokens}
        for key in [key for key, item in self.tokens.items() if item.token != wanted.get(key)]:
            self.scene().removeItem(self.tokens.pop(key))
        for height, (key, token) in enumerate(wanted.items()):
            if key not in self.tokens:
                self.tokens[key] = TokenItem(token)
                self.scene().addItem(self.tokens[key])
            self.tokens[key].setPos(centre_of(token.at))
            self.tokens[key].setZValue(height)
        if figure.ground != before.ground:
            self.setSceneRect(extent(figure.ground))
            self.resetCachedContent()
            self._fit()
        elif figure != before:
            self._place_labels()
        for label in self.labels.values():
            label.setPos(0, 0)
        self.setAccessibleDescription("\n".join(map(in_words, figure.tokens)))
        self.viewport().update()

    def spot_of(self, place: Hex) -> QPoint:
        return self.mapFromScene(centre_of(place))

    def on_board(self, place: Hex) -> Hex:
        """That hex, or if it is off the board, the nearest at the edge."""
        ground = self.figure.ground
        return Hex(clamp(place.column, 0, ground.columns - 1), clamp(place.row, 0, ground.rows - 1))

    def token_under(self, point: QPointF) -> TokenItem | None:
        """The topmost token there, or else the one whose name or hex it is."""
        items = sorted(self.tokens.values(), key=TokenItem.zValue, reverse=True)
        found = [item for item in items if item.body.contains(point - item.pos())]
        found += [self.tokens[key] for key, name in self.labels.items() if name.box.contains(point)]
        found += [item for item in items if item.token.at == hex_under(point)]
        return found[0] if found else None

    def zoom(self, steps: float) -> None:
        self._zoom = max(1, min(MOST_ZOOM, self._zoom * ZOOM_STEP**steps))
        self._fit()

    def pan(self, by: QPoint) -> None:
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - by.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() - by.y())

    def wheelEvent(self, event: QWheelEvent) -> None:
        spot = event.position().toPoint()
        under = self.mapToScene(spot)
        self.zoom(event.angleDelta().y() / 120)
        self.pan(spot - self.mapFromScene(under))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, QColor(NIGHT.sidebar))
        paint_ground(painter, self.figure.ground, self._pictures)

    def _fit(self) -> None:
        area, room = extent(self.figure.ground), self.viewport().size()
        scale = self._zoom * min(room.width() / area.width(), room.height() / area.height())
        self.setTransform(QTransform.fromScale(scale, scale))
        self._place_labels()

    def _place_labels(self) -> None:
        boxes = place_labels(self.figure.tokens, extent(self.figure.ground), self.label_scale)
        for key, label in list(self.labels.items()):
            if label.box != boxes.get(key) or label.token != self.tokens[key].token:
                self.scene().removeItem(self.labels.pop(key))
        for key, box in boxes.items():
            if key not in self.labels:
                self.labels[key] = LabelItem(self.tokens[key].token, box)
                self.scene().addItem(self.labels[key])


def in_words(token: TokenFigure) -> str:
    place = f"column {token.at.column + 1}, row {token.at.row + 1}"
    return f"{token.piece.name}: {place}, facing {token.facing}{', hidden' if token.hidden else ''}"
