"""What floats over the map: the card of whatever is selected, and the choice of layers."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import (
    Action,
    Button,
    Handler,
    IconButton,
    Tick,
    more_button,
)
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.layout import STRETCH, column, padded, row
from quarterdeck_desktop.widgets.text import Clipped, elide, note
from quarterdeck_rules.core.words import MONTHS

_CARD_WIDTH = 290
_BUTTONS = 2


class SelectionCard(QFrame):
    """Says what a thing is. The first of what can be done with it are buttons, the rest a menu."""

    def __init__(self, on_close: Handler) -> None:
        super().__init__()
        self._entries: Sequence[Action] = ()
        self._name, self._about = Clipped(font=serif(px(20), bold=True)), note()
        self._buttons = [Button("", partial(self._press, index)) for index in range(_BUTTONS)]
        self._more = more_button("More for this place", lambda: self._entries[_BUTTONS:])
        head = row((self._name, 1), IconButton("Close this card", on_close, "x"))
        body = column(head, self._about, row(*self._buttons, STRETCH, self._more, gap=4), gap=4)
        self.setLayout(padded(body, 12, 6, 10))
        self.setProperty("part", "card")
        self.setFixedWidth(px(_CARD_WIDTH))

    def display(self, name: str, about: Sequence[str], entries: Sequence[Action]) -> None:
        self._entries = entries
        self._name.say(name)
        lines = (elide(line, self._about.font(), px(_CARD_WIDTH) * 3) for line in about if line)
        self._about.say("\n".join(lines))
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(entries))
            button.say(entries[index][0] if index < len(entries) else "")
        self._more.setVisible(len(entries) > _BUTTONS)

    def _press(self, index: int) -> None:
        self._entries[index][1]()


class Layers(QFrame):
    def __init__(self, on_change: Handler) -> None:
        super().__init__()
        months: dict[int | None, str] = {None: "Winds today"}
        months |= {number: f"Winds in {name}" for number, name in enumerate(MONTHS, 1)}
        self.winds = Choice[int | None](
            "Winds", {**months, 0: "No winds"}, lambda _: on_change(), 10
        )
        self.winds.setProperty("kind", "bare")
        self.banks, self.grounds, self.hidden, self.past = ticks = [
            Tick(name, lambda _: on_change())
            for name in ("Banks", "Grounds", "Hidden", "Past track")
        ]
        for tick in ticks:
            tick.setChecked(True)
        self.setLayout(padded(row(self.winds, *ticks), 8, 2))
        self.setProperty("part", "card")
