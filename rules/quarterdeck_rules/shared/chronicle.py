"""Keeping the record: game sessions, the date and place, notes and stray rolls."""

import datetime
from collections.abc import Iterable

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.log import Entry, EntryKind
from quarterdeck_rules.core.model import RuleError, find, put
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.dice.check import Result
from quarterdeck_rules.shared.notebook.directory import Directory
from quarterdeck_rules.shared.notebook.links import as_written, links_in


def start_session(campaign: Campaign) -> Campaign:
    session = campaign.session + 1
    return campaign.changed(session=session).logged(opening_words(session))


def opening_words(session: int) -> str:
    return f"Game session {session} begins."


def whereabouts(campaign: Campaign) -> str:
    return f"{campaign.place} · {'at sea' if campaign.at_sea else 'in port'}"


def move_on(campaign: Campaign, date: datetime.date, place: str, at_sea: bool) -> Campaign:
    moved = campaign.changed(date=date, place=place, at_sea=at_sea)
    if (moved.date, whereabouts(moved)) == (campaign.date, whereabouts(campaign)):
        return campaign
    return moved.logged(f"It is {long_date(date)}: {whereabouts(moved)}.")


def write_note(campaign: Campaign, text: str, secret: bool) -> Campaign:
    campaign = campaign.logged("A note", secret=secret)
    return edit_entry(campaign, campaign.log[-1].id, kind=EntryKind.NOTE, **_worded(campaign, text))


def rewrite_note(campaign: Campaign, entry_id: str, text: str, secret: bool) -> Campaign:
    """Changes a note's words, and forgets any that the recap had for it."""
    _require_a_note(campaign, entry_id)
    return edit_entry(campaign, entry_id, secret=secret, retold="", **_worded(campaign, text))


def remove_note(campaign: Campaign, entry_id: str) -> Campaign:
    _require_a_note(campaign, entry_id)
    return campaign.changed(log=[entry for entry in campaign.log if entry.id != entry_id])


def edit_entry(campaign: Campaign, entry_id: str, /, **changes: object) -> Campaign:
    entry = find(reversed(campaign.log), entry_id).changed(**changes)
    return campaign.changed(log=put(campaign.log, entry))


def logged_with_links(
    campaign: Campaign,
    text: str,
    lines: Iterable[Line] = (),
    *,
    secret: bool = False,
    notable: bool = False,
) -> Campaign:
    """Logs an event whose words may link a page. The players read its name once it is known."""
    campaign = campaign.logged(text, lines, secret=secret, notable=notable)
    if not links_in(text):
        return campaign
    return edit_entry(campaign, campaign.log[-1].id, **_worded(campaign, text))


def words_of(entry: Entry) -> str:
    """An entry as the GM reads it."""
    return as_written(entry.linked) if entry.linked else entry.text


def _worded(campaign: Campaign, text: str) -> dict[str, str]:
    if not text.strip():
        raise RuleError("The note is empty.")
    linked = text.strip() if links_in(text) else ""
    return {"text": Directory(campaign).for_players(text), "linked": linked}


def _require_a_note(campaign: Campaign, entry_id: str) -> None:
    if not find(campaign.log, entry_id).may_be_rewritten:
        raise RuleError("That is the record of what happened. It can be hidden, but not changed.")


def record_roll(campaign: Campaign, result: Result, secret: bool) -> Campaign:
    return campaign.logged(f"{result.who or 'Dice'}: {result.tally}.", result.lines, secret=secret)
