"""A division, put into lines for the GM."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.money import pieces
from quarterdeck_rules.company.prize import Division
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.words import figure


def pay_lines(campaign: Campaign, division: Division) -> list[Line]:
    people, lines = {person.id: person for person in campaign.people}, []
    for payout in division.payouts:
        person = people[payout.person]
        if payout.rank:
            person = person.changed(office=payout.rank)
        if person.is_group:
            who = f"{person.changed(count=payout.heads).title}, each"
        else:
            who = f"{person.name}, {person.office.lower()}"
        lines.append(Line(label=f"{who} ({figure(payout.shares)})", amount=pieces(payout.each)))
    return lines
