"""The prize wizard, in the frame that it shares."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.places import PORT
from quarterdeck_desktop.games.account.prizes.fight import FightPanel
from quarterdeck_desktop.games.account.prizes.haul import HaulPanel, PassagePanel
from quarterdeck_desktop.games.account.prizes.people_aboard import PeoplePanel
from quarterdeck_desktop.games.account.prizes.prison import prison
from quarterdeck_desktop.games.account.prizes.quarry import edit_her, edit_the_table
from quarterdeck_desktop.games.account.prizes.search import SearchPanel
from quarterdeck_desktop.games.account.prizes.sighting import SightingPanel
from quarterdeck_desktop.screens.fight.dialogs import ask_for_a_warship
from quarterdeck_desktop.screens.wizard.screen import Wizard, WizardScreen
from quarterdeck_desktop.widgets.buttons import Action, Button
from quarterdeck_desktop.widgets.layout import Card
from quarterdeck_rules.account.prize import Prize, Step
from quarterdeck_rules.account.scenes import prize_scene
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.steps import flow, reopen, sighting
from quarterdeck_rules.core.ref import Ref, RefKind

_PANELS = (SightingPanel, FightPanel, PeoplePanel, SearchPanel, HaulPanel, PassagePanel)


def sight_a_sail(desk: Desk) -> None:
    desk.store.apply("New prize", sighting.sight_a_sail, desk.dice)
    desk.go(Ref(RefKind.PRIZE, desk.campaign.account.prizes[-1].id))


class PrizesScreen(WizardScreen[Prize, Step]):
    def __init__(self, desk: Desk) -> None:
        wizard = Wizard[Prize, Step](
            flow=flow.FLOW,
            panels={panel.step: panel for panel in _PANELS},
            cargo=lambda prize: prize.cargo,
            about=_about,
            ending=lambda prize: prize.ending,
            start=sight_a_sail,
            edit=edit_her,
            meet_warship=partial(ask_for_a_warship, arena=ARENA),
            let_go=sighting.let_her_go,
            scene=prize_scene,
            reopen=reopen.reopen,
            reopens_too=reopen.reopens_too,
        )
        super().__init__(desk, wizard)

    def beside(self, prize: Prize, step: Step) -> Card:
        if prize.fight.prisoners:
            return prison(self, self.desk, prize)
        return super().beside(prize, step)

    def onward(self, prize: Prize) -> Button:
        if prize.is_open or prize.lost:
            return super().onward(prize)
        return Button("On to Port", lambda: self.desk.go(PORT), kind="main")

    def entries(self) -> Iterator[Action]:
        yield from super().entries()
        yield "Edit the prize table", partial(edit_the_table, self, self.desk)


def _about(prize: Prize) -> str:
    unknown = "" if prize.revealed else " · unknown to the players"
    return f"{prize.description} · {prize.cargo.lower()}{unknown}"
