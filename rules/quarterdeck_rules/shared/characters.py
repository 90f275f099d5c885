"""Making a character, or writing one over, all at once."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.kit import Talent, Weapon
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person, field_of, same
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.shared.roster import appoint, edit_person, rename, sign_on

_FROM_THE_PAGE = ("player", "characteristics", "skills", "gear", "talents", "story", "portrait")


class BlankSheet(Record):
    """What a game's character sheet has room for."""

    _: KW_ONLY
    office_word: str
    offices: Sequence[str]
    characteristics: Sequence[str] = ()
    unrated: int = 0
    """The rank of a characteristic that is left blank."""
    skills: Sequence[str]
    other_checks: Sequence[str] = ()
    """What a talent may name, besides a rating."""
    weapons: Mapping[str, Weapon]
    talents: Sequence[Talent] = ()
    """Those that the game itself describes."""
    bonus_word: str


def write_character(campaign: Campaign, key: str, page: Person) -> Campaign:
    """Copies a page on to someone's sheet. With no key they sign on, as the last of `people`."""
    _require_each_once(rating.name for rating in (*page.characteristics, *page.skills))
    if key:
        campaign = appoint(rename(campaign, key, page.name), key, page.office)
    else:
        campaign = sign_on(campaign, page.name, page.office)
    fields = {field: getattr(page, field) for field in _FROM_THE_PAGE}
    return edit_person(campaign, key or campaign.people[-1].id, **fields)


def _require_each_once(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:
            raise RuleError(f"{name} is rated twice.")
        seen.add(name.casefold())


def read_checks(text: str, known: Sequence[str]) -> tuple[str, ...]:
    """Reads a list of checks. The start of a name will do, if it could be only one."""
    parts = filter(None, map(str.strip, text.split(",")))
    return tuple(dict.fromkeys(_check_called(part, known) for part in parts))


def _check_called(text: str, known: Sequence[str]) -> str:
    if exact := next((name for name in known if same(name, text)), None):
        return exact
    if "(" in text and any(same(name, field_of(text)) for name in known):
        return text
    begun = list(dict.fromkeys(name for name in known if same(name[: len(text)], text)))
    if len(begun) > 1:
        raise RuleError(f"“{text}” could be any of {listed(begun)}.")
    if not begun:
        raise RuleError(f"“{text}” is not a check on this sheet. Add it under Other ratings first.")
    return begun[0]


def helps_with(talents: Iterable[Talent], check: str) -> list[Talent]:
    """Picks those that join a check. One for Lore joins Lore (Law), but not the other way."""
    return [
        talent
        for talent in talents
        if talent.bonus and any(same(n, check) or same(n, field_of(check)) for n in talent.checks)
    ]
