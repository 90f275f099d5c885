"""Bringing foes into a fight, and writing the GM's own into the bestiary."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.games.squad.places import Matter
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Repeater, column, grid, row
from quarterdeck_desktop.widgets.picture_well import PictureWell
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.pictures import Portrait
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.squad.dice import SIZES
from quarterdeck_rules.squad.foes import (
    MOST_AT_ONCE,
    USUAL_TRICKS,
    add_foes,
    bestiary,
    keep_breed,
    likeness,
    set_likeness,
)
from quarterdeck_rules.squad.state import LOST_AT
from quarterdeck_rules.squad.stuff import TRICKS, Kind, Stuff
from quarterdeck_rules.squad.tables import MOST_HP, Breed, Quirk, Size, Tier, tables

MOST_ATTACKS, MOST_TRICKS = 3, 3


class BandForm(QWidget):
    """Some foes of one kind. Its controls' names begin with `label`."""

    def __init__(self, campaign: Campaign, label: str, usual: str, count: int | None) -> None:
        """With no count there is just the one."""
        super().__init__()
        self._breeds, self._label = bestiary(campaign), label
        names = {name: f"{name} ({breed.tier.lower()})" for name, breed in self._breeds.items()}
        self._breed = Choice[str](label, names, self._pick, letters=16).display(usual)
        self._name, self._about = text_field(f"{label}: called"), note()
        self._count = number_field(f"{label}: how many", 1, MOST_AT_ONCE).display(count or 1)
        self._tricks = Repeater(self._trick, across=MOST_TRICKS)
        self._alone = count is None
        top = row(self._count, (self._breed, 3), (self._name, 2))
        self.setLayout(column(top, self._about, self._tricks, gap=6))
        self._count.setVisible(not self._alone)
        self._describe()

    def add_to(
        self, campaign: Campaign, *, grouped: bool = True, hidden: bool = False, ally: bool = False
    ) -> Campaign:
        return add_foes(
            campaign,
            self._breeds[self._breed.value()],
            self._count.value(),
            name=self._name.value(),
            tricks=[choice.value() for choice in self._tricks.widgets.values()],
            grouped=grouped,
            hidden=hidden,
            ally=ally,
        )

    def _pick(self, name: str) -> None:
        if not self._alone and not self._count.isModified():
            self._count.display(tables().tiers[self._breeds[name].tier].usual_number)
        self._describe()

    def _describe(self) -> None:
        breed = self._breeds[self._breed.value()]
        self._name.setPlaceholderText(breed.called or breed.name)
        self._about.say(" · ".join([counted(breed.hp, "hit point"), breed.arms, *breed.specials]))
        self._tricks.setVisible(bool(self._tricks.sync(range(breed.tricks))))

    def _trick(self, index: int) -> Choice[Kind]:
        choice = Choice[Kind](f"{self._label}: trick {index + 1}", TRICKS)
        return choice.display(USUAL_TRICKS[index % len(USUAL_TRICKS)])


class AddFoes(Dialog):
    def __init__(
        self, parent: QWidget, desk: Desk, usual: str = "Pirate", *, allies: bool = False
    ) -> None:
        super().__init__(parent, "Add allies" if allies else "Add foes", "Add them", self._add, 580)
        self._desk, self._allies = desk, allies
        count = tables().tiers[bestiary(desk.campaign)[usual].tier].usual_number
        self._band = BandForm(desk.campaign, "Allies" if allies else "Foes", usual, count)
        self._grouped = Tick("They share one roll for initiative")
        self._grouped.setChecked(True)
        self._hidden = Tick("Hidden from the players")
        self.present(self._band, row(self._grouped, self._hidden, STRETCH, gap=18))

    def _add(self) -> None:
        grouped, hidden = self._grouped.isChecked(), self._hidden.isChecked()
        add = partial(self._band.add_to, grouped=grouped, hidden=hidden, ally=self._allies)
        self._desk.store.apply(self.windowTitle(), add)
        self._desk.go(places.FIGHT)


