"""Keeping the record: game sessions, the date and place, notes and stray rolls."""

import datetime

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.dice.check import Result


def start_session(campaign: Campaign) -> Campaign:
    session = campaign.session + 1
    return campaign.changed(session=session).logged(f"Game session {session} begins.")


def whereabouts(campaign: Campaign) -> str:
    return f"{campaign.place} · {'at sea' if campaign.at_sea else 'in port'}"


def move_on(campaign: Campaign, date: datetime.date, place: str, at_sea: bool) -> Campaign:
    moved = campaign.changed(date=date, place=place, at_sea=at_sea)
    if (moved.date, whereabouts(moved)) == (campaign.date, whereabouts(campaign)):
        return campaign
    return moved.logged(f"It is {long_date(date)}: {whereabouts(moved)}.")


def write_note(campaign: Campaign, text: str, secret: bool) -> Campaign:
    if not text.strip():
        raise RuleError("The note is empty.")
    return campaign.logged(text, secret=secret)


def record_roll(campaign: Campaign, result: Result, secret: bool) -> Campaign:
    return campaign.logged(f"{result.who or 'Dice'}: {result.tally}.", result.lines, secret=secret)
