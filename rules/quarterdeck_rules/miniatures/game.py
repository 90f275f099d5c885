"""The miniatures, as shared code sees them, whether they are the main game or an extra."""

from quarterdeck_rules.miniatures.pages import PAGES
from quarterdeck_rules.miniatures.scenes import fight_scene
from quarterdeck_rules.player_view import Masthead
from quarterdeck_rules.shared.game import Fates, MainGame, SceneChoice

MINIATURES = MainGame(
    key="miniatures",
    events=lambda _: [SceneChoice("The miniatures", fight_scene)],
    masthead=lambda campaign: Masthead(campaign.name),
    fates=Fates(has_offices=False),
    pages=PAGES,
)
