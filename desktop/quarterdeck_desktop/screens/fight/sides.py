"""The two ships' figures, either side of their picture."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from quarterdeck_desktop.theme import COLOURS, Role, px, sans, serif
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.layout import STRETCH, column, padded, panel, row
from quarterdeck_desktop.widgets.text import LEFT, RIGHT, Clipped, Title, as_tip, small, strong
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.ship.fight.battle import Battle, Side
from quarterdeck_rules.ship.fight.terms import HerOrder, Mark
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import TRACKS, Location

_MOST_BLOCKS = 30


class _Track(QWidget):
    """A name, a figure, and a block for each point."""

    def __init__(self, owner: str, track: Location, colour: Role) -> None:
        super().__init__()
        self._name, self._colour, self._left, self._full = str(track), colour, 0, 0
        self.setAccessibleName(f"{owner} {track.lower()}")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def display(self, left: int, full: int) -> None:
        self._left, self._full = left, full
        self.setAccessibleDescription(f"{left} / {full}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(90), px(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        words, full = QRect(0, 0, self.width(), px(19)), f"/{self._full}"
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(sans(px(14)))
            painter.setPen(QColor(COLOURS.quiet))
            painter.drawText(words, LEFT, self._name)
            painter.drawText(words, RIGHT, full)
            words.setRight(words.right() - painter.fontMetrics().horizontalAdvance(full))
            painter.setFont(sans(px(15), bold=True))
            painter.setPen(QColor(COLOURS.text))
            painter.drawText(words, RIGHT, str(self._left))
            painter.setPen(Qt.PenStyle.NoPen)
            blocks = min(self._full, _MOST_BLOCKS, self.width() // px(5))
            for block in range(blocks):
                pitch, sound = self.width() / blocks, block * self._full < self._left * blocks
                painter.setBrush(QColor(COLOURS.of(self._colour) if sound else COLOURS.edge))
                box = QRectF(block * pitch, px(20), pitch - px(2), px(7))
                painter.drawRoundedRect(box, px(2), px(2))


def _guns(side: Side, manned: int) -> str:
    return f"{counted(manned, 'gun')} manned" if manned < side.guns else ""


class OurSide(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._title = Title(21)
        self._tracks = {track: _Track("Our", track, "sea") for track in TRACKS}
        self._hands, self._speed, self._hurt, self._state = strong(), strong(), small(), small()
        self.setFixedWidth(px(196))
        figures = (row(self._hands, STRETCH, self._hurt), row(self._speed, STRETCH, self._state))
        self.setLayout(column(self._title, *self._tracks.values(), STRETCH, *figures, gap=2))

    def display(self, ship: Ship, battle: Battle) -> None:
        us = battle.us
        self._title.say("The", ship.name)
        for track, gauge in self._tracks.items():
            gauge.display(ship.left(track), ship.full(track))
        self._hands.say(counted(us.hands, "hand"))
        self._hurt.say(f"{us.mustered - us.hands} hurt" if us.hands < us.mustered else "")
        self._speed.say(f"Speed {battle.our_speed}")
        moored = {Mark.HOVE_DOWN: "hove down", Mark.AT_ANCHOR: "at anchor"}
        states = (words for mark, words in moored.items() if mark in battle.marks)
        self._state.say(next(states, _guns(us, battle.our_guns)))


class HerSide(QWidget):
    """All that only the GM knows of her, inside a dashed line."""

    def __init__(self, on_order: Callable[[HerOrder], object]) -> None:
        super().__init__()
        self._title = Title(21)
        self._tracks = {track: _Track("Her", track, "warning") for track in TRACKS}
        self._hands, self._speed = strong(), strong()
        self._crew = Clipped(tone="quiet", font=small().font())
        self._order = Choice("Her order", HerOrder, on_order, letters=14)
        self._words = Clipped(tone="ink", font=serif(px(16), italic=True))
        self._notes = panel("paper", padded(row(self._words), 10, 2))
        hidden = small()
        hidden.say("Hidden from players", "warning")
        self.setFixedWidth(px(372))
        parts = (
            row((self._title, 1), hidden),
            row(*self._tracks.values(), gap=14),
            row(self._hands, (self._crew, 1), self._speed),
            row(small("Her order"), (self._order, 1)),
        )
        self.setLayout(padded(column(*parts, self._notes, STRETCH, gap=4), 12, 5, 3))

    def display(self, prize: AnyPrize, battle: Battle, order: HerOrder) -> None:
        her = battle.her
        self._title.say("The", prize.name)
        for track, gauge in self._tracks.items():
            full = prize.ship.left(track) if track is Location.GUNS else prize.ship.full(track)
            gauge.display(prize.battered.left(track), full)
        self._hands.say(counted(her.hands, "hand"))
        facts = [her.quality, "beaten" if her.is_beaten else "", _guns(her, her.manned_guns)]
        self._crew.say(" · ".join(filter(None, facts)))
        self._speed.say(f"Speed {her.speed}")
        self._order.display(order)
        self._order.setEnabled(not battle.ending)
        self._words.say(prize.notes.strip() or prize.temperament)
        self._notes.setToolTip(as_tip(f"{prize.temperament}.\n{prize.notes}".strip()))

    def paintEvent(self, event: QPaintEvent) -> None:
        edge, ground = QColor(COLOURS.warning), QColor(COLOURS.warning_ground)
        edge.setAlpha(150)
        ground.setAlpha(80)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(edge, 1, Qt.PenStyle.DashLine))
            painter.setBrush(ground)
            box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(box, px(6), px(6))
