"""The chart on the players' screen."""

from quarterdeck_desktop.players.canvas import Canvas, Painters
from quarterdeck_rules.shared.chart_view import ChartScene

_SHARP_FROM = 1.2
"""A screen that enlarges the layout by more than this is given an engraving of twice the size."""


def _chart(canvas: Canvas, scene: ChartScene) -> None:
    # Only now, since an evening may never show the chart.
    from quarterdeck_desktop.art.chart.inks import PARCHMENT
    from quarterdeck_desktop.art.chart.sheet import sheet_of

    painter, room = canvas.painter, canvas.room
    ratio = 2 if painter.deviceTransform().m11() > _SHARP_FROM else 1
    sheet = sheet_of(scene, room.width(), room.height(), PARCHMENT, ratio)
    canvas.unfinished = not sheet.paint(
        painter, canvas.pictures, canvas.progress, wait=canvas.may_wait
    )
    canvas.motion = scene.voyage.track[1:][-1:] or None
    canvas.words += sheet.words


PAINTERS: Painters = {ChartScene: _chart}
