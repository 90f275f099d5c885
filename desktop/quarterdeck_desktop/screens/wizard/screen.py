"""The list of prizes, and the frame round the steps of one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.fight.dialogs import MEET_A_WARSHIP
from quarterdeck_desktop.screens.wizard.panel import WizardPanel
from quarterdeck_desktop.screens.wizard.settled import SettledPanel, her_story
from quarterdeck_desktop.screens.wizard.step_bar import StepBar
from quarterdeck_desktop.widgets.buttons import Action, Button, aside, menu_button
from quarterdeck_desktop.widgets.dialogs import confirm
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_desktop.widgets.focus import Usher
from quarterdeck_desktop.widgets.layout import STRETCH, Card, boxed, column, discard, scrolled
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Label
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.player_view import Scene
from quarterdeck_rules.shared.prize_flow import Flow, P
from quarterdeck_rules.shared.scene_builder import SceneBuilder, about
from quarterdeck_rules.ship.prize import BaseSettled, S


class Wizard(Record, Generic[P, S]):
    """What a game tells the frame about its prizes, of type P, and their steps, of type S."""

    flow: Flow[P, S]
    panels: Mapping[S, type[WizardPanel[P]]]
    cargo: Callable[[P], str]
    about: Callable[[P], str]
    ending: Callable[[P], BaseSettled[S] | None]
    """The step that best sums up a prize that is closed."""
    start: Callable[[Desk], object]
    edit: Callable[[QWidget, Desk, P], object]
    meet_warship: Callable[[QWidget, Desk], object]
    let_go: Callable[[Campaign, str], Campaign]
    scene: Callable[[Campaign, str], Scene | None]
    reopen: Callable[[Campaign, str, S], Campaign]
    reopens_too: Callable[[P, S], Sequence[S]]


class WizardScreen(Screen, Generic[P, S]):
    def __init__(self, desk: Desk, game: Wizard[P, S]) -> None:
        super().__init__(desk)
        self._game = game
        self._key = next((p.id for p in reversed(game.flow.prizes(desk.campaign)) if p.is_open), "")
        self._step = next(iter(game.panels))
        self._settled: Sequence[BaseSettled[S]] | None = None
        self._panels: dict[str, WizardPanel[P]] = {}
        self._shown: QWidget | None = None
        self._usher = Usher(self)
        self._list = Table[P](
            "Prizes",
            [
                Column("Ship", lambda p: p.name),
                Column("What she is", lambda p: p.description, quiet=lambda _: True),
                Column("Cargo", game.cargo, quiet=lambda _: True),
                Column("Where it stands", self._standing, quiet=lambda p: not p.is_open),
            ],
            key=lambda prize: prize.id,
            empty="No prizes yet. Choose New prize, and there will be word of a ship.",
        )
        self._list.opened.connect(self._open_chosen)
        self._bar = StepBar({step: partial(self.turn_to, step) for step in game.panels})
        self._stage = column()
        self._listing = Card("", self._list)
        self._notes = Label(tone="brass", wrap=True)
        self._notes_area = scrolled(column(self._notes, STRETCH, gap=0))
        self._wizard = boxed(column(self._bar, self._notes_area, (self._stage, 1), gap=GAP - 4))
        self._new = Button("New prize", partial(game.start, desk), "plus", "main")
        self._wizard_actions = [
            Button("Edit her", lambda: game.edit(self, desk, self._prize), "pencil"),
            menu_button("Prizes", self.entries),
            aside(Button("Show players", self._show_players, "tv")),
        ]
        self._warship = Button(MEET_A_WARSHIP, partial(game.meet_warship, self, desk), "swords")
        self.arrange([self._warship, self._new, *self._wizard_actions], self._listing, self._wizard)

    @property
    def _prize(self) -> P:
        return self._game.flow.prize(self.desk.campaign, self._key)

    @property
    def topic(self) -> str:
        return getattr(self._shown, "topic", "") if self._wizard.isVisible() else ""

    def public_scene(self) -> SceneBuilder:
        """Her scene, which is nothing until she has been revealed."""
        return about(self._game.scene, self._key)

    def open(self, ref: Ref) -> None:
        self.show_one(ref.id)

    def show_one(self, key: str) -> None:
        flush_fields(self)
        if key != self._key:
            self._drop_panels(self._game.panels)
        self._key, self._settled = key, None
        self.redraw()

    def turn_to(self, step: S) -> None:
        flush_fields(self)
        self._step = step
        self.redraw()

    def refresh(self, campaign: Campaign) -> None:
        prizes = self._game.flow.prizes(campaign)
        prize = next((prize for prize in prizes if prize.id == self._key), None)
        for widget in (self._wizard, *self._wizard_actions):
            widget.setVisible(prize is not None)
        for widget in (self._listing, self._warship, self._new):
            widget.setVisible(prize is None)
        if prize:
            self._show_wizard(campaign, prize)
            self._usher.control = self._shown
        else:
            self._drop_panels(self._game.panels)
            self._usher.control = self._list if prizes else self._new
            self.title.say("Prizes", aside=f"{sum(prize.is_open for prize in prizes)} open")
            self._list.display(sorted(prizes, key=lambda prize: prize.is_open)[::-1])

    def beside(self, prize: P, step: S) -> Card:
        """What stands next to the record of a step that has been played."""
        return her_story(prize)

    def onward(self, prize: P) -> Button:
        words = f"On to {prize.next_step}" if prize.next_step else "All prizes"
        return Button(words, partial(self.show_one, prize.id if prize.is_open else ""), kind="main")

    def entries(self) -> Iterator[Action]:
        game = self._game
        yield "All prizes", partial(self.show_one, "")
        yield "New prize", partial(game.start, self.desk)
        yield MEET_A_WARSHIP, partial(game.meet_warship, self, self.desk)
        for prize in game.flow.prizes(self.desk.campaign):
            if prize.is_open and prize.id != self._key:
                yield f"The {prize.name}: {prize.next_step}", partial(self.show_one, prize.id)
        if self._prize.is_open and not self._prize.is_taken:
            yield "Let this one go", partial(self.store.apply, "Let her go", game.let_go, self._key)

    def _show_wizard(self, campaign: Campaign, prize: P) -> None:
        played = self._game.flow.steps_played(campaign, prize)
        done = {settled.step: settled for settled in prize.settled}
        if prize.settled != self._settled or self._step not in played:
            # A step was played, undone or reopened, so go to whichever is due.
            self._settled = prize.settled
            due = [step for step in played if step not in done and not prize.lost]
            self._step = due[0] if due else [step for step in played if step in done][-1]
            self._drop_panels(done)
        self.title.say("The", prize.name, self._game.about(prize))
        self._bar.display(prize, played, step := self._step)
        elsewhere = self._game.panels[self._step].shows_notes and self._step not in done
        self._show_notes("" if elsewhere else prize.notes.strip())
        if step in done:
            parts = (self.beside(prize, step), partial(self._reopen, step), self.onward(prize))
            self._put_on_stage(SettledPanel(done[step], self._game.panels[step].topic, *parts))
            return
        if step not in self._panels:
            self._panels[step] = self._game.panels[step](self.desk, prize.id)
        self._panels[step].refresh()
        self._put_on_stage(self._panels[step])

    def _show_notes(self, notes: str) -> None:
        """Show the GM's notes in a line or two. Longer ones scroll."""
        self._notes.say(text := f"GM notes: {notes}")
        metrics = self._notes.fontMetrics()
        one_line = "\n" not in text and metrics.horizontalAdvance(text) < self.width() * 0.9
        self._notes_area.setFixedHeight(metrics.lineSpacing() * (1 if one_line else 2) + 2)
        self._notes_area.setVisible(bool(notes))

    def _put_on_stage(self, panel: QWidget) -> None:
        if panel is self._shown:
            return
        if isinstance(self._shown, SettledPanel):
            discard(self._shown)
        elif self._shown:
            self._shown.hide()
        self._shown = panel
        if self._stage.indexOf(panel) < 0:
            self._stage.addWidget(panel)
        panel.show()
        panel.setFocus()

    def _drop_panels(self, steps: Iterable[str]) -> None:
        for step in steps:
            if panel := self._panels.pop(step, None):
                self._shown = None if panel is self._shown else self._shown
                discard(panel)

    def _open_chosen(self) -> None:
        if prize := self._list.current:
            self.show_one(prize.id)

    def _reopen(self, step: S) -> None:
        go = partial(self.store.apply, f"Reopen {step}", self._game.reopen, self._key, step)
        if others := self._game.reopens_too(self._prize, step):
            text = (
                f"{listed(others)} went by this step, and will be reopened with it. Whatever "
                "came of them is taken back, so that nobody is paid twice."
            )
            confirm(self, f"Reopen {step}?", text, "Reopen", go)
        else:
            go()

    def _show_players(self) -> None:
        key, game = self._key, self._game

        def show() -> None:
            self.store.apply("Reveal the prize", game.flow.amend, key, revealed=True)
            self.desk.projector.show(lambda campaign: game.scene(campaign, key))

        if self._prize.revealed:
            show()
        else:
            text = "The players have had no word of her. They would see her name and what she is."
            confirm(self, "Reveal her?", text, "Reveal her", show)

    def _standing(self, prize: P) -> str:
        if prize.next_step:
            return f"Waiting at {prize.next_step}"
        ending = prize.settled[-1] if prize.lost else self._game.ending(prize)
        return f"Closed: {ending.summary[:1].lower()}{ending.summary[1:]}" if ending else "Closed"
