"""The known pages of the notebook, as a small book."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from quarterdeck_desktop.art.medallion import paint_medallion
from quarterdeck_desktop.art.pictures import load_picture
from quarterdeck_desktop.paper.page_writer import CENTRE, PageWriter, face
from quarterdeck_desktop.theme import NIGHT
from quarterdeck_desktop.widgets.markdown import set_in_type
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.player_view import GazetteerScene, PageScene

_MEDALLION, _PLATE = 340, 720


def write_gazetteer(page: PageWriter, scene: GazetteerScene) -> None:
    page.title("The Gazetteer", scene.about)
    for title, entries in scene.parts:
        page.space(50)
        page.text(title.upper(), face(58, bold=True), CENTRE)
        page.keep_room(_PLATE if entries[0].picture else _MEDALLION + 100)
        for entry in entries:
            _entry(page, entry)


def _entry(page: PageWriter, entry: PageScene) -> None:
    image = load_picture(page.pictures / entry.picture.file) if entry.picture else QImage()
    is_portrait = entry.kind == PageKind.PERSON
    page.heading(entry.name)
    if not image.isNull():
        page.keep_room((_MEDALLION if is_portrait else _PLATE) + 260)
    page.text(entry.about, face(italic=True))
    if not image.isNull() and is_portrait:
        page.drawing(_MEDALLION, partial(_portrait, entry, page.pictures))
    elif not image.isNull():
        page.drawing(_PLATE, partial(_plate, image))
    if entry.markdown:
        page.typeset(set_in_type(entry.markdown, face()))
    for row in entry.rows:
        page.text(f"{row.label}: {row.value}", face())
    if clock := entry.clock:
        page.text(f"The clock stands at {clock.value} of {clock.full}.", face(), colour=NIGHT.wax)


def _portrait(entry: PageScene, pictures: Path, painter: QPainter, box: QRectF) -> None:
    side = box.height() - 40
    paint_medallion(
        painter, QRectF(box.x(), box.y() + 20, side, side), entry.name, entry.picture, pictures
    )


def _plate(image: QImage, painter: QPainter, box: QRectF) -> None:
    room = box.adjusted(0, 20, 0, -20)
    size = QSizeF(image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    painter.drawImage(QRectF(room.topLeft(), size), image)
