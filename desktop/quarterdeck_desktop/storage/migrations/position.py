"""Format 2 has the ship somewhere on the chart."""

import datetime

from quarterdeck_desktop.storage.migrations.plain_data import Data


def put_the_ship_on_the_chart(campaign: Data) -> None:
    """Starts her track at the port that the place names. With any other place, the GM is asked."""
    # Only a file that needs upgrading pays for reading the list of ports.
    from quarterdeck_rules.chart.waters import waters_on

    place, sea = campaign.get("place"), waters_on(datetime.date.min, (), None)
    if isinstance(place, str) and "date" in campaign and (port := sea.port_named(place)):
        fix = {"date": campaign["date"], "at": list(port.at), "sailed": False}
        campaign["chart"] = {"track": [fix]}
