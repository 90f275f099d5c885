"""The Base and the navy."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.prizes.panel import Following, StepPanel
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.company.law.navy import HUNT, navy_may_sail
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps import base
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.shared.navy.orders import nearest_class


class BasePanel(StepPanel):
    step = Step.BASE
    topic = Topic.INFAMY

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._danger, self._story, self._following = Explanation(), Explanation(), Following(desk)
        classes = list(desk.campaign.rules.company.warships)
        self._warship = Choice[str]("The warship", classes, lambda _: self.preview(), letters=12)
        self._warship.display(nearest_class(desk.campaign, HUNT))
        self._navy = boxed(row("The navy would send", (self._warship, 1)))
        self.main.say("Close the prize")
        hint = note("A Base gives water and a market, but it is where the navy looks first.")
        self.arrange(
            [Card("Our name", self._danger, hint, self._navy, self._following, STRETCH, gap=12)],
            [Card("Her story", self._story, STRETCH)],
        )
        self.start_at(self.main)

    def preview(self) -> None:
        campaign = self.desk.campaign
        self._warship.offer(list(campaign.rules.company.warships))
        warship = self._warship.value()
        self._danger.display(base.explain_danger(campaign))
        self._story.display(Line(label=s.step, amount=s.summary) for s in self.prize.settled)
        self._navy.setVisible(navy_may_sail(campaign))
        self._following.propose(base.propose_reckoning(campaign, self.prize, warship))

    def accept(self) -> None:
        follow = self._following.list.carry_out
        self.act("Close the prize", lambda campaign, key: base.close_prize(follow(campaign), key))
