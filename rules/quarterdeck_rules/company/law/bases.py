"""Bases: ports that ask no questions, until the navy calls."""

import datetime
from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.chart.ports import Port, PortKind
from quarterdeck_rules.company.state import Base
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import same
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.markings import add_port
from quarterdeck_rules.shared.waters import waters


def port_of(campaign: Campaign, base: Base) -> Port | None:
    """Finds a Base on the chart, even if its port has been renamed."""
    sea = waters(campaign)
    return sea.port(base.port_id) or sea.port_named(base.port)


def name_of(campaign: Campaign, base: Base) -> str:
    port = port_of(campaign, base)
    return port.name if port else base.port


def base_at(campaign: Campaign, place: str) -> Base | None:
    port = waters(campaign).port_named(place)
    for base in campaign.company.bases:
        if port_of(campaign, base) == port if port else same(base.port, place):
            return base
    return None


def is_open(campaign: Campaign, base: Base) -> bool:
    return not base.closed_until or base.closed_until <= campaign.date


def is_a_base(campaign: Campaign, place: str) -> bool:
    """One that the navy has closed is not, for the time being."""
    base = base_at(campaign, place)
    return base is not None and is_open(campaign, base)


def is_closed(campaign: Campaign, place: str) -> bool:
    base = base_at(campaign, place)
    return base is not None and not is_open(campaign, base)


def open_ports(campaign: Campaign) -> Iterator[Port]:
    bases = (base for base in campaign.company.bases if is_open(campaign, base))
    return filter(None, (port_of(campaign, base) for base in bases))


def make_base(campaign: Campaign, place: str, origin: str = "") -> Campaign:
    if base_at(campaign, place):
        raise RuleError(f"{place} is a Base already.")
    port = waters(campaign).port_named(place)
    base = Base(port=place, port_id=port.id if port else "", origin=origin)
    return campaign.with_game(bases=(*campaign.company.bases, base)).logged(
        f"{place} is now a Base.", secret=bool(port and port.hidden)
    )


def found_base(campaign: Campaign, at: Point, name: str) -> Campaign:
    """Makes a Base of a spot that is no port."""
    return make_base(_charted(campaign, at, name), name)


def place_base(campaign: Campaign, base: Base, at: Point) -> Campaign:
    """Says where a Base is whose name the chart does not know: in some port, or at a new one."""
    if not (port := waters(campaign).port_at(at)):
        campaign = _charted(campaign, at, base.port)
        port = campaign.markings.ports[-1]
    elif base_at(campaign, port.name):
        raise RuleError(f"{port.name} is a Base already.")
    return _replace(campaign, base, base.changed(port_id=port.id))


def _charted(campaign: Campaign, at: Point, name: str) -> Campaign:
    return add_port(campaign, at, name=name, kind=PortKind.CAREENAGE, hidden=False)


def lose_base(campaign: Campaign, base: Base) -> Campaign:
    bases = [each for each in campaign.company.bases if each != base]
    return campaign.with_game(bases=bases).logged(f"{name_of(campaign, base)} is a Base no longer.")


def close_base(campaign: Campaign, port: Port) -> Campaign:
    """The players learn of it when they next put in."""
    until = campaign.date + datetime.timedelta(campaign.rules.company.navy.closes_a_base)
    if not (base := base_at(campaign, port.name)):
        raise RuleError(f"{port.name} is not a Base.")
    text = f"The navy closes {port.name} to us until {long_date(until)}."
    return _replace(campaign, base, base.changed(closed_until=until)).logged(text, secret=True)


def reopen_base(campaign: Campaign, base: Base) -> Campaign:
    text = f"{name_of(campaign, base)} is open to us again."
    return _replace(campaign, base, base.changed(closed_until=None)).logged(text, secret=True)


def find_it_closed(passage: Passage) -> None:
    if is_closed(passage.campaign, place := passage.campaign.place):
        passage.stops.append(f"The navy has been at {place}, and we are not welcome.")
        passage.campaign = passage.campaign.logged(passage.stops[-1], notable=True)


def _replace(campaign: Campaign, old: Base, new: Base) -> Campaign:
    return campaign.with_game(bases=[new if b == old else b for b in campaign.company.bases])
