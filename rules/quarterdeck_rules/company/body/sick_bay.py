"""The hands who are ill or lightly hurt, kept as counts.

Nobody rolls for them: each batch is laid up until a day that is known from the start.
"""

import datetime
from collections import Counter

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.records import SCURVY, HurtHands, Severity, SickHands
from quarterdeck_rules.company.body.strain import is_incapacitated
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Injury, Person, Standing, same
from quarterdeck_rules.core.words import counted, listed


def with_sick_bay(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.with_game(sick_bay=campaign.company.sick_bay.changed(**changes))


def common_hands(campaign: Campaign) -> int:
    """Counts the crew who are neither officers nor player characters."""
    return sum(p.count for p in campaign.at_liberty if not p.player and not p.is_officer)


def sick_hands(campaign: Campaign) -> list[SickHands]:
    return [each for each in campaign.company.sick_bay.sick if each.until > campaign.date]


def hurt_hands(campaign: Campaign) -> list[HurtHands]:
    return [each for each in campaign.company.sick_bay.hurt if each.until > campaign.date]


def number_sick(campaign: Campaign) -> int:
    return min(campaign.hands_at_liberty, sum(each.count for each in sick_hands(campaign)))


def healed_on(campaign: Campaign, hurt_on: datetime.date) -> datetime.date:
    return hurt_on + datetime.timedelta(campaign.rules.company_everyday.sick_bay.hurt_days)


def healing_hurts(campaign: Campaign, person: Person) -> list[Injury]:
    return [injury for injury in person.injuries if injury.is_healing(campaign.date)]


def named_hurt(campaign: Campaign) -> list[Person]:
    """Lists those with the ship, or on a cay, who have Wounds or an injury that has yet to heal."""
    return [
        person
        for person in campaign.people
        if person.wounds or any(i.unrolled or i.is_healing(campaign.date) for i in person.injuries)
        if person.standing in (Standing.CREW, Standing.PASSENGER)
        or (person.standing is Standing.GONE and campaign.company.health_of(person.id).marooning)
    ]


def number_hurt(campaign: Campaign) -> int:
    """Counts those, named or not, whose hurts have yet to heal."""
    return _hurt_in_groups(campaign) + len(named_hurt(campaign))


def fighting_strength(campaign: Campaign) -> int:
    """Counts the crew who can fight: all but the incapacitated, and hands whose hurt is healing."""
    unfit = sum(
        is_incapacitated(campaign, person.id)
        or bool(not person.player and healing_hurts(campaign, person))
        for person in campaign.named_at_liberty
    )
    return campaign.hands_at_liberty - _hurt_in_groups(campaign) - unfit


def _hurt_in_groups(campaign: Campaign) -> int:
    counted_hands = campaign.hands_at_liberty - len(campaign.named_at_liberty)
    return min(counted_hands, sum(each.count for each in hurt_hands(campaign)))


def sick_by_illness(campaign: Campaign) -> dict[str, str]:
    """Words the counts of each illness, as "2 Mild and 3 Serious"."""
    counts: dict[str, Counter[Severity]] = {}
    for each in sick_hands(campaign):
        counts.setdefault(each.name, Counter())[each.severity] += each.count
    return {
        name: listed(
            [f"{count[severity]:,} {severity}" for severity in Severity if count[severity]]
        )
        for name, count in counts.items()
    }


def sicken_hands(campaign: Campaign, count: int, name: str, severity: Severity) -> Campaign:
    """Lays up so many hands for the course of an illness.

    A Grave illness can kill, so it is rolled for by name and never counted.
    """
    if severity is Severity.GRAVE:
        raise RuleError("A Grave illness is rolled for by name, one patient at a time.")
    if not count:
        return campaign
    until = campaign.date + datetime.timedelta(tables().illness.severities[severity].course)
    batch = SickHands(count=count, name=name, severity=severity, until=until)
    return with_sick_bay(campaign, sick=(*sick_hands(campaign), batch))


def lay_up_hurt(
    campaign: Campaign, count: int, origin: str = "", since: datetime.date | None = None
) -> Campaign:
    """Counts so many hands as lightly hurt, today unless another day is given."""
    if not count:
        return campaign
    until = healed_on(campaign, since or campaign.date)
    batches = hurt_hands(campaign)
    alike = [each for each in batches if (each.until, each.origin) == (until, origin)]
    batch = HurtHands(count=count + sum(each.count for each in alike), until=until, origin=origin)
    return with_sick_bay(campaign, hurt=(*(each for each in batches if each not in alike), batch))


def discharge(campaign: Campaign, batch: SickHands | HurtHands) -> Campaign:
    """Sends a batch back to duty before its day."""
    campaign = with_sick_bay(
        campaign,
        sick=[each for each in sick_hands(campaign) if each != batch],
        hurt=[each for each in hurt_hands(campaign) if each != batch],
    )
    return campaign.logged(f"Fit for duty again: {counted(batch.count, 'hand')}.")


def weekly_scurvy(campaign: Campaign) -> int:
    """Counts the hands whom a further week of salt food strikes: at least one, if there are any."""
    hands = common_hands(campaign)
    return min(hands, max(1, hands // campaign.rules.company_everyday.sick_bay.one_in_n_scurvy))


def spread_scurvy(campaign: Campaign) -> Campaign:
    """Strikes a week's hands with scurvy.

    It falls evenly on those who have had it since the last fresh food, in whom it is Serious, and
    on those who have not.
    """
    hands, struck = common_hands(campaign), weekly_scurvy(campaign)
    had = min(hands, campaign.company.sick_bay.had_scurvy)
    again = (2 * struck * had + hands) // (2 * hands)
    campaign = sicken_hands(campaign, struck - again, SCURVY, Severity.MILD)
    campaign = sicken_hands(campaign, again, SCURVY, Severity.SERIOUS)
    serious = f", and is Serious in {again:,}" if again else ""
    return with_sick_bay(campaign, had_scurvy=had + struck - again).logged(
        f"Scurvy takes hold of {counted(struck, 'hand')}{serious}."
    )


def end_scurvy_by(campaign: Campaign, day: datetime.date) -> Campaign:
    sick = [
        each.changed(until=min(day, each.until)) if same(each.name, SCURVY) else each
        for each in sick_hands(campaign)
    ]
    return with_sick_bay(campaign, sick=sick, had_scurvy=0)
