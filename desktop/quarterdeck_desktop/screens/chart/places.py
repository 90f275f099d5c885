"""All that can be found on the chart by name."""

from collections.abc import Callable, Iterator
from functools import partial

from quarterdeck_desktop.widgets.finder import Found
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.view import Charted, Sign
from quarterdeck_rules.core.words import folded
from quarterdeck_rules.scenes.charted import charted
from quarterdeck_rules.shared.waters import waters

_KINDS = {
    Sign.MARK: "Mark on the chart",
    Sign.SHIP: "Ship on the chart",
    Sign.GROUND: "Cruising ground",
}


def places(campaign: Campaign, turn_to: Callable[[Charted], object]) -> Iterator[Found]:
    """Lists ports and whatever else is charted, by name. A port also answers to its other names."""
    ports = {port.at: port for port in waters(campaign).ports}
    for thing in sorted(charted(campaign), key=lambda each: folded(each.name)):
        act = partial(turn_to, thing)
        if thing.sign is Sign.PORT:
            port = ports[thing.at]
            yield Found(
                port.name, port.description, act, " ".join(("port", port.note, *port.aliases))
            )
        else:
            yield Found(thing.name, _KINDS[thing.sign], act, thing.note)
