"""The players' screen, without a window."""

from functools import partial

from quarterdeck_desktop.players.stage import RenderState
from quarterdeck_desktop.registry import all_painters

drawn = partial(RenderState, painters=all_painters())
