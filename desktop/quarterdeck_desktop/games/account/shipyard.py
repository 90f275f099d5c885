"""Buying and selling ships. The price is worked out, and the GM may type another."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.figures import MOST_TYPED
from quarterdeck_desktop.screens.ship.dialogs import MOST_DAMAGE, ShipForm
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import TotalField, number_field
from quarterdeck_desktop.widgets.layout import STRETCH, row
from quarterdeck_rules.account import port
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.names import ship_name
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import TRACKS


def sell_a_ship(parent: QWidget, desk: Desk, ship: Ship) -> None:
    worth = port.price(ship, port.TO_SELL)
    agreed = number_field("Price", 0, MOST_TYPED).display(worth.total)

    def sell() -> None:
        desk.store.apply("Sell a ship", port.sell_ship, ship.id, agreed.value())

    Dialog(parent, f"Sell the {ship.name}", "Sell her", sell, width=540, topic=Topic.PORT).present(
        Explanation().display(worth.lines), row(STRETCH, "Price agreed", agreed)
    )


class BuyShipDialog(Dialog):
    topic = Topic.PORT

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        def buy() -> None:
            desk.store.apply("Buy a ship", port.buy_ship, self._read(), self._agreed.value())

        super().__init__(parent, "Buy a ship", "Buy her", buy, width=540)
        name = ship_name(desk.dice, {ship.name for ship in desk.campaign.ships})
        self._form, self._working = ShipForm(Ship.launch("new", name, "Sloop")), Explanation()
        self._left = {track: TotalField(track, 0, MOST_DAMAGE) for track in TRACKS}
        self._agreed = number_field("Price", 0, MOST_TYPED)
        self._form.changed.connect(self._as_new)
        for field in self._left.values():
            field.textEdited.connect(self._price)
        self._as_new()
        state = row(*(part for pair in self._left.items() for part in pair), STRETCH)
        price = row(f"We have {desk.campaign.account.plunder} Plunder", STRETCH, "Price agreed")
        price.addWidget(self._agreed)
        self.present(self._form, state, self._working, price, focus=self._form)

    def _read(self, ship: Ship | None = None) -> Ship:
        ship = ship or self._form.read()
        for track, field in self._left.items():
            if field.value() > (full := ship.full(track)):
                raise RuleError(f"{track}: at her Scale she has {full} at most.")
            ship = ship.damaged(track, full - field.value())
        return ship

    def _hull(self) -> Ship:
        """Makes a ship to price.

        A price needs only her Scale, and so can be had while her name is half typed.
        """
        return Ship.launch("new", "Unnamed", "Ship", self._form.scale)

    def _as_new(self) -> None:
        for track, field in self._left.items():
            field.display(self._hull().full(track))
        self._price()

    def _price(self) -> None:
        try:
            worth = port.price(self._read(self._hull()), port.TO_BUY)
        except RuleError:
            # Half typed. Buying her would say what is wrong.
            return
        self._working.display(worth.lines)
        self._agreed.display(worth.total)
