"""What a campaign may change of the Company game. The titles are what the GM reads."""

from enum import StrEnum
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, PositiveInt, model_validator

from quarterdeck_rules.company.body.house import Critical, UsualTalent
from quarterdeck_rules.company.body.records import Course, Severity
from quarterdeck_rules.company.everyday_house import EverydayRules, Figure
from quarterdeck_rules.company.shares import Rounding
from quarterdeck_rules.company.tables import Difficulty, PrizeClass, Quality
from quarterdeck_rules.company.voyage.house import CompanyVoyageRules
from quarterdeck_rules.core.game_rules import Few, Several
from quarterdeck_rules.core.kit import Healing, Weapon
from quarterdeck_rules.core.model import Model, Name
from quarterdeck_rules.dice.faces import Faces, usual_faces
from quarterdeck_rules.ship.fight.house import SeaRules
from quarterdeck_rules.ship.ship import TOP_SPEED
from quarterdeck_rules.ship.tables import SCALES, ship_tables

Rate = Annotated[int, Field(ge=0, le=100)]
Names = Annotated[tuple[Name, ...], Field(min_length=1)]
_ON_EVERY_SHEET = ("Charisma", "Savvy", "Intellect", "Willpower", "Brawn")


class Worth(Model):
    pieces: PositiveInt = Field(le=10**7)
    weight: Rate = Field(title="How often")


class Fence(Model):
    opening_rate: Rate = Field(title="Opening rate")
    for_each_success: Rate = Field(title="For each net Success")
    best_rate: Rate = Field(title="Best rate")
    condemned_rate: Rate = Field(title="Condemned goods fetch")
    court_fee: Rate = Field(title="The court’s fee")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.best_rate < self.opening_rate:
            raise ValueError("The best rate cannot be under the opening rate.")
        if self.court_fee > self.condemned_rate:
            raise ValueError("The court’s fee cannot be more than the goods fetch.")
        return self


class Deduction(StrEnum):
    OUTSIDE_CLAIMS = "Outside claims"
    STORES = "Stores"
    OFF_THE_TOP = "Sums off the top"
    ARREARS = "Arrears"
    INJURY_PAY = "Injury pay"


class Deductions(Model):
    order: tuple[Deduction, ...] = Field(title="First to last")

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        if sorted(self.order) != sorted(Deduction):
            raise ValueError(f"List each of these once: {', '.join(Deduction)}.")
        return self


class Ashore(Model):
    lodging_a_day: Several = Field(title="Lodging")
    spree_a_day: Several = Field(title="A spree")


class Quarry(Model):
    types: Names = Field(title="Ships")
    crews: tuple[Quality, ...] = Field(title="Crews", min_length=1)
    goods: Names = Field(title="Goods")
    one_in_n_carries_coin: Several = Field(title="Coin is aboard one in")
    one_in_n_holds_people: Several = Field(title="People are held aboard one in")


class CompanyRules(EverydayRules, CompanyVoyageRules, SeaRules):
    GAME = "company"
    TABLES = Path(__file__).with_name("house.toml")
    BY_THE_BOOK = (
        *EverydayRules.BY_THE_BOOK,
        ("fence",),
        ("ashore",),
        ("rewards_by_office",),
        ("prize_classes", PrizeClass.POOR, "pieces"),
        ("prize_classes", PrizeClass.FAIR, "pieces"),
        ("breaches_capped",),
        ("first_success_hangs",),
    )

    rounding: Rounding = Field(default=Rounding.WHOLE_PIECES, title="Rounding of shares")
    breaches_capped: bool = Field(
        default=False, title="A breach counts toward a prize’s limit of one Morale"
    )
    one_in_n_deserts: Several = Field(
        default=4, title="When a Company breaks in port, one counted hand in this many deserts"
    )
    first_success_hangs: bool = Field(
        default=False, title="At a trial, the first Success only spares the chains"
    )
    faces: Faces = Field(default_factory=usual_faces, title="The faces of the dice")
    difficulties: dict[Difficulty, Few] = Field(title="Difficulty Dice", min_length=len(Difficulty))
    skills: dict[Name, tuple[Name, ...]] = Field(title="Characteristics, and their skills")
    speeds: dict[Fraction, Annotated[int, Field(ge=1, le=TOP_SPEED)]] = Field(
        default_factory=lambda: ship_tables().speeds, title="A new ship’s Speed, by Scale"
    )
    quarry: Quarry = Field(title="What a sail may turn out to be")
    ports: dict[Name, Name] = Field(title="Home ports, and their flags", min_length=1)
    against_crews: dict[Quality, Difficulty] = Field(
        title="How hard a crew is to catch or to cow", min_length=len(Quality)
    )
    crew_upgrades: dict[Quality, Few] = Field(
        title="How many times that is upgraded", min_length=len(Quality)
    )
    prize_classes: dict[PrizeClass, Worth] = Field(
        title="The prize classes", min_length=len(PrizeClass)
    )
    fence: Fence = Field(title="Rates, in the hundred")
    deductions: Deductions = Field(title="What is paid before the shares")
    ashore: Ashore = Field(title="Pieces a day ashore")
    weapons: dict[Name, Weapon] = Field(title="Weapons", min_length=1)
    criticals: dict[Name, Critical] = Field(title="Critical Injuries", min_length=1)
    paid_as: dict[Course, Names] = Field(title="Their lines on the articles’ scale of injury pay")
    healing: Healing = Field(title="Healing")
    talents: dict[Name, UsualTalent] = Field(title="Talents that bring their own dice")
    fevers: dict[Name, Severity] = Field(title="Fevers", min_length=1)
    rewards_by_office: dict[Name, Figure] = Field(title="Rewards by office, in pounds")

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        worths = [self.prize_classes[name].pieces for name in PrizeClass]
        if worths != sorted(worths):
            raise ValueError("No prize class can be worth less than the one before it.")
        if not any(worth.weight for worth in self.prize_classes.values()):
            raise ValueError("At least one prize class has to turn up.")
        if set(self.speeds) != set(SCALES):
            raise ValueError("There has to be a Speed for each Scale: ½, 1, 2 and 3.")
        if missing := [name for name in _ON_EVERY_SHEET if name not in self.skills]:
            raise ValueError(f"{missing[0]} is on every sheet. It can lose its skills, but stays.")
        skills = [skill.casefold() for skills in self.skills.values() for skill in skills]
        if twice := [skill for skill in skills if skills.count(skill) > 1]:
            raise ValueError(f"A skill rests on one characteristic, and {twice[0]} is there twice.")
        return self
