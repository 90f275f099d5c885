"""A character's sheet, or that of a counted group."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.ambitions import Ambitions, spend_booty
from quarterdeck_desktop.games.account.dice_tray import DiceTray
from quarterdeck_desktop.games.account.harm import AccountHarm
from quarterdeck_desktop.screens.characters.head import Kit, portrait_well, print_button
from quarterdeck_desktop.screens.characters.page import CharacterPage
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Button, IconButton, Stepper, Tick
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.fields import Notes, TotalField, flush_fields, text_field
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    Repeater,
    boxed,
    column,
    grid,
    padded,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.text import Clipped, as_tip, caption
from quarterdeck_rules.account.books import in_booty
from quarterdeck_rules.account.characters import blank_sheet, character_scene
from quarterdeck_rules.account.crew import in_charge_of, set_skill, skills_of
from quarterdeck_rules.account.tables import tables
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.names import person_name
from quarterdeck_rules.core.people import HIGHEST_RANK, LARGEST_GROUP, Person, Standing
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.shared import roster


class _Skill(QWidget):
    def __init__(
        self, name: str, roll: Callable[[], object], step: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.rank, button = Stepper(name, step), Button("", roll, kind="link")
        button.say(name, widest=130)
        button.setToolTip(as_tip(f"Roll {name}"))
        self.setLayout(padded(row((button, 1), self.rank), 6, 0))


class Sheet(Card):
    def __init__(self, desk: Desk, open_sheet: Callable[[str], None]) -> None:
        super().__init__("")
        self.key, self._desk, self._open_sheet = "", desk, open_sheet
        self._name = text_field("Name", self._does("Rename", roster.rename))
        self._name.setFont(serif(px(21), bold=True))
        self._count = TotalField("How many", 0, LARGEST_GROUP, self._sets("Recount", "count"))
        self._post = OpenChoice("Post", tables().posts, self._does("Change post", roster.appoint))
        stand = self._does("Change standing", roster.set_standing)
        self._standing = Choice("Standing", Standing, stand)
        self._player = Tick("Player character", self._sets("Mark a player character", "player"))
        self._sailor = Tick("Sailor", self._sets("Mark a sailor", "sailor"))
        self._booty = Button("", lambda: spend_booty(self, desk, self.key), "coins", "bare")
        self._booty.setToolTip(as_tip("Spend some"))
        self._portrait = portrait_well(desk, lambda: self.key)
        self._edit = IconButton("Edit the sheet", self._open_the_page, "pencil")
        self._print = print_button(self, desk, lambda: self.key)
        self._skills, self._charge = Repeater(self._skill, across=2, gap=1), Clipped(tone="quiet")
        self._harm, self._ambitions, self._kit = AccountHarm(desk), Ambitions(desk), Kit()
        self._story = Notes("Story", self._sets("Edit the story", "story"), lines=2)
        self._notes = Notes("GM notes", self._sets("Edit GM notes", "notes"), lines=2)
        self._story.setPlaceholderText("The players see this.")
        self._notes.setPlaceholderText("The players never see these.")
        name_one = Button("Name one of them", self._name_one)
        self._group = boxed(row(self._count, "in this group", STRETCH, name_one))
        skills = column(row(caption("Skills"), (self._charge, 1), gap=14), self._skills, gap=2)
        carried = column(caption("Gear and talents"), self._kit, gap=2)
        self._named = boxed(column(self._harm, self._ambitions, skills, carried))
        named = row((self._name, 1), self._edit, self._print, gap=4)
        marks = row(self._player, self._sailor, STRETCH, self._booty, gap=14)
        self._content = scrolled(
            column(
                row(self._portrait, (column(named, self._group, marks, gap=4), 1), gap=12),
                row("Post", (self._post, 1), "Standing", self._standing),
                self._named,
                grid(("Story", self._story), ("GM notes", self._notes), gap=6),
                STRETCH,
            )
        )
        self.body.addWidget(self._content)

    def turn_to(self, person: Person | None) -> None:
        if (key := person.id if person else "") != self.key:
            flush_fields(self)
        self.key = key
        self._content.setVisible(bool(key))
        if key:
            self._display(self._desk.campaign, self._person)

    @property
    def _person(self) -> Person:
        return self._desk.campaign.person(self.key)

    def _display(self, campaign: Campaign, person: Person) -> None:
        head = (self._portrait, self._name, self._edit, self._print)
        for part in (*head, self._player, self._named, self._group):
            part.setVisible(person.is_group == (part is self._group))
        self._name.display(person.name)
        self._count.display(person.count)
        self._post.display(person.office)
        self._standing.display(person.standing)
        self._player.setChecked(person.player)
        self._sailor.setChecked(person.sailor)
        self._portrait.display(person.name, person.portrait)
        self._ambitions.setVisible(person.player and person.is_serving)
        self._ambitions.display(person)
        if scene := character_scene(campaign, person.id):
            self._harm.display(person.id, scene.state)
            self._kit.display(scene)
        self._booty.say(in_booty(campaign.balance(person.id)))
        self._booty.setEnabled(campaign.balance(person.id) > 0)
        charge = in_charge_of(campaign, person)
        self._charge.say(f"In charge of {listed(charge)}" if charge else "")
        for name, skill in self._skills.sync(skills_of(person)).items():
            skill.rank.display(person.skill(name), 0, HIGHEST_RANK)
        self._story.display(person.story)
        self._notes.display(person.notes)

    def _does(self, label: str, rule: Callable[..., Campaign]) -> Callable[[object], None]:
        return lambda value: self._desk.store.apply(label, rule, self.key, value)

    def _sets(self, label: str, field: str) -> Callable[[object], None]:
        return self._does(label, lambda c, key, value: roster.edit_person(c, key, **{field: value}))

    def _skill(self, name: str) -> _Skill:
        def step(by: int) -> None:
            self._rate(name, self._person.skill(name) + by)

        return _Skill(name, lambda: DiceTray(self, self._desk, self.key, name), step)

    def _rate(self, name: str, rank: int) -> None:
        self._desk.store.apply(f"Change {name}", set_skill, self.key, name, rank)

    def _open_the_page(self) -> None:
        flush_fields(self)
        CharacterPage(self, self._desk, blank_sheet(self._desk.campaign), self.key)

    def _name_one(self) -> None:
        name = person_name(self._desk.dice, roster.names_taken(self._desk.campaign))
        self._does("Name one of a group", roster.name_a_hand)(name)
        self._open_sheet(self._desk.campaign.people[-1].id)
