"""The name of this game's screen."""

DUELS = "Duels"
