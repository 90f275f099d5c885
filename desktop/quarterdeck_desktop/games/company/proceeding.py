"""The one layout for a vote, hearing, pardon or trial: who, the dice, the result, what follows."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.check import CheckWidget
from quarterdeck_desktop.games.company.prizes.panel import Following
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Item, column, row, scrolled
from quarterdeck_desktop.widgets.notice import announce
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.illness import with_any_fever
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.stakes import STAKES
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.player_view import NewsScene
from quarterdeck_rules.shared.scene_builder import SceneBuilder

_TO_THE_DICE = "It is put to the dice"


class Proceeding(Dialog):
    """A dialog that rolls some checks and previews the ruling.

    Make one, build its form so that every change calls `refresh`, and then `stage` it.
    """

    unrolled = Signal()
    """There is no ruling to show, for want of a roll or because it is refused."""

    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        title: str,
        dice_for: Sequence[str] = ("The check",),
        *,
        topic: str,
        at_once: str = "",
    ) -> None:
        """`at_once` names a main button that rolls and accepts in one click."""
        super().__init__(parent, title, "Accept", width=1120, topic=topic)
        self._desk, self._opened_on, self._at_once = desk, desk.campaign, at_once
        self._widgets = [CheckWidget(desk, name, self._submit) for name in dice_for]
        self._in_use: list[CheckWidget] = []
        self._at_issue: Callable[[], SceneBuilder] = lambda: (
            lambda _: NewsScene(_TO_THE_DICE, title, (), "")
        )
        for widget in self._widgets:
            widget.stakes = STAKES.get(topic, "")
        self._headline = Label(tone="brass", font=serif(px(28), bold=True), wrap=True)
        self._hint, self._working, self._evidence = note(), Explanation(), Explanation(compact=True)
        self._following = Following(desk)
        self.with_the_result = column()
        """For a choice that is made only once the result is known."""

    def stage(
        self,
        form: Sequence[Item],
        checks: Callable[[], Sequence[Check]],
        judge: Callable[..., Ruling],
        hint: str = "",
        evidence: Sequence[Line] = (),
        focus: QWidget | None = None,
        height: int = 260,
    ) -> None:
        """Lays the dialog out and opens it. `judge` is given a result for each check."""
        self._checks, self._judge, self._rule = checks, judge, hint
        for widget in self._widgets:
            widget.changed.connect(self._preview)
        parts = (self._headline, self._hint, self._working, self.with_the_result, self._following)
        outcome = Card("The result", scrolled(column(*parts, STRETCH)))
        outcome.setMinimumHeight(px(height))
        outcome.setFixedWidth(px(450))
        left = column(*([Card("", *form)] if form else []), *self._widgets, STRETCH, gap=10)
        if evidence:
            self._evidence.display(evidence)
            record = Card("The record", scrolled(column(self._evidence, STRETCH)))
            record.setFixedHeight(px(200))
            left.insertWidget(left.count() - 1, record)
        self.body.addLayout(row((left, 1), outcome, gap=12))
        self.refresh()
        self.present(focus=focus or next(iter(self._in_use), None))

    def refresh(self, *_: object) -> None:
        checks = self._checks()
        self._in_use = self._widgets[: len(checks)]
        for widget, check in zip(self._widgets, checks, strict=False):
            widget.ask(check)
        for widget in self._widgets:
            widget.setVisible(widget in self._in_use)
        self._preview()

    def offer_to_show(self, build: Callable[[], SceneBuilder]) -> None:
        """Adds a button to show the players.

        The players see what is at issue now, and the result once it is accepted.
        """
        self._at_issue = build
        show = Button("Show players", lambda: self._desk.projector.show(build()), "tv")
        self.footer.insertWidget(0, show)

    def public_scene(self) -> SceneBuilder:
        return self._at_issue()

    def person_choice(self, name: str, people: Iterable[Person], first: str = "") -> Choice[str]:
        names = {person.id: f"{person.title}, {person.office.lower()}" for person in people}
        if not names:
            self.deleteLater()
            raise RuleError("There is nobody that this could apply to.")
        return Choice[str](name, names, self.refresh, letters=18).display(first)

    def _ruling(self) -> Ruling:
        results: list[Result] = [widget.require_result() for widget in self._in_use]
        ruling = self._judge(*results)
        for result in results:
            ruling = with_any_fever(ruling, result)
        return ruling

    def _with_points_spent(self, ruling: Ruling) -> Campaign:
        """Gives the ruling's campaign, with the points that have been spent on its dice."""
        its_own = ruling.campaign.company.points[len(self._opened_on.company.points) :]
        return ruling.campaign.with_game(points=(*self._desk.campaign.company.points, *its_own))

    def _preview(self) -> None:
        rolled = all(widget.has_result for widget in self._in_use)
        self.main.say("Accept" if rolled else self._at_once or "Roll the dice")
        self.fault.hide()
        self._hint.say(self._rule, "quiet")
        try:
            ruling = self._ruling() if rolled else None
        except RuleError as error:
            ruling = None
            self._hint.say(str(error), "warning")
        if not ruling:
            self.unrolled.emit()
        self._hint.setVisible(not ruling)
        self._headline.setVisible(bool(ruling))
        self._headline.say(ruling.headline if ruling else "")
        self._working.display(ruling.lines if ruling else ())
        self._following.propose(
            list(ruling.proposals) if ruling else [],
            self._with_points_spent(ruling) if ruling else None,
        )

    def _submit(self) -> None:
        if unrolled := [widget for widget in self._in_use if not widget.has_result]:
            for widget in unrolled:
                widget.roll()
            if not self._at_once:
                return
            announce(self, f"{unrolled[0].require_result().tally}. {self._ruling().headline}.")
        self._desk.store.apply(self.windowTitle(), self._enact)
        self.accept()

    def _enact(self, campaign: Campaign) -> Campaign:
        """Carries out the ruling, unless it would wipe out a change made since it was asked for."""
        before = self._opened_on.company.points
        if campaign.with_game(points=before) != self._opened_on:
            raise RuleError(
                "The campaign has changed since this was opened, so nothing has been done. "
                "Cancel, and open it again."
            )
        return self._following.list.carry_out(self._with_points_spent(self._ruling()))
