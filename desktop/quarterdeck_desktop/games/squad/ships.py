"""Ships: the party's, and any others they have met."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.engage import start_a_sea_battle
from quarterdeck_desktop.games.squad.forms import ShipForm
from quarterdeck_desktop.games.squad.roll_panel import roll_for
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.printing import print_button
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Action, Button, Stepper, more_button
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.gauges import Meter
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Repeater,
    column,
    fill,
    padded,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM, ShipDrawing
from quarterdeck_desktop.widgets.step_die import DieButton
from quarterdeck_desktop.widgets.text import CENTRE, Clipped, Label, Title, note, small
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import find
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.squad.characters import add_ship, edit_ship, remove_ship, slots_used
from quarterdeck_rules.squad.checks import roll_loose
from quarterdeck_rules.squad.dice import Die
from quarterdeck_rules.squad.fighters import party
from quarterdeck_rules.squad.scenes import sea_scene, ship_figure
from quarterdeck_rules.squad.stuff import SHIP_DICE, SHIP_HP, SLOTS, Ship
from quarterdeck_rules.squad.topics import Topic


class ShipCard(Card):
    def __init__(self, desk: Desk, ship_id: str) -> None:
        super().__init__("", gap=4)
        self._desk, self._id = desk, ship_id
        self._name, self._about = Title(22), Clipped(tone="quiet", font=small().font())
        self._drawing, self._meter = ShipDrawing(), Meter()
        self._drawing.setMinimumHeight(px(80))
        self._hp = Stepper("the ship’s hit points", self._step, width=52)
        self._dice = {t: DieButton(f"Roll {t}", partial(self._roll, t), 34) for t in SHIP_DICE}
        self._more = more_button("", self._entries)
        fill(
            self.body,
            column(row(self._name, self._more), self._about, gap=0),
            (self._drawing, 1),
            row(*(part for t, die in self._dice.items() for part in (die, t, STRETCH)), gap=4),
            row((self._meter, 1), self._hp),
        )

    def refresh(self, about: str) -> None:
        ship = self._ship
        self._name.say("The", ship.name, "" if ship.hp else "sunk")
        self._about.say(about)
        self._more.say(f"More for the {ship.name}")
        self._drawing.display(ship_figure(ship))
        self._meter.display(ship.hp, SHIP_HP, sound=ship.hp * 3 > SHIP_HP)
        self._hp.display(ship.hp, 0, SHIP_HP, f"{ship.hp} / {SHIP_HP}")
        for trait, sides in ship.dice.items():
            self._dice[trait].display(sides)

    @property
    def _ship(self) -> Ship:
        return find(self._desk.campaign.squad.ships, self._id)

    def _step(self, step: int) -> None:
        label = "Repair a ship" if step > 0 else "Damage a ship"
        self._desk.store.apply(label, edit_ship, self._id, hp=self._ship.hp + step)

    def _roll(self, trait: str) -> None:
        what = f"The {self._ship.name}’s {trait}"
        die = Die.of(trait, self._ship.dice[trait], Topic.SHIPS)
        roll_for(self, self._desk, what, partial(roll_loose, what=what, die=die, key=self._id))

    def _entries(self) -> Iterator[Action]:
        apply, sea = self._desk.store.apply, self._desk.campaign.squad.sea
        yield "Edit her, or change her owner", partial(ship_dialog, self, self._desk, self._ship)
        if self._ship.hp < SHIP_HP:
            yield (
                "Repair her fully",
                partial(apply, "Repair a ship", edit_ship, self._id, hp=SHIP_HP),
            )
        if not sea or self._id not in (sea.ours.ship, sea.theirs.ship):
            yield "Strike her from the list", partial(apply, "Remove a ship", remove_ship, self._id)


def ship_dialog(parent: QWidget, desk: Desk, ship: Ship | None = None) -> None:
    campaign, form = desk.campaign, ShipForm(desk.dice, ship)
    keys = [who.id for who in party(campaign)] + ([ship.owner] if ship and ship.owner else [])
    owners = {"": "Not the party’s", **{key: campaign.person(key).name for key in keys}}
    owner = Choice[str]("Owner", owners, letters=18)
    owner.display(ship.owner if ship else _likely_owner(campaign))

    def keep() -> None:
        made = form.value().changed(owner=owner.value())
        if ship:
            desk.store.apply("Edit a ship", edit_ship, ship.id, **dict(made))
        else:
            desk.store.apply("Add a ship", add_ship, made)

    Dialog(parent, "A ship", "Keep her", keep, 480).present(
        form,
        row("Owner", (owner, 1)),
        note(
            "By the book she has a d4, a d6 and her best die, and takes one of her owner’s slots."
        ),
        focus=form.name,
    )


def _likely_owner(campaign: Campaign) -> str:
    """A party without a ship is most likely getting one. Any later ship is likely a stranger."""
    if any(ship.owner and ship.hp for ship in campaign.squad.ships):
        return ""
    free = [who for who in party(campaign) if slots_used(campaign, who.id) < SLOTS]
    return max(free, key=lambda who: who.pirate).id if free else ""


def empty_sea(heading: str, words: str, *buttons: Button) -> Card:
    """Makes the card that a screen shows until it has a ship of its own to draw."""
    drawing, title, about = (
        ShipDrawing(),
        Label(heading, font=serif(px(26), bold=True)),
        note(words),
    )
    drawing.display(EMBLEM)
    for label in (title, about):
        label.setAlignment(CENTRE)
    offers = row(STRETCH, *buttons, STRETCH)
    card = Card("", (drawing, 1), title, about, offers, gap=GAP)
    padded(card.body, 200, 48)
    return card


class ShipsScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._cards = Repeater(self._card, across=2, gap=GAP)
        self._list = scrolled(column(self._cards, STRETCH))
        self._none = empty_sea(
            "No ships yet",
            "A ship belongs to a character. Add one here, or buy one in Port.",
            Button("Add the first ship", lambda: ship_dialog(self, desk), "plus", "main"),
        )
        self._show = self.show_players_button(lambda: sea_scene)
        self._print = print_button(self, desk, "the party’s ships", sea_scene)
        self._battle = Button(
            "Start a sea battle", lambda: start_a_sea_battle(self, desk), kind="main"
        )
        self._add = Button("Add a ship", lambda: ship_dialog(self, desk), "plus")
        self.arrange(
            [self._print, self._add, self._show, self._battle], (self._list, 1), (self._none, 1)
        )

    def refresh(self, campaign: Campaign) -> None:
        ships = sorted(campaign.squad.ships, key=lambda ship: not ship.owner)
        self.title.say("Ships", aside=counted(len(ships), "ship"))
        cards = self._cards.sync(ship.id for ship in ships)
        for ship in ships:
            owner = ship.owner and f"Owned by {campaign.person(ship.owner).name}"
            cards[ship.id].refresh(owner or "Not the party’s")
        self._none.setVisible(not ships)
        for part in (self._list, self._battle):
            part.setVisible(bool(ships))
        for button in (self._print, self._show):
            button.setEnabled(bool(sea_scene(campaign)))

    def _card(self, ship_id: str) -> ShipCard:
        card = ShipCard(self.desk, ship_id)
        card.setFixedHeight(px(400))
        return card
