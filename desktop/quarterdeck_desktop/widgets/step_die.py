"""A numbered die, drawn in the outline by which its size is known."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF

from quarterdeck_desktop.art.dice import OUTLINES
from quarterdeck_desktop.theme import COLOURS, px, sans
from quarterdeck_desktop.widgets.buttons import Button, Handler
from quarterdeck_desktop.widgets.text import CENTRE, as_tip


def paint_step_die(
    painter: QPainter, box: QRectF, sides: int, face: int | None = None, colour: str = ""
) -> None:
    """An outline that names its size, or once thrown a solid die that shows its face."""
    colour = colour or COLOURS.brass
    radius, thrown = box.height() * 0.46, face is not None
    corners = [box.center() + QPointF(x, y) * radius for x, y in OUTLINES[sides]]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(colour), box.height() / 30, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(colour if thrown else COLOURS.ground))
    painter.drawPolygon(QPolygonF(corners))
    painter.setPen(QColor(COLOURS.on_brass if thrown else COLOURS.text))
    painter.setFont(sans(round(box.height() * (0.44 if thrown else 0.35)), bold=True))
    words = box.translated(0, radius * 0.2 if sides == 4 else 0)
    painter.drawText(words, CENTRE, str(face) if thrown else f"d{sides}")
    painter.restore()


class DieButton(Button):
    def __init__(self, name: str, on_click: Handler, size: int = 38) -> None:
        super().__init__(name, on_click)
        self._face: int | None = None
        self._sides, self._size = 6, px(size)
        self.setToolTip(as_tip(name))
        self.setFixedSize(self.sizeHint())
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def display(self, sides: int, face: int | None = None) -> "DieButton":
        self._sides, self._face = sides, face
        self.setAccessibleDescription(f"d{sides}" if face is None else f"d{sides} showing {face}")
        self.update()
        return self

    def sizeHint(self) -> QSize:
        return QSize(self._size, self._size)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = COLOURS.text if self.hasFocus() or self.underMouse() else COLOURS.brass
        box = QRectF(0, (self.height() - self._size) / 2, self._size, self._size)
        with QPainter(self) as painter:
            ink = colour if self.isEnabled() else COLOURS.faint
            paint_step_die(painter, box, self._sides, self._face, ink)
