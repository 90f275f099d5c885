"""The GM's map as it is handled: clicking, dragging, and the same by keyboard."""

from collections.abc import Sequence
from math import inf
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QLineF, QPoint, QPointF, Qt
from PySide6.QtGui import (
    QBrush,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
)
from PySide6.QtWidgets import QApplication

from quarterdeck_desktop.art.brushes import pen
from quarterdeck_desktop.art.chart.inks import inks_in_use
from quarterdeck_desktop.screens.chart.overlay import Contents
from quarterdeck_desktop.screens.chart.painted_map import PaintedMap
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import ENTER
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import as_tip
from quarterdeck_rules.chart.geo import Point, in_degrees, rounded
from quarterdeck_rules.chart.view import Charted, Sign
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.ref import Ref, RefKind

_REACH = 12
_PLACES = 3
"""Of a degree, which is about a hundred yards."""


class Spot(Record):
    """A place on the map, and what is there."""

    at: Point
    thing: Charted | None = None
    point: int | None = None
    """Which point of the course it is, if it is one."""


class Editor(Protocol):
    """What the map asks for, in answer to the GM."""

    def choose(self, spot: Spot) -> None: ...
    def lay(self, points: Sequence[Point]) -> None: ...
    def move(self, ref: Ref, to: Point) -> None: ...
    def offer_menu(self, spot: Spot, where: QPoint) -> None: ...
    def let_go(self) -> None: ...


class _Held(Record):
    """A point of the course, a new one that is being drawn out of a leg, a mark or a warship."""

    index: int = 0
    is_new: bool = False
    thing: Ref | None = None


