"""The sample of On the Account: a summer in the islands, paused in a fight with a galleon."""

from collections.abc import Mapping

from quarterdeck_resources import FOLDER
from quarterdeck_rules.account import ambitions, blows, cash_out, port, upkeep
from quarterdeck_rules.account.black_red import Roll
from quarterdeck_rules.account.body import check_of
from quarterdeck_rules.account.founding import Outfit, go_on_the_account
from quarterdeck_rules.account.notoriety import HUNT
from quarterdeck_rules.account.pages import PAGES
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.account.steps import fight as ending
from quarterdeck_rules.account.steps import haul, sighting
from quarterdeck_rules.account.steps.flow import store
from quarterdeck_rules.account.thirst import propose_rise
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.diary import Living
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.model import Model, next_id
from quarterdeck_rules.samples.cast import Character, fill_in_sheet
from quarterdeck_rules.samples.script import Script
from quarterdeck_rules.samples.sea_fight import Round, fight
from quarterdeck_rules.shared.days.reminders import remind
from quarterdeck_rules.shared.navy import orders
from quarterdeck_rules.shared.notebook.pages import edit_page
from quarterdeck_rules.shared.strikes import Strike, weapons_of
from quarterdeck_rules.shared.voyage.position import located
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.ship import Ship

_FOLDER = FOLDER / "samples" / "account"
_MONA_PASSAGE, _LEEWARD_ISLANDS, _OFF_BARBADOS = (19.0, -68.0), (17.0, -61.0), (13.0, -59.0)
_CLEAN, _DIRTY = Roll(black=8, red=3), Roll(black=4, red=9)
_A_TELLING_BLOW = Roll(black=8, red=8)


class _Quarry(Model):
    name: str
    roll: Roll
    notes: str
    rounds: tuple[Round, ...]


class _Cast(Model):
    ship: str
    size: int
    chest: int
    notoriety: int
    drills: Mapping[str, Roll]
    characters: tuple[Character, ...]
    prizes: tuple[_Quarry, _Quarry, _Quarry]


def sample_account(campaign_id: str) -> Campaign:
    cast = _Cast.from_toml(_FOLDER / "cast.toml")
    names = {each.office: each.name for each in cast.characters}
    ship = Ship.launch("ship", cast.ship, "Sloop")
    outfit = Outfit(ship, names, cast.size, cast.chest, cast.notoriety, port="Tortuga")
    play = Script(located(go_on_the_account(campaign_id, outfit)))
    for each in cast.characters:
        play.do(fill_in_sheet, play.who(each.name).id, each)
    play.read_notebook(_FOLDER / "notebook", PAGES)
    _the_mona_passage(play, cast.prizes[0])
    _the_leeward_islands(play, cast.prizes[1])
    _the_galleon(play, cast)
    return play.campaign.changed(name=f"The {cast.ship} (sample)")


def _the_mona_passage(play: Script, quarry: _Quarry) -> None:
    """The first game session: an easy prize, and a quiet sale."""
    _pay_upkeep(play)
    play.tell("We left Tortuga in a borrowed sloop, owing everyone.")
    play.sail(_MONA_PASSAGE)
    play.cruise(5)
    _take(play, quarry)
    play.sail(play.port("St Thomas"))
    play.do(cash_out.find_buyers, play.who("Tomé Baptista").id)
    _sell(play, 0, _CLEAN, _CLEAN, _DIRTY)
    play.do(ambitions.aim_to_retire_on, play.who("Judith Crane").id, 120)
    play.stay(12, Living.IN_PORT)
    play.end_session(
        f"The {quarry.name} struck at the first hail.",
        "Tomé found a buyer at St Thomas: the Widow Lassen, who pays in Danish silver.",
    )


def _the_leeward_islands(play: Script, quarry: _Quarry) -> None:
    """The second: a prize that shoots back, and a sale that is talked about."""
    _pay_upkeep(play)
    play.sail(_LEEWARD_ISLANDS)
    play.cruise(8)
    _take(play, quarry)
    play.tell(f"The {quarry.name} ran until Wouter brought down her topmast.")
    play.sail(play.port("St Thomas"))
    _buy(play, port.Ware.HULL, port.Ware.STORES)
    _sell(play, 3, _DIRTY, _CLEAN)
    play.stay(10, Living.IN_PORT)
    _cut_wouter(play)
    if not HUNT.hunters(play.campaign):
        hunter = orders.fit_out(play.campaign, HUNT, "A station ship", here=True)
        play.do(orders.send, hunter.changed(commander=play.page("Lieutenant Pryor").id))
    play.end_session("Silas Thorne knew his sloop at a glance, and cut Wouter down on the quay.")


