"""What a campaign saves of the miniatures aid."""

from quarterdeck_rules.core.saved import GameState


class Miniatures(GameState):
    pass
