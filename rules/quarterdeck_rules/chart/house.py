"""What a campaign may change of the sea, in a game that has weather and prizes."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from quarterdeck_rules.core.game_rules import GameRules, Length
from quarterdeck_rules.core.model import Model, Name

OnAD10 = Annotated[int, Field(ge=0, le=10)]


class Weather(Model):
    gale: OnAD10 = Field(title="A gale, on a d10 of at most")
    hurricane_gale: OnAD10 = Field(title="In the hurricane season, of at most")
    gale_days: int = Field(title="Days lost to a gale", ge=0, le=30)
    calm: int = Field(title="A calm, on a d10 of at least", ge=1, le=11)
    longest_calm: int = Field(title="Days of calm, at most", ge=1, le=30)


class Lookout(Model):
    elsewhere: Length = Field(title="Off the grounds, a sail one day in")
    thinning: int = Field(title="Each prize thins a ground by, in the hundred", ge=0, le=100)
    recovers_in: Length = Field(title="For so many days")
    leagues: Length = Field(title="A ship on the chart is sighted within, in leagues")
    span: Length = Field(title="Intelligence holds good for, in days")


class Ground(Model):
    north: int = Field(title="North", ge=-90, le=90)
    east: int = Field(title="East", ge=-180, le=180)
    leagues: Length = Field(title="Leagues round")
    one_day_in: Length = Field(title="A sail one day in")


class VoyageRules(GameRules):
    TABLES = Path(__file__).with_name("house.toml")

    weather: Weather = Field(title="Weather")
    lookout: Lookout = Field(title="Sighting a sail")
    grounds: dict[Name, Ground] = Field(title="Cruising grounds")
