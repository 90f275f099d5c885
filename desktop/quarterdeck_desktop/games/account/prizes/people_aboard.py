"""People held aboard. One of them is heard, and then the crew decides."""

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.prizes.panel import StepPanel
from quarterdeck_desktop.screens.wizard.people_aboard import PeopleForm
from quarterdeck_desktop.widgets.layout import STRETCH, Card
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.steps import people_aboard
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.core.held_aboard import Motion
from quarterdeck_rules.ship.fleet import muster


class PeoplePanel(StepPanel):
    step = Step.PEOPLE
    topic = Topic.PEOPLE

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._form = form = PeopleForm(self, people_aboard.suggest_speaker, "the crew decides")
        self._berths = Label(tone="warning", wrap=True)
        self._decision = Card("By a show of hands", form.motions, self._berths, STRETCH)
        self.arrange([Card("Who they are", *form.who, STRETCH)], [self._decision])
        self.start_at(form.count)

    def preview(self) -> None:
        campaign, held = self.desk.campaign, self.prize.held_aboard
        self._form.refresh()
        self._decision.setEnabled(bool(held))
        over = muster(campaign, campaign.flagship).souls + held - campaign.flagship.berths
        crowded = self._form.motions.value in (Motion.LAND, Motion.INVITE) and over > 0
        warning = f"Until they are landed, {over} aboard will have no berth."
        self._berths.say(warning if crowded else "")
        self.main.say("The crew has decided" if held else "Nobody is held")

    def accept(self) -> None:
        motion, joining = self._form.motions.value, self._form.joining()
        self.act("Decide on the people held", people_aboard.decide, motion, joining)
