"""Six sea fights in each game's dice. docs/balance.md gives the method."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from quarterdeck_rules.account import founding as account
from quarterdeck_rules.account.sea_fight.arena import ARENA as ACCOUNT_ARENA
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import founding as company
from quarterdeck_rules.company.fouling import set_foul
from quarterdeck_rules.company.infamy import set_infamy
from quarterdeck_rules.company.sea_fight.arena import ARENA as COMPANY_ARENA
from quarterdeck_rules.company.signing import sign
from quarterdeck_rules.core.people import Rating
from quarterdeck_rules.shared.sea_fight.arena import Arena
from quarterdeck_rules.shared.sea_fight.attack import meet_warship
from quarterdeck_rules.ship.fight.forecast import Forecast, QuickLuck
from quarterdeck_rules.ship.fight.orders import Command
from quarterdeck_rules.ship.fight.plans import Plan, close_in, guns_first, run, shoals
from quarterdeck_rules.ship.fight.terms import Order, Quality, Temperament
from quarterdeck_rules.ship.navy import Warship
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.skills import best_posts
from quarterdeck_rules.ship.tables import ship_tables
from tools.simulate.figures import Band, Figure

FIGHTS = 2500
_DAGGER = Ship.launch("ship-1", "Dagger", "Brig")
_FALSE_COLOURS = Command(Order.FALSE_COLOURS)


@dataclass(frozen=True)
class Us:
    ship: Ship = _DAGGER
    hands: int = 70
    infamy: int = 2
    foul: int = 0


@dataclass(frozen=True)
class Her:
    scale: int
    guns: int
    hands: int
    quality: Quality
    speed: int
    temperament: Temperament = Temperament.MERCHANT


BRIG = Us()
CANOE = Us(Ship.launch("ship-1", "Dart", "Canoe", Fraction(1, 2)), hands=20)
BRIGANTINE = Her(2, 6, 26, Quality.GREEN, 3)
SLOOP = Her(1, 4, 14, Quality.GREEN, 5)
TRADER = Her(3, 20, 70, Quality.SEASONED, 3)
GUARDACOSTA = Her(1, 8, 60, Quality.SEASONED, 4, Temperament.WARSHIP)
SIXTH_RATE = Her(3, 24, 120, Quality.VETERAN, 4, Temperament.WARSHIP)
GREEN_WARSHIP = Her(3, 24, 120, Quality.GREEN, 4, Temperament.WARSHIP)


def _trained(campaign: Campaign, **more: object) -> Campaign:
    """Gives every officer rank 3 in all that a fight asks for, and fills the posts."""
    drawn_on = {skill for entry in ship_tables().skills.values() for skill in entry.drawn_from}
    skills = [
        Rating(name=name, rank=3) for name in sorted({*drawn_on, "Deception", "Intimidation"})
    ]
    for person in campaign.named_crew:
        campaign = campaign.with_person(person.changed(skills=skills, **more))
    return campaign.with_ship(campaign.flagship.changed(posts=best_posts(campaign.named_crew)))


def a_company(us: Us) -> Campaign:
    founding = company.suggest_founding(random.Random(0))
    founding = company.Founding(us.ship.name, founding.officers, size=us.hands)
    campaign = sign(company.found_company("simulated", founding)).with_ship(us.ship)
    twos = [Rating(name=name, rank=2) for name in campaign.rules.company.skills]
    campaign = set_foul(_trained(campaign, characteristics=twos), us.ship.id, us.foul)
    return set_infamy(campaign, campaign.named_crew[0].id, us.infamy)


def a_crew(us: Us) -> Campaign:
    """On the Account keeps no Foul, so the ship is that much slower."""
    ship = us.ship.changed(speed=us.ship.speed - us.foul)
    characters = account.suggest_outfit(random.Random(0)).characters
    outfit = account.Outfit(ship, characters, us.hands, notoriety=us.infamy)
    return _trained(account.go_on_the_account("simulated", outfit))


@dataclass(frozen=True)
class Trials:
    arena: Arena[Any]
    muster: Callable[[Us], Campaign]
    seed: int
    leeway: int = 0
    """Points by which each band of chances is widened."""

    def meeting(self, her: Her, us: Us = BRIG, *, quarry: bool = False) -> Campaign:
        figures = {key: value for key, value in vars(her).items() if key != "temperament"}
        ship = Warship(type="Ship", flag="British", **figures)
        campaign = meet_warship(
            self.muster(us), self.arena, "Enemy", ship, quarry=quarry, shoal_water=True
        )
        key = self.arena.flow.prizes(campaign)[-1].id
        return self.arena.flow.amend(campaign, key, temperament=her.temperament)

    def play(self, her: Her, plan: Plan, us: Us = BRIG, first: Command | None = None) -> Forecast:
        campaign = self.meeting(her, us, quarry=plan in (run, shoals))
        prize = self.arena.flow.prizes(campaign)[-1]
        luck = QuickLuck(partial(self.arena.chances, campaign, prize), random.Random(self.seed))
        return Forecast(self.arena.battle(campaign, prize), plan, luck, first).play(FIGHTS)

    def chance(self, label: str, chance: float, band: Band | None = None) -> Figure:
        return Figure(label, 100 * chance, "%", band and band.widened(self.leeway))


def _lead(label: str, better: float, worse: float, at_least: float) -> Figure:
    return Figure(label, 100 * (better - worse), "points", Band(at_least))


def _brigantine(trials: Trials) -> Iterator[Figure]:
    clean, foul = (trials.play(BRIGANTINE, close_in, Us(foul=foul)) for foul in (0, 2))
    yield trials.chance("A laden brigantine, taken by closing", clean.taken, Band(85, 95))
    yield Figure("  in", clean.rounds, "rounds", Band(high=5))
    yield trials.chance("  at Foul 2", foul.taken)
    yield _lead("  which is less by", clean.taken, foul.taken, 10)


def _sloop(trials: Trials) -> Iterator[Figure]:
    for infamy in (0, 4):
        ruse, open_chase = (
            trials.play(SLOOP, close_in, Us(infamy=infamy), first).taken
            for first in (_FALSE_COLOURS, None)
        )
        yield trials.chance(f"A sloop at Infamy {infamy}, taken under false colours", ruse)
        yield trials.chance("  by closing", open_chase)
        if infamy:
            yield _lead("  closing is better by", open_chase, ruse, 1)
        else:
            yield _lead("  false colours are better by", ruse, open_chase, 1)


def _guns_or_boarding(
    trials: Trials, name: str, her: Her, gain: int, band: Band | None = None
) -> Iterator[Figure]:
    guns, boarding = (trials.play(her, plan) for plan in (guns_first, close_in))
    yield trials.chance(f"{name}, taken with guns first", guns.taken, band)
    yield Figure("  at a cost of", guns.hurt, "hurt")
    yield trials.chance("  by boarding at once", boarding.taken)
    yield Figure("  at a cost of", boarding.hurt, "hurt")
    yield _lead("  the guns gain", guns.taken, boarding.taken, gain)


def _sixth_rate(trials: Trials) -> Iterator[Figure]:
    for label, plan in (("with guns first", guns_first), ("by boarding at once", close_in)):
        taken = trials.play(SIXTH_RATE, plan).taken
        yield trials.chance(f"A sixth rate, taken {label}", taken, Band(high=30))
    for foul, band in enumerate((Band(50, 75), Band(high=40), Band(high=40))):
        away = trials.play(SIXTH_RATE, run, Us(foul=foul)).away
        yield trials.chance(f"  escaped by running at Foul {foul}", away, band)
    away = trials.play(SIXTH_RATE, shoals, Us(foul=2)).away
    yield trials.chance("  escaped through the shoals at Foul 2", away)


def _table(trials: Trials) -> Iterator[Figure]:
    yield from _brigantine(trials)
    yield from _sloop(trials)
    yield from _guns_or_boarding(trials, "An armed trader", TRADER, 1, Band(30, 55))
    yield from _guns_or_boarding(trials, "A guardacosta", GUARDACOSTA, 10)
    yield from _sixth_rate(trials)
    taken = trials.play(GREEN_WARSHIP, close_in, CANOE).taken
    yield trials.chance("A warship of 120 Green, taken by twenty in a canoe", taken, Band(high=3))


def of_the_company(seed: int) -> Iterator[str | Figure]:
    yield f"The Company: {FIGHTS:,} fights for each figure"
    yield from _table(Trials(COMPANY_ARENA, a_company, seed))


def on_the_account(seed: int) -> Iterator[str | Figure]:
    yield f"On the Account: {FIGHTS:,} fights for each figure"
    yield from _table(Trials(ACCOUNT_ARENA, a_crew, seed, leeway=10))
