"""What a campaign may change of the miniatures aid."""

from pathlib import Path

from pydantic import Field

from quarterdeck_rules.core.game_rules import GameRules
from quarterdeck_rules.miniatures.design import Design
from quarterdeck_rules.miniatures.tables import D6, Bomb, tables


class MiniaturesRules(GameRules):
    GAME = "miniatures"
    TABLES = Path(__file__).with_name("house.toml")
    BY_THE_BOOK = (("enslaved_rowers",),)

    enslaved_rowers: bool = Field(
        default=True, title="Rowers may be enslaved, and prisoners forced to row"
    )
    score_captives: bool = Field(default=False, title="Captives taken in a land raid score points")
    mine_dice: int = Field(title="A mine’s damage, in d6", ge=1, le=4)
    stink_bombs: tuple[Bomb, ...] = Field(
        title="Stink bombs, by d6", min_length=len(D6), max_length=len(D6)
    )
    own_templates: tuple[Design, ...] = Field(default=(), title="The templates")
    """One with the name of a stock template stands in its place."""

    @property
    def templates(self) -> dict[str, Design]:
        return {design.name: design for design in (*tables().templates, *self.own_templates)}