class ChartMap(PaintedMap):
    def __init__(self, contents: Contents, pictures: Path, editor: Editor) -> None:
        super().__init__(contents, pictures)
        self.selected: Point | None = None
        self._editor = editor
        self._pressed: QPointF | None = None
        self._dragging = False
        self._held: _Held | None = None
        self._hand = QPointF()
        self._aim: QPointF | None = None
        """How far the keyboard's cross is from the middle, while it is shown."""
        self.setAccessibleName("The chart")
        self.setMouseTracking(True)
        self.setMinimumHeight(px(300))

    def spot_at(self, pixel: QPointF) -> Spot:
        """Says what is at a pixel. Near a port or a mark, it is exactly there."""

        def gap(at: Point) -> float:
            return QLineF(self.view.pixel_of(at), pixel).length()

        near = (each for each in self.contents.things if gap(each.at) <= px(_REACH))
        thing = min(near, key=lambda t: (t.sign is Sign.GROUND, gap(t.at)), default=None)
        points = [(gap(at), index) for index, at in enumerate(self.contents.points)]
        distance, index = min(points, default=(inf, 0))
        if distance <= min(px(_REACH), gap(thing.at) if thing else inf):
            at = self.contents.points[index]
            return Spot(at, thing if thing and thing.at == at else None, index)
        return Spot(thing.at, thing) if thing else Spot(self._point_at(pixel))

    def aim_at_the_middle(self) -> None:
        """Takes the keyboard, so that Enter means whatever the view was just centred on."""
        self._aim = QPointF()
        self.setFocus()

    def aim_at(self, at: Point) -> None:
        self.centre_on(at)
        self._aim = self.view.pixel_of(at) - self.view.rect.center()

    def display(self, contents: Contents) -> None:
        if contents.points != self.contents.points:
            self._held = None
        super().display(contents)

    def points_shown(self) -> Sequence[Point]:
        held, points = self._held, list(self.contents.points)
        if held and not held.thing:
            points[held.index : held.index + (not held.is_new)] = [self._landing()]
        return points

    def paint_hand(self, painter: QPainter) -> None:
        painter.setPen(pen(inks_in_use().track, 1.5))
        painter.setBrush(QBrush())
        if self._held and self._held.thing:
            painter.drawEllipse(self._hand, px(_REACH), px(_REACH))
        elif self.selected:
            painter.drawEllipse(self.view.pixel_of(self.selected), px(_REACH), px(_REACH))
        if self._aim is not None and self.hasFocus():
            for arm in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
                painter.drawLine(self._cross + arm * px(6), self._cross + arm * px(18))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self._hand = event.position()
            self._dragging, self._held, self._aim = False, None, None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Counts as one click."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if self._pressed is None:
            self._hover(pixel)
            return
        if not self._dragging:
            if QLineF(self._pressed, pixel).length() < QApplication.startDragDistance() / 2:
                return
            self._dragging, self._held = True, self._grip(self._pressed)
        if not self._held:
            self.pan(QPointF(self._hand.toPoint() - pixel.toPoint()))
        self._hand = pixel
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        if event.button() == Qt.MouseButton.LeftButton and pressed is not None:
            self._pressed = None
            if self._dragging:
                attempt(self, self._drop)
            else:
                attempt(self, lambda: self._editor.choose(self.spot_at(pressed)))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self._offer_menu(QPointF(event.pos()) if by_mouse else self._cross)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ENTER or key == Qt.Key.Key_Space:
            attempt(self, lambda: self._press_at_the_cross(lift=key == Qt.Key.Key_Space))
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            attempt(self, self._remove_point)
        elif key == Qt.Key.Key_Escape:
            self._held = self._pressed = None
            self._editor.let_go()
        elif key == Qt.Key.Key_Home and self.contents.ship:
            self.aim_at(self.contents.ship)
        elif key == Qt.Key.Key_M:
            self._offer_menu(self._cross)
        else:
            super().keyPressEvent(event)
        self.update()

    def step(self, by: QPointF) -> None:
        """Pans under the cross. At the chart's edge, the cross goes on by itself."""
        at = self.view.point_at(self._cross + by)
        if self.bounds.holds(at):
            self.pan(self._cross + by - self.view.rect.center())
            self._aim = self.view.pixel_of(at) - self.view.rect.center()
        self._hand = self._cross
        spot = self.spot_at(self._cross)
        self.setAccessibleDescription(spot.thing.name if spot.thing else in_degrees(spot.at))

    @property
    def _cross(self) -> QPointF:
        return self.view.rect.center() + (self._aim or QPointF())

    def _point_at(self, pixel: QPointF) -> Point:
        return rounded(self.view.point_at(pixel), _PLACES)

    def _landing(self) -> Point:
        """Says where a point of the course would be put down: on a port, if one is near."""
        thing = self.spot_at(self._hand).thing
        return thing.at if thing else self._point_at(self._hand)

    def _grip(self, pixel: QPointF) -> _Held | None:
        spot = self.spot_at(pixel)
        if spot.point is not None:
            return _Held(spot.point)
        if spot.thing and spot.thing.ref and spot.thing.ref.kind in (RefKind.MARK, RefKind.WARSHIP):
            return _Held(thing=spot.thing.ref)
        for index, leg in enumerate(self.contents.legs or ()):
            line, band = QPainterPath(), QPainterPathStroker(pen("black", px(_REACH)))
            line.addPolygon(self.view.line_of(leg.track))
            if band.createStroke(line).contains(pixel):
                return _Held(index, is_new=True)
        return None

    def _drop(self) -> None:
        held, points = self._held, self.points_shown()
        self._held = None
        self.update()
        if held and held.thing:
            self._editor.move(held.thing, self._point_at(self._hand))
        elif held:
            self._editor.lay(points)

    def _hover(self, pixel: QPointF) -> None:
        thing, shapes = self.spot_at(pixel).thing, Qt.CursorShape
        self.setToolTip(as_tip(f"{thing.name}\n{thing.aside}".strip()) if thing else "")
        over = shapes.PointingHandCursor if thing else shapes.CrossCursor
        self.setCursor(shapes.OpenHandCursor if self._grip(pixel) else over)

    def _press_at_the_cross(self, *, lift: bool) -> None:
        self._aim, self._hand = self._aim or QPointF(), self._cross
        if self._held:
            self._drop()
        elif lift:
            self._held = self._grip(self._cross)
        else:
            self._editor.choose(self.spot_at(self._cross))

    def _remove_point(self) -> None:
        """Removes the point of the course that is selected, or else the last."""
        if points := list(self.contents.points):
            del points[points.index(self.selected) if self.selected in points else -1]
            self._editor.lay(points)

    def _offer_menu(self, pixel: QPointF) -> None:
        self._editor.offer_menu(self.spot_at(pixel), self.mapToGlobal(pixel.toPoint()))
