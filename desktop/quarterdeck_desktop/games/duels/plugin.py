"""The plug-in of duels."""

from collections.abc import Iterator

from quarterdeck_desktop.desk import Due
from quarterdeck_desktop.games.duels import deferred, places
from quarterdeck_desktop.plugin import ExtraPlugin, Page
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.duel.topics import Topic


def _due(campaign: Campaign) -> Iterator[Due]:
    if campaign.duels.current:
        yield "A duel is being fought.", "Back to the duel", places.DUELS


DUELS = ExtraPlugin(
    key="duels",
    title="Duels",
    page=Page(
        places.DUELS, "swords", deferred.screen, (places.Matter.CHALLENGER,), topic=Topic.RANK
    ),
    table_button="Duel",
    due=_due,
    commands=deferred.commands,
    painters=deferred.painters,
    self_test=deferred.self_test,
    page_tools=deferred.page_tools,
    editors={"rewritten": lambda _, desk: desk.go(places.DUELS)},
)
