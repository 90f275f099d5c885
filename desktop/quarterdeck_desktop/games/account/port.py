"""In port: what Plunder buys, and the trade in ships."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.games.account.places import CASH_OUT
from quarterdeck_desktop.games.account.shipyard import BuyShipDialog, sell_a_ship
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.theme import px
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.explanation import Chip
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, boxed, column, row, scrolled
from quarterdeck_desktop.widgets.ship_drawing import ShipDrawing
from quarterdeck_desktop.widgets.text import Clipped, big_figure, note, strong
from quarterdeck_rules.account import port
from quarterdeck_rules.account.port import Ware
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.ship.scenes import ship_figure
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import TRACKS


class PortScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._which = Choice[str]("For which ship", on_pick=lambda _: self.redraw(), letters=24)
        self._make_port = Button("Sail to a port", lambda: desk.go(ScreenId.CHART), "map")
        self._plunder, self._hint = big_figure(), note()
        self._wares = {
            ware: (Clipped(tone="quiet"), Button("1 Plunder", partial(self._buy, ware)))
            for ware in Ware
        }
        market = Card("What Plunder buys", gap=6)
        market.head.addWidget(Chip(Source.BOOK, Topic.PORT))
        for ware, (effect, button) in self._wares.items():
            button.setAccessibleName(ware)
            market.body.addLayout(
                row((column(STRETCH, strong(ware), effect, STRETCH, gap=0), 1), button), 1
            )
        self._ships = Repeater(self._ship_row, gap=12)
        buy = Button("Buy a ship", lambda: BuyShipDialog(self, desk), "plus")
        ships = Card("Our ships", scrolled(column(self._ships, STRETCH)), row(buy, STRETCH))
        cash_out = Button("Turn it into Booty", lambda: desk.go(CASH_OUT), "coins", "main")
        held = Card("To spend", row(self._plunder, cash_out), self._hint)
        self.arrange(
            [self._which, self._make_port],
            row((market, 1), (column(held, (ships, 1), gap=GAP), 1), gap=GAP),
        )

    def refresh(self, campaign: Campaign) -> None:
        plunder = campaign.account.plunder
        self.title.say("Port", aside="the ship is at sea" if campaign.at_sea else campaign.place)
        self._make_port.setVisible(campaign.at_sea)
        self._which.offer({ship.id: f"For the {ship.name}" for ship in campaign.fleet})
        self._which.setVisible(len(campaign.fleet) > 1)
        self._plunder.say(figure(plunder), aside="Plunder")
        self._hint.say(
            "Take a prize or sell a ship, and there will be Plunder to spend."
            if not plunder
            else "These are bought in port, but you may allow them at sea."
            if campaign.at_sea
            else "What a repair does not use is lost."
        )
        for ware, offer in port.offers(campaign, campaign.ship(self._which.value())).items():
            effect, button = self._wares[ware]
            effect.say(offer.text)
            button.setEnabled(bool(offer.action and plunder))
        self._ships.sync(campaign.fleet)

    def _buy(self, ware: Ware) -> None:
        self.store.apply(ware, port.buy, self._which.value(), ware)

    def _ship_row(self, ship: Ship) -> QWidget:
        state = ", ".join(f"{track.lower()} {ship.left(track)}" for track in TRACKS)
        worth = port.price(ship, port.TO_SELL).total
        sell = Button(f"Sell for {worth} Plunder", lambda: sell_a_ship(self, self.desk, ship))
        sell.setAccessibleName(f"Sell the {ship.name}")
        name = Clipped(f"The {ship.name}", font=strong().font())
        drawing = ShipDrawing()
        drawing.display(ship_figure(ship))
        drawing.setFixedSize(px(170), px(130))
        about = Clipped(f"{ship.type}: {state}", "quiet")
        words = column(STRETCH, name, about, row(sell, STRETCH), STRETCH, gap=4)
        return boxed(row(drawing, (words, 1), gap=GAP))
