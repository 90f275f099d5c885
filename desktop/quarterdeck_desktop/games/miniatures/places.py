"""The name of this game's screen."""

MINIATURES = "Miniatures"
