"""Forms for stuff, gear and ships."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import IconButton, Tick
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import ship_name_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, column, grid, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.names import ship_name
from quarterdeck_rules.squad.characters import give
from quarterdeck_rules.squad.dice import SIZES
from quarterdeck_rules.squad.fighters import character, put_stuff
from quarterdeck_rules.squad.stuff import (
    SHIP_DICE,
    SPELLS,
    TRICKS,
    WEAPONS,
    Activity,
    Gear,
    Kind,
    Ship,
    Stuff,
    riggings,
)
from quarterdeck_rules.squad.tables import tables

KINDS = (
    {kind: str(kind) for kind in Kind}
    | {kind: f"{kind} (trick)" for kind in TRICKS}
    | {kind: f"{kind} (spell)" for kind in SPELLS}
)
_USUAL_NAMES = {Kind.MELEE: "Cutlass", Kind.RANGED: "Pistol"}


def die_choice(
    name: str, sides: int, on_pick: Callable[[int], object] | None = None
) -> Choice[int]:
    return Choice[int](name, {n: f"d{n}" for n in SIZES}, on_pick).display(sides)


def activity_choice(helps: str = "") -> OpenChoice:
    choice = OpenChoice("A die up for", ["", *Activity]).display(helps)
    choice.field.setPlaceholderText("Nothing: it is plain gear")
    return choice


class StuffForm(QWidget):
    """A character's first stuff has its die fixed, and no magic."""

    def __init__(
        self, dice: Dice, label: str, stuff: Stuff, kinds: Iterable[Kind], *, first: bool = False
    ) -> None:
        super().__init__()
        self._dice, self._before, self._first = dice, stuff, first
        offered = {kind: KINDS[kind] for kind in kinds}
        self._kind = Choice[Kind](f"{label}: kind", offered, self._rename).display(stuff.kind)
        self._name = text_field(f"{label}: name").display(stuff.name)
        self._die = die_choice(f"{label}: die", stuff.die, lambda _: self._adapt())
        self._rigging = Choice[tuple[int, ...]](f"{label}: the ship’s dice")
        self._about = note()
        self._ticks = {
            "magic": Tick("Magic, +1"),
            "metal": Tick("Metal"),
            "ruined": Tick("Ruined"),
            "scroll": Tick("A scroll: works once"),
        }
        for field, tick in self._ticks.items():
            tick.setChecked(getattr(stuff, field))
        ticks = row(*self._ticks.values(), self._rigging, STRETCH, gap=14)
        top = row(self._kind, (self._name, 1), self._die)
        self.setLayout(column(top, self._about, ticks, gap=4))
        self._die.setVisible(not first)
        self._adapt()

    def value(self) -> Stuff | Ship:
        kind, name = self._kind.value(), self._name.value()
        if kind is Kind.SHIP:
            return Ship.launch(name, self._rigging.value())
        marks = {key: t.isChecked() and not t.isHidden() for key, t in self._ticks.items()}
        return self._before.changed(name=name, kind=kind, die=self._die.value(), **marks)

    def _rename(self, kind: Kind) -> None:
        if not self._name.isModified():
            usual = ship_name(self._dice) if kind is Kind.SHIP else _USUAL_NAMES.get(kind, kind)
            self._name.display(usual)
        self._adapt()

    def _adapt(self) -> None:
        kind, found = self._kind.value(), not self._first
        self._about.say(tables().descriptions[kind])
        self._ticks["magic"].setVisible(found and kind not in (Kind.SHIP, Kind.RUM))
        self._ticks["metal"].setVisible(kind in WEAPONS)
        self._ticks["ruined"].setVisible(self._before.ruined)
        self._ticks["scroll"].setVisible(found and kind in SPELLS)
        ways = riggings(max(self._die.value(), SIZES[1]))
        self._rigging.offer({way: Ship.launch("Ship", way).rating for way in ways})
        self._rigging.setVisible(kind is Kind.SHIP)


def usual_stuff(kind: Kind, sides: int) -> Stuff:
    return Stuff(name=_USUAL_NAMES[kind], kind=kind, die=sides, metal=True)


def add_stuff(parent: QWidget, desk: Desk, key: str) -> None:
    form = StuffForm(desk.dice, "Stuff", usual_stuff(Kind.MELEE, 8), Kind)
    title = f"New stuff for {desk.campaign.person(key).name}"

    def add() -> None:
        desk.store.apply("Add stuff", give, key, form.value())

    Dialog(parent, title, "Add it", add, 560).present(form)


def edit_stuff(parent: QWidget, desk: Desk, key: str, slot: int) -> None:
    stuff = character(desk.campaign, key).stuff[slot]
    form = StuffForm(desk.dice, "Stuff", stuff, (kind for kind in Kind if kind is not Kind.SHIP))

    def keep() -> None:
        if isinstance(edited := form.value(), Stuff):
            desk.store.apply("Edit stuff", put_stuff, key, slot, edited)

    Dialog(parent, stuff.name, "Keep it", keep, 560).present(form)


def add_gear(parent: QWidget, desk: Desk, key: str) -> None:
    name, helps = text_field("Gear"), activity_choice()

    def add() -> None:
        desk.store.apply("Add gear", give, key, Gear(name=name.value(), helps=helps.value()))

    Dialog(parent, "Gear", "Add it", add).present(
        grid(("Name", name), ("A die up for", helps)),
        note("Gear has no die and takes no slot. Costly gear helps with one activity."),
        focus=name,
    )


class ShipForm(QWidget):
    def __init__(self, dice: Dice, ship: Ship | None = None) -> None:
        super().__init__()
        self._ship = ship or Ship.launch(ship_name(dice), (6, 4, 8))
        self.name = ship_name_field().display(self._ship.name)
        self._dice = {trait: die_choice(trait, n) for trait, n in self._ship.dice.items()}
        rename = partial(self._rename, dice)
        another = IconButton("Another name for the ship", rename, "refresh-cw")
        choices = [part for trait in SHIP_DICE for part in (trait, self._dice[trait])]
        self.setLayout(column(row(self.name, another), row(*choices, STRETCH)))

    def value(self) -> Ship:
        dice = {trait.lower(): choice.value() for trait, choice in self._dice.items()}
        return self._ship.changed(name=self.name.value(), **dice)

    def _rename(self, dice: Dice) -> None:
        self.name.display(ship_name(dice, {self.name.value()}))
