"""Lettering for a screen three metres away.

A scene is laid out in units that are pixels on a 1920 by 1080 TV, and then scaled. It is given the
`whole` of the room, or its two halves, which lie side by side or, upright, one above the other.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from quarterdeck_desktop.theme import NIGHT, sans, serif
from quarterdeck_desktop.widgets.text import elide
from quarterdeck_rules.player_view import Row, Scene

if TYPE_CHECKING:
    from quarterdeck_rules.core.pieces import Pointing

T = TypeVar("T")

WIDTH, HEIGHT, MARGIN = 1920, 1080, 90
SMALLEST = 32
_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


def room_for(aspect: float) -> QSizeF:
    """The size to lay out at, for a screen so many times as wide as it is high."""
    if aspect < 1:
        return QSizeF(HEIGHT, WIDTH + 40)
    return QSizeF(WIDTH, max(HEIGHT, min(1440, round(WIDTH / aspect))))


class Inks(NamedTuple):
    text: str
    figure: str
    quiet: str
    rule: str


BY_NIGHT = Inks(NIGHT.text, NIGHT.brass, NIGHT.quiet, NIGHT.edge)
ON_PAPER = Inks(NIGHT.ink, NIGHT.wax, NIGHT.timber, NIGHT.spar)


@dataclass(eq=False, repr=False)
class Canvas:
    painter: QPainter
    room: QSizeF
    page: int = 0
    text_size: float = 1
    revealed: float | None = None
    """How many lines are out, the last perhaps only part of the way. None is all of them."""
    pictures: Path = Path()
    pointing: "Pointing | None" = None
    foot: float = 0
    """How much of the foot of the screen the dice have taken."""
    inks: Inks = BY_NIGHT
    headline: Callable[[], None] = lambda: None
    """Paints the date and the game's figures."""
    progress: float = 1
    """How far through its motion a scene is, if it has one."""
    motion: object = None
    """Set by a scene that moves. It is played whenever this changes."""
    may_wait: bool = True
    """Whether a scene may wait for art that is being made on another thread."""
    unfinished: bool = False
    """Set by a scene that did not wait, so that it is painted again."""
    pages: int = 1
    lines: int = 0
    """How many there are to reveal."""
    words: list[str] = field(default_factory=list)
    """All that has been written, for a screen reader."""

    @property
    def upright(self) -> bool:
        return self.room.height() > self.room.width()

    @property
    def whole(self) -> QRectF:
        top, foot = 200 if self.upright else 150, self.foot + 30 if self.foot else 90
        return QRectF(MARGIN, top, self.room.width() - 2 * MARGIN, self.room.height() - top - foot)

    @property
    def left(self) -> QRectF:
        whole = self.whole
        return QRectF(
            whole.topLeft(),
            QSizeF(whole.width(), 820) if self.upright else QSizeF(820, whole.height()),
        )

    @property
    def right(self) -> QRectF:
        return (
            self.whole.adjusted(0, 850, 0, 0) if self.upright else self.whole.adjusted(930, 0, 0, 0)
        )

    def sized(self, pixels: int) -> int:
        """Text that is to be read, and not just recognised, follows the GM's choice of size."""
        return round(pixels * self.text_size)

    @contextmanager
    def line(self, held_back: bool = True) -> Iterator[None]:
        """What is drawn within is one step of a reveal. Only a first page is revealed by steps."""
        self.lines += held_back
        if not held_back or self.revealed is None or self.page:
            yield
            return
        written, opacity = len(self.words), max(0, min(1, self.revealed - self.lines + 1))
        self.painter.setOpacity(opacity)
        yield
        self.painter.setOpacity(1)
        if self.lines > ceil(self.revealed):
            del self.words[written:]

    def repaint_headline(self) -> None:
        """Paints the headline again, over a ground that has covered it."""
        written = len(self.words)
        self.headline()
        del self.words[written:]

    def width_of(self, text: str, font: QFont) -> int:
        return QFontMetrics(font).horizontalAdvance(text)

    def fitting(self, text: str, width: float, largest: int, smallest: int = 40) -> QFont:
        """The largest title face in which the text keeps to one line, if any will do."""
        fonts = [serif(size, bold=True) for size in range(largest, smallest - 1, -4)]
        return next((font for font in fonts if self.width_of(text, font) <= width), fonts[-1])

    def write(
        self, x: float, baseline: float, text: str, font: QFont, colour: str, room: float = WIDTH
    ) -> float:
        """Returns where the text ends."""
        text = elide(text, font, room)
        self._use(font, colour, text)
        self.painter.drawText(QPointF(x, baseline), text)
        return x + self.width_of(text, font)

    def write_to(self, right: float, baseline: float, text: str, font: QFont, colour: str) -> float:
        """Returns where the text begins."""
        left = right - self.width_of(text, font)
        self.write(left, baseline, text, font, colour)
        return left

    def write_centred(
        self, box: QRectF, baseline: float, text: str, font: QFont, colour: str
    ) -> None:
        left = box.center().x() - min(box.width(), self.width_of(text, font)) / 2
        self.write(left, baseline, text, font, colour, box.width() + 2)

    def height_of(self, text: str, font: QFont, width: float) -> int:
        return QFontMetrics(font).boundingRect(0, 0, int(width), 0, _WRAPPED, text).height()

    def paragraph(
        self, box: QRectF, text: str, font: QFont, colour: str, *, centred: bool = False
    ) -> float:
        """Returns where it ends."""
        self._use(font, colour, text)
        self.painter.drawText(
            box, _WRAPPED | (Qt.AlignmentFlag.AlignHCenter if centred else 0), text
        )
        return box.y() + min(box.height(), self.height_of(text, font, box.width()))

    def proclaim(self, box: QRectF, text: str, colour: str, largest: int) -> float:
        """Centred, and as large as the box allows. Returns where it ends."""
        for pixels in range(largest, SMALLEST - 1, -2):
            font = serif(pixels, bold=True)
            if self.height_of(text, font, box.width()) <= box.height():
                break
        return self.paragraph(box, text, font, colour, centred=True)

    def title(self, box: QRectF, words: str, ship: str = "") -> None:
        """Shrinks before it is cut short."""
        size = self.fitting(words + ship, box.width(), 84, 48).pixelSize()
        x = self.write(
            box.x(), box.y() + 76, words, serif(size, bold=True), NIGHT.text, box.width() + 2
        )
        self.write(
            x,
            box.y() + 76,
            ship,
            serif(size, bold=True, italic=True),
            NIGHT.text,
            box.right() - x + 2,
        )

    def heading(self, words: str, ship: str, description: str) -> None:
        left = self.left
        self.title(left, words, ship)
        self.write(left.x(), left.y() + 140, description, sans(38), NIGHT.text, left.width())

    def panel(self, box: QRectF, fill: str = NIGHT.card, edge: str = NIGHT.edge) -> None:
        self.painter.setPen(QPen(QColor(edge), 2))
        self.painter.setBrush(QColor(fill))
        self.painter.drawRoundedRect(box, 12, 12)

    @contextmanager
    def sheet(self, box: QRectF) -> Iterator[QRectF]:
        """Paints a sheet of paper, and gives the room inside its frame. Rows there are in ink."""
        from quarterdeck_desktop.art.parchment import paint_sheet

        paint_sheet(self.painter, box)
        self.inks = ON_PAPER
        yield box.adjusted(70, 44, -70, -44)
        self.inks = BY_NIGHT

    def turn_to(self, pages: int) -> int:
        """Say how many pages a part of the scene needs, and learn which of them to draw."""
        self.pages = max(self.pages, pages)
        return min(self.page, max(1, pages) - 1)

    def paged(self, items: Sequence[T], fit: int) -> Sequence[T]:
        return items[self.turn_to(ceil(len(items) / fit)) * fit :][:fit]

    def flow(
        self, box: QRectF, items: Sequence[T], height: Callable[[T], float]
    ) -> list[tuple[T, float]]:
        """Things of different heights down a box: those on this page, each with its top."""
        pages: list[list[tuple[T, float]]] = [[]]
        y = box.y()
        for item in items:
            if pages[-1] and y + height(item) > box.bottom():
                pages.append([])
                y = box.y()
            pages[-1].append((item, y))
            y += height(item)
        return pages[self.turn_to(len(pages))]

    def flow_text(
        self,
        box: QRectF,
        paragraphs: Iterable[tuple[T, str]],
        font: QFont,
        gap: float,
        room_above: Callable[[T], float] = lambda _: 0,
    ) -> list[tuple[T | None, str, float]]:
        """Flows labelled paragraphs down a box. Gives this page's, each with its label and top.

        One taller than the box is divided between pages, and only its first part is labelled.
        """
        parts: list[tuple[T | None, str]] = [
            (None if index else label, part)
            for label, text in paragraphs
            for index, part in enumerate(
                _divided(text, font, box.width(), box.height() - room_above(label))
            )
        ]

        def height(part: tuple[T | None, str]) -> float:
            above = 0 if part[0] is None else room_above(part[0])
            return above + self.height_of(part[1], font, box.width()) + gap

        return [(*part, top) for part, top in self.flow(box.adjusted(0, 0, 0, gap), parts, height)]

    def rows(
        self, box: QRectF, rows: Sequence[Row], *, large: bool = False, reveal: bool = False
    ) -> float:
        """As many as fit, paging the rest. Returns where they end."""
        tightest, loosest, size = map(self.sized, (62, 88, 44) if large else (56, 76, 38))
        fit = max(1, int(box.height() // tightest))
        pitch, y = min(loosest, box.height() / max(1, min(fit, len(rows)))), box.y()
        for row in self.paged(rows, fit):
            with self.line(reveal):
                self._row(QRectF(box.x(), y, box.width(), pitch), row, size, large)
            y += pitch
        return y

    def _row(self, box: QRectF, row: Row, size: int, brass: bool) -> None:
        # A row that is too long gives up some size before it gives up any words.
        while (
            size > SMALLEST
            and self.width_of(row.label + row.value, sans(size, bold=True)) > box.width() - 24
        ):
            size -= 1
        baseline, font = box.center().y() + size * 0.33, sans(size, bold=row.total)
        figures = sans(size, bold=row.total or brass)
        value = elide(row.value, figures, box.width() * 0.68)
        colour = self.inks.figure if brass else self.inks.text
        end = self.write_to(box.right(), baseline, value, figures, colour) - 24
        x = self.write(box.x(), baseline, row.label, font, self.inks.text, end - box.x()) + 14
        self.write(x, baseline, row.aside, sans(SMALLEST), self.inks.quiet, max(0, end - x))
        self.painter.fillRect(
            QRectF(box.x(), box.bottom(), box.width(), 1.5), QColor(self.inks.rule)
        )

    def _use(self, font: QFont, colour: str, text: str) -> None:
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour))
        if text:
            self.words.append(text)


