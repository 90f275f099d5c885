"""Turning Plunder into Booty. The larger the crew, the less of it reaches the characters."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import ceil

from quarterdeck_rules.account.ambitions import prepare, preps
from quarterdeck_rules.account.black_red import Roll, every_roll, on_black
from quarterdeck_rules.account.books import characters, enter_plunder, in_booty, set_notoriety
from quarterdeck_rules.account.notoriety import propose_warship
from quarterdeck_rules.account.state import Payout, PrepAction
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.chronicle import logged_with_links
from quarterdeck_rules.shared.notebook.pages import link_of

A_BUYER = 2
CREW_A_PLUNDER = 40


def rolls_a_plunder(crew: int) -> Fraction:
    if crew < 15:
        return Fraction(3 if crew < 5 else 2)
    return Fraction(1, ceil(crew / CREW_A_PLUNDER))


class Deal(Record):
    """One Booty roll."""

    parcel: int
    """Rolls that share a parcel sell the same Plunder, which burns once at most."""
    plunder: int
    halved: bool = False


def deals(crew: int, plunder: int) -> list[Deal]:
    """Lists the Booty rolls that this much Plunder makes.

    Plunder too little for a roll is not sold.
    """
    rate = rolls_a_plunder(crew)
    parcels, odd = divmod(plunder, rate.denominator)
    made = [Deal(n, rate.denominator) for n in range(parcels) for _ in range(rate.numerator)]
    if odd and rate.denominator == 2:
        made.append(Deal(parcels, 1, halved=True))
    return made


def deals_for(campaign: Campaign, plunder: int) -> list[Deal]:
    if plunder > (held := campaign.account.plunder):
        raise RuleError(f"There is only {held} Plunder to sell.")
    if not (made := deals(campaign.size, plunder)):
        least = rolls_a_plunder(campaign.size).denominator
        raise RuleError(f"It takes {least} Plunder to make a roll for a crew of {campaign.size}.")
    return made


def plunder_in(made: Sequence[Deal]) -> int:
    return sum({deal.parcel: deal.plunder for deal in made}.values())


def buyers(campaign: Campaign) -> list[str]:
    """The characters whose Prep action, this session, was finding them."""
    spent = preps(campaign)
    return [p.id for p in characters(campaign) if spent.get(p.id) is PrepAction.BUYERS]


def find_buyers(campaign: Campaign, person_id: str, found: bool = True) -> Campaign:
    return prepare(campaign, person_id, PrepAction.BUYERS if found else None)


def bonus(campaign: Campaign) -> int:
    return A_BUYER * len(buyers(campaign))


def clean_odds(campaign: Campaign) -> Fraction:
    added = bonus(campaign)
    return Fraction(sum(roll.beats(added) for roll in every_roll()), len(every_roll()))


def booty_of(campaign: Campaign, roll: Roll, added: int = 0, halved: bool = False) -> int:
    booty = roll.black + added + (0 if campaign.rules.account.black_only else roll.red)
    return booty // 2 if halved else booty


def average_roll(campaign: Campaign, added: int = 0, halved: bool = False) -> Fraction:
    total = sum(booty_of(campaign, roll, added, halved) for roll in every_roll())
    return Fraction(total, len(every_roll()))


def average_booty(campaign: Campaign, made: Sequence[Deal]) -> Fraction:
    whole, half = (average_roll(campaign, bonus(campaign), halved) for halved in (False, True))
    return sum((half if deal.halved else whole for deal in made), Fraction())


def explain_booty_roll(campaign: Campaign) -> Line:
    if campaign.rules.account.black_only:
        return Line(
            label="A Booty roll", amount="Black alone", source=Source.YOURS, topic=Topic.CASH_OUT
        )
    return Line(
        label="A Booty roll", amount="Black + Red", source=Source.HOUSE, topic=Topic.CASH_OUT
    )


def explain_terms(campaign: Campaign) -> list[Line]:
    rate = rolls_a_plunder(campaign.size)
    words = f"{counted(rate.numerator, 'roll')} for {rate.denominator} Plunder"
    lines = [
        Line(
            label=f"A crew of {campaign.size}",
            amount=words,
            source=Source.BOOK,
            topic=Topic.CASH_OUT,
        )
    ]
    if added := bonus(campaign):
        lines.append(
            Line(
                label="Buyers found",
                amount=on_black(added),
                source=Source.BOOK,
                topic=Topic.CASH_OUT,
            )
        )
    return [*lines, explain_booty_roll(campaign)]


class Sale(Record):
    payout: Payout
    burned: int
    lines: tuple[Line, ...]


def reckon(campaign: Campaign, plunder: int, rolls: Sequence[Roll], *, split: bool) -> Sale:
    """Split among the characters, with what is uneven going to the chest; or all to the chest."""
    made, added = deals_for(campaign, plunder), bonus(campaign)
    if len(rolls) != len(made):
        raise RuleError(f"That takes {counted(len(made), 'roll')}, not {len(rolls)}.")
    lines, dirty, booty = explain_terms(campaign), [], 0
    for deal, roll in zip(made, rolls, strict=True):
        booty += (won := booty_of(campaign, roll, added, deal.halved))
        dirty += [] if roll.beats(added) else [deal]
        halved = ", halved" if deal.halved else ""
        words = f"{roll}{halved}: {'clean' if roll.beats(added) else 'dirty'}"
        lines.append(Line(label=words, amount=str(won), source=Source.BOOK, topic=Topic.CASH_OUT))
    payout = Payout(
        plunder=plunder_in(made),
        rolls=len(made),
        dirty_rolls=len(dirty),
        booty=booty,
        characters=tuple(person.id for person in characters(campaign)) if split else (),
    )
    total = Line(label="Booty", amount=str(booty), total=True)
    return Sale(payout, plunder_in(dirty), (*lines, total))


def explain_split(campaign: Campaign, payout: Payout) -> list[Line]:
    lines = [
        Line(
            label=campaign.person(key).title,
            amount=str(payout.each),
            source=Source.BOOK,
            topic=Topic.CASH_OUT,
        )
        for key in payout.characters
    ]
    if not payout.characters:
        return [
            Line(
                label="Into the chest",
                amount=str(payout.booty),
                source=Source.BOOK,
                topic=Topic.CASH_OUT,
            )
        ]
    over = Line(
        label="Left over, to the chest",
        amount=str(payout.to_chest),
        source=Source.HOUSE,
        topic=Topic.CASH_OUT,
    )
    return [*lines, over] if payout.to_chest else lines


def cash_out(campaign: Campaign, sale: Sale, fence_id: str = "") -> Campaign:
    """Sells Plunder and pays out the Booty. The Notoriety that it burns is proposed apart."""
    payout, memo = sale.payout, f"{sale.payout.plunder} Plunder cashed out"
    campaign = enter_plunder(campaign, -payout.plunder, f"Cashed out for {in_booty(payout.booty)}")
    for person in payout.characters:
        campaign = campaign.paid(OUTSIDE, person, payout.each, memo)
    campaign = campaign.paid(OUTSIDE, CHEST, payout.to_chest, memo).with_game(last_payout=payout)
    where = f"{payout.each} to each character" if payout.characters else "all into the chest"
    lines = [*sale.lines, *explain_split(campaign, payout)]
    to = f" to {link_of(campaign.page(fence_id))}" if fence_id else ""
    text = f"{memo}{to} for {in_booty(payout.booty)}: {where}."
    return logged_with_links(campaign, text, lines, notable=True)


def propose_burn(campaign: Campaign, sale: Sale) -> list[Proposal[Campaign]]:
    """Proposes the Notoriety that a dirty sale burns, and a warship if there is too little."""
    now, gains = campaign.account.notoriety, campaign.rules.account.burning_gains
    after = now + sale.burned if gains else max(0, now - sale.burned)
    reason, proposals = f"{sale.burned} Plunder sold dirty", list[Proposal[Campaign]]()
    excess = 0 if gains else max(0, sale.burned - now)
    if after != now:
        beyond = f", {excess} more than there was to burn" if excess else ""
        burn = partial(set_notoriety, value=after, reason=reason + beyond)
        text, source = (
            f"Notoriety {now} → {after}: {reason}",
            Source.YOURS if gains else Source.HOUSE,
        )
        proposals.append(Proposal(text, source, burn, topic=Topic.CASH_OUT))
    if excess:
        proposals.append(propose_warship(campaign, excess))
    return proposals
