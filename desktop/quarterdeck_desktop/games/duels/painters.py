"""A duel, blow by blow."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters, band, below
from quarterdeck_desktop.theme import NIGHT, sans
from quarterdeck_rules.core.words import counted, sentence_case
from quarterdeck_rules.duel.view import DuelScene, Fighter

_TINTS = (NIGHT.sea, NIGHT.challenge)
_CORNER, _WEAPONS = 330, 300


def _duel(canvas: Canvas, scene: DuelScene) -> None:
    whole = canvas.whole
    if canvas.upright:
        corners = [band(whole, down, _CORNER) for down in (0, _CORNER + _WEAPONS)]
        crossing = QPointF(whole.center().x(), whole.y() + _CORNER + _WEAPONS / 2 - 30)
    else:
        top, away = band(whole, 0, _CORNER), (whole.width() + _WEAPONS) / 2
        corners = [top.adjusted(0, 0, -away, 0), top.adjusted(away, 0, 0, 0)]
        crossing = QPointF(whole.center().x(), whole.y() + 140)
    for box, side, tint, fighter in zip(corners, (1, -1), _TINTS, scene.fighters, strict=True):
        _fighter(canvas, box, tint, fighter)
        _weapon(canvas, crossing, side, tint, scene.pistols)
    y = corners[1].bottom() + 10
    canvas.painter.fillRect(QRectF(whole.x(), y, whole.width(), 1.5), QColor(NIGHT.edge))
    heading = f"{scene.heading} · {scene.terms}"
    canvas.write_centred(whole, y + 66, sentence_case(heading), sans(36), NIGHT.quiet)
    inset = 0 if canvas.upright else 110
    _story(canvas, below(whole, y + 100).adjusted(inset, 0, -inset, 30), scene)


def _story(canvas: Canvas, box: QRectF, scene: DuelScene) -> None:
    y = box.y()
    if scene.outcome:
        y = canvas.proclaim(band(box, 0, 190), scene.outcome, NIGHT.brass, 76) + 14
    blow = band(box, y - box.y(), 250)
    y = canvas.proclaim(blow, scene.blow, NIGHT.text, 42 if scene.outcome else 88) + 14
    # The latest results, as many as there is room for.
    pitch = canvas.sized(50)
    room = int((box.bottom() - y) // pitch)
    for line in scene.results[max(0, len(scene.results) - room) :]:
        y += pitch
        canvas.write_centred(box, y - 10, line, sans(canvas.sized(38)), NIGHT.quiet)


def _fighter(canvas: Canvas, box: QRectF, tint: str, fighter: Fighter) -> None:
    name = canvas.fitting(fighter.name, box.width(), 104, 52)
    canvas.write_centred(
        box, box.y() + 112, fighter.name, name, NIGHT.brass if fighter.won else tint
    )
    lost = f"{counted(fighter.rounds_lost, 'round', 'rounds')} lost"
    canvas.write_centred(box, box.y() + 180, lost, sans(38), NIGHT.text)
    canvas.paragraph(
        band(box, 198, 138), fighter.condition, sans(SMALLEST), NIGHT.quiet, centred=True
    )


def _weapon(canvas: Canvas, crossing: QPointF, side: int, tint: str, pistol: bool) -> None:
    """Draws a weapon pointing right from its grip, then leans it across its fellow."""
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
    painter.translate(crossing - QPointF((8 if pistol else 0) * side, 0))
    painter.scale(side * 0.9, 0.9)
    painter.rotate(-42)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(NIGHT.spar), 5))
    painter.drawArc(guard, 180 * 16, 180 * 16)
    painter.strokePath(grip, QPen(QColor(tint), 20 if pistol else 15, c=Qt.PenCapStyle.RoundCap))
    steel.setFillRule(Qt.FillRule.WindingFill)
    painter.fillPath(steel, QColor(NIGHT.canvas))
    painter.restore()


PAINTERS: Painters = {DuelScene: _duel}
