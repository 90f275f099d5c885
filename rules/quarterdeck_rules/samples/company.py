"""The Company's sample: a winter's cruise round Cuba, paused with a cargo to sell at Nassau."""

from quarterdeck_resources import FOLDER
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.markings import MarkKind
from quarterdeck_rules.company import attitude, fouling
from quarterdeck_rules.company.articles import WomenAndBoys
from quarterdeck_rules.company.body import blows, criticals
from quarterdeck_rules.company.books import BOOKS
from quarterdeck_rules.company.founding import Founding, Officer, found_company
from quarterdeck_rules.company.law import bases, deeds, navy
from quarterdeck_rules.company.money import PIECE
from quarterdeck_rules.company.pages import PAGES
from quarterdeck_rules.company.politics import motions
from quarterdeck_rules.company.signing import draft, sign
from quarterdeck_rules.company.steps import intelligence
from quarterdeck_rules.company.steps.flow import edit_prize
from quarterdeck_rules.company.voyage import at_sea, victualling
from quarterdeck_rules.core.diary import Living
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.samples.cast import Character, fill_in_sheet
from quarterdeck_rules.samples.company_script import CompanyScript, Quarry
from quarterdeck_rules.samples.duel import duel
from quarterdeck_rules.samples.script import GALE
from quarterdeck_rules.shared.days.reminders import remind
from quarterdeck_rules.shared.markings import add_mark
from quarterdeck_rules.shared.navy import orders
from quarterdeck_rules.shared.notebook.pages import edit_page
from quarterdeck_rules.shared.roster import edit_person
from quarterdeck_rules.shared.strikes import Strike, weapons_of
from quarterdeck_rules.shared.voyage.position import located

_FOLDER = FOLDER / "samples" / "company"
_WINDWARD_PASSAGE, _OFF_CAPE_CRUZ, _FLORIDA_STRAITS = (20.0, -74.0), (19.5, -78.4), (24.0, -81.0)
_THE_WRECKS = (27.7, -80.2)
_A_BROKEN_BONE = 4
"""On the d10 of a Critical Injury."""


class _Cast(Model):
    ship: str
    size: int
    chest_pieces: int
    officers: tuple[Character, ...]
    prizes: tuple[Quarry, Quarry, Quarry]


def sample_company(campaign_id: str) -> Campaign:
    cast = _Cast.from_toml(_FOLDER / "cast.toml")
    officers = tuple(Officer(each.office, each.name, each.player) for each in cast.officers)
    play = CompanyScript(found_company(campaign_id, Founding(cast.ship, officers, size=cast.size)))
    _fit_out(play, cast)
    _the_windward_passage(play, cast.prizes[0])
    _the_south_cays(play, cast.prizes[1])
    _the_straits(play, cast.prizes[2])
    return play.campaign.changed(name=f"The {cast.ship} (sample)")


def _fit_out(play: CompanyScript, cast: _Cast) -> None:
    play.do(located)
    for each in cast.officers:
        play.do(fill_in_sheet, play.who(each.name).id, each)
    play.do(draft, women_and_boys=WomenAndBoys.BARRED)
    play.do(sign)
    play.do(BOOKS.enter, OUTSIDE, CHEST, cast.chest_pieces * PIECE, "The common stock")


def _the_windward_passage(play: CompanyScript, quarry: Quarry) -> None:
    """The first game session: a prize taken by a trick, and a port to sell her in."""
    play.vote("Salazar", "Winter in the Windward Passage", 2)
    play.tell("Sixty-six signed the articles on a cask head, and we left Nassau on the ebb.")
    play.sail(_WINDWARD_PASSAGE)
    play.cruise(6)
    key = play.sight(quarry)
    play.take(key, quarry)
    play.tell("The Bonne Espérance took us for a countryman, and struck without a shot fired.")
    play.sail(play.port("Tortuga"))
    play.pay_day(key, haggling=1)
    play.do(bases.make_base, "Tortuga")
    play.spend(key, "Cuffee")
    play.tell("Mère Agathe bought the indigo, and says that Tortuga is ours whenever we want it.")
    play.stay(21, Living.ABOARD)
    duel(play, "Salazar", "Gaspard Roux")
    play.end_session("Gaspard Roux called Salazar a thief. She beat him, and let him live.")


