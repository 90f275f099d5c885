"""The one dialog for every action in a fight: its questions and rolls, and what would follow."""

from functools import partial
from itertools import pairwise

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.miniatures.questions import QuestionRow
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import ENTER, Button
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, boxed, column, row, scrolled
from quarterdeck_desktop.widgets.text import caption, note
from quarterdeck_rules.miniatures import books
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.reckoning import Answer, Deed, Question

SHORT, MIDDLING, TALL = 230, 360, 460


class DeedDialog(Dialog):
    """It keeps one size, so nothing moves under the pointer as questions come and go."""

    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        title: str,
        verb: str,
        deed: Deed,
        *,
        height: int = SHORT,
        working: str = "The working",
    ) -> None:
        answers: dict[str, Answer] = {}
        # Before there is a dialog, so that what cannot be done at all is refused without one.
        reckoning = books.reckon(desk.campaign, deed, answers)
        super().__init__(parent, title, verb, self._settle, width=940)
        self._desk, self._verb, self._deed = desk, verb, deed
        self._answers, self._reckoning = answers, reckoning
        self._rows = Repeater(self._row, gap=6)
        self._nothing_asked = note("No rolls are due.")
        self._lines, self._follows = Explanation(), Consequences[Fight]()
        self._captions = caption(working), caption("What follows")
        self._nothing_yet = note()
        self._roll_all = Button("Roll all that are due", self._roll_the_rest, "dices")
        self.footer.insertWidget(0, self._roll_all)
        self._asked = scrolled(column(self._rows, self._nothing_asked, STRETCH))
        results = column(
            *(self._captions[0], self._lines, self._captions[1], self._follows),
            *(self._nothing_yet, STRETCH),
        )
        body = boxed(row((Card("", self._asked), 1), (Card("", scrolled(results)), 1), gap=12))
        body.setFixedSize(px(896), px(height))
        self.body.addWidget(body)
        self._show()
        self.fault.hide()
        first = next(iter(self._rows.widgets.values()), None)
        self.present(focus=first.control if first else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter goes on to the next roll that is due, and makes it if the cursor is there."""
        due = self._reckoning.unrolled
        if event.key() not in ENTER or not due or self._reckoning.objections:
            super().keyPressEvent(event)
            return
        if (waiting := self._rows.widgets[due[0]]).control.hasFocus():
            waiting.throw(due[0], self._desk.dice)
        self._turn_to_what_is_due()

    def _turn_to_what_is_due(self) -> None:
        for roll in self._reckoning.unrolled[:1]:
            self._rows.widgets[roll].control.setFocus()
            self._asked.ensureWidgetVisible(self._rows.widgets[roll])

    def _row(self, question: Question) -> QuestionRow:
        given, say = self._answers.get(question.label), partial(self._answer, question.label)
        return QuestionRow(question, given, self._desk.dice, say)

    def _answer(self, label: str, answer: Answer) -> None:
        self._answers[label] = answer
        self._reckoning = books.reckon(self._desk.campaign, self._deed, self._answers)
        self._show()

    def _show(self) -> None:
        reckoning = self._reckoning
        rows = self._rows.sync(reckoning.questions)
        stops = [*(each.control for each in rows.values()), self._roll_all, self.main]
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)
        self._nothing_asked.setHidden(bool(rows))
        self._lines.display(reckoning.lines)
        self._follows.propose(reckoning.proposals)
        self._captions[0].setHidden(not reckoning.lines)
        self._captions[1].setHidden(not reckoning.proposals)
        self._nothing_yet.setHidden(bool(reckoning.lines or reckoning.proposals))
        self._nothing_yet.say("That waits on the dice." if reckoning.unrolled else "No change.")
        self._roll_all.setHidden(not reckoning.unrolled)
        self.fault.hide()
        if reckoning.objections:
            self.refuse(reckoning.objections[0])

    def _roll_the_rest(self) -> None:
        self.main.setFocus()
        while due := self._reckoning.unrolled:
            self._rows.widgets[due[0]].throw(due[0], self._desk.dice)

    def _settle(self) -> None:
        self._turn_to_what_is_due()
        fight = self._reckoning.settle(self._follows.carry_out)
        self._desk.store.apply(self._verb, books.in_the_fight, lambda _: fight)
