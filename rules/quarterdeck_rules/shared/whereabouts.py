"""Where the ship has been, as the chart draws it. All of it is public."""

import datetime
from collections.abc import Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.state import Fix
from quarterdeck_rules.chart.view import TrackEvent, Whereabouts
from quarterdeck_rules.shared.waters import waters

LONGEST_VOYAGE = datetime.timedelta(days=180)


def this_voyage(campaign: Campaign) -> Whereabouts:
    """Gives the track since she last left a port that the players know of."""
    fixes, first = campaign.chart.track, len(campaign.chart.track) - 1
    harbours = {port.at for port in waters(campaign).ports if not port.hidden}
    under_way = False
    while first > 0 and fixes[first].sailed and fixes[-1].date - fixes[first].date < LONGEST_VOYAGE:
        first -= 1
        under_way = under_way or fixes[first].at != fixes[-1].at
        if under_way and fixes[first].at in harbours:
            break
    return _along(fixes[first:])


def this_season(campaign: Campaign) -> Whereabouts:
    """Gives the track for as long back as the longest voyage, through any ports."""
    days = min(LONGEST_VOYAGE, campaign.date - datetime.date.min)
    return track_figure(campaign, campaign.date - days, campaign.date)


def track_figure(campaign: Campaign, since: datetime.date, until: datetime.date) -> Whereabouts:
    """Gives the track between two days, both included. It is empty if she did not move."""
    fixes = [fix for fix in campaign.chart.track if fix.date <= until]
    starts = (i for i, fix in enumerate(fixes) if fix.date <= since or not fix.sailed)
    figure = _along(fixes[max(starts, default=0) :])
    return figure if len(figure.track) > 1 else Whereabouts()


def _along(fixes: Sequence[Fix]) -> Whereabouts:
    if not fixes:
        return Whereabouts()
    track, stops = [fixes[0].at], [0]
    for fix in fixes[1:]:
        track += [at for at in (*fix.via, fix.at) if at != track[-1]]
        if fix.event:
            stops.append(len(track) - 1)
    # A spot has room for one event, and a capture matters more than the weather that followed.
    captures = {fix.at for fix in fixes if fix.origin}
    told = (fix for fix in fixes if fix.event and (fix.origin or fix.at not in captures))
    events = tuple(TrackEvent(fix.at, fix.date, fix.event) for fix in told)
    last_run = max((stop for stop in stops if stop < len(track) - 1), default=0)
    return Whereabouts(tuple(track), events, fixes[0].date, last_run)
