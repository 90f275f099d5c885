"""The GM's picture of another sea, in place of the engraving."""

from functools import lru_cache
from math import log2
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from quarterdeck_desktop.art.chart.inks import Inks
from quarterdeck_desktop.art.chart.viewport import Viewport, projected_box
from quarterdeck_desktop.art.pictures import read_picture
from quarterdeck_rules.chart.geo import Box

_LONGEST_SIDE = 3000


@lru_cache(maxsize=1)
def picture_of_a_sea(path: Path) -> QImage:
    """Reads it the right way up, and no larger than is any use. One that is missing is null."""
    return read_picture(path, _LONGEST_SIDE)


def paint_other_sea(painter: QPainter, view: Viewport, bounds: Box, path: Path, inks: Inks) -> None:
    place = view.transform.mapRect(projected_box(bounds))
    painter.fillRect(place, inks.sea)
    times = picture_of_a_sea(path).width() / place.width() / painter.device().devicePixelRatioF()
    painter.drawImage(place, _halved(path, int(log2(max(1, times)))))


@lru_cache(maxsize=3)
def _halved(path: Path, times: int) -> QImage:
    """Shrinks it beforehand, since a painter that shrinks by more than half drops fine lines."""
    picture = picture_of_a_sea(path)
    smoothly = Qt.TransformationMode.SmoothTransformation
    return picture.scaledToWidth(picture.width() >> times, smoothly) if times else picture
