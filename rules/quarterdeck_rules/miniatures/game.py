"""The miniatures, as shared code sees them."""

from quarterdeck_rules.miniatures.scenes import fight_scene
from quarterdeck_rules.shared.game import Game, SceneChoice

MINIATURES = Game(key="miniatures", events=lambda _: [SceneChoice("The miniatures", fight_scene)])
