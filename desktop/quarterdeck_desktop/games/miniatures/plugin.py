"""The plug-in of the miniatures aid for Pieces of Eight sea fights."""

from quarterdeck_desktop.games.miniatures import deferred, places
from quarterdeck_desktop.plugin import ExtraPlugin, Page
from quarterdeck_rules.miniatures.topics import Topic

MINIATURES = ExtraPlugin(
    key="miniatures",
    title="Miniatures: Pieces of Eight sea fights",
    page=Page(places.MINIATURES, "hexagon", deferred.screen, topic=Topic.FIRE),
    commands=deferred.commands,
    painters=deferred.painters,
    self_test=deferred.self_test,
    editors={"own_templates": deferred.edit_templates},
)
