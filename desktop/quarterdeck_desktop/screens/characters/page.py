"""The one page on which a character is made, or written over."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLayout, QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.screens.characters.lines import (
    A_CHARACTERISTIC,
    GearLine,
    Lines,
    RatingLine,
    TalentLine,
    rank_field,
)
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import IconButton, Tick
from quarterdeck_desktop.widgets.choices import OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import Field, Notes, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Item, column, filling, grid, row
from quarterdeck_desktop.widgets.picture_well import PictureWell
from quarterdeck_desktop.widgets.text import Clipped, caption, strong
from quarterdeck_rules.core.names import person_name
from quarterdeck_rules.core.people import HAND, Person, Rating, same
from quarterdeck_rules.core.pictures import Portrait
from quarterdeck_rules.shared.characters import BlankSheet, write_character
from quarterdeck_rules.shared.roster import names_taken

_SKILLS_ACROSS = 3
_Ranks = Mapping[str, Field[int | None]]


class CharacterPage(Dialog):
    """The form for a whole sheet.

    With no `key` it makes someone new. `then` is given the id of whoever was written.
    """

    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        sheet: BlankSheet,
        key: str = "",
        then: Callable[[str], object] = lambda _: None,
    ) -> None:
        person = desk.campaign.person(key) if key else Person(id="new", office=HAND, player=True)
        title, verb = (
            (f"{person.name}’s sheet", "Keep it") if key else ("A new character", "Sign on")
        )
        super().__init__(parent, title, verb, self._write, width=1180)
        self._desk, self._sheet, self._key, self._then, self._was = desk, sheet, key, then, person
        self._portrait = person.portrait
        head = self._head(person)
        self._characteristics = {n: rank_field(n, sheet.unrated) for n in sheet.characteristics}
        self._skills = {name: rank_field(name, 0) for name in sheet.skills}
        self.setAcceptDrops(True)
        self.present(
            head,
            row((self._ratings(person), 10), (self._kit(person), 11), gap=12),
            focus=self._name,
        )

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._well.dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._well.dropEvent(event)

    def _head(self, person: Person) -> QLayout:
        self._well, self._name = (
            PictureWell(self._desk.pictures, self._take_portrait),
            text_field("Name"),
        )
        self._name.setFont(serif(px(21), bold=True))
        self._name.textChanged.connect(lambda: self._take_portrait(self._portrait))
        self._name.display(person.name or self._any_name())
        another = IconButton(
            "Another name", lambda: self._name.display(self._any_name()), "refresh-cw"
        )
        self._office = OpenChoice(self._sheet.office_word, self._sheet.offices).display(
            person.office
        )
        self._office.setMinimumWidth(px(190))
        self._player, self._story = Tick("Player character"), Notes("Story", lines=2)
        self._player.setChecked(person.player)
        self._story.display(person.story)
        self._story.setPlaceholderText("Their story: what anyone aboard would know.")
        who = row((self._name, 1), self._sheet.office_word, self._office, self._player, gap=12)
        who.insertWidget(1, another)
        return row(self._well, (column(who, self._story), 1), gap=16)

    def _ratings(self, person: Person) -> Card:
        """Has a field for each of the usual ratings. All others go to the open list."""
        self._others: list[tuple[Rating, str]] = []
        for fields, ratings in (
            (self._characteristics, person.characteristics),
            (self._skills, person.skills),
        ):
            for rating in ratings:
                field = next((f for name, f in fields.items() if same(name, rating.name)), None)
                if field and not rating.rests_on:
                    field.display(rating.rank)
                else:
                    kind = rating.rests_on if fields is self._skills else A_CHARACTERISTIC
                    self._others.append((rating, kind))
        top = [(strong(name), field) for name, field in self._characteristics.items()]
        rest = [(Clipped(name), field) for name, field in self._skills.items()]
        parts: list[Item] = [_in_columns(top), caption("Skills")] if top else []
        return Card("Characteristics" if top else "Skills", *parts, _in_columns(rest), STRETCH)

    def _kit(self, person: Person) -> Card:
        sheet = self._sheet
        own = (rating.name for rating, kind in self._others if kind == A_CHARACTERISTIC)
        self._bases = [*sheet.characteristics, *own]
        self._gear = Lines(partial(GearLine, sheet), len(person.gear))
        self._talents = Lines(partial(TalentLine, sheet), len(person.talents))
        self._own = Lines(self._rating_line, len(self._others))
        for carried, gear in zip(self._gear.lines, person.gear, strict=False):
            carried.display(gear)
        for knack, talent in zip(self._talents.lines, person.talents, strict=False):
            knack.display(talent)
        for line, other in zip(self._own.lines, self._others, strict=False):
            line.display(*other)
        lists = column(
            *(caption("Gear and weapons"), self._gear, caption("Talents"), self._talents),
            *(caption("Other ratings"), self._own, STRETCH),
        )
        card = Card("", filling(lists))
        card.setMinimumHeight(px(340))
        return card

    def _rating_line(self, number: int) -> RatingLine:
        line = RatingLine(self._bases, number)
        line.name.textEdited.connect(self._offer_bases)
        line.kind.activated.connect(self._offer_bases)
        return line

    def _offer_bases(self) -> None:
        """Lets a skill rest on a characteristic that has only just been typed in."""
        own = (line for line in self._own.filled if line.kind.value() == A_CHARACTERISTIC)
        self._bases = [*self._sheet.characteristics, *(line.name.value() for line in own)]
        for line in self._own.lines:
            line.offer(self._bases)

    def _any_name(self) -> str:
        return person_name(self._desk.dice, names_taken(self._desk.campaign))

    def _take_portrait(self, portrait: Portrait | None) -> None:
        self._portrait = portrait
        self._well.display(self._name.text(), portrait)

    def _written(self) -> Person:
        characteristics = list(_rated(self._characteristics))
        skills = [skill for skill in _rated(self._skills) if skill.rank]
        for line in self._own.filled:
            (characteristics if line.kind.value() == A_CHARACTERISTIC else skills).append(
                line.value()
            )
        known = [*self._characteristics, *self._skills, *self._sheet.other_checks]
        known += [line.name.value() for line in self._own.filled]
        known += [check for each in (*self._was.gear, *self._was.talents) for check in each.checks]
        return self._was.changed(
            name=self._name.value(),
            office=self._office.value(),
            player=self._player.isChecked(),
            story=self._story.value(),
            portrait=self._portrait,
            characteristics=characteristics,
            skills=skills,
            gear=[line.value(known) for line in self._gear.filled],
            talents=[line.value(known) for line in self._talents.filled],
        )

    def _write(self) -> None:
        label = "Edit a sheet" if self._key else "Add a character"
        self._desk.store.apply(label, write_character, self._key, self._written())
        self._then(self._key or self._desk.campaign.people[-1].id)


def _rated(fields: _Ranks) -> Iterator[Rating]:
    for name, field in fields.items():
        if (rank := field.value()) is not None:
            yield Rating(name=name, rank=rank)


def _in_columns(pairs: Sequence[tuple[QWidget, QWidget]]) -> QLayout:
    cells = [row(field, (label, 1), gap=7) for label, field in pairs]
    rows = (cells[first : first + _SKILLS_ACROSS] for first in range(0, len(cells), _SKILLS_ACROSS))
    return grid(*rows, gap=4, stretch=range(_SKILLS_ACROSS))
