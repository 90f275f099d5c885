"""Keeping the roster short: who comes first, and who may go back to being one of a group."""

from collections.abc import Iterable, Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.illness import the_sick
from quarterdeck_rules.company.body.marooning import the_marooned
from quarterdeck_rules.company.body.sick_bay import (
    healing_hurts,
    lay_up_hurt,
    number_hurt,
    number_sick,
)
from quarterdeck_rules.company.body.strain import with_health
from quarterdeck_rules.company.books import owing
from quarterdeck_rules.company.infamy import infamies
from quarterdeck_rules.company.law.evidence import is_held, standing_at_law
from quarterdeck_rules.core.model import RuleError, next_id
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.shared.roster import edit_person, hand_over


def in_order(campaign: Campaign, people: Iterable[Person]) -> list[Person]:
    """Puts player characters first, then the crew by their shares, and then everyone else."""
    ranks = campaign.company.articles.in_force.by_shares(people)
    return sorted(
        (person for _, rank in ranks for person in rank),
        key=lambda person: (not person.player, person.standing is not Standing.CREW),
    )


def is_in_play(campaign: Campaign, person: Person) -> bool:
    """Whether someone is with the ship, or is a player character held or marooned away from it."""
    if person.standing is Standing.GONE and person.player:
        return bool(absence(campaign, person))
    return person.standing in (Standing.CREW, Standing.PASSENGER) and person.count > 0


def absence(campaign: Campaign, person: Person) -> str:
    """Says what keeps someone away from the ship, if it is a court or a cay."""
    if person.standing is not Standing.GONE:
        return ""
    if campaign.company.health_of(person.id).marooning:
        return "Marooned"
    if not is_held(campaign, person):
        return ""
    # The sentence itself, such as "Hanged", would read as if it had been carried out.
    return "Delivered up" if person.id in campaign.company.law.delivered_up else "Sentenced"


def number_ill(campaign: Campaign) -> int:
    return len(the_sick(campaign)) + number_sick(campaign)


def toll(campaign: Campaign) -> str:
    """Counts the ill, hurt, marooned and dead, as "5 ill and 2 dead". With none, it is empty."""
    dead = sum(person.count for person in campaign.people if person.standing is Standing.DEAD)
    counts = {
        "ill": number_ill(campaign),
        "hurt": number_hurt(campaign),
        "marooned": len(the_marooned(campaign)),
        "dead": dead,
    }
    return listed([f"{count:,} {state}" for state, count in counts.items() if count])


def why_named(campaign: Campaign, person: Person) -> str:
    """Says why someone has to keep a line of their own, or nothing if they need not."""
    company = campaign.company
    posts = (post.person for ship in campaign.fleet for post in ship.posts)
    reasons = {
        "is not a named member of the crew": person.is_group or not person.is_serving,
        "is a player character": person.player,
        "is in prison": person.id in company.in_prison(),
        "is an officer": person.is_officer,
        "is still owed injury pay": any(claim.person == person.id for claim, _ in owing(campaign)),
        "is on the sick list": company.health_of(person.id).illness,
        "is wounded": person.wounds or any(i.unrolled or i.dying for i in person.injuries),
        "has Infamy": infamies(campaign)[person.id],
        "has a record at law": standing_at_law(campaign, person.id),
        "supplies one of a ship’s skills": person.id in posts,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def spare_names(campaign: Campaign) -> list[Person]:
    """Lists the named hands who could go back to a group."""
    return list(_spare(campaign))


def has_spare_names(campaign: Campaign) -> bool:
    return any(_spare(campaign))


def _spare(campaign: Campaign) -> Iterator[Person]:
    hands = (p for p in campaign.named_crew if not p.player and not p.is_officer)
    return (person for person in hands if not why_named(campaign, person))


def return_to_groups(campaign: Campaign, person_ids: Iterable[str]) -> Campaign:
    """Makes named hands part of a count again. Purse, debt and any light hurt go with them."""
    names = []
    for key in person_ids:
        person = campaign.person(key)
        if reason := why_named(campaign, person):
            raise RuleError(f"{person.title} {reason}, and so cannot go back to a group.")
        campaign = _merge(campaign, person)
        names.append(person.name)
    if not names:
        raise RuleError("Tick at least one name.")
    return campaign.logged(f"Counted among the hands again: {listed(names)}.")


def group_for(campaign: Campaign, person: Person) -> Person | None:
    """Finds the group that draws the same pay as someone, preferring the one they came from."""
    alike = [
        group
        for group in campaign.people
        if group.is_group and group.standing is Standing.CREW and group.holds(person.office)
        if group.id not in campaign.game.in_prison()
        if (group.sailor, group.shares) == (person.sailor, person.shares)
        # Joiners still waiting for a share are voted on by the day they came.
        if person.shares is None or group.joined == person.joined
    ]
    return min(alike, key=lambda group: group.id != person.named_from, default=None)


def _merge(campaign: Campaign, person: Person) -> Campaign:
    group = group_for(campaign, person) or Person(
        id=next_id("person", campaign.people),
        count=0,
        office=person.office,
        sailor=person.sailor,
        shares=person.shares,
        joined=person.joined,
        origin=person.origin,
    )
    campaign = campaign.with_person(group.changed(count=group.count + 1))
    memo = f"{person.name}’s purse joins the group’s"
    campaign = hand_over(campaign, person.id, group.id, campaign.balance(person.id), memo)
    for hurt in healing_hurts(campaign, person)[-1:]:
        campaign = lay_up_hurt(campaign, 1, hurt.origin, since=hurt.date)
    campaign = with_health(campaign, person.id, strain=0, hardiness=0)
    return edit_person(campaign, person.id, standing=Standing.STRUCK)
