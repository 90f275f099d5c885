"""People held aboard. One of them is heard, and then the Company votes."""

from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.prizes.panel import Following, StepPanel
from quarterdeck_desktop.screens.wizard.people_aboard import PeopleForm
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    column,
    filling,
)
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.checks import vote_check
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps import people_aboard
from quarterdeck_rules.company.steps.intelligence import suggest_speaker
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.held_aboard import Motion
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.dice.check import Result

_WHAT_FOLLOWS = "Whatever follows from the vote is listed here before it applies."


class PeoplePanel(StepPanel):
    step = Step.PEOPLE
    topic = Topic.PEOPLE
    shares = (1, 1)

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._form = form = PeopleForm(self, suggest_speaker, before="the Company votes")
        self._warning = Label(tone="warning", wrap=True)
        self._check = self.new_check("The vote")
        self._hands = Tick("A show of hands, in place of the roll", lambda _: self.refresh())
        self._lost = Button("It is voted down", partial(self._decide, carried=False))
        self._following = Following(desk)
        self._hint = note()
        self._motion_card = Card(
            "The motion", form.motions, self._warning, self._hands, STRETCH, gap=4
        )
        self.arrange(
            [Card("", *form.who, gap=5), (self._motion_card, 1)],
            [
                self._check,
                (Card("", (filling(column(self._following, self._hint, STRETCH)), 1)), 1),
            ],
            self._lost,
        )
        self.start_at(self._check if self.prize.held_aboard else form.count)

    @property
    def _motion(self) -> Motion | None:
        return self._form.motions.value

    @property
    def _vote(self) -> Result | None:
        return None if self._hands.isChecked() else self._check.result

    def refresh(self) -> None:
        campaign, held, motion = self.desk.campaign, self.prize.held_aboard, self._motion
        self._form.refresh()
        breach = bool(motion and people_aboard.breaks_articles(campaign, motion))
        warnings = ["The articles forbid this."] if breach else []
        if morale(campaign) == 0:
            warnings.append("A broken Company cannot vote. Decide for it.")
            self._hands.setChecked(True)
        self._warning.say(" ".join(warnings))
        self._warning.setVisible(bool(warnings))
        self._motion_card.setEnabled(bool(held))
        self._check.ask(vote_check(campaign, breach))
        self._check.setVisible(bool(held) and not self._hands.isChecked())
        self._lost.setVisible(bool(held) and self._hands.isChecked())
        self.preview()

    def preview(self) -> None:
        vote, motion, proposals = self._vote, self._motion, []
        carried = not vote or vote.tally.succeeded
        if motion and self.prize.held_aboard:
            proposals = people_aboard.propose_vote_consequences(
                self.desk.campaign, self.prize, motion, vote, carried
            )
        self._following.propose(proposals)
        aboard = motion and people_aboard.taking_aboard(self.desk.campaign, self.prize, motion)
        self._hint.say(aboard or _WHAT_FOLLOWS)
        self._hint.setVisible(bool(aboard) or not proposals)
        decision = "The motion is carried" if carried else "The motion is lost"
        if not self.prize.held_aboard:
            self.offer("Nobody is held")
        elif not motion:
            self.offer("Put it to the vote")
        else:
            self.offer(decision, None if self._hands.isChecked() else self._check)

    def accept(self) -> None:
        if not self.prize.held_aboard:
            self.act("Nobody is held", people_aboard.find_nobody)
        elif self._hands.isChecked() or not self._motion:
            self._decide(carried=True)
        else:
            self._decide(carried=self._check.require_result().tally.succeeded)

    def _decide(self, *, carried: bool) -> None:
        if not (motion := self._motion):
            raise RuleError("Choose which motion is put to the Company.")
        vote, follow = self._vote, self._following.list.carry_out
        if carried:
            joining = self._form.joining()

            def carry(campaign: Campaign, key: str) -> Campaign:
                return follow(people_aboard.carry(campaign, key, motion, vote, joining))

            self.act("Vote on the people held", carry)
        else:
            # On a show of hands the list was drawn up for a motion carried, and none of it follows.
            def lose(campaign: Campaign, key: str) -> Campaign:
                campaign = people_aboard.defeat(campaign, key, motion, vote)
                return follow(campaign) if vote else campaign

            self.act("A motion is lost", lose)
            self._check.clear()
