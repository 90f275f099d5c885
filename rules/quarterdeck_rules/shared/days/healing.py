"""Wounds and injuries heal as the days pass."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.kit import Healing
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.days.reminders import Coming
from quarterdeck_rules.shared.harm import (
    anyone,
    change_body,
    logged_of,
    replace_injury,
    the_hurt,
    wound,
)
from quarterdeck_rules.shared.strikes import under_fire

if TYPE_CHECKING:
    from quarterdeck_rules.shared.days.passage import Passage


def heal(passage: "Passage", pace: Healing, source: Source, topic: str) -> None:
    """Heals a Wound of everyone's, if today is one of the days for it, and mends what is due."""
    for person in under_fire(passage.campaign):
        passage.campaign = change_body(passage.campaign, person.id, under_fire=False)
    days, where = (pace.at_sea, "at sea") if passage.at_sea else (pace.in_port, "in port")
    hurt, today = the_hurt(passage.campaign), passage.campaign.date
    text = f"Wounds heal {where}: 1 in {counted(days, 'day')}"
    for person in hurt:
        # By the calendar, so that days passed one at a time heal as much as a long stretch.
        is_due = person.wounds and today.toordinal() % days == 0
        if is_due and passage.allows(text, text, source, topic=topic):
            passage.campaign = wound(passage.campaign, person.id, -1)
        for injury in person.injuries:
            if injury.heals == today:
                news = f"{person.name} has mended: {injury.name}."
                passage.campaign = logged_of(passage.campaign, person.id, news)
            if injury.has_healed(today) and not injury.scars:
                passage.campaign = replace_injury(passage.campaign, person.id, injury, None)


def healed_between(before: Campaign, after: Campaign) -> Iterator[Line]:
    """Lists whose Wounds have changed, and which injuries have mended."""
    for person in the_hurt(before):
        if (left := anyone(after, person.id).wounds) != person.wounds:
            yield Line(label=f"{person.name}’s Wounds", amount=f"{person.wounds} → {left}")
        for injury in person.injuries:
            if injury.is_healing(before.date) and injury.has_healed(after.date):
                yield Line(label=f"{person.name}: {injury.name}", amount="Mended")


def mending(campaign: Campaign, topic: str) -> Iterator[Coming]:
    for person in campaign.named_crew:
        for injury in person.injuries:
            if injury.heals and injury.is_healing(campaign.date):
                text = f"{person.name} mends: {injury.name}"
                yield Coming(injury.heals, text, Source.HOUSE, topic=topic)
