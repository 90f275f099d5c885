"""What a campaign saves of its duels."""

from quarterdeck_rules.core.saved import GameState


class Duels(GameState):
    pass
