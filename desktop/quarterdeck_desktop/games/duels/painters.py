"""A duel, blow by blow."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from quarterdeck_desktop.art.brushes import glow
from quarterdeck_desktop.art.parchment import paint_ribbon
from quarterdeck_desktop.players.canvas import SMALLEST, Canvas, Painters, band, below
from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_rules.core.words import counted, sentence_case
from quarterdeck_rules.duel.view import UNHURT, DuelScene, Fighter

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
    with canvas.sheet(below(whole, corners[1].bottom() + 6).adjusted(-30, 0, 30, 50)) as box:
        heading = sentence_case(f"{scene.heading} · {scene.terms}")
        canvas.write_centred(box, box.y() + 40, heading, serif(40, bold=True), NIGHT.wax)
        _story(canvas, below(box, box.y() + 62), scene)


def _story(canvas: Canvas, box: QRectF, scene: DuelScene) -> None:
    y = box.y()
    if scene.outcome:
        y = canvas.proclaim(band(box, 0, 170), scene.outcome, NIGHT.wax, 72) + 8
    elif not scene.results:
        alone = canvas.height_of(scene.blow, serif(80, bold=True), box.width())
        y += max(0, box.height() - alone) / 3
    blow = band(box, y - box.y(), 230)
    y = canvas.proclaim(blow, scene.blow, NIGHT.ink, 42 if scene.outcome else 80) + 8
    # The latest results, as many as there is room for.
    pitch = canvas.sized(50)
    room = int((box.bottom() - y) // pitch)
    for line in scene.results[max(0, len(scene.results) - room) :]:
        y += pitch
        canvas.write_centred(box, y - 10, line, sans(canvas.sized(38)), NIGHT.ink)


def _fighter(canvas: Canvas, box: QRectF, tint: str, fighter: Fighter) -> None:
    if fighter.won:
        glow(canvas.painter, box.center() - QPointF(0, 90), box.width() * 0.6, 170, tint, 0.55)
    paint_ribbon(canvas.painter, band(box, -4, 136))
    face = box.adjusted(100, 0, -100, 0)
    name = canvas.fitting(fighter.name, face.width(), 84, 40)
    canvas.write_centred(face, box.y() + 76, fighter.name, name, NIGHT.ink)
    lost = f"{counted(fighter.rounds_lost, 'round', 'rounds')} lost"
    canvas.write_centred(box, box.y() + 180, lost, sans(38), NIGHT.text)
    ink = NIGHT.quiet if fighter.condition == UNHURT else NIGHT.warning
    canvas.paragraph(band(box, 198, 138), fighter.condition, sans(SMALLEST), ink, centred=True)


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
