"""What the players may see of a fight: no fuse, hidden token, record or note of the GM's."""

from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import clamp
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.miniatures.ashore import raid_count
from quarterdeck_rules.miniatures.books import BOARD
from quarterdeck_rules.miniatures.fight import Fight, Weather
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.pieces import piece_of
from quarterdeck_rules.miniatures.summary import doings, in_sight, troubles
from quarterdeck_rules.miniatures.unit import SIDES, Arc, Track, Unit
from quarterdeck_rules.miniatures.view import (
    Compass,
    FightScene,
    ForceFigure,
    TrackFigure,
    UnitFigure,
)


def compass(weather: Weather) -> Compass:
    current = weather.current_to.bearing if weather.current else None
    return Compass(weather.wind_from.opposite.bearing, current)


def fight_scene(campaign: Campaign) -> FightScene | None:
    if not campaign.miniatures.fight or "miniatures" not in campaign.games_in_play:
        return None
    fight = in_sight(campaign.miniatures.fight)
    return FightScene(
        name=fight.name,
        turn=fight.turn,
        compass=compass(fight.weather),
        wind=fight.weather.wind_words,
        wind_from=fight.weather.wind_from,
        current=fight.weather.current_words,
        forces=tuple(
            ForceFigure(fight.forces[s].name, tuple(_unit(fight, u) for u in fight.units_of(s)))
            for s in SIDES
        ),
        on_the_mat=tuple(_on_the_mat(fight, campaign.rules.miniatures)),
        news=_headline(fight),
        board=BOARD.figure(campaign),
        blasts=tuple(dict.fromkeys(news.at for news in fight.news if news.at and fight.board)),
    )


def _headline(fight: Fight) -> str:
    """The last explosion, or failing that, the last news of any kind."""
    if not fight.news:
        return ""
    news = max(reversed(fight.news), key=lambda each: each.blast)
    told = any(unit.id in news.about[:1] and fight.forces[unit.side].open for unit in fight.units)
    return f"{news.text}: {news.harm}" if news.harm and told else news.text


def _unit(fight: Fight, unit: Unit) -> UnitFigure:
    tracks = unit.tracks if fight.forces[unit.side].open and not unit.fate else []
    seen = list(doings(fight, unit))
    if fired := unit.markers.fired:
        seen.append("Fired" if Arc.ALL in fired else f"Fired {listed(fired).lower()}")
    struck = any(news.blast and unit.id in news.about for news in fight.news)
    return UnitFigure(
        name=unit.name,
        type=unit.type_name,
        gauges=tuple(_track(fight, unit, track) for track in tracks),
        troubles=" · ".join([*(["Struck by a mine"] if struck else []), *troubles(fight, unit)]),
        doings=" · ".join(seen),
        in_play=not unit.fate,
        piece=piece_of(unit),
    )


def _track(fight: Fight, unit: Unit, track: Track) -> TrackFigure:
    lost = (
        each.points for each in fight.last_losses if (each.unit, each.track) == (unit.id, track)
    )
    left, full = unit.left(track), unit.full(track)
    # The GM may since have put some back.
    return TrackFigure(track.short, left, full, clamp(full - left, 0, sum(lost)))


def _on_the_mat(fight: Fight, rules: MiniaturesRules) -> Iterator[str]:
    """What the table should know besides the news. A board shows for itself what is adrift."""
    for boarding in fight.boardings:
        attacker, defender = (fight.unit(key).name for key in boarding.units)
        yield f"{attacker} boards {defender}: round {boarding.round}"
    loose = [hazard.name for hazard in fight.in_the_water if not hazard.snagged]
    if loose and not fight.board:
        yield f"Drifting: {listed(loose)}"
    for force in fight.forces:
        if force.captives:
            yield f"{force.name}: {raid_count(force, rules)}"
