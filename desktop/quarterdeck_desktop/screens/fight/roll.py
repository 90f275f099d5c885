"""The roll that a round is waiting for: a check in the game's own dice, or the d10 of a hit."""

from typing import Generic, Protocol, TypeVar

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Handler
from quarterdeck_desktop.widgets.check_frame import CheckFrame, result_field
from quarterdeck_desktop.widgets.focus import Usher
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, row
from quarterdeck_desktop.widgets.public_dice import scene_around, tell_of_dice
from quarterdeck_desktop.widgets.refusal import attempt
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.moves import Step
from quarterdeck_rules.shared.scene_builder import SceneBuilder
from quarterdeck_rules.shared.sea_fight.arena import Thrown
from quarterdeck_rules.shared.sea_fight.play import D10, TaskRoll
from quarterdeck_rules.ship.fight.prospects import without_a_roll
from quarterdeck_rules.ship.fight.tasks import Task
from quarterdeck_rules.ship.fight.terms import Order

P = TypeVar("P", contravariant=True)


class TaskCheck(Protocol[P]):
    """A game's check, as a fight uses it."""

    @property
    def frame(self) -> CheckFrame: ...

    def set_task(self, campaign: Campaign, prize: P, task: Task) -> None: ...

    def thrown(self) -> Thrown:
        """Reads the result that it holds."""
        ...

    def reset(self) -> None:
        """Forgets the result, and whatever the GM chose for that roll."""
        ...


class RollDue(QWidget, Generic[P]):
    def __init__(self, check: TaskCheck[P], on_enter: Handler) -> None:
        super().__init__()
        self._check = check
        self._face = result_field("d10", r"(10|\d)?")
        self._face.returnPressed.connect(lambda: attempt(self, on_enter))
        places = note(
            "1, 4 or 7 is the hull; 2, 5 or 8 the sails; 3 or 6 the guns; 9 the crew; 10 the cargo."
        )
        typed = row("d10", self._face, "or leave it empty, and the rest are rolled", STRETCH)
        self._hit = Card("A hit", typed, places, STRETCH)
        self._why_not = Label(wrap=True, font=serif(px(20), italic=True))
        self._nothing = Card("No roll of ours", self._why_not, STRETCH)
        self.called_for = True
        """Whether the players are shown the dice to pick up, in place of the last round's."""
        self._usher = Usher(self)
        self.setLayout(column(check.frame, self._hit, self._nothing))

    @property
    def has_answer(self) -> bool:
        return self._check.frame.has_result or bool(self._face.text())

    def public_scene(self) -> SceneBuilder | None:
        panel = self.parentWidget()
        return scene_around(panel) if panel and (self.called_for or self.has_answer) else None

    def ask(self, campaign: Campaign, prize: P, order: Order, step: Step | None) -> None:
        self._check.frame.stakes = f"The next order: {order.lower()}"
        self._why_not.say(without_a_roll(order))
        shown: Card = self._hit if step else self._nothing
        if step and isinstance(step.question, TaskRoll):
            shown = self._check.frame
            self._check.set_task(campaign, prize, step.question.task)
        if step:
            shown.title.say(step.question.label)
            shown.setAccessibleName(step.question.label)
        shown.show()
        for card in (self._check.frame, self._hit, self._nothing):
            card.setVisible(card is shown)
        self._usher.control = self._face if shown is self._hit else self._check.frame
        tell_of_dice(self)

    def take(self, step: Step) -> object:
        """Takes the answer. An empty check is rolled as it stands; an empty d10 gives None."""
        answer: object = None
        if isinstance(step.question, TaskRoll):
            if not self._check.frame.has_result:
                self._check.frame.roll()
            answer = self._check.thrown()
        elif self._face.text():
            answer = int(self._face.text()) or len(D10)
        self.clear()
        return answer

    def clear(self) -> None:
        self._check.reset()
        self._face.clear()
