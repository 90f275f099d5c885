"""People lost to shot, crowding or a prize that never came in. They stay on the roll."""

from collections.abc import Iterable
from typing import Self

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import next_id
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import listed


class Losses(Record):
    people: tuple[Person, ...]
    """Each group is counted down to those of it who are lost."""

    @classmethod
    def among(cls, people: Iterable[Person], count: int) -> Self:
        """Chooses who is lost.

        House: passengers first, counted groups before names, and never a player character.
        """
        lost = []
        for person in sorted(people, key=lambda p: (p.standing is Standing.CREW, bool(p.name))):
            if not person.player and (some := min(count, person.count)):
                lost.append(person.changed(count=some))
                count -= some
        return cls(tuple(lost))

    @property
    def count(self) -> int:
        return sum(person.count for person in self.people)

    def __str__(self) -> str:
        return listed([person.title for person in self.people])

    def befall(self, campaign: Campaign, standing: Standing, origin: str = "") -> Campaign:
        for person in self.people:
            lost = person.changed(standing=standing, origin=origin or person.origin)
            if person.is_group:
                group = campaign.person(person.id)
                campaign = campaign.with_person(group.changed(count=group.count - person.count))
                lost = lost.changed(id=next_id("person", campaign.people))
            campaign = campaign.with_person(lost)
        return campaign
