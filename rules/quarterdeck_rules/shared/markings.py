"""The GM's own ports, marks and ships, and a picture of another sea."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.chart.markings import Mark, MarkKind, OtherSea
from quarterdeck_rules.chart.ports import Port, given_ports
from quarterdeck_rules.chart.state import Chart
from quarterdeck_rules.core.model import Keyed, RuleError, find, next_id, put
from quarterdeck_rules.shared.waters import waters


def saved_port(campaign: Campaign, port_id: str) -> Port:
    """A port as it is written down, before any of its dated changes."""
    return find((*campaign.markings.ports, *given_ports()), port_id)


def is_given(port_id: str) -> bool:
    return any(port.id == port_id for port in given_ports())


def add_port(campaign: Campaign, /, at: Point, **fields: object) -> Campaign:
    key = next_id("port", (*campaign.markings.ports, *campaign.markings.removed_ports))
    blank = Port(id=key, name="Port", at=at, hidden=True)
    return _with_port(campaign, blank.changed(**fields))


def edit_port(campaign: Campaign, /, port_id: str, **changes: object) -> Campaign:
    return _with_port(campaign, saved_port(campaign, port_id).changed(**changes))


def remove_port(campaign: Campaign, port_id: str) -> Campaign:
    """Removes one of the GM's own ports, or puts a given one back as it was."""
    kept = tuple(port for port in campaign.markings.ports if port.id != port_id)
    if is_given(port_id):
        return _marked(campaign, ports=kept)
    pages = [page.changed(port="") if page.port == port_id else page for page in campaign.notebook]
    removed = (*campaign.markings.removed_ports, Keyed(id=port_id))
    return _marked(campaign.changed(notebook=pages), ports=kept, removed_ports=removed)


def add_mark(campaign: Campaign, /, at: Point, kind: MarkKind, **fields: object) -> Campaign:
    blank = Mark(id=next_id("mark", campaign.markings.marks), name="Mark", at=at, kind=kind)
    return _with_mark(campaign, blank.changed(**fields))


def edit_mark(campaign: Campaign, /, mark_id: str, **changes: object) -> Campaign:
    return _with_mark(campaign, find(campaign.markings.marks, mark_id).changed(**changes))


def remove_mark(campaign: Campaign, mark_id: str) -> Campaign:
    kept = tuple(mark for mark in campaign.markings.marks if mark.id != mark_id)
    return _marked(campaign, marks=kept)


def marks_in_play(campaign: Campaign) -> list[Mark]:
    """Those on the sea that is being sailed. The rest wait until their own comes back."""
    bounds = waters(campaign).bounds
    return [mark for mark in campaign.markings.marks if bounds.holds(mark.at)]


def use_sea(campaign: Campaign, sea: OtherSea | None) -> Campaign:
    """Sails a picture, or the real chart again. A change of sea forgets the ship's track."""
    before = campaign.markings.sea
    if (before and before.file) != (sea and sea.file):
        campaign = campaign.changed(chart=Chart())
    return _marked(campaign, sea=sea)


def _with_port(campaign: Campaign, port: Port) -> Campaign:
    sea = waters(campaign)
    _check_charted(campaign, port.at)
    others = [other for other in sea.ports if other.id != port.id]
    if any(other.name.casefold() == port.name.casefold() for other in others):
        raise RuleError(f"There is already a port called {port.name}.")
    if (there := sea.port_at(port.at)) and there.id != port.id:
        raise RuleError(f"{there.name} is already there.")
    try:
        sea.require_afloat(port.at, campaign.date)
    except RuleError as error:
        raise RuleError(f"No ship could reach {port.name}. {error}") from error
    if port in given_ports():
        return remove_port(campaign, port.id)
    return _marked(campaign, ports=put(campaign.markings.ports, port))


def _with_mark(campaign: Campaign, mark: Mark) -> Campaign:
    _check_charted(campaign, mark.at)
    return _marked(campaign, marks=put(campaign.markings.marks, mark))


def _check_charted(campaign: Campaign, point: Point) -> None:
    if not waters(campaign).bounds.holds(point):
        raise RuleError("That is beyond the edge of the chart.")


def _marked(campaign: Campaign, **changes: object) -> Campaign:
    return campaign.changed(markings=campaign.markings.changed(**changes))
