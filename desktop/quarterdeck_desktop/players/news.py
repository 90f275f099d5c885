"""Scenes that tell of something: a result, a roll, a list, the recap or a picture."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from quarterdeck_desktop.art.parchment import paint_flourish, paint_seal
from quarterdeck_desktop.art.pictures import fitted, read_picture
from quarterdeck_desktop.players.canvas import Canvas, Painters, band, below
from quarterdeck_desktop.players.throws import paint_dice
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_rules.chart.view import Whereabouts
from quarterdeck_rules.player_view import DiceScene, ListScene, NewsScene, PictureScene, RecapScene


def _middle(canvas: Canvas, width: float) -> QRectF:
    whole = canvas.whole
    inset, drop = max(0, whole.width() - width) / 2, max(0, whole.height() - 840) / 2
    return whole.adjusted(inset, drop, -inset, -drop)


def _news(canvas: Canvas, scene: NewsScene) -> None:
    with canvas.sheet(_middle(canvas, 1560).adjusted(-40, -10, 40, 0)) as box:
        occasion = serif(52, bold=True, italic=True)
        canvas.write_centred(box, box.y() + 62, scene.occasion, occasion, NIGHT.wax)
        paint_flourish(canvas.painter, band(box, 84, 24).adjusted(200, 0, -200, 0), NIGHT.wax)
        rows = canvas.sized(60) * min(3, len(scene.rows))
        result = min(210, box.height() * 0.28) if scene.result else 0
        room = band(box, 124, box.height() - 124 - rows - result)
        lift = 0 if scene.rows else room.height() * 0.18
        y = canvas.proclaim(room.adjusted(0, lift, 0, 0), scene.subject, NIGHT.ink, 104)
        inset = max(0, box.width() - 980) / 2
        canvas.rows(
            QRectF(box.x() + inset, y + 8, box.width() - 2 * inset, rows), scene.rows, reveal=True
        )
        if scene.result:
            with canvas.line():
                canvas.proclaim(below(box, box.bottom() - result), scene.result, NIGHT.wax, 150)
                if not canvas.upright and len(scene.result) < 16:
                    spot = box.bottomRight() - QPointF(120, result / 2)
                    paint_seal(canvas.painter, spot, 84, scene.result[:1])


def _dice(canvas: Canvas, scene: DiceScene) -> None:
    box = _middle(canvas, 1600)
    y = canvas.proclaim(band(box, 40, 230), scene.text, NIGHT.text, 80) + 50
    if scene.faces:
        paint_dice(canvas, QRectF(box.x(), y, box.width(), 220), scene.faces)
        y += 270
    canvas.proclaim(below(box, y), scene.outcome, NIGHT.brass, 110)


def _lists(canvas: Canvas, scene: ListScene) -> None:
    for half, (title, rows) in zip((canvas.left, canvas.right), scene.lists, strict=False):
        with canvas.sheet(half.adjusted(-40, -14, 40, 14)) as box:
            font = canvas.fitting(title, box.width(), 68)
            canvas.write_centred(box, box.y() + 66, title, font, NIGHT.wax)
            canvas.rows(box.adjusted(0, 100, 0, 0), rows, large=True)
            if not rows:
                canvas.write_centred(box, box.y() + 200, "Nothing", serif(48), NIGHT.ink)


def _recap(canvas: Canvas, scene: RecapScene) -> None:
    canvas.title(canvas.whole, scene.title)
    box, font = canvas.whole.adjusted(0, 130, 0, 0), sans(canvas.sized(38))
    if scene.sailed:
        box = _beside_the_track(canvas, box, scene.sailed)
    is_narrow = canvas.upright or bool(scene.sailed)
    indent = 0 if is_narrow else canvas.sized(340)
    text = box.adjusted(indent, 0, 0, 0)
    entries = [
        (day if not n else "", words) for day, texts in scene.days for n, words in enumerate(texts)
    ]

    def drop(day: str) -> int:
        return canvas.sized(60) if day and is_narrow else 0

    for day, words, y in canvas.flow_text(text, entries, font, 10, drop):
        canvas.paragraph(below(box, y), day or "", font, NIGHT.brass)
        canvas.paragraph(below(text, y + drop(day or "")), words, font, NIGHT.text)


def _beside_the_track(canvas: Canvas, box: QRectF, sailed: Whereabouts) -> QRectF:
    """Draws the track sailed in part of a box, and returns the rest."""
    from quarterdeck_desktop.art.chart.vignette import paint_track

    if canvas.upright:
        chart = band(box, 0, box.height() * 0.36)
        rest = below(box, chart.bottom() + 40)
    else:
        chart = box.adjusted(box.width() * 0.55, 10, 0, 0)
        rest = box.adjusted(0, 0, -chart.width() - 50, 0)
    paint_track(canvas.painter, chart, sailed)
    canvas.words.append("The track sailed")
    return rest


@lru_cache(maxsize=2)
def _load(path: Path) -> QImage:
    """Reads a picture, and lays one with clear parts on a ground that its ink shows against."""
    image = read_picture(path)
    if image.hasAlphaChannel():
        image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
        smooth = Qt.TransformationMode.SmoothTransformation
        small = image.scaled(32, 32, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
        dots = [small.pixelColor(x, y) for x in range(32) for y in range(32)]
        if sum((dot.lightnessF() - 0.6) * dot.alphaF() for dot in dots) <= 0:
            with QPainter(image) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
                painter.fillRect(image.rect(), QColor(NIGHT.paper))
    return image


def _picture(canvas: Canvas, scene: PictureScene) -> None:
    """One that has gone missing leaves the screen bare. The players are not shown errors."""
    image, box = _load(canvas.pictures / scene.file), canvas.whole.adjusted(-60, -24, 60, 60)
    if not image.isNull():
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        canvas.painter.drawImage(fitted(image, box), image)
        canvas.words.append("A picture")


PAINTERS: Painters = {
    NewsScene: _news,
    DiceScene: _dice,
    ListScene: _lists,
    RecapScene: _recap,
    PictureScene: _picture,
}
