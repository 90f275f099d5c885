"""The roll: characters, sailors, landsmen and passengers."""

from collections import Counter
from functools import partial

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.account.ambitions import PrepCard
from quarterdeck_desktop.games.account.sheet import Sheet
from quarterdeck_desktop.screen import GAP, Screen
from quarterdeck_desktop.screens.characters.page import CharacterPage
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field
from quarterdeck_desktop.widgets.layout import Card, column, row
from quarterdeck_desktop.widgets.table import Column, Table
from quarterdeck_desktop.widgets.text import Clipped, note
from quarterdeck_rules.account.books import ABOARD
from quarterdeck_rules.account.characters import blank_sheet, character_scene
from quarterdeck_rules.account.crew import Kind, away, take_aboard
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ledger import balances
from quarterdeck_rules.core.people import LARGEST_GROUP, Person
from quarterdeck_rules.core.ref import Ref
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.muster import verdict


class CrewScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._booty: Counter[str] = Counter()
        self._roll = Table[Person](
            "Roster",
            [
                Column("Name", lambda p: p.title),
                Column("Post", lambda p: p.office if p.name else "", 124, quiet=lambda _: True),
                Column("Counts as", _counts_as, 96, quiet=lambda _: True),
                Column("Booty", lambda p: figure(self._booty[p.id]), 60, figures=True),
            ],
            key=lambda person: person.id,
            empty="Nobody is aboard. Add a character first.",
        )
        self._roll.picked.connect(self._turn_sheet)
        self._sheet, self._verdict = Sheet(desk, self._turn_to), Clipped()
        self._former = Tick("Those no longer aboard", lambda _: self.redraw())
        self._show = self.show_players_button(
            lambda: partial(character_scene, person_id=self._sheet.key)
        )
        self._away = note()
        listing = Card("", row((self._verdict, 1), self._former), self._away, self._roll)
        character = Button("Add a character", self.add_character, "plus")
        people = Button("Take people aboard", self.add_people, "users")
        self._preps = PrepCard()
        left = column((listing, 3), (self._preps, 2), gap=GAP)
        self.arrange([character, people, self._show], row((left, 1), (self._sheet, 1), gap=GAP))

    def open(self, ref: Ref) -> None:
        self._turn_to(ref.id)

    def _turn_to(self, key: str) -> None:
        self.redraw()
        self._roll.select(key)
        self._turn_sheet()

    def refresh(self, campaign: Campaign) -> None:
        aboard = muster(campaign, campaign.flagship)
        state = verdict(campaign.flagship, aboard)
        self.title.say("Crew", aside=f"{aboard} aboard the {campaign.flagship.name}")
        self._verdict.say(state.text, "sound" if state.sound else "warning")
        self._away.say(lent := away(campaign))
        self._away.setVisible(bool(lent))
        self._booty, everyone = balances(campaign.ledger), self._former.isChecked()
        people = [
            person
            for person in campaign.people
            if person.id == self._sheet.key
            or (person.count and (everyone or person.standing in ABOARD))
        ]
        people.sort(key=lambda p: (p.standing not in ABOARD, not p.player, p.is_group))
        self._roll.display(people)
        self._preps.display(campaign)
        if people and self._roll.current is None:
            self._roll.selectRow(0)
        self._turn_sheet()

    def _turn_sheet(self) -> None:
        self._sheet.turn_to(self._roll.current)
        self._show.setEnabled(bool(self._sheet.key))

    def add_character(self) -> None:
        CharacterPage(self, self.desk, blank_sheet(self.desk.campaign), then=self._turn_to)

    def add_people(self) -> None:
        count = number_field("How many", 1, LARGEST_GROUP).display(5)
        kind = Choice("What they are", {kind: kind.many for kind in Kind})

        def add() -> None:
            self.store.apply("Take people aboard", take_aboard, count.value(), kind.value())
            self._turn_to(self.desk.campaign.people[-1].id)

        hint = note(
            "Only sailors can sail her. Landsmen help to fight her, and passengers just take up "
            "berths. To hire sailors with Plunder, go to Port."
        )
        dialog = Dialog(self, "Take people aboard", "Take them aboard", add)
        dialog.present(row(count, (kind, 1)), hint, focus=count)


def _counts_as(person: Person) -> str:
    return Kind.of(person) if person.standing in ABOARD else person.standing
