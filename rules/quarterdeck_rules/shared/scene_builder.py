"""What stands on the players' screen: not a scene, but a way to build one."""

from collections.abc import Callable

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.player_view import Scene

SceneBuilder = Callable[[Campaign], Scene | None]
"""Builds a scene. It is called again at every change, so what is shown stays live."""


def about(scene: Callable[[Campaign, str], Scene | None], key: str) -> SceneBuilder:
    """Binds a scene to the person, ship or prize with that id."""
    return lambda campaign: scene(campaign, key)
