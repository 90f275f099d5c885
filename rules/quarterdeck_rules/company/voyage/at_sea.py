"""What is the Company's own in a voyage: its gales, its landfalls, and its vote on the course."""

import datetime
from collections.abc import Iterator
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.ports import PortKind
from quarterdeck_rules.company.body.illness import feed_greens
from quarterdeck_rules.company.calendar.days import with_calendar
from quarterdeck_rules.company.checks import difficulty, rollers
from quarterdeck_rules.company.infamy import company_infamy
from quarterdeck_rules.company.law.bases import is_a_base
from quarterdeck_rules.company.politics.votes import Motion, Order
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage import provisions
from quarterdeck_rules.company.voyage.yard import days_in_the_yard
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.voyage.course import bound_for, lay_course, port_bound_for
from quarterdeck_rules.shared.voyage.position import port_here
from quarterdeck_rules.shared.voyage.topics import Topic as SeaTopic
from quarterdeck_rules.shared.voyage.weather import end_gale, propose_gale_damage


def gale_check(campaign: Campaign) -> Check:
    hard = difficulty(campaign, "Hard", "A gale", Source.HOUSE, topic=SeaTopic.WEATHER)
    return Check(rollers(campaign, "Seamanship"), (hard,))


def judge_gale(campaign: Campaign, result: Result, d10: int) -> Ruling:
    """Settles a gale. The d10 is what a failure costs in Sails."""
    if result.tally.succeeded:
        return Ruling("She rides it out", end_gale(campaign, True, result.lines))
    damage = propose_gale_damage(campaign, d10)
    return Ruling("She is driven before it", end_gale(campaign, False, result.lines), damage)


def landfall(passage: Passage) -> None:
    if passage.campaign.company.calendar.salt_days and passage.allows(
        "greens", "Fresh food in port", Source.HOUSE, topic=Topic.ILLNESS
    ):
        passage.campaign = feed_greens(passage.campaign)


def fever_season(passage: Passage) -> None:
    """Follows a port's fever season as the ship comes and goes, and as the months turn.

    It acts only on a change, so that the GM's own setting stands in between.
    """
    campaign, track = passage.campaign, passage.campaign.chart.track
    if not track:
        return
    port, yesterday = port_here(campaign), campaign.date - datetime.timedelta(1)
    sickly = bool(port and port.has_fever(campaign.date))
    has_moved = track[-1].date == campaign.date
    turns = has_moved or bool(port and port.has_fever(yesterday) != sickly)
    text = f"the fever season, at {campaign.place}" if sickly else "clear of the fevers"
    if (
        turns
        and sickly != campaign.company.calendar.fever_season
        and passage.today("fever", text, Source.HOUSE, topic=Topic.PORTS)
    ):
        passage.campaign = with_calendar(campaign, fever_season=sickly)


def warnings(campaign: Campaign, days: int) -> Iterator[str]:
    if provisions.are_counted(campaign) and (left := provisions.days_left(campaign)) < days:
        yield f"The provisions last only {counted(left, 'day')}."
    if not campaign.at_sea and (work := days_in_the_yard(campaign)):
        yield f"The repairs need {counted(work, 'more day')} in port."
    port, infamy = port_bound_for(campaign), company_infamy(campaign)
    has_law = port and port.kind in (PortKind.NAVAL, PortKind.COLONIAL)
    if port and has_law and infamy and not is_a_base(campaign, port.name):
        yield f"{port.name} is a {port.kind.label.lower()}. Infamy {infamy}."


def motion_to_sail(campaign: Campaign) -> Motion:
    """Puts the course that is laid to the Company. If that is lost, the course may be cleared."""
    if not (where := bound_for(campaign)):
        raise RuleError("There is no course to vote on. Lay one on the Chart.")
    order = Order(
        f"We shape a course for {where}", lambda state: state.logged(f"We are bound for {where}.")
    )
    clear = Proposal[Campaign](
        "The course is rubbed out", Source.HOUSE, partial(lay_course, points=()), topic=Topic.VOTES
    )
    return Motion(f"Sail for {where}", order=order, if_lost=lambda _: [clear])
