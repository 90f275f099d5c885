"""Labels. Whatever they are given is shown as text, never read as markup."""

from typing import Literal

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from quarterdeck_desktop.theme import COLOURS, Role, px, sans, serif
from quarterdeck_rules.core.notebook import LONGEST_TEXT

Tone = Literal["plain", "quiet", "brass", "sound", "warning", "ink", "wax"]

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SMALL = 13
# Qt measures every letter of a text, however little of it can be seen.
_MOST_IN_A_LINE, _MOST_IN_A_TIP = 400, 2000


def at_most(text: str, letters: int) -> str:
    return text if len(text) <= letters else f"{text[:letters]}…"


def one_line(text: str) -> str:
    """Gives as much of a text as any line has room for, without its line breaks."""
    return at_most(text, _MOST_IN_A_LINE).replace("\n", " ")


def as_tip(text: str) -> str:
    """A tooltip guesses whether it has been given HTML, so it is always given some."""
    words = at_most(text, _MOST_IN_A_TIP)
    return Qt.convertFromPlainText(words, Qt.WhiteSpaceMode.WhiteSpaceNormal) if text else ""


def as_caption(text: str) -> str:
    """In a button or menu, a lone ampersand would underline the next letter."""
    return text.replace("&", "&&")


def elide(text: str, font: QFont, width: float) -> str:
    return QFontMetrics(font).elidedText(one_line(text), Qt.TextElideMode.ElideRight, int(width))


def write_line(painter: QPainter, box: QRect | QRectF, text: str, font: QFont, colour: str) -> None:
    """Writes a line from the left of a box, ending in an ellipsis if it is too long."""
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, LEFT, elide(text, font, box.width()))


def restyle(widget: QWidget, name: str, value: str) -> None:
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class Label(QLabel):
    def __init__(
        self, text: str = "", tone: Tone = "plain", font: QFont | None = None, *, wrap: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(at_most(text, LONGEST_TEXT))
        self.setProperty("tone", tone)
        self.setWordWrap(wrap)
        if wrap:
            # Or one very long word would set the least width of the whole window.
            self.setMinimumWidth(px(40))
        if font:
            self.setFont(font)

    def say(self, text: str, tone: Tone | None = None) -> None:
        self.setText(at_most(text, LONGEST_TEXT))
        if tone:
            restyle(self, "tone", tone)


class Clipped(Label):
    """One line of the GM's own words, which ends in an ellipsis if there is not room for it."""

    def minimumSizeHint(self) -> QSize:
        return QSize(px(24), super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = elide(self.text(), self.font(), self.width() + 1)
            # A letter or two would only puzzle.
            if len(text) > len("or…") or text == self.text():
                painter.drawText(self.rect(), self.alignment(), text)


def note(text: str = "") -> Label:
    return Label(text, "quiet", wrap=True)


def small(text: str = "") -> Label:
    return Label(text, "quiet", sans(px(SMALL)))


def strong(text: str = "") -> Label:
    return Label(text, font=sans(px(15), bold=True))


def caption(text: str) -> Label:
    font = sans(px(12), bold=True)
    font.setCapitalization(QFont.Capitalization.AllUppercase)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1.1)
    return Label(text, "quiet", font)


class Title(QWidget):
    """Words, then a ship's name in italics, then an aside in smaller type on the same baseline."""

    def __init__(self, size: int = 29, colour: Role = "text", aside: QFont | None = None):
        super().__init__()
        self._fonts = (
            serif(px(size), bold=True),
            serif(px(size), bold=True, italic=True),
            aside or sans(px(15)),
        )
        self._colours: tuple[Role, ...] = (colour, colour, colour if aside else "quiet")
        self._parts = ("", "", "")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(size * 1.28))

    def say(self, words: str, ship: str = "", aside: str = "") -> None:
        self._parts = (words, ship, aside)
        self.setAccessibleName(self.text())
        self.update()

    def text(self) -> str:
        return " ".join(filter(None, self._parts))

    def paintEvent(self, event: QPaintEvent) -> None:
        x, baseline = 0, self.height() * 0.72
        with QPainter(self) as painter:
            for part, font, colour in zip(self._parts, self._fonts, self._colours, strict=True):
                if text := part and elide(part, font, self.width() - x - px(4)):
                    x += px(4) if x and font is self._fonts[-1] else 0
                    painter.setFont(font)
                    painter.setPen(QColor(COLOURS.of(colour)))
                    painter.drawText(QPointF(x, baseline), text)
                    x += painter.fontMetrics().horizontalAdvance(f"{text} ")


def big_figure() -> Title:
    """A sum in brass, with its unit as the aside."""
    return Title(46, "brass", serif(px(22), bold=True))
