"""Where the ship is and has been, as the chart draws it. All of it is public."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.view import TrackEvent, Whereabouts
from quarterdeck_rules.shared.voyage.course import bound_for


def whereabouts(campaign: Campaign) -> Whereabouts:
    fixes = campaign.chart.track
    since = max((i for i, fix in enumerate(fixes) if not fix.sailed), default=0)
    return Whereabouts(
        at=campaign.chart.at,
        ship=campaign.flagship.name if campaign.fleet else "",
        bound_for=bound_for(campaign),
        track=tuple(point for fix in fixes[since:] for point in (*fix.via, fix.at)),
        events=tuple(TrackEvent(fix.at, fix.date, fix.event) for fix in fixes[since:] if fix.event),
    )
