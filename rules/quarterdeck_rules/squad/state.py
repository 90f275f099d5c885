"""What a campaign saves of Freeport Squad."""

from typing import Literal

from quarterdeck_rules.core.saved import GameState


class Squad(GameState):
    kind: Literal["squad"] = "squad"
