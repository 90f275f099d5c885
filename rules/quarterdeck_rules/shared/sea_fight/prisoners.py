"""Who is waiting for trial."""

from collections.abc import Iterable, Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.ship.prize import AnyPrize


def held(campaign: Campaign, prize: AnyPrize) -> list[Person]:
    """Lists who is still waiting for trial."""
    people = (campaign.person(each.person) for each in prize.fight.prisoners if each.is_held)
    return [person for person in people if person.is_serving]


def held_hands(campaign: Campaign, prize: AnyPrize) -> list[Person]:
    """Lists the prisoners whom no player plays, who can be tried or released together."""
    return [person for person in held(campaign, prize) if not person.player]


def prisons(campaign: Campaign, prizes: Iterable[AnyPrize]) -> Iterator[tuple[AnyPrize, str]]:
    """Gives each fight whose prisoners are still held, with that in words."""
    for prize in prizes:
        if heads := sum(person.count for person in held(campaign, prize)):
            waiting = counted(heads, "prisoner waits", "prisoners wait")
            yield prize, f"{waiting} for trial at {prize.fight.prison}."