def give_a_picture(parent: QWidget, desk: Desk, name: str, breed: Breed) -> None:
    """Asks for the picture of all the foes that have this name, which may be the breed's own."""

    def change(portrait: Portrait | None) -> None:
        desk.store.apply("Change a foe’s picture", set_likeness, name, portrait)
        well.display(name, likeness(desk.campaign, name, breed.name), breed.emblem)

    well = PictureWell(desk.pictures, change, 160)
    well.display(name, likeness(desk.campaign, name, breed.name), breed.emblem)
    about = note("Drop or paste a picture on it, or click it. The players see it in every fight.")
    Dialog(parent, name).present(row(well, (about, 1), gap=18), focus=well)


class _AttackForm:
    def __init__(self, number: int, attack: Stuff | None) -> None:
        label = f"Attack {number}"
        self._name = text_field(label).display(attack.name if attack else "")
        self._name.setPlaceholderText("None")
        damages = {f"d{n}": f"d{n}" for n in SIZES} | {str(n): f"Always {n}" for n in range(3)}
        self._damage = Choice[str](f"{label}: damage", damages)
        self._damage.display(attack.rating if attack else "d6")
        self._shot = Tick("A shot")
        self._shot.setAccessibleName(f"{label} is a shot")
        self._shot.setChecked(bool(attack and attack.kind is Kind.RANGED))
        self.cells = (label, row(self._name, self._damage, self._shot))

    def value(self) -> Stuff | None:
        if not (name := self._name.value()):
            return None
        attack = Stuff(name=name, kind=Kind.RANGED if self._shot.isChecked() else Kind.MELEE)
        damage = self._damage.value()
        if damage.isdecimal():
            return attack.changed(flat=int(damage))
        return attack.changed(die=int(damage[1:]))


class BreedDialog(Dialog):
    """Edits one of the GM's own, or makes a new one on the pattern of `like`."""

    def __init__(self, parent: QWidget, desk: Desk, like: Breed, *, editing: bool) -> None:
        super().__init__(parent, "A foe of your own", "Keep it", self._keep, 580)
        self._desk, self._replaces = desk, like.name if editing else ""
        self._name = text_field("Name").display(self._replaces)
        self._tier = Choice("Tier", Tier).display(like.tier)
        self._size = Choice("Size", Size).display(like.size)
        self._hp = number_field("Hit points", 1, MOST_HP).display(like.hp)
        self._tricks = number_field("Tricks", 0, MOST_TRICKS).display(like.tricks)
        self._shock = number_field("Shock", 0, LOST_AT).display(like.shock)
        quirks = {quirk: quirk or "Nothing special" for quirk in (None, *Quirk)}
        self._quirk = Choice[Quirk | None]("Special", quirks).display(like.quirk)
        known = dict(enumerate(like.attacks))
        self._attacks = [_AttackForm(n + 1, known.get(n)) for n in range(MOST_ATTACKS)]
        form = grid(
            ("Name", self._name),
            ("Tier", row((self._tier, 1), "Size", (self._size, 1))),
            ("Hit points", row(self._hp, "Tricks", self._tricks, "Shock", self._shock, STRETCH)),
            *(attack.cells for attack in self._attacks),
            ("Special", self._quirk),
        )
        self.present(form, focus=self._name)

    def _keep(self) -> None:
        if not (attacks := tuple(filter(None, (form.value() for form in self._attacks)))):
            raise RuleError("Give it at least one attack.")
        breed = Breed(
            name=self._name.value(),
            tier=self._tier.value(),
            size=self._size.value(),
            hp=self._hp.value(),
            attacks=attacks,
            tricks=self._tricks.value(),
            shock=self._shock.value(),
            quirk=self._quirk.value(),
        )
        self._desk.store.apply("Change the bestiary", keep_breed, breed, self._replaces)
        self._desk.go(Ref(Matter.BREED, breed.name))
