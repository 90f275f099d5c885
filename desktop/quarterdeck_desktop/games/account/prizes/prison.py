"""The crew in prison."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.check import BlackRedCheck
from quarterdeck_desktop.screens.fight.prison import prison_card
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, scrolled
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.account.black_red import Check, Result
from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.account.sea_fight import prison as rules
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.sea_fight.dice import net_successes
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.shared.sea_fight.prison import escape_in_words
from quarterdeck_rules.ship.topics import Topic


def prison(parent: QWidget, desk: Desk, prize: Prize) -> Card:
    escape, trial = partial(_Escape, parent, desk, prize.id), partial(_Trial, parent, desk)
    return prison_card(
        parent, desk, ARENA, prize, escape, trial, partial(_JointTrial, parent, desk)
    )


class _PrisonersRoll(Dialog):
    """One roll for a prisoner. The main button rolls it, and then accepts it."""

    topic = Topic.ENDINGS

    def __init__(self, parent: QWidget, desk: Desk, title: str, check: Check) -> None:
        super().__init__(parent, title, "Roll the dice", width=700)
        self.desk, self.follows, self.outcome = desk, Consequences[Campaign](), Label(tone="brass")
        self._check = BlackRedCheck(desk.dice, "The check", self._submit)
        self._check.ask(check)
        self._check.changed.connect(self._changed)
        self.present(self._check, self.outcome, self._framed(self.follows), focus=self._check)

    def _framed(self, follows: QWidget) -> QWidget:
        return follows

    def preview(self, result: Result) -> None:
        raise NotImplementedError

    def rule(self, campaign: Campaign, result: Result) -> Campaign:
        raise NotImplementedError

    def _changed(self) -> None:
        self.main.say("Accept" if self._check.has_result else "Roll the dice")
        if self._check.has_result:
            self.preview(self._check.require_result())

    def _submit(self) -> None:
        if not self._check.has_result:
            self._check.roll()
            return
        self.desk.store.apply(self.windowTitle(), self.rule, self._check.require_result())
        self.accept()


class _Escape(_PrisonersRoll):
    def __init__(self, parent: QWidget, desk: Desk, prize_id: str, person: Person) -> None:
        check = rules.escape_check(desk.campaign, person)
        super().__init__(parent, desk, f"An escape for {person.title}", check)
        self._prize_id, self._person = prize_id, person

    def preview(self, result: Result) -> None:
        net = net_successes(campaign := self.desk.campaign, result)
        self.outcome.say(escape_in_words(campaign, ARENA, self._person, net))

    def rule(self, campaign: Campaign, result: Result) -> Campaign:
        return rules.escape(campaign, self._prize_id, self._person.id, result)


class _Trial(_PrisonersRoll):
    def __init__(self, parent: QWidget, desk: Desk, person: Person) -> None:
        check = rules.trial_check(desk.campaign, person)
        super().__init__(parent, desk, f"The trial of {person.title}", check)
        self._person = person

    def preview(self, result: Result) -> None:
        self.outcome.say(rules.verdict_of(result))
        self.follows.propose(rules.propose_sentence(self._person, result))

    def rule(self, campaign: Campaign, result: Result) -> Campaign:
        return self.follows.carry_out(rules.stand_trial(campaign, self._person.id, result))


class _JointTrial(_PrisonersRoll):
    def __init__(self, parent: QWidget, desk: Desk, people: Sequence[Person]) -> None:
        check = rules.joint_trial_check(desk.campaign, people)
        super().__init__(parent, desk, "The trial of the hands", check)
        self._people = people

    def _framed(self, follows: QWidget) -> QWidget:
        area = scrolled(column(follows, STRETCH))
        area.setFixedHeight(px(260))
        return area

    def preview(self, result: Result) -> None:
        self.outcome.say(rules.verdict_of(result))
        self.follows.propose(rules.propose_joint_sentence(self._people, result))

    def rule(self, campaign: Campaign, result: Result) -> Campaign:
        return self.follows.carry_out(campaign)
