"""The players' scenes for Freeport Squad."""

from quarterdeck_desktop.players.canvas import Painters

PAINTERS: Painters = {}
