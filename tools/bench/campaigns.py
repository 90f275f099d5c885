"""The usual campaign, and the large one."""

import datetime
import itertools
import math
import random

from quarterdeck_rules.chart.state import Fix
from quarterdeck_rules.company.law.navy import HUNT
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps import division, fence, intelligence
from quarterdeck_rules.company.steps.flow import skip
from quarterdeck_rules.core.names import person_name
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.shared import roster
from quarterdeck_rules.shared.navy.orders import fit_out, send
from quarterdeck_rules.shared.notebook.pages import link_of
from quarterdeck_rules.shared.voyage.position import with_chart
from tests.support.builders import prize_of
from tests.support.small.company import small_company

PRIZES, HUNTERS = 3, 2
WORDS = "the fence weighs every coin twice and keeps a warehouse by the wharf at night"


def campaign_of(times):
    """Makes so many times 250 named people, 5,000 log entries, 200 pages and a year's track.

    Three prizes have been shared among all, and two warships are on the way.
    """
    dice, campaign = random.Random(1), small_company("bench")
    told, campaign = campaign.log, campaign.changed(session=50 * times + 1)
    wanted = range(250 * times - len(campaign.people))
    campaign = roster.muster_in(campaign, [{"name": person_name(dice, set())} for _ in wanted])
    for _ in range(PRIZES):
        campaign = division.divide(at_shares := sold(campaign, dice), prize_of(at_shares).id)
        campaign = skip_to(campaign, None)
    for _ in range(HUNTERS):
        campaign = send(campaign, fit_out(campaign, HUNT))
    campaign = campaign.changed(notebook=(*campaign.notebook, *pages_of(200 * times)))
    campaign = with_chart(campaign, track=(*_track(campaign, 365 * times), *campaign.chart.track))
    retold = itertools.islice(itertools.cycle(told), 5000 * times - len(campaign.log))
    more = (entry.changed(id=f"old-{n}", session=n // 100 + 1) for n, entry in enumerate(retold))
    return campaign.changed(log=(*more, *campaign.log))


def pages_of(count):
    """Makes pages that each have 120 words and four links."""
    dice, kinds = random.Random(1718), list(PageKind)
    pages = [
        Page(id=f"page-{n + 1000}", kind=kinds[n % 4], name=f"{person_name(dice, ())} {n}")
        for n in range(count)
    ]

    def prose():
        return " ".join(
            [*dice.choices(WORDS.split(), k=60), *map(link_of, dice.choices(pages, k=2))]
        )

    return [page.changed(public=prose(), notes=prose()) for page in pages]


def _track(campaign, days):
    """Makes so many days' fixes, round and round the Caribbean Sea, before the campaign's own."""
    began = campaign.chart.track[0].date if campaign.chart.track else campaign.date
    for ago in range(days, 0, -1):
        at = (15 + 1.5 * math.sin(ago / 5), -73 + 6 * math.cos(ago / 7))
        event = "" if ago % 30 else "A sail"
        yield Fix(date=began - datetime.timedelta(ago), at=at, event=event)


def skip_to(campaign, step):
    while (prize := prize_of(campaign)).next_step is not step:
        campaign = skip(campaign, prize.id, prize.next_step)
    return campaign


def sold(campaign, dice):
    campaign = skip_to(intelligence.hear_of_a_ship(campaign, dice), Step.FENCE)
    offer = fence.own_offer(campaign, prize_of(campaign), 800 * campaign.size)
    return fence.sell(campaign, prize_of(campaign).id, offer)
