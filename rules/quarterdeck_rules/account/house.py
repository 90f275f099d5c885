"""What a campaign may change of On the Account."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from quarterdeck_rules.account.tables import PrizeTable
from quarterdeck_rules.chart.house import VoyageRules
from quarterdeck_rules.core.kit import Healing, Weapon
from quarterdeck_rules.core.model import Model, Name
from quarterdeck_rules.core.people import HIGHEST_RANK, MOST_BANES
from quarterdeck_rules.ship.fight.house import SeaRules
from quarterdeck_rules.ship.fight.terms import Difficulty, Quality

HIGHEST_THIRST = 10


Modifier = Annotated[int, Field(ge=-9, le=9)]


class Crew(Model):
    skill: int = Field(title="Her skill", ge=0, le=9)
    against: Modifier = Field(title="To catch, cow or fool her")


class BlackAndRed(Model):
    wide_margin: int = Field(title="Beating Red by this counts twice", ge=2, le=20)
    a_success: int = Field(title="An added Success is worth, on Black", ge=0, le=9)


class Wounds(Model):
    threshold: int = Field(title="Wounds that anyone can bear", ge=1, le=100)
    enemy_skill: int = Field(title="The skill of an enemy with no page", ge=0, le=HIGHEST_RANK)
    in_a_duel: int = Field(title="Wounds for each cut taken in a duel", ge=0, le=100)
    penalty: int = Field(title="An injury takes off Black", ge=0, le=MOST_BANES)
    days: int = Field(title="Days for an injury to mend", ge=1, le=365)


class Ambitions(Model):
    rest: int = Field(title="Wounds healed by a Prep action of rest", ge=0, le=100)
    to_retire: int = Field(title="The usual Booty to retire on", ge=1, le=1_000_000)


class AccountRules(VoyageRules, SeaRules):
    GAME = "account"
    TABLES = Path(__file__).with_name("house.toml")
    BY_THE_BOOK = (("burning_gains",),)

    black_only: bool = Field(default=False, title="A Booty roll is Black alone, not Black + Red")
    burning_gains: bool = Field(
        default=False, title="A dirty sale raises Notoriety, and does not lower it"
    )
    search_tranships: bool = Field(
        default=False, title="What the search turns up is transhipped too"
    )
    notoriety_a_prize: int = Field(default=1, title="Notoriety for a prize", ge=0, le=10)
    most_thirst: int = Field(title="Thirst at most", ge=1, le=HIGHEST_THIRST)
    escort: Modifier = Field(title="Added to Black for a prize crew’s passage")
    wounds: Wounds = Field(title="Wounds")
    weapons: dict[Name, Weapon] = Field(title="Weapons", min_length=1)
    healing: Healing = Field(title="Healing")
    ambitions: Ambitions = Field(title="Prep and retirement")
    prizes: PrizeTable = Field(title="The prize table")
    difficulties: dict[Difficulty, Modifier] = Field(
        title="Added to Black in a fight", min_length=len(Difficulty)
    )
    crews: dict[Quality, Crew] = Field(title="Her crew", min_length=len(Quality))
    black_and_red: BlackAndRed = Field(title="Counting Successes")
