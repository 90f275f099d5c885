"""The Port: treasure, the shop, and growing between adventures."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.forms import add_stuff
from quarterdeck_desktop.games.squad.gold_forms import Treasure, WareDialog
from quarterdeck_desktop.games.squad.spoils import sell_something
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.widgets.buttons import Action, Button, menu_button
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, boxed, column, row, scrolled
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Clipped, big_figure, note, small
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.squad import port
from quarterdeck_rules.squad.fighters import name_of, party
from quarterdeck_rules.squad.house import SquadRules
from quarterdeck_rules.squad.scenes import party_scene
from quarterdeck_rules.squad.state import Character
from quarterdeck_rules.squad.tables import Ware

Offer = tuple[int, str, str, int, bool]
"""An improvement's place in the list, its words and price, and whether it can be had now."""


class PortScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._purses = Table[Character](
            "Purses",
            [
                Column("Who is buying", lambda who: name_of(desk.campaign, who)),
                Column("Gold", lambda who: figure(desk.campaign.balance(who.id)), 64, True),
            ],
            key=lambda who: who.id,
            empty="Make a character on the Party screen first.",
        )
        self._wares = Table[Ware](
            "Shop",
            [
                Column("Item", lambda ware: ware.name),
                Column("What it is", lambda ware: ware.effect, quiet=lambda _: True),
                Column("Gold", lambda ware: str(ware.price), 46, True),
                Column(
                    "", lambda w: Source.HOUSE if w in SquadRules.usual().shop else Source.YOURS, 58
                ),
            ],
            key=lambda ware: ware,
            empty="The shelves are bare. Choose Change the shop to stock them.",
        )
        for table in (self._purses, self._wares):
            table.picked.connect(self._draw_offers)
        self._buy = Button("Buy", self._buy_ware, "coins")
        self._adventure = Button("", self.end_or_begin, "flag")
        self._find = Button("Found stuff", lambda: add_stuff(self, desk, self._buyer), "package")
        self._sell = Button("Sell", self.sell)
        self._offers, self._why = Repeater(self._offer_row, gap=6), note()
        self._gold = big_figure()
        stock = menu_button("Change the shop", self._stock_entries)
        shop = Card("The shop", self._wares, row(stock, STRETCH, self._buy))
        growth = Card("Between adventures", self._why, scrolled(column(self._offers, STRETCH)))
        purses = Card("", self._gold, self._purses, row(self._find, self._sell, STRETCH))
        self.arrange(
            [
                self._adventure,
                self.show_players_button(lambda: party_scene),
                Button("Treasure", lambda: Treasure(self, desk), "coins", "main"),
            ],
            row((purses, 4), (shop, 8), (growth, 5), gap=GAP),
        )

    def open(self, ref: Ref) -> None:
        self._purses.select(ref.id)
        self._draw_offers()

    def refresh(self, campaign: Campaign) -> None:
        squad = campaign.squad
        when = "after" if squad.between_adventures else "during"
        self.title.say("Port", aside=f"{when} adventure {squad.adventure}")
        self._adventure.say(
            "Begin an adventure" if squad.between_adventures else "End the adventure"
        )
        self._purses.display(party(campaign))
        if self._purses.items and not self._purses.current:
            self._purses.select(self._purses.items[0].id)
        self._wares.display(campaign.rules.squad.shop)
        self._why.say("End the adventure, and these can be bought. Everyone heals too.")
        self._why.setVisible(not squad.between_adventures)
        self._draw_offers()

    @property
    def _buyer(self) -> str:
        return self._purses.current.id if self._purses.current else ""

    def _draw_offers(self) -> None:
        campaign, key, ware = self.desk.campaign, self._buyer, self._wares.current
        gold, between = campaign.balance(key), campaign.squad.between_adventures
        self._gold.say(figure(gold), aside="gold")
        self._find.setEnabled(bool(key))
        self._sell.setEnabled(bool(key))
        self._buy.setEnabled(bool(key and ware))
        self._buy.say(f"Buy for {ware.price}" if ware else "Buy")
        self._offers.sync(
            (index, each.what, each.change, each.price, between and each.price <= gold)
            for index, each in enumerate(port.improvements(campaign, key) if key else ())
        )

    def _offer_row(self, offer: Offer) -> QWidget:
        index, what, change, price, possible = offer
        button = Button(port.in_gold(price), partial(self._improve, index))
        button.setAccessibleName(f"Buy {what} {change}")
        button.setEnabled(possible)
        return boxed(row((column(Clipped(what), small(change), gap=0), 1), button))

    def end_or_begin(self) -> None:
        between = self.desk.campaign.squad.between_adventures
        action = port.begin_adventure if between else port.end_adventure
        self.store.apply(self._adventure.accessibleName(), action)

    def sell(self) -> None:
        sell_something(self, self.desk, self._buyer)

    def _improve(self, index: int) -> None:
        chosen = list(port.improvements(self.desk.campaign, self._buyer))[index]
        self.store.apply(f"{chosen.what} {chosen.change}", port.improve, self._buyer, chosen)

    def _buy_ware(self) -> None:
        if ware := self._wares.current:
            self.store.apply(f"Buy {ware.name}", port.buy, self._buyer, ware)

    def _stock_entries(self) -> Iterator[Action]:
        apply = partial(self.store.apply, "Change the shop")
        yield "Add an item", partial(WareDialog, self, self.desk, None)
        if ware := self._wares.current:
            yield f"Edit {ware.name}", partial(WareDialog, self, self.desk, ware)
            yield f"Remove {ware.name}", partial(apply, port.restock, ware, None)
        if (rules := self.desk.campaign.rules.squad).is_own("shop"):
            yield (
                "Go back to the House stock",
                partial(apply, Campaign.with_rules, rules.reset("shop")),
            )
