from quarterdeck_desktop.games.game import Extra

EXTRA: Extra | None = None
