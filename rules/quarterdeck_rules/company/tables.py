"""The Company game's numbers, read from the tables beside this file."""

import datetime
from enum import StrEnum
from fractions import Fraction
from functools import cache
from pathlib import Path

from quarterdeck_rules.company.body.records import Severity
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.dice.pool import Pool


class Quality(StrEnum):
    GREEN = "Green"
    SEASONED = "Seasoned"
    VETERAN = "Veteran"


class QualityRow(Model):
    pool: Pool
    difficulty: str


class Ratings(Model):
    unrated_characteristic: int
    paired_by_the_book: tuple[str, ...]
    skills: dict[str, tuple[str, ...]]


class PrizeClass(Model):
    pieces: int
    source: Source
    weight: int


class Fence(Model):
    opening_rate: int
    for_each_success: int
    best_rate: int
    condemned_rate: int
    court_fee: int


class Ashore(Model):
    lodging_a_day: int
    spree_a_day: int


class ChaseTable(Model):
    opening_gap: int
    escapes_at: int
    most_speed_dice: int
    successes_to_close_two: int


class BoardingTable(Model):
    rounds_to_win: int
    enemies_for_each_hurt: int
    outnumbering: int
    dead: tuple[int, ...]
    limb: tuple[int, ...]
    joint: tuple[int, ...]
    limb_words: tuple[str, ...]
    joint_words: tuple[str, ...]


class Quarry(Model):
    types: tuple[str, ...]
    crews: tuple[Quality, ...]
    ports: dict[str, str]
    """Each with its flag."""
    goods: tuple[str, ...]
    one_in_n_carries_coin: int
    one_in_n_holds_people: int
    skills: tuple[str, ...]
    aims: tuple[str, ...]


class Days(Model):
    week: int
    dry_cruise: int
    month: int
    season: int
    lying_low: int


class SeverityRow(Model):
    difficulty: str
    strain: int
    most_banes: int
    course: int


class IllnessTable(Model):
    successes_to_cure: int
    most_care: int
    bark: int
    days_for_greens: int
    fevers: dict[str, Severity]
    severities: dict[Severity, SeverityRow]


class Careening(Model):
    most_foul: int
    days: int
    quick_days: int
    attackers_boons: int


class AttitudeTable(Model):
    skills: tuple[str, ...]
    most_banes: int


class PardonDates(Model):
    opens: datetime.date
    covers_before: datetime.date
    closes: datetime.date


class Rewards(Model):
    paid_from: datetime.date
    pieces_a_pound: Fraction
    offices: dict[str, int]
    other_officer: int
    private_man: int
    own_commander: int


class CompanyTables(Model):
    starting_points: int
    strain_before_willpower: int
    marooning_strain: int
    bond_pieces: int
    days: Days
    illness: IllnessTable
    careening: Careening
    attitude: AttitudeTable
    pardon: PardonDates
    rewards: Rewards
    courts: dict[str, str]
    authorities: dict[str, str]
    offices: tuple[str, ...]
    infamy_reach: tuple[str, ...]
    difficulties: dict[str, int]
    qualities: dict[Quality, QualityRow]
    ratings: Ratings
    founding_officers: dict[str, dict[str, int]]
    prize_classes: dict[str, PrizeClass]
    fence: Fence
    ashore: Ashore
    chase: ChaseTable
    boarding: BoardingTable
    quarry: Quarry


@cache
def tables() -> CompanyTables:
    return CompanyTables.from_toml(Path(__file__).with_name("tables.toml"))
