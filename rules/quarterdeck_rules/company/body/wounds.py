"""How many Wounds someone can bear, and the dice that injuries, talents and gear bring."""

import datetime
from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.records import Course
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.kit import Talent
from quarterdeck_rules.core.people import Injury, Person, rank_in, same
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.dice.check import Reason
from quarterdeck_rules.dice.pool import Pool
from quarterdeck_rules.shared.characters import helps_with

ILLNESS = "Illness"
"""What a talent names to join the morning check against one."""


def in_dice(bonus: int) -> str:
    kind = "Boon" if bonus > 0 else "Bane"
    return counted(abs(bonus), f"{kind} Die", f"{kind} Dice")


def brawn(campaign: Campaign, person: Person) -> int:
    unrated = campaign.rules.company_everyday.counters.unrated
    return rank_in(person.characteristics, "Brawn", unrated)


def wound_threshold(campaign: Campaign, person: Person) -> int:
    return campaign.rules.company_everyday.wounds.threshold + brawn(campaign, person)


def is_felled(campaign: Campaign, person: Person) -> bool:
    """Whether someone is past their Wound threshold, or dying."""
    if person.wounds and person.wounds > wound_threshold(campaign, person):
        return True
    return any(injury.dying for injury in person.injuries)


def critical_injury(campaign: Campaign, kind: str, name: str, origin: str = "") -> Injury:
    """Makes an injury from its row in the table, as of today."""
    row = campaign.rules.company.criticals[kind]
    return Injury(name=kind, date=campaign.date).changed(
        name=name,
        origin=origin,
        kind=kind,
        banes=row.banes,
        heals=campaign.date + datetime.timedelta(row.days),
        scars=row.course.scars,
        dying=row.course is Course.DYING,
    )


def maiming(campaign: Campaign, name: str, course: Course | None, origin: str = "") -> Injury:
    """Makes a lasting injury that some other rule has settled, such as a limb lost in a boarding.

    The table's row for that course gives the dice and the days, or failing one, its mildest row.
    """
    rows = campaign.rules.company.criticals
    kind = min(rows, key=lambda kind: (rows[kind].course is not course, rows[kind].least))
    return critical_injury(campaign, kind, name, origin).changed(scars=True, dying=False)


def injury_dice(campaign: Campaign, person: Person) -> Iterator[Reason]:
    rules = campaign.rules.company
    for injury in person.injuries:
        if banes := injury.banes_on(campaign.date):
            usual = rules.criticals.get(injury.kind)
            as_usual = usual and usual.banes == banes
            source = rules.source("criticals", injury.kind) if as_usual else Source.YOURS
            yield Reason(injury.name, Pool(bane=banes), source, topic=Topic.INJURIES)


def usual_talents(campaign: Campaign) -> list[Talent]:
    table = campaign.rules.company.talents
    return [Talent(name=name, checks=row.checks, bonus=row.boons) for name, row in table.items()]


def as_played(campaign: Campaign, talent: Talent) -> Talent:
    """Fills in a talent that names no checks from the table, if the table has it."""
    for usual in () if talent.checks else usual_talents(campaign):
        if same(usual.name, talent.name):
            return talent.changed(checks=usual.checks, bonus=usual.bonus)
    return talent


def talent_dice(campaign: Campaign, person: Person, check: str) -> Iterator[Reason]:
    """Gives the dice of each talent and piece of gear that names this check."""
    for written in (*person.talents, *person.gear):
        for talent in helps_with([as_played(campaign, written)], check):
            dice = Pool(boon=max(0, talent.bonus), bane=max(0, -talent.bonus))
            source = Source.YOURS if written.checks else campaign.rules.company.source("talents")
            yield Reason(talent.name, dice, source, topic=Topic.TALENTS)
