"""Describing a ship, and hitting one."""

from collections.abc import Callable
from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field, ship_name_field
from quarterdeck_desktop.widgets.focus import Usher
from quarterdeck_desktop.widgets.layout import STRETCH, Part, grid, row
from quarterdeck_desktop.widgets.text import Label, strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.ship.ship import Ship, Speeds
from quarterdeck_rules.ship.tables import SCALES, Location, hit_location, ship_tables
from quarterdeck_rules.ship.topics import Topic

MOST_DAMAGE = 99

HitRule = Callable[[Campaign, str, Location, int, Dice], list[Proposal[Campaign]]]
"""What a game makes of so many points on one part of the ship with that id."""


class ShipForm(QWidget):
    changed = Signal()

    def __init__(
        self, ship: Ship, *more_rows: tuple[str, Part], speeds: Speeds | None = None
    ) -> None:
        super().__init__()
        self._ship, self._speeds = ship, speeds
        self._name = ship_name_field().display(ship.name)
        self._type = OpenChoice("Type", ship_tables().types).display(ship.type)
        scales = {scale: f"Scale {figure(scale)}" for scale in SCALES}
        self._scale = Choice("Scale", scales).display(ship.scale)
        self._type.textActivated.connect(self._suggest_scale)
        self._scale.currentIndexChanged.connect(self.changed)
        kind = row((self._type, 1), self._scale)
        self.setLayout(grid(("Name", self._name), ("Type", kind), *more_rows))
        Usher(self, self._name)

    @property
    def scale(self) -> Fraction:
        return self._scale.value()

    def read(self) -> Ship:
        ship = self._ship.changed(name=self._name.value(), type=self._type.value())
        return ship.rescaled(self._scale.value(), self._speeds)

    def _suggest_scale(self, kind: str) -> None:
        self._scale.display(ship_tables().types.get(kind, self._scale.value()))


class HitDialog(Dialog):
    """Places a hit and proposes its damage. The d10 is rolled already, and may be typed over."""

    topic = Topic.HOLD

    def __init__(
        self,
        parent: QWidget,
        title: str,
        dice: Dice,
        propose: Callable[[Location, int], list[Proposal[Campaign]]],
        on_hit: Callable[[Location, Callable[[Campaign], Campaign]], object],
    ) -> None:
        def apply() -> None:
            self._points.value()
            on_hit(hit_location(self._d10.value()), self._effects.carry_out)

        super().__init__(parent, title, "Apply the hit", apply, width=500)
        self._dice, self._propose = dice, propose
        self._d10 = number_field("Hit location, d10", 1, 10)
        self._points = number_field("Damage", 1, MOST_DAMAGE).display(1)
        self._where, self._nothing = strong(), Label("Nothing there is lost.", "quiet")
        self._effects = Consequences[Campaign]()
        for field in (self._d10, self._points):
            field.textEdited.connect(self._show)
        again = Button("Roll again", self._roll, "dices")
        form = grid(
            ("d10", row(self._d10, self._where, STRETCH, again)),
            ("Damage", row(self._points, STRETCH)),
        )
        self.present(form, self._effects, self._nothing, focus=self._points)
        self._roll()

    @property
    def points(self) -> int:
        return self._points.value()

    def _roll(self) -> None:
        self._d10.display(throw(self._dice, 10))
        self._show()

    def _show(self) -> None:
        try:
            location, points = hit_location(self._d10.value()), self._points.value()
        except RuleError:
            # Half typed. Applying it would say what is wrong.
            self._where.say("")
            self._effects.propose(())
            return
        proposals = self._propose(location, points)
        self._where.say(f"In the {location.lower()}")
        self._effects.propose(proposals)
        self._nothing.setVisible(not proposals)


def take_a_hit(
    parent: QWidget,
    desk: Desk,
    ship_id: str,
    propose_hit: HitRule,
    also: Callable[[Campaign, Location], Campaign] = lambda campaign, _: campaign,
) -> None:
    HitDialog(
        parent,
        f"A hit on the {desk.campaign.ship(ship_id).name}",
        desk.dice,
        lambda where, points: propose_hit(desk.campaign, ship_id, where, points, desk.dice),
        lambda where, effects: desk.store.apply("Take a hit", lambda c: also(effects(c), where)),
    )
