"""A unit's guns, by weight and by side."""

from collections.abc import Iterator

from quarterdeck_rules.miniatures.design import Guns
from quarterdeck_rules.miniatures.unit import Arc, Unit

_PLACES = {Arc.PORT: "Port", Arc.STARBOARD: "Starboard", Arc.BOW: "Bow", Arc.ALL: "Guns"}


def gun_lines(unit: Unit, *arcs: Arc) -> Iterator[tuple[str, str]]:
    """Pairs of where and what, such as "Port" and "2 light and 1 heavy".

    A broadside is halved between the sides, and an odd gun is listed by itself.
    """
    design = unit.design
    half = Guns(**{weight: count // 2 for weight, count in design.broadside})
    odd = Guns(**{weight: count % 2 for weight, count in design.broadside})
    for arc in arcs:
        if (guns := {Arc.BOW: design.bow, Arc.ALL: design.broadside}.get(arc, half)).total:
            yield _PLACES[arc], str(guns)
    if odd.total and {Arc.PORT, Arc.STARBOARD}.intersection(arcs):
        yield "Either side", str(odd)
    if lost := design.guns - unit.guns:
        yield "Lost, of all her guns", str(lost)


def armament(unit: Unit) -> list[str]:
    return [f"{where}: {what}" for where, what in gun_lines(unit, *unit.arcs)]
