"""The players' scenes for the miniatures aid."""

from quarterdeck_desktop.players.canvas import Painters

PAINTERS: Painters = {}
