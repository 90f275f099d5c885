"""Passing time, until the day chosen or the first that needs the GM."""

import datetime
from collections.abc import Callable, Mapping

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.illness import feed_greens
from quarterdeck_rules.company.calendar import days, sickness
from quarterdeck_rules.company.calendar.ashore import lodge
from quarterdeck_rules.company.calendar.passage import Passage
from quarterdeck_rules.company.calendar.records import Food, Plan, Reminder
from quarterdeck_rules.company.fouling import require_afloat
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted, long_date
from quarterdeck_rules.shared.chronicle import whereabouts

MOST_DAYS = 3653
_EACH_DAY = (
    *(sickness.rest, sickness.sick_list, sickness.castaways, sickness.scurvy),
    *(days.dry_cruise, days.fouling, days.fading, days.appointments),
)


def pass_time(
    campaign: Campaign,
    plan: Plan,
    ticks: Mapping[str, bool],
    dice_for: Callable[[str], Dice],
    on_day: Callable[[int, int], object] = lambda done, of: None,
) -> Passage:
    """Plays out a stretch of days. `on_day` hears how many days have passed, and of how many."""
    start = campaign.date
    passage = Passage(campaign, plan, ticks, dice_for)
    _require_possible(passage)
    campaign = campaign.changed(place=plan.place, at_sea=passage.at_sea).with_game(facing="")
    passage.campaign = feed_greens(campaign) if plan.food is Food.GREENS else campaign
    while passage.campaign.date < plan.until and not passage.stops:
        passage.campaign = passage.campaign.changed(
            date=passage.campaign.date + datetime.timedelta(1)
        )
        on_day((passage.campaign.date - start).days, (plan.until - start).days)
        for rule in _EACH_DAY:
            rule(passage)
        passage.stops += [
            f"{p.name}’s player rolls for {what}."
            for p, what in sickness.players_rolls_due(passage.campaign)
        ]
    lodge(passage, start)
    end = passage.campaign
    end = days.with_calendar(end, plan=plan if end.date < plan.until else None)
    passed = counted((end.date - start).days, "day passes", "days pass")
    passage.campaign = end.logged(f"{passed}. It is {long_date(end.date)}: {whereabouts(end)}.")
    return passage


def _require_possible(passage: Passage) -> None:
    campaign = passage.campaign
    if (length := (passage.plan.until - campaign.date).days) < 1:
        raise RuleError(f"Choose a day after {long_date(campaign.date)}.")
    if length > MOST_DAYS:
        raise RuleError("No more than ten years can pass at once.")
    for person, what in sickness.players_rolls_due(campaign):
        raise RuleError(f"{person.name}’s player has yet to roll for {what}. See the Sick list.")
    for ship in campaign.fleet if passage.at_sea else ():
        require_afloat(campaign, ship)


def remind(campaign: Campaign, date: datetime.date, text: str) -> Campaign:
    reminders = (*campaign.company.calendar.reminders, Reminder(date=date, text=text))
    return days.with_calendar(campaign, reminders=reminders)


def dismiss(campaign: Campaign, reminder: Reminder) -> Campaign:
    reminders = [each for each in campaign.company.calendar.reminders if each != reminder]
    return days.with_calendar(campaign, reminders=reminders)


def call_debt(campaign: Campaign, person_id: str) -> Campaign:
    """Has a tavern call in a debt.

    What comes of it is a scene for the GM, so it is put on the Table as due.
    """
    name, debt = campaign.person(person_id).title, in_pieces(-campaign.balance(person_id))
    text = f"The tavern calls in {debt} from {name}."
    return remind(campaign.logged(text), campaign.date, f"{text} In Jamaica a debtor can be sold.")
