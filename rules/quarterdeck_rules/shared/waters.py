"""The sea that a campaign sails."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.waters import Waters, waters_on


def waters(campaign: Campaign) -> Waters:
    """Gives the sea, with its ports as they stand on the campaign's date, hidden or not."""
    return waters_on(campaign.date, campaign.markings.ports, campaign.markings.sea)
