"""The roster, the sick list, and one sheet."""

from collections import Counter
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.crew.cases import roll_for
from quarterdeck_desktop.games.company.crew.sheet import Sheet
from quarterdeck_desktop.games.company.crew.shorten import shorten_the_roster
from quarterdeck_desktop.games.company.crew.sick_list import SickList
from quarterdeck_desktop.games.company.places import Matter
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.characters.page import CharacterPage
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import flush_fields, number_field, search_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, grid, row
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.characters import blank_sheet, character_scene
from quarterdeck_rules.company.money import pieces
from quarterdeck_rules.company.roster import absence, has_spare_names, in_order, is_in_play
from quarterdeck_rules.company.tables import Quality, tables
from quarterdeck_rules.core.ledger import balances
from quarterdeck_rules.core.people import HAND, LARGEST_GROUP, Person, Standing
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import counted, figure, folded
from quarterdeck_rules.shared import roster
from quarterdeck_rules.shared.harm import is_a_page


class CompanyScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._purses: Counter[str] = Counter()
        self._search = search_field("Find someone", self.redraw)
        self._former = Tick("Former crew", lambda _: self.redraw())
        self._quality = Choice("Quality", {q: f"{q} crew" for q in Quality}, self._set_quality)
        self._table = Table[Person](
            "Roster",
            [
                Column("Name", lambda p: f"{p.title} (player)" if p.player else p.title),
                Column("Office", self._office, 120, quiet=lambda _: True),
                Column("Shares", self._shares, 60, figures=True),
                Column("Purse", lambda p: pieces(self._purses[p.id]), 76, figures=True),
            ],
            key=lambda person: person.id,
            empty="Nobody matches.",
        )
        self._table.picked.connect(self._show_sheet)
        self._sheet = Sheet(desk, self._turn_to)
        self._show = self.show_players_button(
            lambda: partial(character_scene, person_id=self._sheet.key)
        )
        self._shorten = Button("Shorten the roster", partial(shorten_the_roster, self, desk))
        foot = row(STRETCH, self._shorten)
        listing = Card("", row((self._search, 1), self._former), self._table, foot)
        self._sick_list = SickList(desk, self._turn_to)
        self._left = column((listing, 4), self._sick_list, gap=GAP)
        self.arrange(
            [
                self._quality,
                Button("Sign someone on", self.add_character, "plus"),
                Button("Add a group", self.add_group, "users"),
                self._show,
            ],
            row((self._left, 4), (self._sheet, 5), gap=GAP),
        )

    def open(self, ref: Ref) -> None:
        if ref.kind is not Matter.HEALTH_ROLL or not is_a_page(self.desk.campaign, ref.id):
            self._turn_to(ref.id)
        if ref.kind is Matter.HEALTH_ROLL:
            roll_for(self, self.desk, ref.id)

    def _turn_to(self, key: str) -> None:
        flush_fields(self)
        self._search.clear()
        person = self.desk.campaign.person(key)
        if person.count and not is_in_play(self.desk.campaign, person):
            self._former.setChecked(True)
        self.redraw()
        self._table.select(key)
        self._show_sheet()
        # Once more, to drop whoever was listed only for having their sheet open.
        self.redraw()

    def refresh(self, campaign: Campaign) -> None:
        terms = campaign.company.articles.in_force
        shares = sum(each * heads for each, heads in terms.holders(campaign.crew).items())
        self.title.say(
            "Company", aside=f"{counted(campaign.size, 'hand')}, {counted(shares, 'share')}"
        )
        self._quality.display(campaign.company.quality)
        self._purses, sought = balances(campaign.ledger), folded(self._search.value())
        people = [
            person
            for person in campaign.people
            if (self._former.isChecked() and (person.count or person.standing is Standing.CREW))
            or person.id == self._sheet.key
            or is_in_play(campaign, person)
            if not sought or sought in folded(f"{person.title} {person.office}")
        ]
        people = in_order(campaign, people)
        self._shorten.setVisible(has_spare_names(campaign))
        self._left.setStretch(1, 3 if self._sick_list.refresh(campaign) else 0)
        self._table.display(people)
        if people and not self._table.current:
            self._table.select(people[0].id)
        self._show_sheet()

    def _show_sheet(self) -> None:
        person = self._table.current
        self._show.setEnabled(person is not None)
        self._sheet.turn_to(person.id if person else "")

    def _office(self, person: Person) -> str:
        if person.standing is Standing.CREW:
            return person.office
        return absence(self.desk.campaign, person) or person.standing

    def _shares(self, person: Person) -> str:
        terms = self.desk.campaign.company.articles.in_force
        return figure(terms.shares_of(person)) if person.standing is Standing.CREW else ""

    def _set_quality(self, quality: Quality) -> None:
        self.store.apply("Change Quality", Campaign.with_game, quality=quality)

    def add_character(self) -> None:
        flush_fields(self)
        CharacterPage(self, self.desk, blank_sheet(self.desk.campaign), then=self._turn_to)

    def add_group(self) -> None:
        def add() -> None:
            group = (count.value(), office.value(), sailors.isChecked())
            self.store.apply("Add a group", roster.sign_on_group, *group)
            self._turn_to(self.desk.campaign.people[-1].id)

        count, sailors = number_field("How many", 1, LARGEST_GROUP).display(10), Tick("Sailors")
        office = OpenChoice("Office", tables().offices).display(HAND)
        sailors.setChecked(True)
        form = grid(("How many", row(count, sailors, STRETCH, gap=16)), ("Office", office))
        Dialog(self, "Sign on a counted group", "Sign on", add).present(form, focus=count)
