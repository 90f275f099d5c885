"""Blows, in Black and Red."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.check import BlackRedCheck
from quarterdeck_desktop.screens.characters.harm import HarmPanel, StrikeForm
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import STRETCH, column, scrolled
from quarterdeck_desktop.widgets.notice import announce
from quarterdeck_rules.account import blows
from quarterdeck_rules.account.black_red import on_black
from quarterdeck_rules.account.characters import character_scene
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.shared.scene_builder import SceneBuilder, about
from quarterdeck_rules.shared.strikes import STRANGER, under_fire


class AccountHarm(HarmPanel):
    def __init__(self, desk: Desk, *, narrow: bool = False) -> None:
        super().__init__(desk, on_black, narrow=narrow)

    def threshold(self, person: Person) -> int:
        return self.desk.campaign.rules.account.wounds.threshold

    def strike(self, striker: str, target: str) -> None:
        BlowDialog(self, self.desk, striker, target)


def roll_for_the_leader(parent: QWidget, desk: Desk) -> None:
    """Opens the shot at whoever is under fire, if anyone is."""
    for leader in under_fire(desk.campaign)[:1]:
        BlowDialog(parent, desk, STRANGER, leader.id)


class BlowDialog(Dialog):
    topic = Topic.WOUNDS

    def __init__(self, parent: QWidget, desk: Desk, striker: str, target: str) -> None:
        super().__init__(parent, "A blow", "Roll and strike", self._strike, width=760)
        self._desk, rules = desk, desk.campaign.rules.account
        self._form = StrikeForm(
            desk.campaign, (striker, target), rules.weapons, rules.wounds.enemy_skill, self._ask
        )
        self._check, self._following = (
            BlackRedCheck(desk.dice, "The check"),
            Consequences[Campaign](),
        )
        self._check.changed.connect(self._preview)
        outcome = scrolled(column(self._following, STRETCH))
        outcome.setFixedHeight(px(96))
        self._ask()
        self.present(self._form, self._check, outcome, focus=self._check)

    def public_scene(self) -> SceneBuilder:
        return about(character_scene, self._form.strike.ours(self._desk.campaign))

    def _ask(self) -> None:
        self._check.ask(blows.blow_check(self._desk.campaign, self._form.strike))
        self._preview()

    def _preview(self) -> None:
        self.main.say("Accept" if self._check.has_result else "Roll and strike")
        result = self._check.require_result() if self._check.has_result else None
        strike = self._form.strike
        self._following.propose(
            blows.propose_harm(self._desk.campaign, strike, result) if result else ()
        )

    def _strike(self) -> None:
        if not self._check.has_result:
            self._check.roll()
        strike, result = self._form.strike, self._check.require_result()
        self._desk.store.apply(
            "A blow", lambda c: self._following.carry_out(blows.record_blow(c, strike, result))
        )
        announce(self, f"{result.grade}. {self._desk.campaign.log[-1].text}")
