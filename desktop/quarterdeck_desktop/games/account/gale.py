"""Riding out a gale, with Black and Red."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.check import BlackRedCheck
from quarterdeck_desktop.plugin import Seafaring
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import STRETCH, row
from quarterdeck_rules.account.voyage import gale_check
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import throw
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.player_view import NewsScene
from quarterdeck_rules.shared.scene_builder import SceneBuilder
from quarterdeck_rules.shared.voyage.topics import Topic
from quarterdeck_rules.shared.voyage.weather import GALE_STAKES, end_gale, propose_gale_damage


class GaleDialog(Dialog):
    topic = Topic.WEATHER

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, "A gale", "Roll the dice", width=740)
        self._desk, self._following = desk, Consequences[Campaign]()
        self._check = BlackRedCheck(desk.dice, "Seamanship", self.main.click)
        self._check.stakes = GALE_STAKES
        self._check.ask(gale_check(desk.campaign))
        self._d10 = number_field("Sails lost", 1, 10).display(throw(desk.dice, 10))
        self._check.changed.connect(self._preview)
        self._d10.textEdited.connect(self._preview)
        self._following.setMinimumHeight(self._d10.sizeHint().height() * 2)
        damage = row("A failure costs a d10 of Sails:", self._d10, STRETCH)
        self.present(self._check, damage, self._following, focus=self._check)

    def public_scene(self) -> SceneBuilder:
        return lambda _: NewsScene("It comes on to blow", "A gale", (), "")

    def accept(self) -> None:
        if not self._check.has_result:
            self._check.roll()
            return
        result, follow = self._check.require_result(), self._following.carry_out
        if not (weathered := result.grade.succeeded):
            self._following.propose(propose_gale_damage(self._desk.campaign, self._d10.value()))
        self._desk.store.apply("A gale", lambda c: follow(end_gale(c, weathered, result.lines)))
        super().accept()

    def _preview(self) -> None:
        rolled, failed = self._check.has_result, self._check.has_failed
        self.main.say("Accept" if rolled else "Roll the dice")
        try:
            costs = propose_gale_damage(self._desk.campaign, self._d10.value()) if failed else []
        except RuleError:
            # Half typed. Accepting would say what is wrong.
            costs = []
        self._following.propose(costs)


SEAFARING = Seafaring(ride_out_gale=GaleDialog)
