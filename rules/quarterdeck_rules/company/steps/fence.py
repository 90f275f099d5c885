"""Turning goods into coin: through a fence, through a court, or at the GM's own price."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.ports import PortKind
from quarterdeck_rules.company.attitude import person_faced
from quarterdeck_rules.company.checks import before_the_audience, difficulty, rollers
from quarterdeck_rules.company.law.bases import is_a_base, is_closed
from quarterdeck_rules.company.law.commission import is_fair_game
from quarterdeck_rules.company.money import in_pieces, in_the_hundred, pieces
from quarterdeck_rules.company.prize import Prize, Sale, Step
from quarterdeck_rules.company.steps.appraisal import cargo_line
from quarterdeck_rules.company.steps.cargo import unload_goods
from quarterdeck_rules.company.steps.flow import pending, settle
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.ledger import OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted, signed
from quarterdeck_rules.dice.check import Check, Reason, Result
from quarterdeck_rules.dice.exact import odds
from quarterdeck_rules.dice.pool import Pool
from quarterdeck_rules.shared.chronicle import logged_with_links
from quarterdeck_rules.shared.notebook.pages import link_of
from quarterdeck_rules.shared.notebook.topics import Topic as NotebookTopic
from quarterdeck_rules.shared.voyage.position import port_here

NO_COURT = "No court will condemn her: she was not taken under a commission against her flag."
_line = partial(Line, topic=Topic.FENCE)

_AT_A_PIRATE_PORT, _ELSEWHERE = "Average", "Hard"


class Offer(Record):
    sale: Sale
    lines: tuple[Line, ...]
    roll: tuple[Line, ...] = ()

    @property
    def net(self) -> int:
        return self.sale.price - self.sale.fee


def is_a_pirate_port(campaign: Campaign) -> bool:
    """Whether the ship lies in a haven or a Base, and the navy has not closed it.

    Off the chart, it is taken that she does.
    """
    port = port_here(campaign)
    if port and is_closed(campaign, port.name):
        return False
    welcome = port and (port.kind is PortKind.HAVEN or is_a_base(campaign, port.name))
    return bool(welcome) or campaign.chart.at is None


def difficulty_here(campaign: Campaign) -> str:
    """Names the difficulty of fencing in the port that the ship lies in."""
    return _AT_A_PIRATE_PORT if is_a_pirate_port(campaign) else _ELSEWHERE


def fence_check(campaign: Campaign) -> Check:
    """Makes the check.

    First comes a fence's own Negotiation, and then the difficulty of the port she lies in.
    """
    ours = difficulty(campaign, _AT_A_PIRATE_PORT, "Pirate port", topic=Topic.FENCE)
    other = difficulty(campaign, _ELSEWHERE, "Any other port", topic=Topic.FENCE)
    return Check(
        before_the_audience(campaign, rollers(campaign, "Negotiation", "Streetwise")),
        (*_haggling(campaign), *((ours, other) if is_a_pirate_port(campaign) else (other, ours))),
    )


def _haggling(campaign: Campaign) -> Iterator[Reason]:
    """House: a fence who has Negotiation sets a Difficulty Die against us for each rank."""
    if (buyer := person_faced(campaign)) and (rank := buyer.as_person().skill("Negotiation")):
        label, dice = f"The fence’s Negotiation {rank}", Pool(difficulty=rank)
        yield Reason(label, dice, Source.HOUSE, secret=True, topic=NotebookTopic.PEOPLE)


def fence_rate(campaign: Campaign, net_successes: int) -> int:
    """What the fence pays, in the hundred. A failure still gets the opening rate."""
    fence = campaign.rules.company.fence
    return min(fence.best_rate, fence.opening_rate + fence.for_each_success * max(0, net_successes))


def rate_odds(campaign: Campaign, pool: Pool) -> dict[int, Fraction]:
    """The chance of every rate there is, lowest first."""
    chances: defaultdict[int, Fraction] = defaultdict(Fraction)
    for net in range(campaign.rules.company.fence.best_rate + 1):
        chances[fence_rate(campaign, net)] = Fraction(0)
    for net, chance in odds(pool, campaign.rules.company.faces).net_successes.items():
        chances[fence_rate(campaign, net)] += chance
    return dict(chances)


def fence_offer(campaign: Campaign, prize: Prize, result: Result) -> Offer:
    rate, opening = (
        fence_rate(campaign, result.tally.successes),
        campaign.rules.company.fence.opening_rate,
    )
    lines = [
        cargo_line(campaign, prize),
        _line(
            label="Opening rate",
            amount=f"{opening} in 100",
            source=_whose(campaign, "opening_rate"),
        ),
    ]
    if result.tally.succeeded:
        label = counted(result.tally.successes, "net Success", "net Successes")
        lines.append(
            _line(
                label=label,
                amount=signed(rate - opening),
                source=_whose(campaign, "for_each_success", "best_rate"),
            )
        )
    sale = Sale(label=f"Sold at {rate} in 100", price=in_the_hundred(prize.true_value, rate))
    return Offer(sale, tuple(lines), result.lines)


def may_be_condemned(campaign: Campaign, prize: Prize) -> bool:
    """Whether she was taken under a commission against her flag, or would be if taken now."""
    return prize.commissioned if prize.outcome(Step.BOARDING) else is_fair_game(campaign, prize)


def court_offer(campaign: Campaign, prize: Prize) -> Offer:
    """What a court would pay. Its fee is on the cargo's value, not on what that fetches."""
    fence, value = campaign.rules.company.fence, prize.true_value
    sale = Sale(
        label=f"Condemned, and sold at {fence.condemned_rate} in 100",
        price=in_the_hundred(value, fence.condemned_rate),
        fee=in_the_hundred(value, fence.court_fee),
        condemned=True,
    )
    fee = f"Court’s fee, {fence.court_fee} in 100"
    lines = (
        cargo_line(campaign, prize),
        _line(
            label=sale.label, amount=pieces(sale.price), source=_whose(campaign, "condemned_rate")
        ),
        _line(label=fee, amount=pieces(-sale.fee), source=_whose(campaign, "court_fee")),
    )
    return Offer(sale, lines)


def own_offer(campaign: Campaign, prize: Prize, reales: int, reason: str = "") -> Offer:
    line = _line(label=reason or "Your price", amount=pieces(reales), source=Source.YOURS)
    return Offer(Sale(label="Cargo sold", price=reales), (cargo_line(campaign, prize), line))


def sell(campaign: Campaign, prize_id: str, offer: Offer) -> Campaign:
    prize = pending(campaign, prize_id, Step.FENCE).changed(sale=offer.sale)
    if offer.sale.condemned and not may_be_condemned(campaign, prize):
        raise RuleError(NO_COURT)
    origin, lines = prize.origin(Step.FENCE), (*offer.roll, *offer.lines)
    campaign = settle(campaign, prize, Step.FENCE, f"Sold for {pieces(offer.net)}", lines)
    buyer = None if offer.sale.condemned else person_faced(campaign)
    to = f" to {link_of(buyer)}" if buyer else ""
    text = f"The {prize.name}’s cargo is sold{to} for {in_pieces(offer.net)}."
    campaign = (
        unload_goods(campaign, prize_id)
        .paid(OUTSIDE, prize_id, offer.sale.price, offer.sale.label, origin)
        .paid(prize_id, OUTSIDE, offer.sale.fee, "The court’s fee", origin)
    )
    return logged_with_links(campaign, text, lines, notable=True)


def _whose(campaign: Campaign, *rates: str) -> Source:
    own = any(campaign.rules.company.is_own("fence", rate) for rate in rates)
    return Source.YOURS if own else Source.BOOK
