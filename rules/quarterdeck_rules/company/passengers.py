"""People from a prize who are to be set ashore."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.words import counted


def waiting_to_land(campaign: Campaign) -> list[Person]:
    """Passengers from a prize, whom the Company has voted to set ashore."""
    return [p for p in campaign.people if p.origin and p.standing is Standing.PASSENGER and p.count]


def land_them(campaign: Campaign) -> Campaign:
    people = waiting_to_land(campaign)
    for person in people:
        campaign = campaign.with_person(person.changed(standing=Standing.GONE))
    count = counted(sum(person.count for person in people), "person is", "people are")
    return campaign.logged(f"{count} set ashore at {campaign.place}, with food and water.")
