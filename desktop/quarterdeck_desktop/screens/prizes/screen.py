"""The list of prizes, and the wizard's frame."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.company.table import start_a_prize
from quarterdeck_desktop.screens.prizes.appraisal import AppraisalPanel
from quarterdeck_desktop.screens.prizes.base import BasePanel
from quarterdeck_desktop.screens.prizes.boarding import BoardingPanel
from quarterdeck_desktop.screens.prizes.chase import ChasePanel
from quarterdeck_desktop.screens.prizes.fence import FencePanel
from quarterdeck_desktop.screens.prizes.intelligence import IntelligencePanel
from quarterdeck_desktop.screens.prizes.panel import StepPanel
from quarterdeck_desktop.screens.prizes.people_aboard import PeoplePanel
from quarterdeck_desktop.screens.prizes.quarry import QuarryDialog
from quarterdeck_desktop.screens.prizes.settled import SettledPanel
from quarterdeck_desktop.screens.prizes.shares import SharesPanel
from quarterdeck_desktop.screens.prizes.spending import SpendingPanel
from quarterdeck_desktop.screens.prizes.step_bar import StepBar
from quarterdeck_desktop.screens.screen import GAP, Screen
from quarterdeck_desktop.widgets.buttons import Button, Handler, menu_button
from quarterdeck_desktop.widgets.dialogs import confirm
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_desktop.widgets.layout import Card, boxed, column, discard
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.allowlist import prize_scene
from quarterdeck_rules.company.prize import Prize, Settled, Step
from quarterdeck_rules.company.steps.flow import edit_prize, steps_played
from quarterdeck_rules.company.steps.intelligence import let_her_go
from quarterdeck_rules.core.words import listed, short_date

_PANELS = {
    panel.step: panel
    for panel in (
        *(IntelligencePanel, ChasePanel, BoardingPanel, PeoplePanel, AppraisalPanel),
        *(FencePanel, SharesPanel, SpendingPanel, BasePanel),
    )
}


class PrizesScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._key = next((p.id for p in reversed(desk.campaign.company.prizes) if p.is_open), "")
        self._step = Step.INTELLIGENCE
        self._settled: tuple[Settled, ...] | None = None
        self._panels: dict[Step, StepPanel] = {}
        self._showing: QWidget | None = None
        self._list = Table[Prize](
            "Prizes",
            [
                Column("Ship", lambda p: p.name),
                Column("What she is", lambda p: p.description, quiet=lambda _: True),
                Column("Cargo", lambda p: listed(p.goods), quiet=lambda _: True),
                Column("Where it stands", _standing, quiet=lambda p: not p.is_open),
            ],
            key=lambda prize: prize.id,
            empty="No prizes yet. Choose New prize, and there will be word of a ship.",
        )
        self._list.opened.connect(self._open_chosen)
        self._bar, self._stage = StepBar(self.turn_to), column()
        self._listing = Card("", self._list)
        self._wizard = boxed(column(self._bar, (self._stage, 1), gap=GAP - 4))
        self._new = Button("New prize", partial(start_a_prize, desk), "plus", "main")
        self._wizard_actions = [
            Button("Edit her", self._edit, "pencil"),
            menu_button("Prizes", self._entries),
            Button("Show players", self._show_players, "tv"),
        ]
        self.arrange([self._new, *self._wizard_actions], self._listing, self._wizard)

    @property
    def _prize(self) -> Prize:
        return self.desk.campaign.company.prize(self._key)

    def open(self, key: str) -> None:
        flush_fields(self)
        if key != self._key:
            self._drop_panels(*Step)
        self._key, self._settled = key, None
        self.redraw()

    def refresh(self, campaign: Campaign) -> None:
        prizes = campaign.company.prizes
        prize = next((prize for prize in prizes if prize.id == self._key), None)
        for widget in (self._wizard, *self._wizard_actions):
            widget.setVisible(prize is not None)
        for widget in (self._listing, self._new):
            widget.setVisible(prize is None)
        if prize:
            self._show_wizard(campaign, prize)
        else:
            self._drop_panels(*Step)
            self.title.say("Prizes", aside=f"{sum(prize.is_open for prize in prizes)} open")
            self._list.display(sorted(prizes, key=lambda prize: prize.is_open)[::-1])

    def _show_wizard(self, campaign: Campaign, prize: Prize) -> None:
        played = steps_played(campaign)
        if prize.settled != self._settled or self._step not in played:
            # A step was played, undone or reopened, so go to whichever is due.
            self._settled = prize.settled
            due = [step for step in played if not prize.outcome(step) and not prize.lost]
            self._step = due[0] if due else prize.settled[-1].step
            self._drop_panels(*(settled.step for settled in prize.settled))
        self.title.say("The", prize.name, _about(prize))
        self._bar.display(prize, played, self._step)
        if settled := prize.outcome(self._step):
            self._put_on_stage(SettledPanel(self.desk, prize, settled, self._go_on))
            return
        if self._step not in self._panels:
            self._panels[self._step] = _PANELS[self._step](self.desk, prize.id)
        self._panels[self._step].refresh()
        self._put_on_stage(self._panels[self._step])

    def _put_on_stage(self, panel: QWidget) -> None:
        if panel is self._showing:
            return
        if isinstance(self._showing, SettledPanel):
            discard(self._showing)
        elif self._showing:
            self._showing.hide()
        self._showing = panel
        if self._stage.indexOf(panel) < 0:
            self._stage.addWidget(panel)
        panel.show()
        panel.setFocus()

    def _drop_panels(self, *steps: Step) -> None:
        for step in steps:
            if panel := self._panels.pop(step, None):
                self._showing = None if panel is self._showing else self._showing
                discard(panel)

    def turn_to(self, step: Step) -> None:
        flush_fields(self)
        self._step = step
        self.redraw()

    def _go_on(self) -> None:
        self.open(self._key if self._prize.is_open else "")

    def _open_chosen(self) -> None:
        if prize := self._list.current:
            self.open(prize.id)

    def _edit(self) -> None:
        QuarryDialog(self, self.desk, self._prize)

    def _entries(self) -> Iterator[tuple[str, Handler]]:
        yield "All prizes", partial(self.open, "")
        yield "New prize", partial(start_a_prize, self.desk)
        for prize in self.desk.campaign.company.prizes:
            if prize.is_open and prize.id != self._key:
                yield f"The {prize.name}: {prize.next_step}", partial(self.open, prize.id)
        if self._prize.is_open and not self._prize.is_taken:
            yield "Let this one go", partial(self.store.apply, "Let her go", let_her_go, self._key)

    def _show_players(self) -> None:
        def show() -> None:
            self.store.apply("Reveal the prize", edit_prize, self._key, revealed=True)
            self.desk.projector.show(partial(prize_scene, prize_id=self._key))

        if self._prize.revealed:
            show()
        else:
            text = "The players have had no word of her. They would see her name and what she is."
            confirm(self, "Reveal her?", text, "Reveal her", show)


def _standing(prize: Prize) -> str:
    if prize.next_step:
        return f"Waiting at {prize.next_step}"
    ending = prize.settled[-1] if prize.lost else prize.outcome(Step.SHARES)
    return f"Closed: {ending.summary.lower()}" if ending else "Closed"


def _about(prize: Prize) -> str:
    taken = prize.outcome(Step.BOARDING)
    if taken and prize.is_taken:
        return f"{listed(prize.goods) or 'in ballast'} · taken {short_date(taken.date)}"
    return prize.description + ("" if prize.revealed else " · unknown to the players")
