"""Working the board by mouse and keyboard. It changes nothing itself, but says what was asked."""

from dataclasses import replace
from enum import StrEnum
from math import hypot
from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter

from quarterdeck_desktop.art.board import inks
from quarterdeck_desktop.art.board.grid import RADIUS, centre_of, extent, hex_under, hexagon
from quarterdeck_desktop.art.board.labels import paint_pointing
from quarterdeck_desktop.art.board.tokens import paint_handle
from quarterdeck_desktop.art.brushes import pen, tint
from quarterdeck_desktop.screens.board.items import ABOVE_TOKENS, TokenItem
from quarterdeck_desktop.screens.board.surface import BoardSurface
from quarterdeck_desktop.widgets.buttons import ENTER
from quarterdeck_rules.core.board import Terrain
from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.core.pieces import Pointing
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.shared.board_view import BoardFigure, TokenFigure

Key = Qt.Key


class Tool(StrEnum):
    MOVE = "Move"
    RULER = "Ruler"
    POINTER = "Pointer"


_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_TURNS = {Key.Key_Q: -1, Key.Key_E: 1}
_ORDER = {Key.Key_PageDown: 1, Key.Key_N: 1, Key.Key_PageUp: -1}
_ZOOMS = {Key.Key_Plus: 1, Key.Key_Equal: 1, Key.Key_Minus: -1}
_TOOLS = {Key.Key_Escape: Tool.MOVE, Key.Key_M: Tool.MOVE, Key.Key_R: Tool.RULER}
_TOOLS[Key.Key_P] = Tool.POINTER
_HANDLE_RADIUS = 22


class _Grip(Record):
    """A token that the mouse has hold of."""

    token: TokenFigure
    start: QPointF
    turning: bool


