"""The navy that follows a Company's name, and asking after it in port."""

import datetime
from collections.abc import Iterator
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.checks import before_the_audience, difficulty, rollers
from quarterdeck_rules.company.infamy import NAVY_STIRS_AT, infamies
from quarterdeck_rules.company.law.bases import close_base, open_ports
from quarterdeck_rules.company.points import points, spend_point
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.state import Point
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Proposal, Source, carry_out
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.shared.navy.hunt import Hunt, with_navy
from quarterdeck_rules.shared.navy.orders import fit_out, send, summary
from quarterdeck_rules.shared.navy.reports import rumour_of, tell_the_players
from quarterdeck_rules.shared.voyage.position import is_in_port
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.topics import Topic as ShipTopic

_SUCCESSES_FOR_HER_PLANS = 2


def navy_may_sail(campaign: Campaign) -> bool:
    """Anyone's name will do, officer or not."""
    held = infamies(campaign)
    return any(held[person.id] >= NAVY_STIRS_AT for person in campaign.crew)


def _caution(campaign: Campaign) -> str:
    if not navy_may_sail(campaign):
        return f"The navy does not stir until someone aboard has Infamy {NAVY_STIRS_AT}."
    return "" if points(campaign, Point.PERIL) else "You have no Peril Point to spend."


def _price(campaign: Campaign, origin: str = "") -> list[Proposal[Campaign]]:
    spend = partial(spend_point, kind=Point.PERIL, origin=origin)
    price = Proposal[Campaign]("Spend a Peril Point", Source.BOOK, spend, topic=Topic.INFAMY)
    return [price] if points(campaign, Point.PERIL) else []


def _deeds(campaign: Campaign) -> Iterator[datetime.date]:
    """Gives the days of the deeds that are news.

    A prize taken under a commission is no news to the navy. A sinking is.
    """
    company = campaign.company
    lawful = {prize.id for prize in company.prizes if prize.commissioned}
    yield from (deed.date for deed in company.law.deeds if deed.prize not in lawful)
    for prize in company.prizes:
        if prize.lost and prize.fight.ending is Ending.SUNK:
            yield prize.settled[-1].date


HUNT = Hunt(
    prizes=ARENA.flow.prizes,
    arena=ARENA,
    deeds=_deeds,
    price=_price,
    caution=_caution,
    bases=open_ports,
    close_base=close_base,
)


def propose_warship(
    campaign: Campaign, origin: str = "", class_name: str = ""
) -> list[Proposal[Campaign]]:
    """Offers a warship for a deed. House: one is offered even with no Peril Point left."""
    if not navy_may_sail(campaign):
        return []
    hunter = fit_out(campaign, HUNT, class_name).changed(origin=origin)

    def pursue(state: Campaign) -> Campaign:
        return send(carry_out(state, _price(state, origin)), hunter)

    how, source = "Spend a Peril Point", Source.BOOK
    if not points(campaign, Point.PERIL):
        how, source = "With no Peril Point to spend", Source.HOUSE
    text = f"{how}: send {summary(campaign, hunter)}"
    return [Proposal(text, source, pursue, ticked=False, topic=ShipTopic.NAVY)]


def bar_to_asking(campaign: Campaign) -> str:
    """Why nobody can ask after the navy today, or nothing if they can."""
    if not is_in_port(campaign):
        return "Word of the navy is had in port. Sail to one on the Chart."
    last = campaign.navy.asked
    if last and last <= campaign.date < (again := last + datetime.timedelta(tables().week)):
        return f"The waterfront has told what it knows. Ask again on {long_date(again)}."
    return ""


def asking_check(campaign: Campaign) -> Check:
    average = difficulty(campaign, "Average", source=Source.HOUSE, topic=ShipTopic.NAVY)
    return Check(before_the_audience(campaign, rollers(campaign, "Streetwise")), (average,))


def judge_asking(campaign: Campaign, result: Result) -> Ruling:
    """A failure and an empty sea read alike. The players hear only what the GM leaves ticked."""
    if bar := bar_to_asking(campaign):
        raise RuleError(bar)
    in_full = result.tally.successes >= _SUCCESSES_FOR_HER_PLANS
    heard = [
        Proposal[Campaign](
            f"They hear: {' '.join(rumour_of(campaign, hunter, in_full=in_full))}",
            Source.HOUSE,
            partial(tell_the_players, hunt=HUNT, hunter_id=hunter.id, in_full=in_full),
            topic=ShipTopic.NAVY,
        )
        for hunter in (HUNT.hunters(campaign) if result.tally.succeeded else ())
    ]
    text = f"{result.who or 'The Company'} asks after the navy at {campaign.place}."
    asked = with_navy(campaign, asked=campaign.date).logged(text, result.lines)
    return Ruling("There is word of a warship" if heard else "No word of any warship", asked, heard)
