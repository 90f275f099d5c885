"""Who is aboard and cannot fight."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.sick_bay import fighting_strength
from quarterdeck_rules.ship.ship import Ship


def laid_up(campaign: Campaign, ship: Ship) -> int:
    """Counts the hurt and the incapacitated. They are all in the flagship, with the surgeon."""
    return (
        campaign.hands_at_liberty - fighting_strength(campaign)
        if ship.id == campaign.flagship.id
        else 0
    )
