"""The Company's Table."""

from collections.abc import Iterator

from quarterdeck_desktop.desk import Desk, Place
from quarterdeck_desktop.screens.table import Due, TableScreen
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.allowlist import character_scene
from quarterdeck_rules.company.books import arrears
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.steps.intelligence import hear_of_a_ship
from quarterdeck_rules.core.ledger import balances
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.muster import verdict


def start_a_prize(desk: Desk) -> None:
    desk.store.apply("New prize", hear_of_a_ship, desk.dice)
    desk.go(Place.PRIZES, desk.campaign.company.prizes[-1].id)


class CompanyTable(TableScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk,
            [Button("New prize", lambda: start_a_prize(desk), "plus", "main")],
            sheets=Place.COMPANY,
            scene=character_scene,
            nothing_due="Nothing is waiting. Start a new prize when there is word of a ship.",
        )

    def about(self, campaign: Campaign) -> str:
        return f"{counted(campaign.size, 'hand')}, {campaign.company.quality}"

    def players(self, campaign: Campaign) -> Iterator[tuple[str, str, str, str]]:
        purses = balances(campaign.ledger)
        for person in campaign.named_crew:
            if person.player:
                yield person.id, person.name, person.office.lower(), in_pieces(purses[person.id])

    def due(self, campaign: Campaign) -> Iterator[Due]:
        company = campaign.company
        if morale(campaign) == 0:
            how = "mutinies, or puts out its captain" if campaign.at_sea else "deserts"
            yield f"The Company is broken: it {how}.", "See the Company", Place.COMPANY, ""
        if not company.articles.editions:
            yield "The articles have not been signed.", "Write the articles", Place.ARTICLES, ""
        for prize in company.prizes:
            if step := prize.next_step:
                yield (
                    f"The {prize.name} has come to the {step} step.",
                    "Carry on",
                    Place.PRIZES,
                    prize.id,
                )
        if owed := arrears(campaign):
            yield f"Injury pay of {in_pieces(owed)} is owed.", "See the ledger", Place.LEDGER, ""
        for ship in campaign.fleet:
            if not (state := verdict(ship, muster(campaign, ship))).sound:
                yield f"The {ship.name}. {state.text}.", "See the ship", Place.SHIP, ship.id
        for pursuit in company.pursuits:
            yield f"We are hunted by {pursuit.warship}.", "See the Company", Place.COMPANY, ""
