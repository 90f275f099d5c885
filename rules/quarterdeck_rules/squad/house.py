"""What a campaign may change of Freeport Squad."""

from pathlib import Path

from pydantic import Field

from quarterdeck_rules.core.game_rules import GameRules
from quarterdeck_rules.squad.tables import Breed, Ware

WITH_SANITY = "Play with Sanity, shocks and Insanity"


class SquadRules(GameRules):
    GAME = "squad"
    TABLES = Path(__file__).with_name("house.toml")
    BY_THE_BOOK = (("sanity",), ("own_breeds",))

    sanity: bool = Field(default=False, title=WITH_SANITY)
    reroll_ties: bool = Field(default=False, title="Ties are rolled again")
    son_of_a_gun_rolls_guns: bool = Field(
        default=False, title="Son of a Gun rolls the ship’s Guns die, not its own"
    )
    own_breeds: tuple[Breed, ...] = Field(default=(), title="The bestiary")
    shop: tuple[Ware, ...] = Field(title="The shop")
