"""Who strikes whom, and with what. Each game has its own dice for it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.kit import Gear, Weapon
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person, Rating
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.harm import (
    anyone,
    change_body,
    is_a_page,
    is_unknown,
    logged_of,
    wound,
)

STRANGER = "stranger"
"""The key of an enemy who has no page."""


class Strike(Record):
    striker: Person
    target: Person
    weapon: Gear

    def is_hostile(self, campaign: Campaign) -> bool:
        """Whether the GM rolls it, against someone of the roster."""
        outsider = self.striker.id == STRANGER or is_a_page(campaign, self.striker.id)
        return outsider and not is_a_page(campaign, self.target.id)

    def ours(self, campaign: Campaign) -> str:
        """Gives the id of the one who is on the roster, the target first, or nothing."""
        keys = (self.target.id, self.striker.id)
        return next((key for key in keys if key != STRANGER and not is_a_page(campaign, key)), "")

    def logged(self, campaign: Campaign, hit: bool, roll: Iterable[Line]) -> Campaign:
        """Logs the roll, in secret if the players have yet to hear of either of them."""
        striker, target = self.striker, self.target
        if striker.id == target.id:
            raise RuleError(f"Choose someone else for {striker.name} to strike.")
        if target.under_fire and self.is_hostile(campaign):
            campaign = change_body(campaign, target.id, under_fire=False)
        text = f"{striker.name} {'hits' if hit else 'misses'} {target.name} ({self.weapon.name})."
        secret = is_unknown(campaign, striker.id) or is_unknown(campaign, target.id)
        return campaign.logged(text, roll, secret=secret)

    def propose_wounds(
        self, wounds: int, threshold: int, working: Sequence[Line], topic: str
    ) -> Proposal[Campaign]:
        key, total = self.target.id, self.target.wounds + wounds
        text = f"{self.target.name} takes {counted(wounds, 'Wound')}: {total} of {threshold}"
        text += ", and is incapacitated" if self.fells(wounds, threshold) else ""

        def take(campaign: Campaign) -> Campaign:
            return logged_of(wound(campaign, key, wounds), key, f"{text}.", working)

        return Proposal(text, Source.HOUSE, take, topic=topic)

    def fells(self, wounds: int, threshold: int) -> bool:
        return self.target.wounds <= threshold < self.target.wounds + wounds


def striker_called(
    campaign: Campaign, key: str, weapons: Mapping[str, Weapon], rank: int
) -> Person:
    """Finds who strikes. A stranger has `rank` in the skill of every weapon."""
    if key != STRANGER:
        return anyone(campaign, key)
    skills = dict.fromkeys(weapon.skill for weapon in weapons.values())
    ratings = tuple(Rating(name=skill, rank=rank) for skill in skills)
    return Person(id=STRANGER, name="An enemy", skills=ratings)


def weapons_of(person: Person, weapons: Mapping[str, Weapon]) -> dict[str, Gear]:
    """Gives what someone could strike with, by name: their own weapons, then all the usual ones."""
    own = {gear.name: gear for gear in person.gear if gear.weapon in weapons}
    return own | {name: Gear(name=name, weapon=name) for name in weapons if name not in own}


def propose_cuts(
    person: Person, wounds: int, source: Source, topic: str
) -> Iterator[Proposal[Campaign]]:
    """Proposes the Wounds that someone brings away from a duel, if there are any."""
    if wounds:
        text = f"{person.name} takes {counted(wounds, 'Wound')} from the duel."
        yield Proposal(text, source, partial(wound, key=person.id, wounds=wounds), topic=topic)


def under_fire(campaign: Campaign) -> list[Person]:
    return [person for person in campaign.named_crew if person.under_fire]
