"""What a campaign may change of the Company's voyages and ports."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from quarterdeck_rules.chart.house import VoyageRules
from quarterdeck_rules.company.everyday_house import Figure
from quarterdeck_rules.company.tables import PrizeClass
from quarterdeck_rules.core.game_rules import Length
from quarterdeck_rules.core.model import Model, Name

Names = Annotated[tuple[Name, ...], Field(min_length=1)]


class Yard(Model):
    a_point: Figure = Field(title="A point of Hull or Sails, in pieces")
    a_gun: Figure = Field(title="A gun, in pieces")
    points_a_day: Length = Field(title="Points mended a day")
    careenage: int = Field(title="Our carpenter at a careenage, in the hundred", ge=0, le=100)
    a_scale: Figure = Field(title="A ship, for each Scale, in pieces")


class Trade(Model):
    flags: Names = Field(title="Flags")
    goods: Names = Field(title="Goods")
    classes: tuple[PrizeClass, ...] = Field(title="Classes", min_length=1)
    warships: int = Field(title="Warships in 100", ge=0, le=100)


class CompanyVoyageRules(VoyageRules):
    TABLES = Path(__file__).with_name("house.toml")

    yard: Yard = Field(title="Repairs and ships")
    trade: dict[Name, Trade] = Field(title="What sails on each ground")
