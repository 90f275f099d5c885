"""The players' scenes for its duels."""

from quarterdeck_desktop.players.canvas import Painters

PAINTERS: Painters = {}
