"""What a campaign may change of the Company's voyages and ports."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from quarterdeck_rules.chart.house import Length, VoyageRules
from quarterdeck_rules.company.tables import PrizeClass
from quarterdeck_rules.core.model import Model, Name

Figure = Annotated[int, Field(ge=0, le=100_000)]
Names = Annotated[tuple[Name, ...], Field(min_length=1)]


class Provisions(Model):
    a_piece_buys: Length = Field(title="A piece buys one hand, in days")
    ship_holds: Length = Field(title="A ship holds for her berths, in days")
    slot_holds: Length = Field(title="And in each slot, in days")
    low: Length = Field(title="They are low at, in days")
    from_a_prize: Figure = Field(title="A prize yields for each of her hands, in days")
    from_a_coast: Length = Field(title="A day on a coast yields, in days")
    strain: int = Field(title="Strain a day, with none left", ge=0, le=20)


class Yard(Model):
    a_point: Figure = Field(title="A point of Hull or Sails, in pieces")
    a_gun: Figure = Field(title="A gun, in pieces")
    points_a_day: Length = Field(title="Points mended a day")
    careenage: int = Field(title="Our carpenter at a careenage, in the hundred", ge=0, le=100)
    a_scale: Figure = Field(title="A ship, for each Scale, in pieces")


class NewHands(Model):
    every: Length = Field(title="Days between one recruiting and the next")
    a_success: Figure = Field(title="Hands for each net Success")
    an_infamy: Figure = Field(title="In a haven, hands for each Infamy")
    volunteers: Length = Field(title="Of a prize’s hands, one volunteers in")
    prizes: Length = Field(title="Prizes for a step up in Quality")
    fought: Figure = Field(title="Of which fought")
    new: Length = Field(title="A step down, when the new hands are one in")


class Trade(Model):
    flags: Names = Field(title="Flags")
    goods: Names = Field(title="Goods")
    classes: tuple[PrizeClass, ...] = Field(title="Classes", min_length=1)
    warships: int = Field(title="Warships in 100", ge=0, le=100)


class CompanyVoyageRules(VoyageRules):
    TABLES = Path(__file__).with_name("house.toml")

    count_provisions: bool = Field(default=True, title="Provisions are counted")
    provisions: Provisions = Field(title="Provisions")
    yard: Yard = Field(title="Repairs and ships")
    new_hands: NewHands = Field(title="Recruits and Quality")
    trade: dict[Name, Trade] = Field(title="What sails on each ground")
