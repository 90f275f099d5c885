from quarterdeck_desktop.games.game import MainGame

GAME: MainGame | None = None
