"""The Company's prize wizard."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.council.vote import call_a_vote
from quarterdeck_desktop.games.company.prizes.appraisal import AppraisalPanel
from quarterdeck_desktop.games.company.prizes.base import BasePanel
from quarterdeck_desktop.games.company.prizes.fence import FencePanel
from quarterdeck_desktop.games.company.prizes.fight import BoardingPanel, ChasePanel
from quarterdeck_desktop.games.company.prizes.intelligence import IntelligencePanel
from quarterdeck_desktop.games.company.prizes.pay import pay_lines
from quarterdeck_desktop.games.company.prizes.people_aboard import PeoplePanel
from quarterdeck_desktop.games.company.prizes.prison import prison
from quarterdeck_desktop.games.company.prizes.quarry import QuarryDialog
from quarterdeck_desktop.games.company.prizes.shares import SharesPanel
from quarterdeck_desktop.games.company.prizes.spending import SpendingPanel
from quarterdeck_desktop.screens.fight.dialogs import ask_for_a_warship
from quarterdeck_desktop.screens.wizard.screen import Wizard, WizardScreen
from quarterdeck_desktop.screens.wizard.settled import lines_card
from quarterdeck_desktop.widgets.buttons import Action
from quarterdeck_desktop.widgets.layout import Card
from quarterdeck_rules.company.politics.motions import may_be_put_to_the_vote
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.scenes import prize_scene
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.steps.flow import FLOW, let_her_go
from quarterdeck_rules.company.steps.intelligence import hear_of_a_ship
from quarterdeck_rules.company.steps.reopen import reopen, reopens_too
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import listed, short_date


def start_a_prize(desk: Desk) -> None:
    desk.store.apply("New prize", hear_of_a_ship, desk.dice)
    desk.go(Ref(RefKind.PRIZE, desk.campaign.company.prizes[-1].id))


_PANELS = {
    panel.step: panel
    for panel in (
        *(IntelligencePanel, ChasePanel, BoardingPanel, PeoplePanel, AppraisalPanel),
        *(FencePanel, SharesPanel, SpendingPanel, BasePanel),
    )
}


class PrizesScreen(WizardScreen[Prize, Step]):
    def __init__(self, desk: Desk) -> None:
        wizard = Wizard[Prize, Step](
            flow=FLOW,
            panels=_PANELS,
            cargo=lambda prize: listed(prize.goods),
            about=_about,
            ending=lambda prize: prize.outcome(Step.SHARES),
            start=start_a_prize,
            edit=QuarryDialog,
            meet_warship=partial(ask_for_a_warship, arena=ARENA),
            let_go=let_her_go,
            scene=prize_scene,
            reopen=reopen,
            reopens_too=reopens_too,
        )
        super().__init__(desk, wizard)

    def entries(self) -> Iterator[Action]:
        yield from super().entries()
        if may_be_put_to_the_vote(self.desk.campaign, self._prize):
            yield "Put the attack to the vote", partial(call_a_vote, self, self.desk, self._key)

    def beside(self, prize: Prize, step: Step) -> Card:
        if prize.fight.prisoners:
            return prison(self, self.desk, prize)
        if step is Step.SHARES and prize.division:
            return lines_card("Who was paid", pay_lines(self.desk.campaign, prize.division))
        return super().beside(prize, step)


def _about(prize: Prize) -> str:
    taken = prize.outcome(Step.BOARDING)
    if taken and prize.is_taken:
        return f"{listed(prize.goods) or 'in ballast'} · taken {short_date(taken.date)}"
    return prize.description + ("" if prize.revealed else " · unknown to the players")
