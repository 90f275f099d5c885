"""The Table: where an evening starts, and what is waiting for the GM."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk, Place
from quarterdeck_desktop.screens.log import log_table, session_button, write_a_note
from quarterdeck_desktop.screens.screen import GAP, Screen
from quarterdeck_desktop.widgets.buttons import Button, IconButton
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, boxed, column, row, scrolled
from quarterdeck_desktop.widgets.text import RIGHT, Clipped, Label, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.books import arrears
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.steps.intelligence import hear_of_a_ship
from quarterdeck_rules.core.ledger import balances
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.player_view import Showing, Subject
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.muster import verdict

LATEST_ENTRIES = 60

Due = tuple[str, str, Place, str]
"""What is due, the words on its button, and where that leads."""


def start_a_prize(desk: Desk) -> None:
    desk.store.apply("New prize", hear_of_a_ship, desk.dice)
    desk.go(Place.PRIZES, desk.campaign.company.prizes[-1].id)


class TableScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._due = Repeater(self._due_row, gap=6)
        self._nothing_due = note(
            "Nothing is waiting. Start a new prize when there is word of a ship."
        )
        self._players = Repeater(self._player_row)
        self._no_players = note("Open a sheet on the Company screen and tick “Player character”.")
        self._log = log_table(dated=False)
        self._duel = Button("Duel", lambda: desk.go(Place.DUELS, ""), "swords")
        self._log.opened.connect(lambda: desk.go(Place.LOG, ""))
        due = Card("Due now", scrolled(column(self._due, self._nothing_due, STRETCH)))
        players = Card(
            "Player characters", scrolled(column(self._players, self._no_players, STRETCH))
        )
        self.arrange(
            [
                session_button(desk),
                Button("Note", lambda: write_a_note(self, desk), "pencil"),
                self._duel,
                Button("New prize", lambda: start_a_prize(desk), "plus", "main"),
            ],
            row((column(due, players, gap=GAP), 1), (Card("Lately", self._log), 1), gap=GAP),
        )

    def refresh(self, campaign: Campaign) -> None:
        crew = f"{counted(campaign.size, 'hand')}, {campaign.company.quality}"
        self.title.say(campaign.name, aside=f"{crew} · game session {campaign.session}")
        self._duel.setVisible(campaign.extras.duels)
        self._nothing_due.setVisible(not self._due.sync(_due(campaign)))
        purses = balances(campaign.ledger)
        players = [
            (person.id, person.name, person.office, in_pieces(purses[person.id]))
            for person in campaign.named_crew
            if person.player
        ]
        self._no_players.setVisible(not self._players.sync(players))
        self._log.display(campaign.log[: -LATEST_ENTRIES - 1 : -1])

    def _due_row(self, due: Due) -> QWidget:
        text, verb, place, key = due
        return boxed(
            row((Label(text, wrap=True), 1), Button(verb, partial(self.desk.go, place, key)))
        )

    def _player_row(self, player: tuple[str, str, str, str]) -> QWidget:
        key, name, office, purse = player
        sheet = Button(name, partial(self.desk.go, Place.COMPANY, key), kind="link")
        show = partial(self.desk.projector.show, Showing(Subject.CHARACTER, key))
        money = Label(purse)
        money.setAlignment(RIGHT)
        tv = IconButton(f"Show {name} to the players", show, "tv")
        return boxed(row(sheet, (Clipped(office.lower(), "quiet"), 1), money, tv))


def _due(campaign: Campaign) -> Iterator[Due]:
    company = campaign.company
    if morale(campaign) == 0:
        how = "mutinies, or puts out its captain" if campaign.at_sea else "deserts"
        yield f"The Company is broken: it {how}.", "See the Company", Place.COMPANY, ""
    if not company.articles.editions:
        yield "The articles have not been signed.", "Write the articles", Place.ARTICLES, ""
    for prize in company.prizes:
        if step := prize.next_step:
            yield f"The {prize.name} waits at {step}.", "Carry on", Place.PRIZES, prize.id
    if owed := arrears(campaign):
        yield f"Injury pay of {in_pieces(owed)} is owed.", "See the ledger", Place.LEDGER, ""
    for ship in campaign.fleet:
        if not (state := verdict(ship, muster(campaign, ship))).sound:
            yield f"The {ship.name}. {state.text}.", "See the ship", Place.SHIP, ship.id
    for pursuit in company.pursuits:
        yield f"We are hunted by {pursuit.warship}.", "See the Company", Place.COMPANY, ""
