"""What Freeport Squad does with the pages of the notebook."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.games.squad.forms import ShipForm
from quarterdeck_desktop.games.squad.roll_panel import roll_for
from quarterdeck_desktop.screens.notebook.encounter_cards import FoesOrShipCard, TreasureCard
from quarterdeck_desktop.widgets.buttons import Action, Button, IconButton, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field, text_field
from quarterdeck_desktop.widgets.layout import Repeater, boxed, fill, grid, row
from quarterdeck_desktop.widgets.page_cards import PageCard, PageTools
from quarterdeck_desktop.widgets.text import Clipped
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.squad.checks import roll_loose
from quarterdeck_rules.squad.dice import SIZES, Die
from quarterdeck_rules.squad.foes import MOST_AT_ONCE, bestiary
from quarterdeck_rules.squad.pages import (
    PREPARED,
    aspect_dice,
    bring_on,
    set_aspect,
    take_on_as_an_ally,
)
from quarterdeck_rules.squad.state import Band, Encounter
from quarterdeck_rules.squad.tables import Aspect
from quarterdeck_rules.squad.topics import Topic


def _breed_choice(campaign: Campaign, name: str, usual: str) -> Choice[str]:
    breeds = {key: f"{key} ({breed.tier.lower()})" for key, breed in bestiary(campaign).items()}
    return Choice[str](name, breeds, letters=16).display(usual)


class _Aspects(PageCard):
    kinds, topic = (PageKind.PERSON,), Topic.ROLLS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Aspects")
        sizes = {sides: f"d{sides}" for sides in SIZES}
        self._dice = {a: Choice[int](f"{a} die", sizes, partial(self._set, a)) for a in Aspect}
        rows = ((Button(a, partial(self._roll, a), kind="link"), self._dice[a]) for a in Aspect)
        self.aside.say("click a name to roll")
        fill(self.body, grid(*rows, gap=4, stretch=(0,)))

    def display(self, page: Page) -> None:
        for aspect, sides in aspect_dice(page).items():
            self._dice[aspect].display(sides)

    def _set(self, aspect: Aspect, sides: int) -> None:
        self.desk.store.apply(f"Change {aspect}", set_aspect, self.page_id, aspect, sides)

    def _roll(self, aspect: Aspect) -> None:
        page = self.page
        what = f"{page.name if page.known else 'Someone'}’s {aspect}"
        die = Die.of(aspect, aspect_dice(page)[aspect], Topic.ROLLS)
        roll_for(self, self.desk, what, partial(roll_loose, what=what, die=die))


class _Holdings(FoesOrShipCard[Encounter]):
    def __init__(self, desk: Desk) -> None:
        self._bands = Repeater(self._band_row, gap=0)
        super().__init__(desk, PREPARED, self._bands)

    def display(self, page: Page) -> None:
        held = self.held
        self._bands.setVisible(bool(self._bands.sync(enumerate(held.foes))))
        if held.ship:
            self.show_her(
                held.ship.name, f"{held.ship.rating}. The first of the foes is her captain."
            )
        else:
            self.show_her()

    def _band_row(self, numbered: tuple[int, Band]) -> QWidget:
        index, band = numbered
        name = band.name or band.breed

        def drop() -> None:
            self.change(foes=(*self.held.foes[:index], *self.held.foes[index + 1 :]))

        words = Clipped(f"{band.count} × {name}{', hidden' if band.hidden else ''}")
        return boxed(row((words, 1), IconButton(f"Take out {name}", drop, "x")))

    def add_foes(self) -> None:
        count = number_field("How many", 1, MOST_AT_ONCE).display(1)
        breed, name = _breed_choice(self.desk.campaign, "Foes", "Pirate"), text_field("Called")
        hidden = Tick("Hidden from the players as it begins")
        name.setPlaceholderText("Another name, if you like")

        def add() -> None:
            told = {"name": name.value(), "hidden": hidden.isChecked()}
            band = Band(breed=breed.value(), count=count.value()).changed(**told)
            self.change(foes=(*self.held.foes, band))

        Dialog(self, "Add foes", "Add them", add, 620).present(
            row(count, (breed, 1), (name, 1)), hidden, focus=breed
        )

    def edit_her(self) -> None:
        form = ShipForm(self.desk.dice, self.held.ship)
        Dialog(self, "The ship", "Keep these", lambda: self.change(ship=form.value())).present(form)


def _actions(parent: QWidget, desk: Desk, page: Page) -> Iterator[Action]:
    def ask(title: str, then: Callable[[Band], object], *more: QWidget) -> None:
        breed = _breed_choice(desk.campaign, "Fights as", "Pirate chief")
        Dialog(
            parent,
            f"{page.name}: {title.lower()}",
            title,
            lambda: then(Band(breed=breed.value(), name=page.name)),
        ).present(row("Fights as", (breed, 1)), *more, focus=breed)

    def fight(band: Band, ship: ShipForm | None = None) -> None:
        encounter = Encounter(foes=(band,), ship=ship.value() if ship else None)
        desk.store.apply(f"Bring on {page.name}", bring_on, encounter)
        desk.go(places.SEA if ship else places.FIGHT)

    def command() -> None:
        ship = ShipForm(desk.dice)
        ask("Command a warship", partial(fight, ship=ship), ship)

    def sign_on(band: Band) -> None:
        desk.store.apply(f"Sign on {page.name}", take_on_as_an_ally, band)

    if page.kind is PageKind.PERSON:
        yield "Fight the party", partial(ask, "Fight the party", fight)
        yield "Command a warship", command
        yield "Sign on", partial(ask, "Sign on", sign_on)


def _played_at(campaign: Campaign, page_id: str) -> str | None:
    held = PREPARED.of(campaign, page_id)
    return places.SEA if held.ship else places.FIGHT if held.foes else None


TOOLS = PageTools((_Aspects, _Holdings, TreasureCard), _actions, _played_at)
