"""A Company with a warship after it, and dice that say whether she sees it."""

import datetime

from quarterdeck_rules.company.law.navy import HUNT
from quarterdeck_rules.core.diary import Food, Living, Plan
from quarterdeck_rules.passing import pass_time
from quarterdeck_rules.shared.navy import orders
from tests.support.builders import with_own
from tests.support.voyages import Fixed, sea


def hunted(campaign, class_name="A sixth rate", **changes):
    return orders.send(campaign, orders.fit_out(campaign, HUNT, class_name).changed(**changes))


def her(campaign):
    (hunter,) = HUNT.hunters(campaign)
    return hunter


def with_search(campaign, **changes):
    rules = campaign.rules.of(campaign.game.kind)
    return with_own(campaign, navy=rules.navy.changed(**changes))


def lookouts(sharp):
    """Fair weather and no sails. She sees us whenever we are in range, or never."""
    return lambda key: Fixed(1 if sharp else 999) if key.endswith(" looks") else sea()(key)


def wait(campaign, days, *, sharp=False, ticks=None):
    """Passes days where the ship is, with nothing but the navy to stop them."""
    living = Living.AT_SEA if campaign.at_sea else Living.ABOARD
    until = campaign.date + datetime.timedelta(days)
    plan = Plan(until=until, living=living, food=Food.GREENS, place=campaign.place)
    return pass_time(campaign, plan, ticks or {}, lookouts(sharp))
