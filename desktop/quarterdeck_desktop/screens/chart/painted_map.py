"""The GM's map as it is painted: tiles or a picture, and the overlay."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPaintEvent

from quarterdeck_desktop.art.brushes import pen, saved
from quarterdeck_desktop.art.chart.inks import inks_in_use
from quarterdeck_desktop.art.chart.other_sea import paint_other_sea
from quarterdeck_desktop.art.chart.tiles import Style, Tiles
from quarterdeck_desktop.art.chart.viewport import projected_box
from quarterdeck_desktop.screens.chart.overlay import Contents, Overlay
from quarterdeck_desktop.screens.chart.panning import PannedMap
from quarterdeck_desktop.theme import COLOURS, px
from quarterdeck_rules.chart.geo import Point

Pins = Sequence[tuple[Point, str, bool]]
"""For each, where it is, what is written in it, and whether it is weighty."""


class PaintedMap(PannedMap):
    def __init__(self, contents: Contents, pictures: Path) -> None:
        super().__init__()
        self.contents, self._pictures = contents, pictures
        self.banks = True
        self.pins: Pins = ()
        self.tiles = Tiles(self)
        self._overlay: Overlay | None = None
        self._ordered: Style | None = None
        self.tiles.arrived.connect(self.update)
        # The engraver would take turns with the painting, and make a pan stutter.
        self.moved.connect(self.tiles.cancel)
        self.rested.connect(self._settle)

    def display(self, contents: Contents) -> None:
        if contents != self.contents:
            self.contents, self._overlay = contents, None
        if contents.sea.bounds != self.bounds:
            self.begin_on(contents.sea.bounds)
        self.update()

    def points_shown(self) -> Sequence[Point]:
        return self.contents.points

    def paint_hand(self, painter: QPainter) -> None:
        """Paints whatever shows where the GM is pointing."""

    def paintEvent(self, event: QPaintEvent) -> None:
        view, style = self.view, self._style
        if not self._ordered or style != replace(self._ordered, scale=style.scale):
            self._settle()
        overlay = self._overlay or Overlay(self.contents, view, style.inks, style.ratio)
        self._overlay = overlay
        with QPainter(self) as painter:
            with saved(painter):
                painter.setClipRect(view.transform.mapRect(projected_box(self.bounds)).toRect())
                self._paint_sea(painter, style)
            with saved(painter):
                overlay.paint(painter, view, self.points_shown())
                for at, label, weighty in self.pins:
                    overlay.paint_pin(painter, view.pixel_of(at), label, weighty)
                overlay.paint_scale(painter, view)
                self.paint_hand(painter)
                self._paint_edge(painter)

    @property
    def _style(self) -> Style:
        return Style(self.view.scale, inks_in_use(), self.devicePixelRatioF(), self.banks)

    def _paint_sea(self, painter: QPainter, style: Style) -> None:
        if sea := self.contents.sea.sea:
            paint_other_sea(painter, self.view, self.bounds, self._pictures / sea.file, style.inks)
        else:
            painter.setRenderHints(painter.renderHints(), False)
            self.tiles.paint(painter, self.view, style)

    def _paint_edge(self, painter: QPainter) -> None:
        """Rounds the corners, as a card's are."""
        edge = QPainterPath()
        edge.addRoundedRect(QRectF(self.rect()) + QMarginsF(1, 1, 1, 1) * 3, px(13), px(13))
        painter.strokePath(edge, pen(COLOURS.ground, 6))
        painter.setPen(pen(COLOURS.brass, 2) if self.hasFocus() else pen(COLOURS.line))
        painter.setBrush(QBrush())
        painter.drawRoundedRect(QRectF(self.rect()) - QMarginsF(1, 1, 1, 1) / 2, px(9), px(9))

    def _settle(self) -> None:
        self._ordered, self._overlay = self._style, None
        if self.contents.sea.is_real:
            self.tiles.order(self.view, self._ordered)
        self.update()
