"""One person's sheet, or a counted group's."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.crew.harm import CompanyHarm
from quarterdeck_desktop.games.company.crew.ratings import Ratings
from quarterdeck_desktop.screens.characters.head import Kit, portrait_well, print_button
from quarterdeck_desktop.screens.characters.page import CharacterPage
from quarterdeck_desktop.screens.ledger import make_an_entry
from quarterdeck_desktop.theme import px, serif
from quarterdeck_desktop.widgets.buttons import Button, IconButton, Stepper, Tick, menu_button
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.fields import Field, Notes, TotalField, flush_fields, text_field
from quarterdeck_desktop.widgets.layout import (
    STRETCH,
    Card,
    boxed,
    column,
    fill,
    grid,
    row,
    scrolled,
)
from quarterdeck_desktop.widgets.text import Clipped, as_tip, caption
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.strain import (
    strain_left,
    threshold,
    with_health,
)
from quarterdeck_rules.company.books import BOOKS
from quarterdeck_rules.company.casualties import fates, injure
from quarterdeck_rules.company.characters import blank_sheet, character_scene, condition
from quarterdeck_rules.company.infamy import HIGHEST_INFAMY, infamies, reach, set_infamy
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.prize import DEAD
from quarterdeck_rules.company.roster import group_for, return_to_groups
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.core.names import person_name
from quarterdeck_rules.core.people import LARGEST_GROUP, Person, Standing
from quarterdeck_rules.core.typed_numbers import read_shares
from quarterdeck_rules.core.words import figure, plain_figure
from quarterdeck_rules.shared import roster


class Sheet(Card):
    def __init__(self, desk: Desk, open_sheet: Callable[[str], None]) -> None:
        super().__init__("")
        self.key = ""
        self._desk, self._open_sheet, apply = desk, open_sheet, desk.store.apply
        self._portrait = portrait_well(desk, lambda: self.key)
        self._name = text_field("Name", lambda name: apply("Rename", roster.rename, self.key, name))
        self._name.setFont(serif(px(21), bold=True))
        self._count = TotalField("How many", 0, LARGEST_GROUP, self._edit("Recount", "count"))
        self._group = boxed(
            row(self._count, "in this group", STRETCH, Button("Name a hand", self._name_a_hand))
        )
        self._back = Button("Back to the group", self._go_back, "users")
        self._back.setToolTip(as_tip("Count this hand with the others again, purse and all."))
        self._office = OpenChoice(
            "Office",
            tables().offices,
            lambda office: apply("Change office", roster.appoint, self.key, office),
        )
        self._standing = Choice(
            "Standing",
            Standing,
            lambda standing: apply("Change standing", roster.set_standing, self.key, standing),
        )
        self._player = Tick("Player character", self._edit("Mark a player character", "player"))
        self._sailor = Tick("Sailor", self._edit("Mark a sailor", "sailor"))
        self._shares = Field[Fraction | None](
            "Shares",
            lambda text: read_shares(text) if text else None,
            lambda shares: "" if shares is None else plain_figure(shares),
            self._edit("Change shares", "shares"),
        )
        self._shares.setToolTip(as_tip("Leave it empty to go by the articles."))
        self._infamy = Stepper("Infamy", self._step_infamy)
        self._reach = Clipped(tone="quiet")
        self._purse = Button(
            "", lambda: make_an_entry(self, desk, BOOKS, self.key), "coins", "link"
        )
        self._strain = Stepper("Strain left", self._step_strain)
        self._threshold = Stepper("Strain threshold", self._step_threshold)
        self._illness = Clipped(tone="warning")
        self._harm, self._kit = CompanyHarm(desk), Kit()
        self._ratings = Ratings(desk)
        self._edit_all = IconButton("Edit the sheet", self._open_the_page, "pencil")
        self._print = print_button(self, desk, lambda: self.key)
        self._carried = boxed(column(caption("Gear and talents"), self._kit, gap=2))
        self._casualty = menu_button("Add an injury", self._injuries_offered)
        self._story = Notes("Story", self._edit("Edit the story", "story"), lines=3)
        self._story.setPlaceholderText("What anyone aboard would know. The players see this.")
        self._notes = Notes("GM notes", self._edit("Edit GM notes", "notes"), lines=3)
        self._notes.setPlaceholderText("The players never see these.")
        facts = grid(
            ("Office", self._office, "Standing", self._standing),
            ("Shares", self._shares, "Purse", self._purse),
            stretch=(1, 3),
            gap=6,
        )
        named = row((self._name, 1), self._back, self._edit_all, self._print, gap=4)
        marks = row(self._player, self._sailor, "Infamy", self._infamy, (self._reach, 1), gap=12)
        content = column(
            row(self._portrait, (column(named, self._group, marks, gap=4), 1), gap=12),
            facts,
            self._harm,
            row(
                "Strain left",
                self._strain,
                "of",
                self._threshold,
                (self._illness, 1),
                self._casualty,
                gap=10,
            ),
            self._ratings,
            self._carried,
            STRETCH,
            gap=7,
        )
        self._content = scrolled(content)
        # Outside what scrolls, so that a long sheet cannot push them out of sight.
        written = (("Story", self._story), ("GM notes", self._notes))
        self._written = boxed(
            row(*((column(caption(name), box, gap=2), 1) for name, box in written))
        )
        fill(self.body, (self._content, 1), self._written)

    def turn_to(self, key: str) -> None:
        if key != self.key:
            flush_fields(self)
        self.key = key
        self._content.setVisible(bool(key))
        self._written.setVisible(bool(key))
        if key:
            self._display(self._desk.campaign, self._desk.campaign.person(key))

    def _display(self, campaign: Campaign, person: Person) -> None:
        one_person = (self._portrait, self._name, self._player, self._edit_all, self._print)
        for widget in (*one_person, self._harm, self._carried):
            widget.setVisible(not person.is_group)
        self._group.setVisible(person.is_group)
        a_named_hand = person.name and not (person.player or person.is_officer)
        self._back.setVisible(bool(a_named_hand) and person.is_serving)
        self._name.display(person.name)
        self._portrait.display(person.name, person.portrait)
        self._count.display(person.count)
        self._office.display(person.office)
        self._standing.display(person.standing)
        self._player.setChecked(person.player)
        self._sailor.setChecked(person.sailor)
        by_articles = campaign.company.articles.in_force.shares_for(person.office)
        self._shares.display(person.shares)
        self._shares.setPlaceholderText(f"{figure(by_articles)}, by the articles")
        infamy, purse = infamies(campaign)[person.id], campaign.balance(person.id)
        self._infamy.display(infamy, 0, HIGHEST_INFAMY)
        self._reach.say(reach(infamy))
        self._purse.say(f"{'Owes ' if purse < 0 else ''}{in_pieces(abs(purse))}")
        health, full = campaign.company.health_of(person.id), threshold(campaign, person.id)
        left = strain_left(campaign, person.id)
        self._strain.display(left, 0, left + health.strain)
        self._threshold.display(full, 1, full + 1)
        self._illness.say(health.illness.name if health.illness else "")
        self._harm.display(person.id, condition(campaign, person))
        self._ratings.display(person)
        if scene := character_scene(campaign, person.id):
            self._kit.display(scene)
        self._story.display(person.story)
        self._notes.display(person.notes)

    def _edit(self, label: str, field: str) -> Callable[[object], None]:
        return lambda value: self._desk.store.apply(
            label, roster.edit_person, self.key, **{field: value}
        )

    def _step_infamy(self, step: int) -> None:
        now = infamies(self._desk.campaign)[self.key]
        self._desk.store.apply("Change Infamy", set_infamy, self.key, now + step)

    def _step_strain(self, step: int) -> None:
        strain = self._desk.campaign.company.health_of(self.key).strain - step
        self._desk.store.apply("Change Strain", with_health, self.key, strain=strain)

    def _step_threshold(self, step: int) -> None:
        hardiness = self._desk.campaign.company.health_of(self.key).hardiness + step
        self._desk.store.apply(
            "Change the Strain threshold", with_health, self.key, hardiness=hardiness
        )

    def _name_a_hand(self) -> None:
        desk = self._desk
        name = person_name(desk.dice, roster.names_taken(desk.campaign))
        desk.store.apply("Name a hand", roster.name_a_hand, self.key, name)
        self._open_sheet(desk.campaign.people[-1].id)

    def _go_back(self) -> None:
        desk = self._desk
        flush_fields(self)
        person = desk.campaign.person(self.key)
        desk.store.apply("Go back to the group", return_to_groups, [person.id])
        if group := group_for(desk.campaign, person):
            self._open_sheet(group.id)

    def _injuries_offered(self) -> list[tuple[str, Callable[[], None]]]:
        return [
            (f"{fate}: owed {in_pieces(pay)}" if pay else fate, partial(self._injure, fate))
            for fate, pay in fates(self._desk.campaign).items()
            if fate != DEAD or self._desk.campaign.person(self.key).is_group
        ]

    def _injure(self, fate: str) -> None:
        desk = self._desk
        known = len(desk.campaign.people)
        desk.store.apply("Add an injury", injure, self.key, fate, desk.dice)
        if named := [person for person in desk.campaign.people[known:] if person.name]:
            self._open_sheet(named[0].id)

    def _open_the_page(self) -> None:
        flush_fields(self)
        CharacterPage(self, self._desk, blank_sheet(self._desk.campaign), self.key)
