"""People held aboard a prize: who they are, and what may be decided for them."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from quarterdeck_desktop.screens.wizard.panel import WizardPanel
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import IconButton
from quarterdeck_desktop.widgets.fields import Field, TotalField, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, boxed, column, grid, padded, row
from quarterdeck_desktop.widgets.options import Options
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.held_aboard import Motion, Speaker
from quarterdeck_rules.core.people import LARGEST_GROUP
from quarterdeck_rules.core.typed_numbers import read_whole
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.shared.prize_flow import P


class PeopleForm(Generic[P]):
    """The controls of the step, which each game's panel lays out round its own way of deciding."""

    def __init__(
        self, panel: WizardPanel[P], suggest: Callable[[Dice], Speaker], before: str
    ) -> None:
        self._panel, self._suggest = panel, partial(suggest, panel.desk.dice)
        self.count = TotalField("People held aboard", 0, LARGEST_GROUP, self._recount)
        self._fields = {
            part: text_field(f"Their {part}", partial(self._describe, part))
            for part in Speaker.model_fields
        }
        name, language, skill, aim = self._fields.values()
        another = IconButton("Suggest someone else", self._suggest_another, "refresh-cw")
        first = row(name, "Language", language, another)
        about = grid(("Name", first), ("Skill", skill), ("Aim", aim), gap=5)
        hear = note(f"Let the table hear one of them before {before}.")
        self._voice = boxed(column(hear, about, gap=5))
        self.who = (row(self.count, "people are held aboard her.", STRETCH), self._voice)
        self.motions = Options(Motion, panel.refresh)
        self._joining = Field[int](
            "How many choose to join",
            lambda text: read_whole(text, 0, panel.prize.held_aboard),
            figure,
        )
        self._joining.setPlaceholderText("How many")
        self._joining.setFixedWidth(px(92))
        joiners = row(self._joining, "choose to join; the rest are put ashore", STRETCH)
        self._joiners = boxed(padded(joiners, 24, 0))
        self.motions.put_under(Motion.INVITE, self._joiners)

    def joining(self) -> int:
        return self._joining.value() if self.motions.value is Motion.INVITE else 0

    def refresh(self) -> None:
        panel = self._panel
        speaker = panel.flow.speaker(panel.desk.campaign, panel.prize)
        self.count.display(panel.prize.held_aboard)
        self._voice.setVisible(bool(speaker))
        for part, field in self._fields.items():
            field.display(getattr(speaker, part, ""))
        self._joiners.setVisible(self.motions.value is Motion.INVITE)

    def _recount(self, count: int) -> None:
        speaker = self._panel.prize.speaker or self._suggest()
        self._amend("Count the people held", held_aboard=count, speaker=speaker)

    def _describe(self, part: str, text: str) -> None:
        if speaker := self._panel.prize.speaker:
            self._amend("Describe who speaks", speaker=speaker.changed(**{part: text}))

    def _suggest_another(self) -> None:
        self._amend("Suggest who speaks", speaker=self._suggest())

    def _amend(self, label: str, **changes: object) -> None:
        self._panel.act(label, self._panel.flow.amend, **changes)
