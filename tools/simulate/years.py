"""Years of play, and seasons of being hunted. docs/balance.md gives the method."""

import datetime
import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from statistics import mean
from typing import TypeVar

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body import sick_bay
from quarterdeck_rules.company.body.records import SCURVY, Severity
from quarterdeck_rules.company.founding import found_company, suggest_founding
from quarterdeck_rules.company.house import CompanyRules
from quarterdeck_rules.company.infamy import NAVY_STIRS_AT, set_infamy
from quarterdeck_rules.company.law import bases, navy
from quarterdeck_rules.company.law.evidence import record_deed
from quarterdeck_rules.company.money import PIECE
from quarterdeck_rules.company.morale import STARTING_MORALE, morale_history
from quarterdeck_rules.company.signing import sign
from quarterdeck_rules.company.voyage import provisions
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.ledger import OUTSIDE
from quarterdeck_rules.passing import cruise
from quarterdeck_rules.shared.voyage import grounds
from quarterdeck_rules.shared.voyage.position import located, put_ship
from tools.simulate.captain import Captain
from tools.simulate.figures import Band, Figure
from tools.simulate.table import Table

YEARS = SEASONS = 200
YEAR, SEASON, FOUR_MONTHS = 365, 90, 120
HIGH_MORALE = 5
GROUND = "Windward Passage"
ANOTHER_SEA = "Carolina coast"

T = TypeVar("T")


def default_company(dice: random.Random) -> Campaign:
    """The one that "Found a company" suggests, with the usual articles signed."""
    return sign(located(found_company("simulated", suggest_founding(dice))))


@dataclass(frozen=True)
class Year:
    days: int
    """Fewer than a year, if the ship was lost."""
    prizes: int
    pay: float
    """A hand's, in pieces."""
    days_ashore: int
    days_in_heart: int
    hunted: bool
    sighted: bool
    lost: bool


def play_a_year(seed: str) -> Year:
    dice = random.Random(seed)
    start = default_company(dice)
    captain = Captain(Table(start, dice))
    captain.play(YEAR)
    end = captain.campaign
    return Year(
        days=(end.date - start.date).days,
        prizes=sum(prize.is_taken for prize in end.company.prizes),
        pay=_a_hands_pay(end),
        days_ashore=captain.days_ashore,
        days_in_heart=_days_in_heart(end, start.date),
        hunted=bool(end.navy.hunters),
        sighted=_is_sighted(end),
        lost=captain.has_lost_the_ship,
    )


def _a_hands_pay(campaign: Campaign) -> float:
    """One share of every division, less a head's part of the bills that the purses had to meet."""
    shares = sum(prize.division.a_share for prize in campaign.company.prizes if prize.division)
    people, bills = {person.id for person in campaign.people}, ("Provisions", "Repairs")
    levies = sum(
        each.amount
        for each in campaign.ledger
        if each.payer in people and each.payee == OUTSIDE and each.memo.startswith(bills)
    )
    return (shares - levies / max(1, campaign.size)) / PIECE


def _days_in_heart(campaign: Campaign, start: datetime.date) -> int:
    changes = [(change.date, left) for change, left in morale_history(campaign)]
    spells = zip([(start, STARTING_MORALE), *changes], [*changes, (campaign.date, 0)], strict=True)
    return sum((end - since).days for (since, morale), (end, _) in spells if morale >= HIGH_MORALE)


def _is_sighted(campaign: Campaign) -> bool:
    return any(navy.HUNT.fights(campaign, hunter) for hunter in campaign.navy.hunters)


def is_sighted_in_a_season(ground: str, seed: str) -> bool:
    """Sends a warship for a deed in the Windward Passage, and plays on at `ground`."""
    dice = random.Random(seed)
    campaign = bases.make_base(default_company(dice), "Nassau")
    campaign = put_ship(campaign, grounds.middle(grounds.grounds(campaign)[GROUND]))
    campaign = set_infamy(campaign, campaign.named_crew[0].id, NAVY_STIRS_AT)
    campaign = record_deed(campaign, "Burning a ship")
    campaign = carry_out(campaign, navy.propose_warship(campaign))
    captain = Captain(Table(campaign, dice), [ground], sends_warships=False, stop_when=_is_sighted)
    captain.play(SEASON)
    return _is_sighted(captain.campaign) and (captain.campaign.date - campaign.date).days <= SEASON


def _on_salt_food(seed: str) -> Campaign:
    """Keeps the sea for four months, with no weather, no sails and no shortage to stop her."""
    table = Table(default_company(dice := random.Random(seed)), dice)
    table.campaign = put_ship(
        table.campaign, grounds.middle(grounds.grounds(table.campaign)[GROUND])
    )
    until = table.campaign.date + datetime.timedelta(FOUR_MONTHS)
    while days := (until - table.campaign.date).days:
        stocked = provisions.take_in(table.campaign, provisions.room_in_casks(table.campaign))
        table.campaign = cruise(
            stocked, days, {"a gale": False}, table.dice_for_days(), sails=False
        ).campaign
    return table.campaign


def _each(play: Callable[[str], T], seed: int, times: int) -> Sequence[T]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(play, (f"{seed} {n}" for n in range(times)), chunksize=10))


def of_play(seed: int, times: int = YEARS) -> Iterator[str | Figure]:
    yield f"{times} years of sensible play, each from the default Company"
    years = _each(play_a_year, seed, times)
    days = sum(year.days for year in years)

    def a_year(figure: Callable[[Year], float]) -> float:
        return sum(map(figure, years)) * YEAR / days

    ashore, pay = a_year(lambda year: year.days_ashore), a_year(lambda year: year.pay)
    living = CompanyRules.usual().ashore
    yield Figure("Prizes a year", a_year(lambda year: year.prizes), band=Band(8, 16))
    yield Figure("A hand’s pay in a year, after provisions and repairs", pay, "pieces")
    yield Figure("Days ashore in a year", ashore, "days")
    between = Band(living.lodging_a_day, living.spree_a_day)
    yield Figure("Pay for a day ashore: lodging, but not a Spree", pay / ashore, "pieces", between)
    in_heart = 100 * sum(year.days_in_heart for year in years) / days
    yield Figure("Days at Morale 5 or 6", in_heart, "%", Band(high=70))
    yield Figure("Years in which a warship is sent", 100 * mean(y.hunted for y in years), "%")
    yield Figure("  and sights us", 100 * mean(year.sighted for year in years), "%")
    yield Figure("Years that end with the ship lost", 100 * mean(y.lost for y in years), "%")


def of_being_hunted(seed: int, times: int = SEASONS) -> Iterator[str | Figure]:
    yield f"Hunted from the {GROUND}: {times} seasons for each figure"
    for label, ground, band in (
        ("Sighted, keeping to that ground", GROUND, Band(50, 85)),
        (f"Sighted, leaving for the {ANOTHER_SEA}", ANOTHER_SEA, Band(high=30)),
    ):
        sighted = _each(partial(is_sighted_in_a_season, ground), seed, times)
        yield Figure(label, 100 * mean(sighted), "%", band)


def on_salt_food(seed: int) -> Iterator[str | Figure]:
    yield "Four months on salt food"
    campaign = _on_salt_food(str(seed))
    had = campaign.company.sick_bay.had_scurvy / sick_bay.common_hands(campaign)
    scurvy = (each for each in sick_bay.sick_hands(campaign) if each.name == SCURVY)
    serious = sum(each.count for each in scurvy if each.severity is Severity.SERIOUS)
    yield Figure("Hands who have had scurvy", 100 * had, "%", Band(low=25))
    yield Figure("Serious, on the last day", serious, "hands", Band(low=1))
