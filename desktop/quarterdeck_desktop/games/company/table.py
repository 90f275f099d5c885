"""The Company's Table."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk, Due, ScreenId
from quarterdeck_desktop.games.company import places
from quarterdeck_desktop.games.company.deferred import (
    call_a_vote,
    day_counts,
    judge_the_crew,
    show_provisions,
    start_a_prize,
)
from quarterdeck_desktop.games.company.places import Matter
from quarterdeck_desktop.screens.navy.due import hunters_due
from quarterdeck_desktop.screens.table import TableScreen
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.attitude import page_faced
from quarterdeck_rules.company.body.criticals import the_dying, unrolled
from quarterdeck_rules.company.body.surgeon import why_not_tended
from quarterdeck_rules.company.books import arrears
from quarterdeck_rules.company.calendar.coming import coming
from quarterdeck_rules.company.calendar.dates import players_rolls_due
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.passengers import land_them, waiting_to_land
from quarterdeck_rules.company.politics.command import election, hearings_due, vacancies
from quarterdeck_rules.company.politics.joiners import share_motion, waiting_for_a_share
from quarterdeck_rules.company.roster import absence, is_in_play, number_ill
from quarterdeck_rules.company.sea_fight.laid_up import laid_up
from quarterdeck_rules.company.voyage import provisions
from quarterdeck_rules.company.voyage.quality import quality_due
from quarterdeck_rules.core.ledger import balances
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import counted, sentence_case
from quarterdeck_rules.shared.days.reminders import Coming
from quarterdeck_rules.shared.navy.hunters import Hunters
from quarterdeck_rules.shared.notebook.pages import ref_of
from quarterdeck_rules.shared.sea_fight.prisoners import prisons
from quarterdeck_rules.shared.strikes import under_fire
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.muster import verdict


class CompanyTable(TableScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk,
            [
                Button("Vote", lambda: call_a_vote(self, desk), "flag"),
                Button("New prize", lambda: start_a_prize(desk), "plus", "main"),
            ],
            sheets=places.COMPANY,
            nothing_due="Nothing is waiting. Start a new prize when there is word of a ship.",
        )
        self.coming.head.addWidget(
            Button("Counts of days", lambda: day_counts(self, desk), kind="link")
        )

    def open(self, ref: Ref) -> None:
        from quarterdeck_desktop.widgets.dialogs import confirm

        text = f"They leave the ship here, at {self.desk.campaign.place}, with food and water."
        land = partial(self.store.apply, "Land the passengers", land_them)
        confirm(self, "Set them ashore?", text, "Set them ashore", land)

    def about(self, campaign: Campaign) -> str:
        return f"{counted(campaign.size, 'hand')}, {campaign.company.quality}"

    def ahead(self, campaign: Campaign) -> list[Coming]:
        # Asked directly, since `main_game` would import every scene that the Company has.
        return coming(campaign)

    def players(self, campaign: Campaign) -> Iterator[tuple[str, str, str, str]]:
        purses = balances(campaign.ledger)
        for person in campaign.people:
            if person.player and is_in_play(campaign, person):
                state = absence(campaign, person) or person.office
                purse = purses[person.id]
                money = in_pieces(purse) if purse >= 0 else f"owes {in_pieces(-purse)}"
                yield person.id, person.name, state.lower(), money

    def due(self, campaign: Campaign) -> Iterator[Due]:
        for find_some in (_of_the_wounded, _in_council, _of_the_days, _of_prizes_and_ships):
            yield from find_some(campaign)
        if provisions.are_low(campaign):
            left = counted(provisions.days_left(campaign), "day")
            yield f"There are provisions for {left}.", "Get more", self._see_provisions
        if change := quality_due(campaign):
            text = f"{sentence_case(change[1])}. The crew may now be {change[0]}."
            yield text, "Judge their Quality", self._judge_the_crew

    def _see_provisions(self) -> None:
        show_provisions(self, self.desk)

    def _judge_the_crew(self) -> None:
        judge_the_crew(self, self.desk)


def _of_the_wounded(campaign: Campaign) -> Iterator[Due]:
    waiting = (
        *((person, "is under fire") for person in under_fire(campaign)),
        *((person, "has a Critical Injury to roll") for person, _ in unrolled(campaign)),
        *((person, "is dying") for person, _ in the_dying(campaign)),
    )
    for person, what in waiting:
        roll = Ref(Matter.HEALTH_ROLL, person.id)
        yield f"{person.name} {what}.", f"See to {person.name}", roll
    for person in campaign.named_crew:
        if person.player and person.wounds and not why_not_tended(campaign, person.id):
            text = f"{person.name} has {counted(person.wounds, 'Wound')}, and can be tended."
            yield text, "See the sheet", Ref(RefKind.PERSON, person.id)


def _in_council(campaign: Campaign) -> Iterator[Due]:
    company = campaign.company
    if morale(campaign) == 0:
        how = "mutinies, or puts out its captain" if campaign.at_sea else "deserts"
        yield f"The Company is broken: it {how}.", "Re-form it", Ref(Matter.RE_FORM)
    for hearing in hearings_due(campaign):
        text = f"{campaign.person(hearing.officer).name} faces No Confidence. {hearing.cause}."
        yield text, "Hear it", Ref(Matter.HEARING, hearing.officer)
    for office in vacancies(campaign):
        yield (
            f"The Company has no {office}.",
            f"Elect a {office}",
            Ref(Matter.VOTE, election(office)),
        )
    if not company.articles.editions:
        yield "The articles have not been signed.", "Write the articles", places.ARTICLES
    elif company.politics.new_captain:
        yield "A new captain calls for new articles.", "Write the articles", places.ARTICLES
    barred = {vote.motion for vote in company.politics.votes if vote.barred}
    for person, day in waiting_for_a_share(campaign):
        if day <= campaign.date and (motion := share_motion(person)) not in barred:
            yield (f"{motion} may be put to the vote.", "Put it", Ref(Matter.VOTE, person.id))


def _of_the_days(campaign: Campaign) -> Iterator[Due]:
    calendar = campaign.company.calendar
    for person, what in players_rolls_due(campaign):
        yield (
            f"{person.name}’s player rolls for {what}.",
            f"Roll for {person.name}",
            Ref(Matter.HEALTH_ROLL, person.id),
        )
    if sick := number_ill(campaign):
        yield (
            f"{counted(sick, 'person is', 'people are')} ill.",
            "See the sick list",
            places.COMPANY,
        )
    if calendar.salt_days >= campaign.rules.company_everyday.days.month:
        yield (
            f"There has been no fresh food for {calendar.salt_days} days.",
            "See the sick list",
            places.COMPANY,
        )
    if them := page_faced(campaign):
        yield f"We are dealing with {them.name}.", "See them", ref_of(them)


def _of_prizes_and_ships(campaign: Campaign) -> Iterator[Due]:
    for prize, words in prisons(campaign, campaign.company.prizes):
        yield words, "See the prison", Ref(RefKind.PRIZE, prize.id)
    for prize in campaign.company.prizes:
        if (step := prize.next_step) and not prize.is_prepared:
            yield (
                f"The {prize.name} has come to the {step} step.",
                "Carry on",
                Ref(RefKind.PRIZE, prize.id),
            )
    if waiting := sum(person.count for person in waiting_to_land(campaign)):
        text = f"{counted(waiting, 'passenger is', 'passengers are')} to be set ashore."
        yield text, "Land them", Ref(Matter.LANDING)
    if owed := arrears(campaign):
        yield f"Injury pay of {in_pieces(owed)} is owed.", "See the ledger", ScreenId.LEDGER
    for ship in campaign.fleet:
        if not (state := verdict(ship, muster(campaign, ship), laid_up(campaign, ship))).sound:
            yield f"The {ship.name}. {state.text}.", "See the ship", Ref(RefKind.SHIP, ship.id)
        if (bottom := campaign.company.bottom_of(ship.id)).foul and not bottom.hove_down_until:
            yield (
                f"The {ship.name} has Foul {bottom.foul}. Weed slows her until she is careened.",
                "See the ship",
                Ref(RefKind.SHIP, ship.id),
            )
    yield from hunters_due(campaign, Hunters(prizes=lambda each: each.company.prizes))
