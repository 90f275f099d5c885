"""What a campaign may change of On the Account."""

from pathlib import Path

from pydantic import Field

from quarterdeck_rules.account.tables import PrizeTable
from quarterdeck_rules.core.game_rules import GameRules

HIGHEST_THIRST = 10


class AccountRules(GameRules):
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
    prizes: PrizeTable = Field(title="The prize table")
