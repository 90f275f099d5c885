"""Tokens and names kept as images, since most of a board is the same from one move to the next."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from quarterdeck_desktop.art.board.grid import centre_of
from quarterdeck_desktop.art.board.inks import placed
from quarterdeck_desktop.art.board.labels import paint_label
from quarterdeck_desktop.art.board.tokens import paint_token, reach
from quarterdeck_desktop.art.brushes import layer, saved
from quarterdeck_rules.core.hexes import Hex
from quarterdeck_rules.core.pieces import Piece
from quarterdeck_rules.shared.board_view import TokenFigure

_KEPT = 256
"""Enough for a hundred tokens, on the TV and in its thumbnail."""


def stamp_token(painter: QPainter, token: TokenFigure) -> None:
    scale = painter.deviceTransform().m11()
    _stamp(painter, centre_of(token.at), _token(replace(token, at=Hex(0, 0)), scale), scale)


def stamp_label(painter: QPainter, box: QRectF, piece: Piece) -> None:
    scale = painter.deviceTransform().m11()
    width, height = round(box.width() * scale, 2), round(box.height() * scale, 2)
    _stamp(painter, box.center(), _label(piece.name, piece.side, width, height), scale)


def _stamp(painter: QPainter, centre: QPointF, image: QImage, scale: float) -> None:
    """Centres an image on the nearest whole pixel, where it stays sharp."""
    to_pixels = painter.deviceTransform()
    corner = to_pixels.map(centre).toPoint() - image.rect().center()
    at = to_pixels.inverted()[0].map(QPointF(corner))
    with placed(painter, at.x(), at.y(), scale=1 / scale):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.drawImage(0, 0, image)


@lru_cache(maxsize=_KEPT)
def _token(token: TokenFigure, scale: float) -> QImage:
    half = round(reach(token.piece) * scale)
    image = layer(2 * half + 1, 2 * half + 1)
    with QPainter(image) as painter, saved(painter), placed(painter, half, half, scale=scale):
        paint_token(painter, token)
    return image


@lru_cache(maxsize=_KEPT)
def _label(name: str, side: int | None, width: float, height: float) -> QImage:
    margin = height / 4
    image = layer(width + 2 * margin + 1, height + 2 * margin + 1)
    with QPainter(image) as painter, saved(painter):
        paint_label(painter, QRectF(margin, margin, width, height), name, side)
    return image
