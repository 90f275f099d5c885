"""The Company game's fixed numbers. Those that a campaign may change are in `house`."""

from enum import StrEnum
from fractions import Fraction
from functools import cache
from pathlib import Path

from quarterdeck_rules.company.body.records import Severity
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.dice.pool import Pool
from quarterdeck_rules.ship.fight.terms import Difficulty as Difficulty
from quarterdeck_rules.ship.fight.terms import Quality as Quality


class PrizeClass(StrEnum):
    MEAGRE = "Meagre"
    POOR = "Poor"
    FAIR = "Fair"
    RICH = "Rich"
    FABULOUS = "Fabulous"

    @property
    def spoiled(self) -> "PrizeClass":
        """A class lower, if there is one."""
        classes = list(PrizeClass)
        return classes[max(0, classes.index(self) - 1)]


class Speakers(Model):
    skills: tuple[str, ...]
    aims: tuple[str, ...]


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
    severities: dict[Severity, SeverityRow]


class Careening(Model):
    most_foul: int
    days: int
    quick_days: int
    attackers_boons: int


class AttitudeTable(Model):
    skills: tuple[str, ...]
    most_banes: int


class CompanyTables(Model):
    marooning_strain: int
    bond_pieces: int
    pieces_a_pound: Fraction
    week: int
    dry_cruise: int
    skills_paired_by_the_book: tuple[str, ...]
    illness: IllnessTable
    careening: Careening
    attitude: AttitudeTable
    courts: dict[str, str]
    authorities: dict[str, str]
    offices: tuple[str, ...]
    infamy_reach: tuple[str, ...]
    pools: dict[Quality, Pool]
    founding_officers: dict[str, dict[str, int]]
    speakers: Speakers


@cache
def tables() -> CompanyTables:
    return CompanyTables.from_toml(Path(__file__).with_name("tables.toml"))
