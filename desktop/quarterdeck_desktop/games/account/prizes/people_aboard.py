"""People held aboard. One of them is heard, and then the crew decides."""

from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.prizes.panel import StepPanel
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.fields import TotalField, number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, grid, row
from quarterdeck_desktop.widgets.options import Options
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.steps import flow, people_aboard
from quarterdeck_rules.core.held_aboard import Motion, Speaker
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.ship.fleet import muster


class PeoplePanel(StepPanel):
    step = Step.PEOPLE

    def __init__(self, desk: Desk, prize_id: str) -> None:
        super().__init__(desk, prize_id)
        self._held = TotalField("People held aboard", 0, LARGEST_GROUP, self._count)
        self._about = {
            part: text_field(f"Their {part}", partial(self._describe, part))
            for part in Speaker.model_fields
        }
        self._voice = boxed(
            column(
                note("Let the table hear one of them before the crew decides."),
                grid(*((part.title(), field) for part, field in self._about.items())),
                row(Button("Suggest someone else", self._suggest, "refresh-cw"), STRETCH),
            )
        )
        self._motion = Options(Motion, self.preview)
        self._joining = number_field("How many choose to join", 0, LARGEST_GROUP)
        self._joiners = boxed(
            row(self._joining, "choose to join; the rest are put ashore", STRETCH)
        )
        self._berths = Label(tone="warning", wrap=True)
        self._decision = Card(
            "By a show of hands", self._motion, self._joiners, self._berths, STRETCH
        )
        count = row(self._held, "people are held aboard her.", STRETCH)
        self.arrange([Card("Who they are", count, self._voice, STRETCH)], [self._decision])
        self.start_at(self._held)

    def preview(self) -> None:
        campaign, held, motion = self.desk.campaign, self.prize.held_aboard, self._motion.value
        speaker = people_aboard.speaker_of(campaign, self.prize)
        self._held.display(held)
        self._voice.setVisible(bool(speaker))
        for part, field in self._about.items():
            field.display(getattr(speaker, part, ""))
        self._decision.setEnabled(bool(held))
        self._joiners.setVisible(motion is Motion.INVITE)
        over = muster(campaign, campaign.flagship).souls + held - campaign.flagship.berths
        crowded = motion in (Motion.LAND, Motion.INVITE) and over > 0
        self._berths.say(f"Until they are landed, {over} aboard will have no berth." * crowded)
        self.main.say("The crew has decided" if held else "Nobody is held")

    def accept(self) -> None:
        motion = self._motion.value
        joining = self._joining.value() if motion is Motion.INVITE else 0
        self.act("Decide on the people held", people_aboard.decide, motion, joining)

    def _count(self, held: int) -> None:
        self.act("Count the people held", flow.amend, held_aboard=held)

    def _describe(self, part: str, text: str) -> None:
        if speaker := self.prize.speaker:
            self.act("Describe who speaks", flow.amend, speaker=speaker.changed(**{part: text}))

    def _suggest(self) -> None:
        speaker = people_aboard.suggest_speaker(self.desk.dice)
        self.act("Suggest who speaks", flow.amend, speaker=speaker)
