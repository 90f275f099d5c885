"""Weed and worm, and careening to be rid of them."""

import datetime

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.checks import difficulty, rollers
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import counted, long_date
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import Location

CARPENTER = "Carpenter"


def with_bottom(campaign: Campaign, ship_id: str, /, **changes: object) -> Campaign:
    calendar, bottom = campaign.company.calendar, campaign.company.bottom_of(ship_id)
    bottoms = calendar.bottoms | {ship_id: bottom.changed(**changes)}
    return campaign.with_game(calendar=calendar.changed(bottoms=bottoms))


def speed(campaign: Campaign, ship: Ship) -> int:
    return max(1, ship.speed - campaign.company.bottom_of(ship.id).foul)


def set_foul(campaign: Campaign, ship_id: str, foul: int) -> Campaign:
    campaign, ship = with_bottom(campaign, ship_id, foul=foul), campaign.ship(ship_id)
    return campaign.logged(f"The {ship.name} has Foul {foul}, and Speed {speed(campaign, ship)}.")


def require_afloat(campaign: Campaign, ship: Ship) -> None:
    if until := campaign.company.bottom_of(ship.id).hove_down_until:
        raise RuleError(f"The {ship.name} is hove down until {long_date(until)}, and cannot sail.")


def careening_check(campaign: Campaign) -> Check:
    return Check(
        rollers(campaign, "Craft", first=campaign.on_duty(CARPENTER)),
        (difficulty(campaign, "Average", topic=Topic.FOULING),),
    )


def judge_careening(campaign: Campaign, ship_id: str, result_or_days: Result | int) -> Ruling:
    """Heaves a ship down. Short-handed, or with no carpenter, the GM gives the days."""
    ship, table = campaign.ship(ship_id), tables().careening
    require_afloat(campaign, ship)
    if isinstance(result_or_days, Result):
        days = table.quick_days if result_or_days.tally.succeeded else table.days
        source, roll = Source.BOOK, result_or_days.lines
    else:
        days, source, roll = result_or_days, Source.YOURS, ()
    until = campaign.date + datetime.timedelta(days)
    lines = (
        Line(label="Afloat again", amount=long_date(until), source=source, topic=Topic.FOULING),
        Line(
            label="Then",
            amount="No Foul, and 1 Hull mended",
            source=Source.BOOK,
            topic=Topic.FOULING,
        ),
        Line(
            label="Until then, an attacker has",
            amount=f"{table.attackers_boons} Boon Dice",
            source=Source.BOOK,
            topic=Topic.FOULING,
        ),
    )
    campaign = with_bottom(campaign, ship_id, hove_down_until=until).changed(at_sea=False)
    logged = campaign.logged(
        f"The {ship.name} is hove down for {counted(days, 'day')}.", (*roll, *lines)
    )
    return Ruling(counted(days, "day"), logged, lines=lines)


def end_careening(campaign: Campaign, ship_id: str) -> Campaign:
    ship = campaign.ship(ship_id).damaged(Location.HULL, -1)
    campaign = with_bottom(
        campaign.with_ship(ship), ship_id, foul=0, sea_days=0, hove_down_until=None
    )
    return campaign.logged(f"The {ship.name} is afloat again, with a clean bottom.")


def abandon_careening(campaign: Campaign, ship_id: str) -> Campaign:
    campaign = with_bottom(campaign, ship_id, hove_down_until=None)
    return campaign.logged(f"The {campaign.ship(ship_id).name} is righted with the work undone.")
