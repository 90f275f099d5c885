"""A duel, blow by blow."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainterPath, QPen

from quarterdeck_desktop.players.canvas import MARGIN, SMALLEST, WHOLE, WIDTH, Canvas, Painters
from quarterdeck_desktop.theme import COLOURS, sans, serif
from quarterdeck_rules.core.words import counted, sentence_case
from quarterdeck_rules.duel.view import DuelScene, Fighter

_CORNERS = (QRectF(MARGIN, 150, 720, 330), QRectF(WIDTH - MARGIN - 720, 150, 720, 330))
_TINTS = (COLOURS.sea, COLOURS.challenge)
_STORY = QRectF(200, 590, WIDTH - 400, 430)


def _duel(canvas: Canvas, scene: DuelScene) -> None:
    for box, tint, fighter in zip(_CORNERS, _TINTS, scene.fighters, strict=True):
        _fighter(canvas, box, tint, fighter)
    for side, tint in zip((1, -1), _TINTS, strict=True):
        _weapon(canvas, side, tint, scene.pistols)
    canvas.painter.fillRect(QRectF(MARGIN, 490, WHOLE.width(), 1.5), QColor(COLOURS.edge))
    heading = f"{scene.heading} · {scene.terms}"
    canvas.write_centred(WHOLE, 556, sentence_case(heading), sans(36), COLOURS.quiet)
    y = _STORY.y()
    if scene.outcome:
        y = _centred(canvas, y, scene.outcome, COLOURS.brass, 76, 190) + 14
    y = _centred(canvas, y, scene.blow, COLOURS.text, 42 if scene.outcome else 88, 250) + 14
    # The latest results, as many as there is room for.
    room = int((_STORY.bottom() - y) // 50)
    for line in scene.results[max(0, len(scene.results) - room) :]:
        y += 50
        canvas.write_centred(_STORY, y - 10, line, sans(38), COLOURS.quiet)


def _fighter(canvas: Canvas, box: QRectF, tint: str, fighter: Fighter) -> None:
    sizes = range(104, 51, -4)
    fits = (s for s in sizes if canvas.width_of(fighter.name, serif(s, bold=True)) <= box.width())
    name = serif(next(fits, sizes[-1]), bold=True)
    canvas.write_centred(box, 262, fighter.name, name, COLOURS.brass if fighter.won else tint)
    lost = f"{counted(fighter.rounds_lost, 'round', 'rounds')} lost"
    canvas.write_centred(box, 330, lost, sans(38), COLOURS.text)
    lines = QRectF(box.x(), 348, box.width(), 138)
    _paragraph(canvas, lines, fighter.condition, sans(SMALLEST), COLOURS.quiet)


def _centred(canvas: Canvas, top: float, text: str, colour: str, size: int, most: int) -> float:
    """Shrinks to fit the height allowed, and returns where it ends."""
    for pixels in range(size, SMALLEST - 1, -2):
        font = serif(pixels, bold=colour == COLOURS.brass)
        if (height := canvas.height_of(text, font, _STORY.width())) <= most:
            break
    box = QRectF(_STORY.x(), top, _STORY.width(), min(height, most))
    _paragraph(canvas, box, text, font, colour)
    return box.bottom()


def _paragraph(canvas: Canvas, box: QRectF, text: str, font: QFont, colour: str) -> None:
    canvas.words.append(text)
    canvas.painter.setFont(font)
    canvas.painter.setPen(QColor(colour))
    canvas.painter.drawText(box, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, text)


def _weapon(canvas: Canvas, side: int, tint: str, pistol: bool) -> None:
    """Drawn pointing right from its grip, then leant across its fellow."""
    painter, steel, grip = canvas.painter, QPainterPath(), QPainterPath()
    if pistol:
        steel.addRoundedRect(QRectF(-60, -17, 210, 14), 3, 3)
        steel.addRoundedRect(QRectF(-62, -38, 10, 26), 4, 4)
        grip.moveTo(95, 3)
        grip.lineTo(-55, 3)
        grip.quadTo(-108, 6, -122, 56)
        guard = QRectF(-62, -6, 46, 42)
    else:
        steel.addPolygon([QPointF(-95, -7), QPointF(150, -5), QPointF(180, 0), QPointF(-95, 7)])
        steel.addRoundedRect(QRectF(-102, -34, 9, 68), 4, 4)
        grip.moveTo(-110, 0)
        grip.lineTo(-152, 0)
        guard = QRectF(-160, -30, 62, 64)
    painter.save()
    painter.translate(WIDTH / 2 - (8 if pistol else 0) * side, 290)
    painter.scale(side * 0.9, 0.9)
    painter.rotate(-42)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(COLOURS.spar), 5))
    painter.drawArc(guard, 180 * 16, 180 * 16)
    painter.strokePath(grip, QPen(QColor(tint), 20 if pistol else 15, c=Qt.PenCapStyle.RoundCap))
    steel.setFillRule(Qt.FillRule.WindingFill)
    painter.fillPath(steel, QColor(COLOURS.canvas))
    painter.restore()


PAINTERS: Painters = {DuelScene: _duel}
