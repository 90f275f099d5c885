"""The name of this game's screen."""

SEA_FIGHT = "Sea fight"
