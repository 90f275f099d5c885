"""Making a character, and correcting one."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.forms import StuffForm, die_choice, usual_stuff
from quarterdeck_desktop.widgets.buttons import IconButton
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import TotalField, number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, grid, row
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.names import person_name
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.shared.roster import names_taken, rename
from quarterdeck_rules.squad.characters import ASPECT_DICE, STUFF_DICE, make_character
from quarterdeck_rules.squad.fighters import character, update
from quarterdeck_rules.squad.stuff import WEAPONS, Kind
from quarterdeck_rules.squad.tables import MOST_HP, Aspect

OLDEST, USUAL_AGE = 9999, 25


class NewCharacter(Dialog):
    """Every blank but the concept is filled in, and the dice cannot be placed wrongly."""

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, "A new character", "Join the party", self._make, 640)
        self._desk = desk
        self._name, self._concept = text_field("Name"), text_field("Concept")
        self._concept.setPlaceholderText("A few words, such as “boastful dwarf gunner”")
        self._age = number_field("Age", 0, OLDEST).display(USUAL_AGE)
        self._dice = dict(
            zip((Aspect.WARRIOR, Aspect.PIRATE, Aspect.WIZARD), ASPECT_DICE, strict=True)
        )
        sizes = {sides: f"d{sides}" for sides in ASPECT_DICE}
        self._aspects = {
            aspect: Choice[int](aspect, sizes, partial(self._swap, aspect)).display(
                self._dice[aspect]
            )
            for aspect in Aspect
        }
        kinds = [kind for kind in Kind if kind is not Kind.RUM]
        self._stuff = {
            sides: StuffForm(desk.dice, f"The d{sides}", usual_stuff(k, sides), kinds, first=True)
            for k, sides in zip(WEAPONS, STUFF_DICE, strict=True)
        }
        self._suggest()
        another = IconButton("Another name", self._suggest, "refresh-cw")
        self.present(
            grid(
                ("Name", row(self._name, another, "Age", self._age)),
                ("Concept", self._concept),
                ("Aspects", _labelled(self._aspects)),
            ),
            *(Card(f"Stuff with the d{sides}", form) for sides, form in self._stuff.items()),
            focus=self._name,
        )

    def _suggest(self) -> None:
        self._name.display(person_name(self._desk.dice, names_taken(self._desk.campaign)))

    def _swap(self, aspect: Aspect, sides: int) -> None:
        other = next(each for each, held in self._dice.items() if held == sides)
        self._dice[other], self._dice[aspect] = self._dice[aspect], sides
        self._aspects[other].display(self._dice[other])

    def _make(self) -> None:
        who = (self._name.value(), self._age.value(), self._concept.value())
        things = [form.value() for form in self._stuff.values()]
        self._desk.store.apply("New character", make_character, *who, self._dice, things)
        self._desk.go(Ref(RefKind.PERSON, self._desk.campaign.people[-1].id))


def _labelled(aspects: dict[Aspect, Choice[int]]) -> QHBoxLayout:
    return row(*(row(str(aspect), choice) for aspect, choice in aspects.items()), STRETCH, gap=18)


def edit_character(parent: QWidget, desk: Desk, key: str) -> None:
    who = character(desk.campaign, key)
    name = text_field("Name").display(desk.campaign.person(key).name)
    age = number_field("Age", 0, OLDEST).display(who.age)
    concept = text_field("Concept").display(who.concept)
    most_hp = TotalField("Full hit points", 1, MOST_HP).display(who.most_hp)
    aspects = {aspect: die_choice(aspect, sides) for aspect, sides in who.aspects.items()}

    def edited(campaign: Campaign) -> Campaign:
        return update(
            rename(campaign, key, name.value()),
            key,
            age=age.value(),
            concept=concept.value(),
            most_hp=most_hp.value(),
            hp=min(who.hp, most_hp.value()),
            **{aspect.lower(): choice.value() for aspect, choice in aspects.items()},
        )

    form = grid(
        ("Name", row(name, "Age", age)),
        ("Concept", concept),
        ("Aspects", _labelled(aspects)),
        ("Full hit points", row(most_hp, STRETCH)),
    )
    keep = partial(desk.store.apply, "Edit a character", edited)
    Dialog(parent, "Edit the sheet", "Keep these", keep, 620).present(form, focus=name)
