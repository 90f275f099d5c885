"""What a campaign may change of the navy."""

from pathlib import Path

from pydantic import Field

from quarterdeck_rules.core.game_rules import GameRules, Length
from quarterdeck_rules.core.model import Model


class Search(Model):
    news: Length = Field(title="News reaches her after, in days")
    carries: int = Field(title="From no farther than, in leagues", ge=1, le=5000)
    in_port: Length = Field(title="A stay in one port is news after, in days")
    cruise: Length = Field(title="She cruises for, in days")
    sweep: int = Field(title="As far from the news as, in leagues", ge=0, le=200)
    leagues: Length = Field(title="She may sight us within, in leagues")
    one_day_in: Length = Field(title="One day in")
    start: int = Field(title="Days of start, once we have shaken her off", ge=0, le=365)
    gives_up: Length = Field(title="She gives up after days without news")
    closes_a_base: Length = Field(title="A Base is closed for, in days")


class NavyRules(GameRules):
    TABLES = Path(__file__).with_suffix(".toml")

    navy: Search = Field(title="The navy’s search")