Painters = Mapping[type[Scene], Callable[[Canvas, Any], None]]
"""For each kind of scene, the function that paints it."""


def _divided(text: str, font: QFont, width: float, height: float) -> list[str]:
    """The text in parts that each fit the height: as it is, if the whole of it does."""
    metrics = QFontMetrics(font)
    size = metrics.boundingRect(0, 0, int(width), 0, _WRAPPED, text)
    if size.height() <= height and size.width() <= width:
        return [text]
    from quarterdeck_desktop.players.wrapping import lines_of

    # A little narrow, so that no line is wrapped a second time when it is drawn.
    lines = [line.rstrip() for line in lines_of(text, font, int(width) - 8)]
    fit = max(1, int(height // (metrics.lineSpacing() + 1)))
    return ["\n".join(lines[first : first + fit]) for first in range(0, len(lines), fit)]


def below(box: QRectF, top: float) -> QRectF:
    return box.adjusted(0, top - box.y(), 0, 0)


def band(box: QRectF, down: float, height: float) -> QRectF:
    """The box's full width, starting so far down it."""
    return QRectF(box.x(), box.y() + down, box.width(), height)


def cells(box: QRectF, across: int, down: int = 1, gutter: float = 28) -> list[QRectF]:
    width, height = (
        (side + gutter) / n for side, n in ((box.width(), across), (box.height(), down))
    )
    corners = (
        (box.x() + x * width, box.y() + y * height) for y in range(down) for x in range(across)
    )
    return [QRectF(x, y, width - gutter, height - gutter) for x, y in corners]
