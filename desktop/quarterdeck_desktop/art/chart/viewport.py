"""Mercator's projection, from the globe to a rectangle of pixels."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPolygonF, QTransform

from quarterdeck_rules.chart.geo import Box, Point, from_mercator, to_mercator
from quarterdeck_rules.core.record import Record


def projected(point: Point) -> QPointF:
    """Projects a point to degrees of longitude east and south of where the equator is at 0°."""
    return QPointF(point[1], -to_mercator(max(-85, min(85, point[0]))))


def projected_box(box: Box) -> QRectF:
    return QRectF(projected((box.north, box.west)), projected((box.south, box.east)))


def extent_of(points: Iterable[Point]) -> QRectF:
    return QPolygonF([projected(point) for point in points]).boundingRect()


class Viewport(Record):
    """A rectangle of the projected world, in pixels from its origin."""

    left: float
    top: float
    width: int
    height: int
    scale: float
    """Pixels to a degree of longitude."""

    @classmethod
    def around(cls, centre: QPointF, size: QSizeF, scale: float) -> "Viewport":
        width, height = round(size.width()), round(size.height())
        left, top = centre.x() * scale - width / 2, centre.y() * scale - height / 2
        return cls(round(left), round(top), width, height, scale)

    @classmethod
    def fitting(cls, area: QRectF, size: QSizeF) -> "Viewport":
        """Makes the closest view that holds all of a projected area."""
        scale = min(size.width() / area.width(), size.height() / area.height())
        return cls.around(area.center(), size, scale)

    @cached_property
    def transform(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, -self.left, -self.top)

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @property
    def area(self) -> QRectF:
        """What it shows, projected."""
        return self.transform.inverted()[0].mapRect(self.rect)

    @property
    def box(self) -> Box:
        north, west = self.point_at(self.rect.topLeft())
        south, east = self.point_at(self.rect.bottomRight())
        return Box(south, west, north, east)

    def pixel_of(self, point: Point) -> QPointF:
        return self.transform.map(projected(point))

    def point_at(self, pixel: QPointF) -> Point:
        south, east = (pixel.y() + self.top) / self.scale, (pixel.x() + self.left) / self.scale
        return from_mercator(-south), east

    def line_of(self, points: Iterable[Point]) -> QPolygonF:
        return QPolygonF([self.pixel_of(point) for point in points])

    def grown(self, margin: int) -> "Viewport":
        width, height = self.width + 2 * margin, self.height + 2 * margin
        return Viewport(self.left - margin, self.top - margin, width, height, self.scale)

    def moved(self, by: QPointF) -> "Viewport":
        return replace(self, left=self.left + by.x(), top=self.top + by.y())

    def zoomed(self, scale: float, about: QPointF) -> "Viewport":
        """Changes the scale, and leaves what is under one pixel where it is."""
        factor = scale / self.scale
        left = (self.left + about.x()) * factor - about.x()
        top = (self.top + about.y()) * factor - about.y()
        return replace(self, left=left, top=top, scale=scale)

    def within(self, bounds: Box) -> "Viewport":
        """Slides it onto the chart, to a whole pixel. A chart that is too small is centred."""
        chart = projected_box(bounds)

        def slid(start: float, length: int, least: float, most: float) -> int:
            least, most = least * self.scale, most * self.scale - length
            return round(max(least, min(most, start)) if least < most else (least + most) / 2)

        left = slid(self.left, self.width, chart.left(), chart.right())
        top = slid(self.top, self.height, chart.top(), chart.bottom())
        return replace(self, left=left, top=top)
