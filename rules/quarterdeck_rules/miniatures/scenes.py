"""What the players may see of a sea fight: never a fuse, the record or the GM's notes."""

from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.miniatures.ashore import raid_count
from quarterdeck_rules.miniatures.fight import Fight, Weather
from quarterdeck_rules.miniatures.house import MiniaturesRules
from quarterdeck_rules.miniatures.summary import doings, troubles
from quarterdeck_rules.miniatures.unit import SIDES, Arc, Unit
from quarterdeck_rules.miniatures.view import Compass, FightScene, ForceFigure, UnitFigure
from quarterdeck_rules.player_view import Gauge


def compass(weather: Weather) -> Compass:
    current = weather.current_to.bearing if weather.current else None
    return Compass(weather.wind_from.opposite.bearing, current)


def fight_scene(campaign: Campaign) -> FightScene | None:
    if not (fight := campaign.miniatures.fight) or not campaign.extras.miniatures:
        return None
    return FightScene(
        name=fight.name,
        turn=fight.turn,
        compass=compass(fight.weather),
        wind=fight.weather.wind_words,
        current=fight.weather.current_words,
        forces=tuple(
            ForceFigure(fight.forces[s].name, tuple(_unit(fight, u) for u in fight.units_of(s)))
            for s in SIDES
        ),
        on_the_mat=tuple(_on_the_mat(fight, campaign.rules.miniatures)),
    )


def _unit(fight: Fight, unit: Unit) -> UnitFigure:
    tracks = unit.tracks if fight.forces[unit.side].open and not unit.fate else []
    seen = list(doings(fight, unit))
    if fired := unit.markers.fired:
        seen.append("Fired" if Arc.ALL in fired else f"Fired {listed(fired).lower()}")
    return UnitFigure(
        name=unit.name,
        type=unit.type_name,
        gauges=tuple(Gauge(track.short, unit.left(track), unit.full(track)) for track in tracks),
        troubles=" · ".join(troubles(fight, unit)),
        doings=" · ".join(seen),
        in_play=not unit.fate,
    )


def _on_the_mat(fight: Fight, rules: MiniaturesRules) -> Iterator[str]:
    for boarding in fight.boardings:
        attacker, defender = (fight.unit(key).name for key in boarding.units)
        yield f"{attacker} boards {defender}: round {boarding.round}"
    if loose := [hazard.name for hazard in fight.in_the_water if not hazard.snagged]:
        yield f"Drifting: {listed(loose)}"
    for force in fight.forces:
        if force.captives:
            yield f"{force.name}: {raid_count(force, rules)}"
