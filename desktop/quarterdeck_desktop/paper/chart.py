"""The players' chart on paper."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from quarterdeck_desktop.art.brushes import layer, saved
from quarterdeck_desktop.art.chart.inks import PRINT
from quarterdeck_desktop.art.chart.sheet import sheet_of
from quarterdeck_desktop.paper.kinds import Documents
from quarterdeck_desktop.paper.page_writer import PageWriter
from quarterdeck_rules.shared.chart_view import ChartScene

_ACROSS, _DOWN, _RATIO = 1720, 1240, 2
_LENGTH = 2680
"""Down the page, in its own units. It fits both A4 and Letter."""


def _chart(page: PageWriter, scene: ChartScene) -> None:
    """Lays the sheet on its side, to fill the page."""

    def draw(painter: QPainter, box: QRectF) -> None:
        image = layer(_ACROSS * _RATIO, _DOWN * _RATIO)
        image.setDevicePixelRatio(_RATIO)
        with QPainter(image) as on_image:
            sheet = sheet_of(scene, _ACROSS, _DOWN, PRINT, _RATIO)
            sheet.paint(on_image, page.pictures, 1, wait=True)
        breadth = _LENGTH * _DOWN / _ACROSS
        with saved(painter):
            painter.translate(box.center())
            painter.rotate(90)
            painter.drawImage(QRectF(-_LENGTH / 2, -breadth / 2, _LENGTH, breadth), image)

    page.drawing(_LENGTH, draw)


DOCUMENTS: Documents = {ChartScene: _chart}
