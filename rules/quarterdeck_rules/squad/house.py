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
    close_hexes: int = Field(ge=1, le=20, title="Hexes that are close range")
    medium_hexes: int = Field(ge=1, le=40, title="Hexes that are medium range")
    fireball_hexes: int = Field(ge=0, le=6, title="Hexes that a Fireball spreads")
    ship_hit_on: int = Field(ge=1, le=12, title="To hit a ship in a fight")
    guns_hit_on: int = Field(ge=1, le=12, title="To hit a creature with a ship’s guns")
    guns_times: int = Field(ge=1, le=10, title="Guns do this many times their roll")
    gold_a_hit_point: int = Field(ge=0, le=100, title="Treasure for each hit point of a beaten foe")
    resale_percent: int = Field(ge=0, le=100, title="Per cent of its worth, when sold")
    gold_a_side: int = Field(
        ge=0, le=100, title="Worth of unlisted stuff, for each side of its die"
    )
    ship_gold_a_side: int = Field(
        ge=0, le=1000, title="Worth of a ship, for each side of her best die"
    )
    own_breeds: tuple[Breed, ...] = Field(default=(), title="The bestiary")
    shop: tuple[Ware, ...] = Field(title="The shop")
