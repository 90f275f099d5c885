"""The players' scene for a fight on the board, which fills the TV but for a strip of the forces."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFont, QPainterPath

from quarterdeck_desktop.art.board import inks
from quarterdeck_desktop.art.board.effects import paint_blast
from quarterdeck_desktop.art.board.grid import centre_of
from quarterdeck_desktop.art.board.inks import draw, placed, slab
from quarterdeck_desktop.art.brushes import downward, outline, pen, tint
from quarterdeck_desktop.art.parchment import paint_sheet
from quarterdeck_desktop.games.miniatures.force_painter import Entry, paint_roll_call
from quarterdeck_desktop.games.miniatures.wind_rose import paint_wind_rose
from quarterdeck_desktop.players.board import BoardSheet
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, band
from quarterdeck_desktop.theme import NIGHT, serif
from quarterdeck_rules.miniatures.view import FightScene
from quarterdeck_rules.shared.board_view import BoardFigure

_STRIP = 390
_TAIL = "M -40 -22 L 70 -22 L 42 14 L 70 50 L -40 50 Z"


def paint_fight_on_board(canvas: Canvas, scene: FightScene, board: BoardFigure) -> None:
    room = QRectF(QPointF(), canvas.room).adjusted(0, 0, 0, -canvas.foot)
    if canvas.upright:
        paper, strip = band(room, 0, 800), room.adjusted(0, 800, 0, 0)
    else:
        paper, strip = (
            room.adjusted(0, 0, -_STRIP, 0),
            room.adjusted(room.width() - _STRIP, 0, 0, 0),
        )
    # The headline is painted over, so it is not read out either.
    canvas.words.clear()
    canvas.painter.fillRect(paper, QColor(inks.PARCHMENT))
    sheet = BoardSheet(canvas, paper, board)
    sheet.paint_ground()
    frame = sheet.frame
    _title(canvas, sheet.reserve(_corners(frame, QSizeF(340, 190))), scene)
    _weather(canvas, sheet.reserve(reversed(_corners(frame, QSizeF(290, 350)))), scene)
    edges = (band(frame, frame.height() - 70, 76), band(frame, -6, 76))
    ribbon = sheet.reserve(e.adjusted(350, 0, -350, 0) for e in edges) if scene.news else None
    for place in scene.blasts:
        sheet.keep_names_off(place)
    sheet.paint_tokens()
    with sheet.on_the_board():
        for place in scene.blasts:
            with placed(
                canvas.painter, centre_of(place).x() - 26, centre_of(place).y() + 40, scale=0.85
            ):
                paint_blast(canvas.painter)
    if ribbon:
        paint_news(canvas, band(frame, ribbon.y() - frame.y(), ribbon.height()), scene.news)
    sheet.paint_pointing()
    _forces(canvas, strip, scene)


def _corners(frame: QRectF, size: QSizeF) -> list[QRectF]:
    """From the bottom left to the top right, and clear of the ribbon."""
    left, right = frame.left() + 16, frame.right() - 16 - size.width()
    top, bottom = frame.top() + 14, frame.bottom() - 84 - size.height()
    return [QRectF(QPointF(x, y), size) for x in (left, right) for y in (bottom, top)]


def _title(canvas: Canvas, box: QRectF, scene: FightScene) -> None:
    with placed(canvas.painter, box.x(), box.y(), scale=0.5):
        paint_sheet(canvas.painter, QRectF(QPointF(), box.size() * 2))
    words, y = box.adjusted(24, 0, -24, 0), box.y()
    canvas.write_centred(words, y + 64, scene.name, serif(34, italic=True), inks.INK)
    turn = serif(84, bold=True)
    canvas.write_centred(words, box.y() + 148, f"Turn {scene.turn}", turn, inks.side_colour(0))


def _weather(canvas: Canvas, box: QRectF, scene: FightScene) -> None:
    rose = QRectF(box.center().x() - 115, box.y() + 18, 230, 230)
    paint_wind_rose(canvas.painter, rose, scene.compass)
    _letter(canvas, QPointF(box.center().x(), box.y() + 20), "N", serif(34, bold=True))
    font, lines = serif(34, bold=True, italic=True), ("Wind from the", scene.wind_from)
    for index, line in enumerate(lines):
        _letter(canvas, QPointF(box.center().x(), rose.bottom() + 32 + 38 * index), line, font)
    canvas.words.append(scene.wind)


def _letter(canvas: Canvas, middle: QPointF, text: str, font: QFont) -> None:
    """Ink with a pale edge, to be read over land or water."""
    letters = QPainterPath()
    letters.addText(middle - QPointF(canvas.width_of(text, font) / 2, 0), font, text)
    canvas.painter.strokePath(letters, pen(tint(inks.PAPER, 0.9), 7))
    canvas.painter.setFont(font)
    canvas.painter.setPen(QColor(inks.INK))
    canvas.painter.drawText(middle - QPointF(canvas.width_of(text, font) / 2, 0), text)


def paint_news(canvas: Canvas, room: QRectF, text: str) -> None:
    painter, red = canvas.painter, inks.side_colour(0)
    font = canvas.fitting(text, room.width() - 260, 48, SMALLEST)
    half = min(canvas.width_of(text, font) / 2 + 60, room.width() / 2 - 70)
    with placed(painter, room.center().x(), room.center().y()):
        for _ in range(2):
            painter.scale(-1, 1)
            with placed(painter, half):
                draw(painter, outline(_TAIL), QColor(red).darker(135), 1.4)
        inks.shadow(painter, cloth := slab(-half, -38, 2 * half, 76), 7)
        draw(painter, cloth, red, 1.4)
        for y in (-31, 30):
            painter.fillRect(QRectF(-half, y, 2 * half, 1.6), QColor(inks.GOLD))
        canvas.write_centred(QRectF(20 - half, 0, 2 * half - 40, 0), 14, text, font, inks.FOAM)


def _forces(canvas: Canvas, strip: QRectF, scene: FightScene) -> None:
    canvas.painter.fillRect(strip, downward(strip, (0, NIGHT.card), (1, NIGHT.sidebar)))
    canvas.painter.setPen(pen(NIGHT.brass, 4))
    canvas.painter.drawLine(
        strip.topLeft(), strip.topRight() if canvas.upright else strip.bottomLeft()
    )
    paint_roll_call(canvas, strip.adjusted(28, 14, -24, -12), list(_entries(scene)), pager=50)


def _entries(scene: FightScene) -> Iterator[Entry]:
    for side, force in enumerate(scene.forces):
        yield side, force
        yield from force.units
    yield from scene.on_the_mat
    if scene.compass.current is not None:
        yield scene.current
