"""The players' scenes for On the Account."""

from quarterdeck_desktop.players.canvas import Painters

PAINTERS: Painters = {}
