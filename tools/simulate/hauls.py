"""On the Account's two ways of getting a prize home, worked out over the whole prize table."""

from collections.abc import Iterator
from statistics import fmean

from quarterdeck_rules.account import port, upkeep
from quarterdeck_rules.account.black_red import every_roll
from quarterdeck_rules.account.founding import Outfit, go_on_the_account
from quarterdeck_rules.account.plunder import plunder_of, transhipment
from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.account.steps.haul import bar_to_prize_crew
from quarterdeck_rules.account.steps.prize_crew import chance_of_coming_in
from quarterdeck_rules.account.steps.sighting import read_table
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.ship.ship import Ship
from tools.simulate.figures import Band, Figure

_OFFICERS = ("Captain", "Quartermaster", "Sailing Master", "Master Gunner")
_SAILORS_A_PLUNDER = 5


def of_prize_crews(seed: int) -> Iterator[str | Figure]:
    """Every prize is counted once and nothing is rolled, so the seed is not used."""
    sloop, names = Ship.launch("ship", "Trial", "Sloop"), {post: post for post in _OFFICERS}
    slack = go_on_the_account("trial", Outfit(sloop, names, 30, 10, 0))
    key = slack.flagship.id
    skills = upkeep.slack(slack, key)
    kept_up = upkeep.pay(slack, key, skills, {CHEST: upkeep.cost(sloop, len(skills))})
    yield "Prize crews: a new sloop's crew, and every prize that it could man"
    for label, campaign in (("Slack", slack), ("Kept up", kept_up)):
        sighted = (read_table(campaign, "prize", "Prize", roll) for roll in every_roll())
        prizes = [prize for prize in sighted if not bar_to_prize_crew(campaign, prize)]
        chance = 100 * fmean(chance_of_coming_in(campaign, prize) for prize in prizes)
        yield Figure(f"{label}: she comes in", chance, "%", Band(50, 70))
        gains = [_gain_by_a_prize_crew(campaign, prize) for prize in prizes]
        pays = 100 * fmean(gain > 0 for gain in gains)
        yield Figure(f"{label}: prizes for which a crew pays better", pays, "%", Band(40, 90))
        yield Figure(f"{label}: gained by always sending one", fmean(gains), "Plunder")


def _gain_by_a_prize_crew(campaign: Campaign, prize: Prize) -> float:
    """In Plunder, on average, over transhipping. She is sold, or her lost hands are replaced."""
    chance, move = float(chance_of_coming_in(campaign, prize)), transhipment(campaign, prize)
    whole = plunder_of(prize).total + port.price(prize.battered, port.TO_SELL).total
    hands = prize.ship.skeleton_crew / _SAILORS_A_PLUNDER
    return chance * whole - (1 - chance) * hands - move.carried.total - bool(move.left_behind)
