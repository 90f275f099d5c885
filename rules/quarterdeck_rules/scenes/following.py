"""What the players' screen turns to by itself, as the play goes on.

It compares the scenes that the players could be shown, so nothing secret can turn it.
"""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.games import in_play
from quarterdeck_rules.player_view import CharacterScene, Scene
from quarterdeck_rules.scenes.chart import chart_scene
from quarterdeck_rules.scenes.common import dice_scene, rumour_scene
from quarterdeck_rules.shared.chart_view import Sailed
from quarterdeck_rules.shared.scene_builder import SceneBuilder

Happenings = list[tuple[SceneBuilder, Scene]]


def happenings(campaign: Campaign) -> Happenings:
    """The ship's place, and the scenes of each game's events, the most important first."""
    events = (choice for game in in_play(campaign) for choice in game.events(campaign))
    builders = [*(each.build for each in events if each.is_news), rumour_scene, dice_scene]
    found = [(build, scene) for build in builders if (scene := build(campaign))]
    track = campaign.chart.track
    return [(chart_scene, Sailed(track[-1].at)), *found] if track else found


def what_moved(before: Happenings, after: Happenings) -> SceneBuilder | None:
    """The first scene that is new or has changed, if any."""
    old = [scene for _, scene in before]
    return next((build for build, scene in after if scene not in old), None)


def is_being_marked(before: Scene | None, after: Scene | None) -> bool:
    """Whether both are one person's sheet, with other Wounds or injuries on it now."""
    if not (isinstance(before, CharacterScene) and isinstance(after, CharacterScene)):
        return False
    return before.name == after.name and (before.tracks, before.hurts) != (
        after.tracks,
        after.hurts,
    )
