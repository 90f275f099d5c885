"""The plug-ins of the aid for Pieces of Eight sea fights: as a main game, and as an extra."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck_desktop.desk import Due, ScreenId
from quarterdeck_desktop.games.miniatures import deferred, places
from quarterdeck_desktop.plugin import ExtraPlugin, MainPlugin, Page, SearchHit
from quarterdeck_desktop.widgets.ship_drawing import EMBLEM
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.miniatures.topics import Topic

_PAGE = Page(places.MINIATURES, "hexagon", deferred.screen, topic=Topic.FIRE)


def _search(campaign: Campaign) -> Iterator[SearchHit]:
    if fight := campaign.miniatures.fight:
        yield SearchHit(fight.name, "The fight", places.MINIATURES, fight.notes)
        for unit in fight.units:
            yield SearchHit(unit.name, unit.design.name, places.MINIATURES)


def fight_due(campaign: Campaign) -> Iterator[Due]:
    if fight := campaign.miniatures.fight:
        yield f"{fight.name} is in turn {fight.turn}.", "Play on", places.MINIATURES


MINIATURES = MainPlugin(
    key="miniatures",
    title="Miniatures",
    blurb="Galleys, junks, forts and mines for the Pieces of Eight wargame, on a mat or the TV.",
    emblem=replace(EMBLEM, black_flag=False, nation="Spanish"),
    beginning="Fight with miniatures",
    begin=deferred.begin,
    sample=deferred.sample,
    pages=(Page(ScreenId.TABLE, "compass", deferred.table, topic=Topic.FIRE), _PAGE),
    figures=deferred.figures,
    dice_tray=deferred.dice_tray,
    search=_search,
    commands=deferred.commands,
    painters=deferred.painters,
    self_test=deferred.self_test,
    page_tools=deferred.page_tools,
    editors={"own_templates": deferred.edit_templates},
)

MINIATURES_AS_AN_EXTRA = ExtraPlugin(
    key=MINIATURES.key,
    title="Miniatures: Pieces of Eight sea fights",
    page=_PAGE,
    due=fight_due,
    commands=MINIATURES.commands,
    painters=MINIATURES.painters,
    self_test=MINIATURES.self_test,
    editors=MINIATURES.editors,
)
