"""A token and its name in the GM's view. Each is drawn once, and then only moved."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from quarterdeck_desktop.art.board.grid import centre_of
from quarterdeck_desktop.art.board.labels import paint_label
from quarterdeck_desktop.art.board.tokens import footprint, paint_token, reach
from quarterdeck_rules.shared.board_view import TokenFigure

ABOVE_TOKENS = 10_000


class TokenItem(QGraphicsItem):
    def __init__(self, token: TokenFigure) -> None:
        super().__init__()
        self.token, self.body = token, footprint(token)
        far = reach(token.piece)
        self._bounds = QRectF(-far, -far, 2 * far, 2 * far)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setPos(centre_of(token.at))

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        paint_token(painter, self.token)


class LabelItem(QGraphicsItem):
    def __init__(self, token: TokenFigure, box: QRectF) -> None:
        super().__init__()
        self.token, self.box = token, box
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setZValue(ABOVE_TOKENS)
        self.setOpacity(0.6 if token.hidden or token.piece.fallen else 1)

    def boundingRect(self) -> QRectF:
        return self.box.adjusted(-8, -8, 8, 8)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        paint_label(painter, self.box, self.token.piece.name, self.token.piece.side)
