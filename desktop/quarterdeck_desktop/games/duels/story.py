"""A duel blow by blow, the latest round first."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.layout import Repeater, boxed, column, row
from quarterdeck_desktop.widgets.text import Label, Tone, caption
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.duel.state import Beat, Duel, Round
from quarterdeck_rules.duel.topics import Topic

_Told = tuple[int, Round | None, tuple[Beat, ...], bool]


class Labelled(QWidget):
    """Words that wrap, and whose rule they are. With none to say, it is hidden."""

    def __init__(self, tone: Tone = "plain", topic: Topic = Topic.TABLE) -> None:
        super().__init__()
        self._words, self._chip = Label(tone=tone, wrap=True), Chip(Source.BOOK, topic)
        layout = row((self._words, 1), self._chip)
        layout.setAlignment(self._chip, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def display(self, text: str, source: Source | None) -> "Labelled":
        self._words.say(text)
        self._chip.display(source or Source.BOOK)
        if self.parentWidget():
            self.setVisible(bool(text))
        return self


class Story(Repeater[_Told, QWidget]):
    def __init__(self) -> None:
        super().__init__(_tell, gap=0)

    def display(self, duel: Duel) -> None:
        latest = len(duel.rounds)
        beats: dict[int, list[Beat]] = {number: [] for number in range(latest + 1)}
        for beat in duel.beats:
            beats.setdefault(beat.round, []).append(beat)
        self.sync(
            (number, played, tuple(beats[number]), number == latest)
            for number, played in reversed(list(enumerate((None, *duel.rounds))))
            if played or beats[number]
        )


def _tell(told: _Told) -> QWidget:
    number, played, beats, latest = told
    tone: Tone = "plain" if latest else "quiet"
    lines = column(gap=3)
    if not latest:
        lines.addSpacing(px(12))
        lines.addWidget(caption(f"Round {number} · {played.sum}" if played else "Beforehand"))
    if played:
        lines.addWidget(Labelled(tone).display(played.text, played.source))
    for beat in sorted(beats, key=lambda beat: beat.for_crews):
        text = f"{beat.text} ({beat.roll})" if beat.roll else beat.text
        tint: Tone = "brass" if latest and beat.for_crews else tone
        line = Labelled(tint, beat.topic).display(text, beat.source)
        line.setContentsMargins(px(14), 0, 0, 0)
        lines.addWidget(line)
    return boxed(lines)
