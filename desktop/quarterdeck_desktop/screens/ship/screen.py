"""The sheet for each ship that is ours."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.printing import print_button
from quarterdeck_desktop.screens.ship.cards import ShipCard
from quarterdeck_desktop.screens.ship.dialogs import HitRule, ShipForm, take_a_hit
from quarterdeck_desktop.widgets.buttons import Action, Button, menu_button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog, confirm
from quarterdeck_desktop.widgets.fields import flush_fields
from quarterdeck_desktop.widgets.layout import column, row
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import next_id
from quarterdeck_rules.core.names import ship_name
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.player_view import Scene
from quarterdeck_rules.shared.scene_builder import about
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.ship import Ship, Speeds


class ShipScreen(Screen):
    """One ship, on the cards that the game brings.

    The top left and bottom right ones take the spare room.
    """

    def __init__(
        self,
        desk: Desk,
        left: Sequence[ShipCard],
        right: Sequence[ShipCard],
        propose_hit: HitRule,
        scene: Callable[[Campaign, str], Scene | None],
        speeds: Callable[[Campaign], Speeds | None] = lambda _: None,
        *,
        shift_flag: Callable[[Campaign, str], Campaign] = fleet.shift_flag,
        give_up: Callable[[Campaign, str], Campaign] = fleet.give_up_ship,
    ) -> None:
        super().__init__(desk)
        self._which = Choice[str]("Which ship", on_pick=self.show_one, letters=14)
        self._cards = [*left, *right]

        self._propose_hit, self._speeds = propose_hit, speeds
        self._shift_flag, self._give_up = shift_flag, give_up
        self.arrange(
            [
                self._which,
                Button("Take a hit", self.take_a_hit),
                menu_button("Ships", self._entries),
                print_button(self, desk, "the ship", lambda now: scene(now, self._which.value())),
                self.show_players_button(lambda: about(scene, self._which.value())),
            ],
            row(
                (column((left[0], 1), *left[1:], gap=GAP), 8),
                (column(*right[:-1], (right[-1], 1), gap=GAP), 7),
                gap=GAP,
            ),
        )

    def open(self, ref: Ref) -> None:
        self.show_one(ref.id)

    def show_one(self, key: str) -> None:
        flush_fields(self)
        self._offer(self.desk.campaign)
        self._which.display(key)
        self.redraw()

    def take_a_hit(self) -> None:
        take_a_hit(self, self.desk, self._which.value(), self._propose_hit)

    def refresh(self, campaign: Campaign) -> None:
        self._offer(campaign)
        ship, several = campaign.ship(self._which.value()), len(campaign.fleet) > 1
        flag = " · flagship" if several and ship is campaign.flagship else ""
        self.title.say("The", ship.name, f"{ship.type.lower()} · Scale {figure(ship.scale)}{flag}")
        self._which.setVisible(several)
        for card in self._cards:
            card.turn_to(campaign, ship)

    def _offer(self, campaign: Campaign) -> None:
        self._which.offer({ship.id: ship.name for ship in campaign.fleet})

    def _entries(self) -> Iterator[Action]:
        campaign, apply = self.desk.campaign, self.store.apply
        ship = campaign.ship(self._which.value())
        yield "Change her name, type or Scale", partial(self._describe, ship)
        yield "Add a ship", self._add
        if ship is not campaign.flagship:
            yield (
                "Make her the flagship",
                partial(apply, "Shift the flag", self._shift_flag, ship.id),
            )
        give_up = partial(apply, "Give up a ship", self._give_up, ship.id)
        text = f"The {ship.name} is sold, sunk or left behind, with all that is in her hold."
        yield "Give her up", partial(confirm, self, "Give her up?", text, "Give her up", give_up)

    def _describe(self, ship: Ship) -> None:
        form = ShipForm(ship, speeds=self._speeds(self.desk.campaign))

        def change() -> None:
            self.store.apply("Change the ship", Campaign.with_ship, form.read())

        Dialog(self, f"The {ship.name}", "Change her", change).present(form, focus=form)

    def _add(self) -> None:
        taken = {ship.name for ship in self.desk.campaign.ships}
        name, speeds = ship_name(self.desk.dice, taken), self._speeds(self.desk.campaign)
        form = ShipForm(Ship.launch("new", name, "Sloop", speeds=speeds), speeds=speeds)

        def add() -> None:
            key = next_id("ship", self.desk.campaign.ships)
            self.store.apply("Add a ship", fleet.gain_ship, form.read())
            self.show_one(key)

        Dialog(self, "Another ship", "Add her", add).present(form, focus=form)
