"""The crew's Table."""

from collections.abc import Iterable, Iterator

from quarterdeck_desktop.desk import Desk, Due, ScreenId
from quarterdeck_desktop.games.account.deferred import sight_a_sail
from quarterdeck_desktop.games.account.harm import roll_for_the_leader
from quarterdeck_desktop.games.account.mutiny import HOLD_THE_CREW, hold_the_crew
from quarterdeck_desktop.games.account.places import CASH_OUT, CREW, PORT
from quarterdeck_desktop.games.account.upkeep import PayDialog
from quarterdeck_desktop.screens.navy.due import hunters_due
from quarterdeck_desktop.screens.table import TableScreen
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_rules.account.ambitions import able_to_retire
from quarterdeck_rules.account.books import characters, in_booty
from quarterdeck_rules.account.mutiny import rolls_due
from quarterdeck_rules.account.thirst import crowding, mutinous, toll_dice
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.account.upkeep import slack
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.days.healing import mending
from quarterdeck_rules.shared.days.reminders import Coming
from quarterdeck_rules.shared.navy.hunters import Hunters
from quarterdeck_rules.shared.sea_fight.prisoners import prisons
from quarterdeck_rules.shared.strikes import under_fire
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.muster import verdict


class AccountTable(TableScreen):
    def __init__(self, desk: Desk) -> None:
        def pay() -> None:
            ship = desk.campaign.flagship
            PayDialog(self, desk, ship.id, slack(desk.campaign, ship.id))

        upkeep = Button("Pay upkeep", pay)
        super().__init__(
            desk,
            [upkeep, Button("New prize", lambda: sight_a_sail(desk), "plus", "main")],
            sheets=CREW,
            nothing_due="Nothing is waiting. Start a new prize when a sail is sighted.",
        )
        self._upkeep = upkeep

    def refresh(self, campaign: Campaign) -> None:
        super().refresh(campaign)
        self._upkeep.setEnabled(bool(slack(campaign, campaign.flagship.id)))

    def _hold_the_crew(self) -> None:
        hold_the_crew(self, self.desk)

    def _roll_the_shot(self) -> None:
        roll_for_the_leader(self, self.desk)

    def about(self, campaign: Campaign) -> str:
        return f"{campaign.size} crew"

    def ahead(self, campaign: Campaign) -> Iterable[Coming]:
        # Asked directly, since `main_game` would import every scene that the game has.
        return mending(campaign, Topic.WOUNDS)

    def players(self, campaign: Campaign) -> Iterator[tuple[str, str, str, str]]:
        for each in characters(campaign):
            yield each.id, each.name, each.office.lower(), in_booty(campaign.balance(each.id))

    def due(self, campaign: Campaign) -> Iterator[Due]:
        account, flagship = campaign.account, campaign.flagship
        for person in under_fire(campaign)[:1]:
            yield f"{person.name} is under fire.", f"See to {person.name}", self._roll_the_shot
        for person in able_to_retire(campaign):
            text = f"{person.name} has saved enough to retire on."
            yield text, "See the sheet", Ref(RefKind.PERSON, person.id)
        if rolls := rolls_due(campaign):
            text = f"{counted(rolls, 'Leadership roll')} to make, or the crew mutinies."
            yield text, HOLD_THE_CREW, self._hold_the_crew
        yield from hunters_due(campaign, Hunters(prizes=lambda each: each.account.prizes))
        if mutinous(campaign):
            yield "Thirst is at its most, and mutiny is near.", "Slake it", PORT
        if toll_dice(campaign):
            people = counted(crowding(campaign).people, "person is", "people are")
            yield f"{people} packed below decks, and may die.", "See the ship", ScreenId.SHIP
        if skills := len(slack(campaign, flagship.id)):
            slackness = f"{counted(skills, 'skill')} at −1 until drilled or paid for"
            text = f"The {flagship.name} has {slackness}."
            yield text, "See to upkeep", Ref(RefKind.SHIP, flagship.id)
        for prize, words in prisons(campaign, campaign.account.prizes):
            yield words, "See the prison", Ref(RefKind.PRIZE, prize.id)
        for prize in account.prizes:
            if (step := prize.next_step) and not prize.is_prepared:
                yield (
                    f"The {prize.name} is at the {step} step.",
                    "Carry on",
                    Ref(RefKind.PRIZE, prize.id),
                )
        for ship in campaign.fleet:
            state = verdict(ship, muster(campaign, ship))
            if not state.sound:
                yield f"The {ship.name}. {state.text}.", "See the ship", Ref(RefKind.SHIP, ship.id)
        if account.plunder and not campaign.at_sea:
            yield f"There is {account.plunder} Plunder to sell.", "Cash it out", CASH_OUT