def _the_galleon(play: Script, cast: _Cast) -> None:
    """The third, which breaks off between two broadsides."""
    play.tell("We ran south in a hurry, on the Widow’s word of a galleon off Barbados.")
    play.sail(_OFF_BARBADOS)
    ship = play.campaign.flagship.id
    for skill, roll in cast.drills.items():
        result = upkeep.drill_check(play.campaign, ship, skill).result(roll)
        play.do(upkeep.drill, ship, skill, result)
        play.accept(propose_rise(play.campaign, not result.grade.succeeded, "a failed drill"))
    play.do(edit_page, play.page("The sloop’s true owner").id, due=play.in_days(20))
    play.do(remind, play.in_days(14), "The Widow Lassen expects us at St Thomas")
    _engage(play, cast.prizes[2])
    play.end_session(
        "She was there: the Boa Viagem, twice our size and deep in the water.",
        "Wouter laid the guns with one arm, and his first broadside tore her foresail to rags.",
    )
    play.confide("Tonight: see to the upkeep, and then ask Judith for her next order.")


def _pay_upkeep(play: Script) -> None:
    """Keeps up all the ship's skills, if the chest will bear it."""
    ship = play.campaign.flagship
    slack = upkeep.slack(play.campaign, ship.id)
    if (due := upkeep.cost(ship, len(slack))) <= play.campaign.balance(CHEST):
        play.do(upkeep.pay, ship.id, slack, {CHEST: due})


def _engage(play: Script, quarry: _Quarry) -> str:
    key = next_id("prize", play.campaign.account.prizes)
    prize = sighting.read_table(play.campaign, key, quarry.name, quarry.roll)
    play.do(store, prize.changed(notes=quarry.notes))
    play.do(sighting.give_chase, key)
    fight(play, ARENA, key, quarry.rounds)
    return key


def _take(play: Script, quarry: _Quarry) -> None:
    """Fights her until she strikes, searches her, and empties her hold into ours."""
    key = _engage(play, quarry)
    play.do(ARENA.amend, key, ending=Ending.STRUCK)
    proposals = ending.propose_aftermath(play.campaign, play.campaign.account.prize(key))
    play.do(ending.end_fight, key, Ending.STRUCK)
    play.accept(proposals)
    looking, asking = (
        check_of(play.campaign, play.who("Judith Crane"), skill).result(_CLEAN)
        for skill in ("Awareness", "Deception")
    )
    play.do(haul.search, key, looking, asking, "Deception")
    play.do(haul.tranship, key, _CLEAN)


def _sell(play: Script, kept: int, *rolls: Roll) -> None:
    """Cashes out all but so much Plunder. The rolls begin again if more are wanted."""
    if (plunder := play.campaign.account.plunder - kept) > 0:
        deals = cash_out.deals_for(play.campaign, plunder)
        made = [rolls[number % len(rolls)] for number in range(len(deals))]
        sale = cash_out.reckon(play.campaign, plunder, made, split=True)
        proposals = cash_out.propose_burn(play.campaign, sale)
        play.do(cash_out.cash_out, sale, play.page("Widow Lassen").id)
        play.accept(proposals)


def _buy(play: Script, *wares: port.Ware) -> None:
    for ware in wares:
        ship = play.campaign.flagship
        if play.campaign.account.plunder and port.offers(play.campaign, ship)[ware].action:
            play.do(port.buy, ship.id, ware)


def _cut_wouter(play: Script) -> None:
    thorne = play.page("Silas Thorne").as_person()
    cutlass = weapons_of(thorne, play.campaign.rules.account.weapons)["Cutlass"]
    strike = Strike(thorne, play.who("Wouter Claes"), cutlass)
    result = blows.blow_check(play.campaign, strike).result(_A_TELLING_BLOW)
    proposals = list(blows.propose_harm(play.campaign, strike, result))
    play.do(blows.record_blow, strike, result)
    play.accept(proposals)