def _the_south_cays(play: CompanyScript, quarry: Quarry) -> None:
    """The second: a gale, a ship that has to be fought with the guns, and the bill for both."""
    play.do(draft, women_and_boys=WomenAndBoys.BY_VOTE)
    play.vote("Inês", motions.ready_motions(play.campaign)[motions.AMEND], 1)
    play.victual()
    play.sail(_OFF_CAPE_CRUZ)
    play.cruise(7, GALE, heed="gale")
    if play.campaign.chart.gale:
        result = play.roll(at_sea.gale_check(play.campaign), 0)
        play.abide(at_sea.judge_gale(play.campaign, result, d10=4))
    play.tell("It blew for two days off Cape Cruz, and we lost the fore topsail.")
    play.cruise(9)
    key = play.sight(quarry)
    play.vote("Okoro", motions.attack_motion(play.prize(key)), 2)
    play.take(key, quarry)
    play.tell("The San Cayetano stood and fought. Okoro’s guns had the better of it.")
    play.sail(play.port("Isle of Pines"))
    play.pay_day(key, haggling=2)
    play.spend(key)
    play.repair()
    result = play.roll(fouling.careening_check(play.campaign), 1)
    play.abide(fouling.judge_careening(play.campaign, play.campaign.flagship.id, result))
    play.vote("Noémie Lacroix", "Break up the Company, and take the King’s Pardon", 0, -1)
    play.confide("Noémie took her defeat quietly, and has begun to copy out the muster roll.")
    play.stay(35, Living.ABOARD)
    play.end_session(
        "We sold her cocoa to the turtlers at the Isle of Pines, and mended the ship on the beach.",
        "Word came of the King’s Pardon. Noémie moved that we take it, and the hands said no.",
    )


def _the_straits(play: CompanyScript, quarry: Quarry) -> None:
    """The third: a British prize, which the navy will not overlook. The fourth has just begun."""
    key = play.prepare(quarry)
    play.read_notebook(_FOLDER / "notebook", PAGES)
    check = intelligence.intelligence_check(play.campaign, intelligence.IN_PORT)
    play.do(intelligence.gather_intelligence, key, play.roll(check, 1, 2))
    play.tell("A turtler told us of the Providence, bound home for Bristol by the Straits.")
    play.vote("Cuffee", "Lie here another month", 0)
    play.vote("Salazar", motions.attack_motion(play.prize(key)), 1)
    play.victual()
    play.sail(_FLORIDA_STRAITS)
    play.cruise(14, heed=key)
    play.take(key, quarry)
    play.tell("We shot away her rigging, and carried her by boarding.")
    _shoot_okoro(play)
    _stir_the_navy(play)
    play.sail(play.port("Nassau"))
    play.appraise(key)
    play.do(edit_prize, key, reserve=victualling.cost_to_fill(play.campaign))
    _set_the_table(play)
    play.end_session(
        "We are home at Nassau with a full hold, and Calloway is waiting on the wharf."
    )
    play.confide("Tonight: sell to Calloway, share it out, and let them ask after the navy.")


def _shoot_okoro(play: CompanyScript) -> None:
    mate, okoro = Person(id="mate", name="The mate of the Providence"), play.who("Okoro")
    strike = Strike(mate, okoro, weapons_of(mate, play.campaign.rules.company.weapons)["Pistol"])
    result = play.roll(blows.blow_check(play.campaign, strike), 3, breakthrough=True)
    play.abide(blows.judge_blow(play.campaign, strike, result))
    for person, injury in criticals.unrolled(play.campaign):
        name = "A broken collarbone"
        play.abide(criticals.judge_critical(play.campaign, person.id, injury, _A_BROKEN_BONE, name))
    play.do(edit_person, okoro.id, under_fire=False)
    play.tell("Okoro was first over the rail, and the mate’s pistol broke his collarbone.")


def _stir_the_navy(play: CompanyScript) -> None:
    hunter = orders.fit_out(play.campaign, navy.HUNT, "A sixth rate")
    play.do(carry_out, navy.HUNT.price(play.campaign))
    play.do(orders.send, hunter.changed(commander=play.page("Captain Hume").id))


def _set_the_table(play: CompanyScript) -> None:
    """Leaves the GM something to pick up on each screen."""
    deed = "Named in a proclamation at Jamaica"
    play.abide(deeds.judge_deed(play.campaign, deed, play.who("Salazar").id))
    play.do(edit_page, play.page("The medicine chest").id, due=play.in_days(12))
    play.do(remind, play.in_days(5), "Gaspard Roux’s sloop is expected at Nassau")
    note = "The turtlers say that the Spanish divers leave their silver under a guard of twenty."
    play.do(add_mark, _THE_WRECKS, MarkKind.MARK, name="The plate wrecks", hidden=False, note=note)
    play.do(attitude.face, play.page("Calloway").id)
