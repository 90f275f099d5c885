"""What a campaign saves of On the Account."""

from typing import Literal

from quarterdeck_rules.core.saved import GameState


class Account(GameState):
    kind: Literal["account"] = "account"
