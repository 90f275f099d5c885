"""Wounds and injuries, on a sheet or on a page of the notebook."""

from collections.abc import Iterable

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError, clamp, put
from quarterdeck_rules.core.notebook import PageKind, pages_by_id
from quarterdeck_rules.core.people import MOST_WOUNDS, Injury, Person, Standing

_PAST_HARM = (Standing.DEAD, Standing.STRUCK)


def is_a_page(campaign: Campaign, key: str) -> bool:
    return key in pages_by_id(campaign.notebook)


def anyone(campaign: Campaign, key: str) -> Person:
    """Finds someone on the roster, or in the notebook."""
    return campaign.page(key).as_person() if is_a_page(campaign, key) else campaign.person(key)


def combatants(campaign: Campaign) -> list[Person]:
    """Lists all who could strike or be struck: player characters, the notebook, then the rest."""
    named = [p for p in campaign.people if p.name and p.standing not in _PAST_HARM]
    pages = [page for page in campaign.notebook if page.kind is PageKind.PERSON and not page.dead]
    return [
        *(person for person in named if person.player),
        *(page.as_person() for page in sorted(pages, key=lambda page: not page.pinned)),
        *(person for person in named if not person.player),
    ]


def the_hurt(campaign: Campaign) -> list[Person]:
    """Lists the living who have Wounds or an injury, those of the notebook last."""
    hurt = [person for person in campaign.people if person.wounds or person.injuries]
    hurt += [page.as_person() for page in campaign.notebook if page.wounds or page.injuries]
    return [person for person in hurt if person.standing not in _PAST_HARM]


def is_unknown(campaign: Campaign, key: str) -> bool:
    """Whether someone's very name is a secret from the players."""
    return is_a_page(campaign, key) and not campaign.page(key).known


def logged_of(campaign: Campaign, key: str, text: str, lines: Iterable[Line] = ()) -> Campaign:
    """Logs something about someone's body. That of anyone in the notebook is for the GM alone."""
    return campaign.logged(text, lines, secret=is_a_page(campaign, key))


def wound(campaign: Campaign, key: str, wounds: int) -> Campaign:
    """Adds Wounds, or below zero heals them."""
    total = clamp(anyone(campaign, key).wounds + wounds, 0, MOST_WOUNDS)
    return change_body(campaign, key, wounds=total)


def add_injury(campaign: Campaign, key: str, injury: Injury) -> Campaign:
    return change_body(campaign, key, injuries=(*anyone(campaign, key).injuries, injury))


def replace_injury(campaign: Campaign, key: str, old: Injury, new: Injury | None) -> Campaign:
    """Rewrites an injury, or takes it off the sheet. Any pay for it is still owed."""
    person = anyone(campaign, key)
    if old not in person.injuries:
        raise RuleError(f"“{old.name}” is no longer on {person.title}’s sheet.")
    injuries: list[Injury | None] = list(person.injuries)
    injuries[injuries.index(old)] = new
    return change_body(campaign, key, injuries=list(filter(None, injuries)))


def page_dies(campaign: Campaign, page_id: str) -> Campaign:
    page = campaign.page(page_id)
    after = change_body(campaign, page_id, dead=True)
    return after.logged(f"Dead: {page.name}.", secret=not page.known, notable=True)


def change_body(campaign: Campaign, key: str, /, **changes: object) -> Campaign:
    if is_a_page(campaign, key):
        page = campaign.page(key).changed(**changes)
        return campaign.changed(notebook=put(campaign.notebook, page))
    return campaign.with_person(campaign.person(key).changed(**changes))
