"""What the duel wants next: a round's d100, a check's, or an answer."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.duels.d100 import D100Entry
from quarterdeck_desktop.theme import COLOURS, px, sans
from quarterdeck_desktop.widgets.buttons import Action, Button, menu_button, more_button
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, column, padded, row
from quarterdeck_desktop.widgets.text import Label, small
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.duel import bout, running
from quarterdeck_rules.duel.effects import Plight
from quarterdeck_rules.duel.matchup import RAISED, Matchup
from quarterdeck_rules.duel.questions import Question, question
from quarterdeck_rules.duel.state import SEATS, Duel, added
from quarterdeck_rules.duel.table import ROWS
from quarterdeck_rules.duel.wording import onlookers

_WIDEST_ANSWER = 180


class Prompt(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._asked: Question | None = None
        self._words = Label(font=sans(px(15), bold=True), wrap=True)
        self._aside = Label(tone="quiet", font=small().font(), wrap=True)
        self._working = Explanation(compact=True)
        self._entry = D100Entry("Roll", desk.dice, self._roll)
        self._yes = Button("Yes", partial(self._answer, True), kind="main")
        self._no = Button("No", partial(self._answer, False))
        self._answers = boxed(row(self._yes, self._no))
        self._yield = menu_button("Yield", self._yieldings)
        more = more_button("Overrule", self._overrulings)
        controls = row(self._entry, self._answers, STRETCH, self._yield, more, gap=6)
        words = column(self._words, self._aside, self._working, gap=1)
        self.setLayout(padded(column(words, controls), 0, 9, 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, QColor(COLOURS.edge))

    def display(self, matchup: Matchup) -> None:
        duel = matchup.duel
        self._asked = asked = question(duel, matchup.rules)
        rolling = not asked or asked.chance is not None
        had_keys = self.isAncestorOf(self.window().focusWidget() or self.window())
        self._words.say(_put(asked) if asked else _next_round(matchup))
        self._aside.say(_why(duel) if asked else _reminders(matchup))
        self._yield.setVisible(not asked)
        self._aside.setVisible(bool(self._aside.text()))
        self._working.display(asked.working if asked else ())
        self._entry.button.say("Roll the check" if asked else "Roll the round")
        if asked:
            self._yes.say(asked.yes, _WIDEST_ANSWER)
            self._no.say(asked.no, _WIDEST_ANSWER)
        swapped = self._entry.isHidden() == rolling
        self._entry.setVisible(rolling)
        self._answers.setVisible(not rolling)
        if had_keys and (swapped or not rolling):
            self.take_keys()

    def take_keys(self) -> None:
        first = self._yes if self._entry.isHidden() else self._entry.field
        first.setFocus(Qt.FocusReason.TabFocusReason)

    def _roll(self, d100: int) -> None:
        label = "Roll the check" if self._asked else "Roll the round"
        self._desk.store.apply(label, running.play, bout.roll, self._desk.dice, d100)

    def _answer(self, yes: bool) -> None:
        if asked := self._asked:
            label = f"Answer “{asked.yes if yes else asked.no}”"
            self._desk.store.apply(label, running.play, bout.answer, self._desk.dice, yes)

    def _overrulings(self) -> Iterator[Action]:
        store, duel = self._desk.store, running.under_way(self._desk.campaign)
        if (asked := self._asked) and asked.chance is not None:
            yield f"Call it myself: {asked.yes.lower()}", partial(self._answer, True)
            yield f"Call it myself: {asked.no.lower()}", partial(self._answer, False)
        if not asked:
            seat = 1 - duel.initiative
            give = f"Give the initiative to {duel.duellists[seat].name}"
            yield give, partial(store.apply, give, running.give_initiative, seat)
            yield "Play a row of my choosing…", self._choose_a_row
        yield "Call the duel off", partial(store.apply, "Call the duel off", running.call_off)

    def _yieldings(self) -> Iterator[Action]:
        names = [each.name for each in running.under_way(self._desk.campaign).duellists]
        yield from (self._giving_up(f"{names[s]} yields", (s,), "surrendered") for s in SEATS)
        yield from (self._giving_up(f"{names[s]} breaks off", (s,), "withdrawn") for s in SEATS)
        yield self._giving_up("They agree to part", SEATS, "withdrawn")

    def _giving_up(self, label: str, seats: tuple[int, ...], fate: Plight) -> Action:
        desk = self._desk
        return label, lambda: desk.store.apply(
            label, running.play, bout.give_up, desk.dice, seats, fate
        )

    def _choose_a_row(self) -> None:
        number, desk = number_field("Row", ROWS[0], ROWS[-1]), self._desk

        def play() -> None:
            chosen = number.value()
            desk.store.apply(f"Play row {chosen}", running.play, bout.play_row, desk.dice, chosen)

        Dialog(self, "Play a row of your choosing", "Play it", play).present(
            row("Row", number, STRETCH), focus=number
        )


def _next_round(matchup: Matchup) -> str:
    duel = matchup.duel
    thrower = duel.duellists[duel.initiative].name
    return f"Round {len(duel.rounds) + 1}: {thrower} rolls {added('d100', matchup.edge)}."


def _reminders(matchup: Matchup) -> str:
    duel, pressed_at = matchup.duel, bout.PRESSED_FROM - 1
    pressed = [each.name for each in duel.duellists if each.rounds_lost >= pressed_at]
    reminders = {
        "They stand apart: roll if they close again.": duel.apart,
        "They are level, so the edge goes with the initiative.": matchup.level,
        f"{RAISED} (House).": matchup.raised,
        f"Each round lost is now a morale check for {listed(pressed)} (House).": (
            matchup.rules.pressed and pressed
        ),
        onlookers(duel): True,
    }
    return " ".join(text for text, holds in reminders.items() if holds).strip()


def _why(duel: Duel) -> str:
    """Says what raised the question, unless it is the row just played."""
    task = duel.agenda[0]
    if duel.rounds and task.cause == f"Row {duel.rounds[-1].row}":
        return ""
    return f"{task.cause} ({task.source})."


def _put(asked: Question) -> str:
    if asked.chance is None:
        return asked.text
    return f"{asked.text} A d100 of {asked.chance} or under: {asked.chance}%."