class BoardView(BoardSurface):
    moved = Signal(str, object)
    turned = Signal(str, object)
    hiding_toggled = Signal(str)
    removal_asked = Signal(str)
    menu_asked = Signal(str, QPoint)
    painted = Signal(object, object)
    pointed = Signal(object)
    chosen = Signal(str)
    picked = Signal(str)
    """A token was chosen for its own sake, and not to be dragged or for its menu."""
    tool_changed = Signal()

    def __init__(self, pictures: Path) -> None:
        super().__init__(pictures)
        self.tool: Tool | Terrain = Tool.MOVE
        self._chosen, self._cursor = "", Hex(0, 0)
        self._grip: _Grip | None = None
        self._pointing: Pointing | None = None
        self._stroke: set[Hex] = set()
        self._pressed_at: QPoint | None = None

    @property
    def chosen_token(self) -> TokenFigure | None:
        return self.tokens[self._chosen].token if self._chosen in self.tokens else None

    def display(self, figure: BoardFigure) -> None:
        # An undo in the middle of a drag lets go of the token.
        self._grip = None
        super().display(figure)

    def choose(self, key: str) -> None:
        self._chosen = key
        self.viewport().update()
        self.chosen.emit(key)

    def take_up(self, tool: Tool | Terrain) -> None:
        self.tool, token, ground = tool, self.chosen_token, self.figure.ground
        self._cursor = token.at if token else Hex(ground.columns // 2, ground.rows // 2)
        self._stroke, self._pressed_at = set(), None
        self.display(self.figure)
        self._point(None)
        shape = Qt.CursorShape.ArrowCursor if tool is Tool.MOVE else Qt.CursorShape.CrossCursor
        self.viewport().setCursor(shape)
        self.tool_changed.emit()

    def handle_of(self, token: TokenFigure) -> QPointF:
        """Where the knob that turns a token is: ahead of it."""
        body = self.tokens[token.piece.id].body.boundingRect()
        ahead = max(body.width(), body.height()) / 2 + 2 * _HANDLE_RADIUS
        return centre_of(token.at) + inks.toward(token.facing.bearing, ahead)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._pressed_at = event.position().toPoint()
        point = self.mapToScene(self._pressed_at)
        self._cursor = self.on_board(hex_under(point))
        if self.tool is Tool.MOVE:
            self._take_hold(point)
        else:
            self._use_tool(afresh=True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            return
        spot = event.position().toPoint()
        point = self.mapToScene(spot)
        if self._grip:
            self._drag(self._grip, point)
        elif self.tool is Tool.MOVE:
            self.pan(spot - self._pressed_at)
        else:
            # A quick stroke must not skip the hexes between one event and the next.
            last = self.mapToScene(self._pressed_at)
            steps = 1 + int((point - last).manhattanLength() / RADIUS)
            for step in range(1, steps + 1) if isinstance(self.tool, Terrain) else (steps,):
                self._cursor = self.on_board(hex_under(last + (point - last) * (step / steps)))
                self._use_tool(afresh=False)
        self._pressed_at = spot

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        grip, self._pressed_at = self._grip, None
        if grip:
            key = grip.token.piece.id
            facing = self.tokens[key].token.facing
            self.display(self.figure)
            if grip.turning:
                self.turned.emit(key, facing)
            elif self._cursor != grip.token.at:
                self.moved.emit(key, self._cursor)
            else:
                self.picked.emit(key)
        self._finish_the_stroke()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if by_mouse and (item := self.token_under(self.mapToScene(event.pos()))):
            self.choose(item.token.piece.id)
            self.menu_asked.emit(self._chosen, event.globalPos())
        elif not by_mouse and (token := self.chosen_token):
            self.menu_asked.emit(self._chosen, self.mapToGlobal(self.spot_of(token.at)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Key(event.key())
        chord = event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        for_the_dice = key in ENTER or event.text().isdecimal()
        for_the_dialog = key == Key.Key_Escape and self.tool is Tool.MOVE and not self._grip
        if chord or for_the_dice or for_the_dialog:
            event.ignore()
        elif key in _TOOLS:
            self.take_up(_TOOLS[key])
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif self.tool is not Tool.MOVE:
            self._key_for_a_tool(key)
        elif key in _ORDER and (keys := [token.piece.id for token in self.figure.tokens]):
            now = keys.index(self._chosen) if self._chosen in keys else min(0, -_ORDER[key])
            self.choose(keys[(now + _ORDER[key]) % len(keys)])
            self.picked.emit(self._chosen)
        elif token := self.chosen_token:
            self._key_for_a_token(key, token)
        if self.tool is Tool.MOVE and (token := self.chosen_token):
            self.ensureVisible(self.tokens[token.piece.id], 0, 0)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        token, area = self.chosen_token, extent(self.figure.ground)
        for place in self._stroke:
            painter.fillPath(hexagon(centre_of(place)), tint(inks.SHORE, 0.6))
        if self._grip and self._cursor != self._grip.token.at:
            ruler = Pointing(self._cursor, self._grip.token.at)
            paint_pointing(painter, ruler, area, self.label_scale)
        elif self._pointing:
            paint_pointing(painter, self._pointing, area, self.label_scale)
        elif self.tool is not Tool.MOVE:
            _mark_out(painter, self._cursor)
        elif token:
            _mark_out(painter, token.at)
            if self._has_handle(token):
                paint_handle(painter, self.handle_of(token), _HANDLE_RADIUS)

    def _has_handle(self, token: TokenFigure) -> bool:
        """Whether it has a knob to turn it by. One would take clicks from any token under it."""
        spot = self.handle_of(token)
        covered = any(item.body.contains(spot - item.pos()) for item in self.tokens.values())
        return not (token.piece.rides or covered)

    def _take_hold(self, point: QPointF) -> None:
        token = self.chosen_token
        away = point - self.handle_of(token) if token else QPointF()
        turning = (
            bool(token and self._has_handle(token))
            and hypot(away.x(), away.y()) < _HANDLE_RADIUS * 1.3
        )
        if not turning:
            item = self.token_under(point)
            self.choose(item.token.piece.id if item else "")
        if (token := self.chosen_token) and not token.piece.rides:
            self._grip, self._cursor = _Grip(token, point, turning), token.at
            self.tokens[self._chosen].setZValue(ABOVE_TOKENS - 1)

    def _drag(self, grip: _Grip, point: QPointF) -> None:
        key, home = grip.token.piece.id, centre_of(grip.token.at)
        if grip.turning:
            facing = Heading.toward((point - home).x(), (point - home).y())
            if facing != self.tokens[key].token.facing:
                self.scene().removeItem(self.tokens[key])
                self.tokens[key] = TokenItem(replace(grip.token, facing=facing))
                self.scene().addItem(self.tokens[key])
                self.viewport().update()
            return
        self.tokens[key].setPos(home + point - grip.start)
        if key in self.labels:
            self.labels[key].setPos(point - grip.start)
        if (place := self.on_board(hex_under(self.tokens[key].pos()))) != self._cursor:
            self._cursor = place
            self.viewport().update()

    def _key_for_a_token(self, key: Qt.Key, token: TokenFigure) -> None:
        if key in _ARROWS:
            self.moved.emit(self._chosen, self._beside(token.at, key))
        elif key == Key.Key_W and self.figure.ground.holds(ahead := token.at.step(token.facing)):
            self.moved.emit(self._chosen, ahead)
        elif key in _TURNS:
            self.turned.emit(self._chosen, token.facing.turned(_TURNS[key]))
        elif key == Key.Key_H:
            self.hiding_toggled.emit(self._chosen)
        elif key == Key.Key_Delete:
            self.removal_asked.emit(self._chosen)

    def _key_for_a_tool(self, key: Qt.Key) -> None:
        if key in _ARROWS:
            if self.tool is Tool.RULER and not self._pointing:
                self._use_tool(afresh=True)
            self._cursor = self._beside(self._cursor, key)
            if not isinstance(self.tool, Terrain):
                self._use_tool(afresh=False)
            self.viewport().update()
        elif key == Key.Key_Space:
            self._use_tool(afresh=True)
            self._finish_the_stroke()

    def _beside(self, place: Hex, arrow: Qt.Key) -> Hex:
        across, down = _ARROWS[arrow]
        return self.on_board(Hex(place.column + across, place.row + down))

    def _use_tool(self, *, afresh: bool) -> None:
        if self.tool is Tool.POINTER:
            self._point(Pointing(self._cursor))
        elif self.tool is Tool.RULER:
            start = self._pointing.start if self._pointing and not afresh else self._cursor
            self._point(Pointing(self._cursor, start))
        else:
            self._stroke.add(self._cursor)
            self.viewport().update()

    def _finish_the_stroke(self) -> None:
        stroke, self._stroke = self._stroke, set()
        if stroke:
            self.viewport().update()
            self.painted.emit(stroke, self.tool)

    def _point(self, pointing: Pointing | None) -> None:
        if pointing != self._pointing:
            self._pointing = pointing
            self.viewport().update()
            self.pointed.emit(pointing)


def _mark_out(painter: QPainter, place: Hex) -> None:
    for colour, width in ((inks.INK, 8), (inks.SPARK, 4.5)):
        painter.strokePath(hexagon(centre_of(place)), pen(colour, width))
