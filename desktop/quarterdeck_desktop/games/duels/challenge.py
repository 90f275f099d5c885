"""Starting a duel: who, with what, where and for what stakes."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.duels.figures import Figures
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, fill, grid, row
from quarterdeck_desktop.widgets.text import Label, as_tip, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import pick
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN
from quarterdeck_rules.duel import running
from quarterdeck_rules.duel.duellist import Duellist, Station
from quarterdeck_rules.duel.known import candidates, objection, stranger
from quarterdeck_rules.duel.state import SEATS, Duel
from quarterdeck_rules.duel.table import Weapon
from quarterdeck_rules.duel.wording import condition

_NEW = ""
_SCOPE = "Duelling is for sword, rapier and pistol, between two who have the skill."
_NAMED = "The players will see this name, even if its page is hidden."
_NOBLES = "Two nobles who meet in a fight must duel: they have no choice in it."


class _Party(Card):
    def __init__(self, part: str, campaign: Campaign, on_change: Callable[[], object]) -> None:
        super().__init__(part)
        self._part, self._on_change = part, on_change
        self._known = {_NEW: stranger(campaign, f"The {part.lower()}")}
        self._known |= {each.key: each for each in candidates(campaign)}
        offered = {key: _introduced(campaign, each) for key, each in self._known.items()}
        offered[_NEW] = "A stranger"
        self.who = Choice[str](part, offered, self.pick, letters=12)
        self._name = text_field(f"{part}’s name")
        self._name.setPlaceholderText("Their name")
        self._name.textEdited.connect(lambda: on_change())
        self._station = Choice(f"{part}’s station", Station, self._take_station, letters=12)
        self._figures = Figures(f"the {part.lower()}’s", on_change)
        self._carries = note()
        who = row((self.who, 1), (self._name, 1))
        fill(self.body, grid(("Who", who), ("Station", self._station)), self._figures)
        fill(self.body, self._carries, STRETCH)

    @property
    def sketch(self) -> Duellist:
        """Gives the duellist as typed so far. Whatever is still half typed is left out."""
        known = self._known[self.who.value()]
        name = known.name if self.who.value() else self._name.value() or known.name
        return known.changed(name=name, station=self._station.value(), rank=self._figures.rank)

    def value(self) -> Duellist:
        if not self.who.value() and not self._name.value():
            raise RuleError(f"The {self._part.lower()} needs a name.")
        sketch = self.sketch
        # A stranger's name that has been met before is the same stranger, wounds and all.
        marks = self._known.get(sketch.key, sketch).marks
        return self._figures.given_to(sketch).changed(marks=marks)

    def pick(self, key: str) -> None:
        known = self._known[key]
        self.who.display(key)
        self._name.setVisible(key == _NEW)
        self._station.display(known.station)
        self._carries.say(f"Still carries: {condition(known).lower()}.")
        self._carries.setVisible(bool(known.marks))
        self._figures.display(known)

    def bring(self, duellist: Duellist) -> None:
        """Fills the card in for someone who is not in the roster."""
        self._known[_NEW] = duellist
        self._name.display(duellist.name)
        self.pick(_NEW)
        self.body.insertWidget(self.body.count() - 1, note(_NAMED))

    def _take_station(self, station: Station) -> None:
        self._figures.set_rank(station.first_rank)


class ChallengeDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        weapon: Weapon,
        then: Callable[[], object],
        challenger: Duellist | None = None,
    ) -> None:
        super().__init__(parent, "Start a duel", "Begin the duel", self._begin, width=940)
        self._desk, campaign = desk, desk.campaign
        self._parties = [
            _Party(part, campaign, self._advise) for part in ("Challenger", "Defender")
        ]
        self._weapon = Choice("Weapon", Weapon).display(weapon)
        self._at_sea = Choice[bool]("Where", {False: "On land", True: "At sea"})
        self._initiative = Choice[int | None](
            "Initiative", {None: "Toss for it", 0: "The challenger", 1: "The defender"}
        )
        self._surgery = number_field("Surgeon’s skill", 0, 100)
        self._surgery.setToolTip(as_tip("A wound is mended on a d100 at or under this."))
        self._captaincy = Tick("For the captaincy")
        self._advice, self._regardless = Label(wrap=True), Tick("Let them duel anyway")
        self._at_sea.display(campaign.at_sea)
        self._surgery.display(campaign.rules.duels.usual_check)
        self.accepted.connect(then)
        self.present(
            row(*((party, 1) for party in self._parties), gap=12),
            row(
                *(self._weapon, self._at_sea, STRETCH, "Initiative", self._initiative, STRETCH),
                *("Surgeon’s skill", self._surgery, STRETCH, self._captaincy),
            ),
            row((self._advice, 1), self._regardless),
            focus=self._parties[0].who,
        )
        captain = campaign.holder_of(CAPTAIN)
        self._parties[0].pick(_NEW)
        if challenger:
            self._parties[0].bring(challenger)
        self._parties[1].pick(captain.id if captain else _NEW)

    def _advise(self) -> None:
        sketches = [party.sketch for party in self._parties]
        objections = "\n".join(filter(None, map(objection, sketches)))
        nobles = all(sketch.station is Station.NOBLE for sketch in sketches)
        advice = _NOBLES if nobles else _SCOPE
        self._advice.say(objections or advice, "warning" if objections else "quiet")
        self._regardless.setVisible(bool(objections))
        self.fault.hide()

    def _begin(self) -> None:
        desk, (first, second) = self._desk, (party.value() for party in self._parties)
        initiative, challenge = self._initiative.value(), self._captaincy.isChecked()
        duel = Duel(
            duellists=(first, second),
            weapon=self._weapon.value(),
            at_sea=self._at_sea.value(),
            incumbent=running.incumbent_of(desk.campaign, first) if challenge else None,
            surgery=self._surgery.value(),
            initiative=pick(desk.dice, SEATS) if initiative is None else initiative,
        )
        desk.store.apply(
            "Start a duel", running.begin, duel, regardless=self._regardless.isChecked()
        )


def _introduced(campaign: Campaign, duellist: Duellist) -> str:
    office = campaign.person(duellist.person).office.lower() if duellist.person else "met before"
    return f"{duellist.name}, {office}"
