"""A map that can be panned and zoomed, by wheel, trackpad and keyboard."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QInputDevice,
    QKeyEvent,
    QNativeGestureEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.art.chart.viewport import Viewport, projected, projected_box
from quarterdeck_rules.chart.geo import CHARTED, Box, Point

USUAL_SCALE, CLOSEST = 47.0, 600.0
ZOOM_STEP = 2**0.5
_WEST_INDIES = (21.2, -76.3)
_REST_MS = 120
_NOTCH = 120
_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_ZOOMS = {"+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP}
_STRIDE, _FINE_STRIDE = 48, 6


class PannedMap(QWidget):
    """Holds the view. It paints nothing."""

    moved = Signal()
    rested = Signal()
    """The view has moved, and then been still for a moment."""

    def __init__(self) -> None:
        super().__init__()
        self.bounds = CHARTED
        self.view = Viewport.around(projected(_WEST_INDIES), QSizeF(self.size()), USUAL_SCALE)
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(self.rested)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def begin_on(self, bounds: Box) -> None:
        """Turns to another sea: the West Indies if it has them, or else the whole of it."""
        self.bounds = bounds
        if bounds.holds(_WEST_INDIES):
            self._look(Viewport.around(projected(_WEST_INDIES), QSizeF(self.size()), USUAL_SCALE))
        else:
            self.zoom(0)

    def pan(self, by: QPointF) -> None:
        self._look(self.view.moved(by))

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = self.view.rect.center() if about is None else about
        self._look(self.view.zoomed(self._allowed(self.view.scale * factor), about))

    def centre_on(self, point: Point) -> None:
        """Goes to a point, and closes in if the view is too wide to make it out."""
        scale = self._allowed(max(self.view.scale, USUAL_SCALE))
        self._look(Viewport.around(projected(point), QSizeF(self.size()), scale))

    def take_in(self, area: QRectF, margin: int) -> None:
        """Goes to a projected area, and draws back if need be to leave a margin round it."""
        size = QSizeF(self.size())
        room, area = size - QSizeF(margin, margin) * 2, area.adjusted(-0.01, -0.01, 0.01, 0.01)
        scale = min(self.view.scale, Viewport.fitting(area, room).scale)
        self._look(Viewport.around(area.center(), size, self._allowed(scale)))

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Two fingers on a trackpad pan. A wheel zooms, as does either with Ctrl."""
        on_a_pad = event.deviceType() == QInputDevice.DeviceType.TouchPad
        # Some platforms call every mouse a trackpad, but give no pixels for a wheel.
        on_a_pad = on_a_pad and not event.pixelDelta().isNull()
        if on_a_pad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(-QPointF(event.pixelDelta()))
        else:
            self.pan(QPointF(-event.angleDelta().x() / 2, 0))
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / _NOTCH), event.position())
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _ARROWS.get(Qt.Key(event.key())):
            fine = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self.step(way * (_FINE_STRIDE if fine else _STRIDE))
        elif event.text() in _ZOOMS:
            self.zoom(_ZOOMS[event.text()])
        else:
            super().keyPressEvent(event)

    def step(self, by: QPointF) -> None:
        """Answers an arrow key."""
        self.pan(by)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = self._allowed(self.view.scale)
        self._look(Viewport.around(self.view.area.center(), QSizeF(event.size()), scale))

    def _allowed(self, scale: float) -> float:
        """Limits a scale, and rounds it so that zooming out and in again finds the same tiles."""
        widest = Viewport.fitting(projected_box(self.bounds), QSizeF(self.size())).scale
        return float(f"{max(widest, min(CLOSEST, scale)):.6g}")

    def _look(self, view: Viewport) -> None:
        self.view = view.within(self.bounds)
        self._resting.start()
        self.moved.emit()
        self.update()
