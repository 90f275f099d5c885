"""Where the ship is, and keeping that in step with the name of the place."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.chart.ports import Port
from quarterdeck_rules.chart.state import Course, Fix
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.shared.markings import edit_port
from quarterdeck_rules.shared.waters import waters


def with_chart(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.changed(chart=campaign.chart.changed(**changes))


def port_here(campaign: Campaign) -> Port | None:
    """The port that the ship lies in. None at sea, or at anchor somewhere that is no port."""
    at = campaign.chart.at
    return waters(campaign).port_at(at) if at and not campaign.at_sea else None


def is_in_port(campaign: Campaign) -> bool:
    """Whether there is a port to deal with. Off the chart, it takes the GM's word."""
    return bool(port_here(campaign)) if campaign.chart.at else not campaign.at_sea


def has_shoal_water(campaign: Campaign) -> bool:
    at, sea = campaign.chart.at, waters(campaign)
    return at is not None and (sea.near_bank(at) or sea.near_coast(at))


def put_ship(campaign: Campaign, at: Point) -> Campaign:
    """Sets the ship down somewhere, with no voyage. On a port, she is in it."""
    sea = waters(campaign)
    sea.require_afloat(at, campaign.date)
    campaign = fixed_at(campaign, at)
    if port := sea.port_at(at):
        campaign = made_port(campaign, port)
    else:
        campaign = campaign.changed(place=place_name(campaign, at), at_sea=True)
    return campaign.logged(f"The ship is put on the chart: {campaign.place}.")


def made_port(campaign: Campaign, port: Port) -> Campaign:
    """Brings her in. A port that was hidden is so no longer, since the players are in it."""
    if port.hidden:
        campaign = edit_port(campaign, port.id, hidden=False)
    return campaign.changed(place=port.name, at_sea=False)


def fixed_at(campaign: Campaign, at: Point) -> Campaign:
    """Moves the ship on the chart, and leaves the name of the place as it is."""
    fix = Fix(date=campaign.date, at=at, sailed=False)
    track = (*campaign.chart.track, fix)
    return with_chart(campaign, track=track, course=Course(), days_lost=0, gale=False)


def located(campaign: Campaign) -> Campaign:
    """Puts the ship at the port that the campaign's place names, if it names one."""
    port = waters(campaign).port_named(campaign.place)
    return fixed_at(campaign, port.at) if port else campaign


def staying(campaign: Campaign, place: str, at_sea: bool) -> Campaign:
    """Puts out or comes to anchor where she is. `place` is only for a ship that is on no chart."""
    if (at := campaign.chart.at) is None:
        return campaign.changed(place=place, at_sea=at_sea)
    port = waters(campaign).port_at(at)
    if not port or at_sea == campaign.at_sea:
        return campaign.changed(at_sea=at_sea)
    if at_sea:
        return campaign.changed(place=f"Off {campaign.place}", at_sea=True)
    return made_port(campaign, port)


def place_name(campaign: Campaign, at: Point) -> str:
    """Names a spot at sea, as the top bar shows it."""
    return sentence_case(waters(campaign).name_of(at))


def mark_track(campaign: Campaign, event: str, origin: str = "") -> Campaign:
    """Writes on the track, where the ship is now, something that the players know of."""
    track = campaign.chart.track
    if not track:
        return campaign
    if track[-1].date == campaign.date and not track[-1].event:
        marked = (*track[:-1], track[-1].changed(event=event, origin=origin))
    else:
        marked = (*track, Fix(date=campaign.date, at=track[-1].at, event=event, origin=origin))
    return with_chart(campaign, track=marked)


def unmark_track(campaign: Campaign, origin: str) -> Campaign:
    """Rubs out what a step of a prize wrote on the track."""
    track = [
        f.changed(event="", origin="") if f.origin == origin else f for f in campaign.chart.track
    ]
    return with_chart(campaign, track=track)
