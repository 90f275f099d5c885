"""Losses, however they come about."""

from functools import partial

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.miniatures.design import Kind
from quarterdeck_rules.miniatures.fight import Fight, News
from quarterdeck_rules.miniatures.reckoning import Reckoning
from quarterdeck_rules.miniatures.topics import Topic
from quarterdeck_rules.miniatures.unit import Fate, Track, Unit

_NOUNS = {
    Track.HULL: "hull point",
    Track.SAILS: "sail point",
    Track.GUNS: "gun",
    Track.FIGHTING_POINTS: "Fighting Point",
    Track.OAR_TEAMS: "oar team",
}


def points_of(track: Track, points: int) -> str:
    return counted(points, _NOUNS[track])


def propose_loss(
    ask: Reckoning,
    unit: Unit,
    track: Track,
    points: int,
    cause: str = "",
    source: Source = Source.YOURS,
    news: News | None = None,
) -> None:
    if points:
        text = f"{unit.name} loses {points_of(track, points)} {cause}".strip()
        ask.propose(text, lambda fight: fight.suffering(unit.id, track, points), source, news=news)


def propose_sinkings(ask: Reckoning) -> None:
    """The house rules sink a boat. When a ship goes down is for the rulebook to say."""
    ask.topic = Topic.FIRE
    for unit in ask.so_far.vessels:
        if unit.hull:
            continue
        sink = partial(_sink_if_holed, key=unit.id)
        news = News(text=f"{unit.name} sinks", about=(unit.id,))
        if unit.design.kind is Kind.BOAT:
            ask.propose(
                f"{unit.name} sinks, after {counted(unit.design.hull, 'hull hit')}", sink, news=news
            )
        else:
            ask.propose(
                f"{unit.name} has no hull left, and sinks",
                sink,
                Source.HOUSE,
                ticked=False,
                news=news,
            )


def _sink_if_holed(fight: Fight, key: str) -> Fight:
    """The GM may have unticked the damage."""
    return fight if fight.unit(key).hull else fight.retiring(key, Fate.SUNK)
