"""Setting up a sea battle."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.games.squad.foe_forms import BandForm
from quarterdeck_desktop.games.squad.forms import ShipForm
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, grid, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.squad.characters import add_ship
from quarterdeck_rules.squad.fighters import name_of, party
from quarterdeck_rules.squad.sea import engage
from quarterdeck_rules.squad.state import Side

USUAL_CREW = 3


def start_a_sea_battle(parent: QWidget, desk: Desk) -> None:
    campaign = desk.campaign
    if campaign.squad.sea or campaign.squad.fight:
        raise RuleError("End the present battle first.")
    if not party(campaign):
        raise RuleError("Make a character first, to be the captain.")
    if not any(ship.hp for ship in campaign.squad.ships):
        raise RuleError("The party needs a ship afloat. Add one on the Ships screen.")
    _Engage(parent, desk)


class _Engage(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, "A sea battle", "Begin the battle", self._begin, 960)
        self._desk, campaign = desk, desk.campaign
        afloat = sorted((s for s in campaign.squad.ships if s.hp), key=lambda s: not s.owner)
        captains = {w.id: f"{name_of(campaign, w)}, Pirate d{w.pirate}" for w in party(campaign)}
        self._ours = Choice[str]("Our ship", {s.id: s.name for s in afloat}, letters=16)
        self._captain = Choice[str]("Our captain", captains, letters=16).display(afloat[0].owner)
        others = {"": "A new sail", **{s.id: s.name for s in afloat[1:] if not s.owner}}
        self._new = ShipForm(desk.dice)
        self._theirs = Choice[str](
            "Their ship", others, lambda key: self._new.setVisible(not key), letters=16
        )
        self._their_captain = BandForm(campaign, "Their captain", "Pirate chief", None)
        self._their_crew = BandForm(campaign, "Their crew", "Pirate", USUAL_CREW)
        self._crewed = Tick("A crew to fight", self._their_crew.setEnabled)
        self._crewed.setChecked(True)
        self._we_run, self._they_run = Tick("We try to escape"), Tick("They try to escape")
        ours = grid(("Ship", self._ours), ("Captain", self._captain), ("", self._we_run))
        left = column(
            Card("The party", ours),
            Card("The other ship", self._theirs, self._new, self._they_run, STRETCH),
            gap=12,
        )
        aboard = Card(
            "Aboard her",
            *("Her captain", self._their_captain, self._crewed, self._their_crew, STRETCH),
            note("Any foes on the Fight screen are aboard her too. More can be added there."),
        )
        self.present(row((left, 5), (aboard, 6), gap=12))

    def _engaged(self, campaign: Campaign) -> Campaign:
        if not (theirs := self._theirs.value()):
            campaign = add_ship(campaign, self._new.value())
            theirs = campaign.squad.ships[-1].id
        campaign = self._their_captain.add_to(campaign)
        captain = campaign.squad.foes[-1].id
        if self._crewed.isChecked():
            campaign = self._their_crew.add_to(campaign)
        us = Side(
            ship=self._ours.value(), captain=self._captain.value(), running=self._we_run.isChecked()
        )
        them = Side(ship=theirs, captain=captain, running=self._they_run.isChecked())
        return engage(campaign, us, them)

    def _begin(self) -> None:
        self._desk.store.apply("Begin a sea battle", self._engaged)
        self._desk.go(places.SEA)
