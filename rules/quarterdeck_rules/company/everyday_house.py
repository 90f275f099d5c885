"""The few of the Company's house rules that its Table reads.

They are apart so that a launch need not define and check all the others.
"""

import datetime
from pathlib import Path
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from quarterdeck_rules.company.body.records import Severity
from quarterdeck_rules.company.tables import Difficulty
from quarterdeck_rules.core.game_rules import Few, GameRules, Length, Several
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.people import HIGHEST_RANK

Figure = Annotated[int, Field(ge=0, le=100_000)]


class Counters(Model):
    unrated: int = Field(title="A characteristic that is not rated", ge=0, le=HIGHEST_RANK)
    strain: Several = Field(title="Strain threshold, before Willpower")
    points: Few = Field(title="Fortune Points, and Peril Points, at each game session")


class Wounds(Model):
    threshold: int = Field(title="Wound threshold, before Brawn", ge=1, le=100)
    blow: Difficulty = Field(title="A blow is rolled at")
    enemy_skill: int = Field(title="The skill of an enemy with no page", ge=0, le=HIGHEST_RANK)
    in_a_duel: int = Field(title="Wounds for each cut taken in a duel", ge=0, le=100)
    for_each_unhealed: int = Field(title="Added to the d10 for each unhealed injury", ge=0, le=10)
    fever: Severity = Field(title="The fever of a wound that festers")
    to_save: Difficulty = Field(title="Medicine to save the dying")


class Surgery(Model):
    difficulty: Difficulty = Field(title="Medicine is rolled at")
    days_between: int = Field(title="Days between rolls for one patient", ge=1, le=365)
    for_each_success: int = Field(title="Wounds healed for each net Success", ge=0, le=100)


class Days(Model):
    month: Length = Field(title="A month")
    season: Length = Field(title="A season, or three months")
    lying_low: Length = Field(title="Infamy fades, for someone lying low, in")


class LaidUp(Model):
    one_in_n_scurvy: Several = Field(title="Each week, scurvy takes one hand in")
    hurt_days: Length = Field(title="Days for a hand’s hurt to heal")


class Provisions(Model):
    a_piece_buys: Length = Field(title="A piece buys one hand, in days")
    ship_holds: Length = Field(title="A ship holds for her berths, in days")
    slot_holds: Length = Field(title="And in each slot, in days")
    low: Length = Field(title="They are low at, in days")
    from_a_prize: Figure = Field(title="A prize yields for each of her hands, in days")
    from_a_coast: Length = Field(title="A day on a coast yields, in days")
    strain: int = Field(title="Strain a day, with none left", ge=0, le=20)


class NewHands(Model):
    every: Length = Field(title="Days between one recruiting and the next")
    a_success: Figure = Field(title="Hands for each net Success")
    an_infamy: Figure = Field(title="In a haven, hands for each Infamy")
    volunteers: Length = Field(title="Of a prize’s hands, one volunteers in")
    prizes: Length = Field(title="Prizes for a step up in Quality")
    fought: Figure = Field(title="Of which fought")
    new: Length = Field(title="A step down, when the new hands are one in")


class PardonDates(Model):
    opens: datetime.date = Field(title="Proclaimed on")
    covers_before: datetime.date = Field(title="Covers piracy before")
    closes: datetime.date = Field(title="Last day to surrender")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.closes < self.opens:
            raise ValueError("The last day to surrender cannot come before the proclamation.")
        return self


class Rewards(Model):
    paid_from: datetime.date = Field(title="Paid from")
    other_officer: Figure = Field(title="Any other officer")
    private_man: Figure = Field(title="A hand")
    own_commander: Figure = Field(title="To a hand, for their own captain")


class EverydayRules(GameRules):
    TABLES = Path(__file__).with_suffix(".toml")
    BY_THE_BOOK: ClassVar[tuple[tuple[str, ...], ...]] = (("pardon",), ("rewards",))

    count_provisions: bool = Field(default=True, title="Provisions are counted")
    counters: Counters = Field(title="Figures that the text leaves out")
    wounds: Wounds = Field(title="Wounds")
    surgery: Surgery = Field(title="Tending Wounds")
    days: Days = Field(title="Lengths, in days")
    sick_bay: LaidUp = Field(title="Sick and hurt hands")
    provisions: Provisions = Field(title="Provisions")
    new_hands: NewHands = Field(title="Recruits and Quality")
    pardon: PardonDates = Field(title="The King’s Pardon")
    rewards: Rewards = Field(title="Other rewards, in pounds")
