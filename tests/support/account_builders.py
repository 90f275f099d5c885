"""Campaigns of On the Account that its tests start from."""

from quarterdeck_rules.account.black_red import Grade, Result, Roll
from quarterdeck_rules.account.books import set_plunder
from quarterdeck_rules.account.founding import Outfit, go_on_the_account
from quarterdeck_rules.account.steps import fight, haul, sighting
from quarterdeck_rules.account.steps.flow import store
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.held_aboard import Speaker
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.shared.roster import enrol
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.ship import Ship

CHARACTERS = {
    "Captain": "Crane",
    "Quartermaster": "Baptista",
    "Sailing Master": "Mensah",
    "Master Gunner": "Claes",
}
SHIP, PRIZE = "ship-1", "prize-1"


def crew_of(size=30, kind="Sloop", plunder=0, **outfit):
    ship = Ship.launch(SHIP, "Fortune’s Folly", kind)
    campaign = go_on_the_account("test", Outfit(ship, CHARACTERS, size, **outfit))
    return set_plunder(campaign, plunder)


def roll(black, red):
    return Roll(black=black, red=red)


def with_passengers(campaign, count):
    return enrol(campaign, count=count, office="Passenger", standing=Standing.PASSENGER)


def switched(campaign, **switches):
    return campaign.with_rules(campaign.rules.account.changed(**switches))


def sighted(campaign, **changes):
    """The book's galleon."""
    speaker = Speaker(name="Kofi", language="Akan", skill="a smith", aim="get home")
    prize = sighting.read_table(campaign, PRIZE, "Boa Viagem", roll(3, 8))
    return store(campaign, prize.changed(speaker=speaker, **changes))


def taken(campaign, **changes):
    campaign = sighting.give_chase(sighted(campaign, **changes), PRIZE)
    return fight.end_fight(campaign, PRIZE, Ending.STRUCK)


def searched(campaign, awareness=Grade.SUCCESS, charm=Grade.CRITICAL_SUCCESS, **changes):
    campaign = taken(campaign, **changes)
    return haul.search(campaign, PRIZE, Result(awareness), Result(charm), "Sensitivity")


def passage(campaign, how):
    proposals = haul.propose_for_prize_crew(campaign, campaign.account.prize(PRIZE), how)
    return carry_out(haul.end_passage(campaign, PRIZE, how), proposals)


def type_dice(gm, black, red, index=None, then=""):
    gm.type("Black", black, "", index)
    gm.type("Red", red, then, index)
