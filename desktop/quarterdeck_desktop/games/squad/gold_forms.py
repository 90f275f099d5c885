"""Sharing out treasure, and stocking the shop."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.forms import KINDS, activity_choice, die_choice
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import Field, number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, column, grid, row
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.squad.fighters import name_of, party
from quarterdeck_rules.squad.port import divide, in_gold, restock, share_treasure
from quarterdeck_rules.squad.stuff import WEAPONS, Kind
from quarterdeck_rules.squad.tables import Price, Ware

MOST_GOLD = 1_000_000


class Takers(QWidget):
    """Who shares the gold that is typed in a field, and how it divides."""

    def __init__(self, campaign: Campaign, gold: Field[int]) -> None:
        super().__init__()
        self._gold, self._working = gold, Explanation()
        self._ticks = {w.id: Tick(name_of(campaign, w), self._preview) for w in party(campaign)}
        for tick in self._ticks.values():
            tick.setChecked(True)
        gold.textChanged.connect(self._preview)
        self.setLayout(column(column(*self._ticks.values(), gap=2), self._working, gap=10))
        self._preview()

    def keys(self) -> list[str]:
        return [key for key, tick in self._ticks.items() if tick.isChecked()]

    def _preview(self, _: object = None) -> None:
        try:
            gold = self._gold.value()
        except RuleError:
            gold = 0
        self._working.display(divide(gold, len(self.keys())))


class Treasure(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, "Treasure", "Share it out", self._share, 480)
        self._desk = desk
        self._gold, self._memo = number_field("Gold", 1, MOST_GOLD), text_field("Where from")
        self._memo.setPlaceholderText("Where it came from")
        self._takers = Takers(desk.campaign, self._gold)
        self.present(row("Gold", self._gold, self._memo), self._takers, focus=self._gold)

    def _share(self) -> None:
        treasure = (self._gold.value(), self._takers.keys(), self._memo.value())
        self._desk.store.apply("Share out treasure", share_treasure, *treasure)


class WareDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, ware: Ware | None) -> None:
        super().__init__(parent, "For sale", "Keep it", self._keep, 480)
        self._desk, self._before = desk, ware
        like = ware or Ware(name="New", price=10)
        self._name = text_field("Name").display(ware.name if ware else "")
        prices = {price: in_gold(price) for price in get_args(Price)}
        self._price = Choice[Price]("Price", prices).display(like.price)
        kinds = {kind: KINDS[kind] if kind else "Gear, with no die" for kind in (None, *Kind)}
        self._kind = Choice[Kind | None]("Kind", kinds, self._adapt).display(like.kind)
        self._die, self._helps = die_choice("Die", like.die), activity_choice(like.helps)
        self._metal = Tick("Metal")
        self._metal.setChecked(like.metal)
        self._adapt(like.kind)
        form = grid(
            ("Name", row(self._name, self._price)),
            ("Kind", row(self._kind, self._die, self._metal, STRETCH)),
            ("A die up for", self._helps),
        )
        self.present(form, focus=self._name)

    def _adapt(self, kind: Kind | None) -> None:
        self._die.setEnabled(kind is not None)
        self._metal.setEnabled(kind in WEAPONS)
        self._helps.setEnabled(kind is None)

    def _keep(self) -> None:
        kind = self._kind.value()
        ware = Ware(
            name=self._name.value(),
            price=self._price.value(),
            kind=kind,
            die=self._die.value(),
            metal=self._metal.isChecked() and kind in WEAPONS,
            helps="" if kind else self._helps.value(),
        )
        self._desk.store.apply("Change the shop", restock, self._before, ware)
