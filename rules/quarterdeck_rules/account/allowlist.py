"""What the players may see of this game. Whatever is not copied here by name stays secret."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.player_view import Masthead


def masthead(campaign: Campaign) -> Masthead:
    return Masthead(campaign.name)
