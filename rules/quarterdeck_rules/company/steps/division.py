"""Pay day. Outside claims, the reserve, arrears and injury pay come before the shares."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import LANDSMAN, SAILOR, Terms, same_rank
from quarterdeck_rules.company.books import claim_payment, has_died_since, may_have_a_share, owing
from quarterdeck_rules.company.house import Deduction
from quarterdeck_rules.company.money import in_pieces, pieces
from quarterdeck_rules.company.morale import propose_morale
from quarterdeck_rules.company.politics.breaches import propose_breach
from quarterdeck_rules.company.prize import Division, Payout, Prize, Step
from quarterdeck_rules.company.shares import pay_by_weight, pro_rata
from quarterdeck_rules.company.state import Claim
from quarterdeck_rules.company.steps.flow import pending, settle
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.company.voyage.victualling import propose_from_reserve
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE, Movement
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import QUARTERMASTER, Person, Standing, same
from quarterdeck_rules.core.words import counted, figure

ONE_SHARE = Fraction(1)
_STORES = "Stores and powder"
_line = partial(Line, topic=Topic.SHARES)


@dataclass
class _Pot:
    """A prize's money as it is counted out. Nothing is posted until the GM says so."""

    campaign: Campaign
    prize: Prize
    left: int = 0
    lines: list[Line] = field(default_factory=list)
    movements: list[Movement] = field(default_factory=list)

    def move(self, payee: str, reales: int, memo: str) -> None:
        """Pay out of the pot. Below zero, the money comes from the payee."""
        if reales:
            payer, payee = (self.prize.id, payee) if reales > 0 else (payee, self.prize.id)
            self.movements.append(
                Movement(
                    date=self.campaign.date,
                    payer=payer,
                    payee=payee,
                    amount=abs(reales),
                    memo=memo,
                    origin=self.prize.origin(Step.SHARES),
                )
            )
            self.left -= reales

    def deduct(self, dues: Sequence[tuple[str, str, int]], source: Source) -> None:
        """Pay these dues, pro rata if the pot is short. Each is a label, a payee and a sum."""
        paid = pro_rata(self.left, [reales for _, _, reales in dues])
        for (label, payee, due), reales in zip(dues, paid, strict=True):
            self.move(payee, reales, label)
            self.show(label, reales, due, source)

    def pay_claims(self, label: str, claims: Sequence[tuple[Claim, int]]) -> None:
        debts = [owed for _, owed in claims]
        paid = pro_rata(self.left, debts)
        for (claim, _), reales in zip(claims, paid, strict=True):
            self.pay_claim(claim, reales)
        self.show(label, sum(paid), sum(debts), Source.BOOK)

    def pay_claim(self, claim: Claim, reales: int) -> None:
        if reales:
            origin = self.prize.origin(Step.SHARES)
            self.movements.append(
                claim_payment(self.campaign, self.prize.id, claim, reales, origin)
            )
            self.left -= reales

    def withhold(self, person: Person, reales: int) -> None:
        self.move(CHEST, reales, f"Withheld from {person.title}")
        label = f"Of which withheld from {person.title}"
        self.lines.append(_line(label=label, amount=pieces(reales), source=Source.YOURS))

    def show(self, label: str, paid: int, due: int, source: Source) -> None:
        if due:
            label += f", of {pieces(due)} due" if paid < due else ""
            self.lines.append(_line(label=label, amount=pieces(-paid), source=source))


def reckon(campaign: Campaign, prize: Prize) -> Division:
    """The division as it would be. Pass a prize with a sale to try out an offer."""
    return _count_out(campaign, prize)[0]


def divide(campaign: Campaign, prize_id: str) -> Campaign:
    prize = pending(campaign, prize_id, Step.SHARES)
    division, movements = _count_out(campaign, prize)
    if division.to_chest < 0 and (held := campaign.balance(CHEST)) < -division.to_chest:
        raise RuleError(
            f"Rounding everyone up needs {in_pieces(-division.to_chest)} from the chest, which "
            f"holds {in_pieces(held)}. Choose another rounding on the Rules screen."
        )
    lines = explain_division(division)
    summary = f"{pieces(division.a_share)} a share"
    campaign = settle(campaign, prize.changed(division=division), Step.SHARES, summary, lines)
    return campaign.posted(movements).logged(
        f"The {prize.name} is shared out: {summary}.", lines, notable=True
    )


def explain_division(division: Division) -> tuple[Line, ...]:
    lines = [
        *division.lines,
        Line(label="One share", amount=pieces(division.a_share)),
        _line(
            label="Left for the chest" if division.to_chest >= 0 else "Made up from the chest",
            amount=pieces(abs(division.to_chest)),
            source=division.rounded_by,
        ),
    ]
    if division.still_owed:
        owed = pieces(division.still_owed)
        lines.append(_line(label="Injury pay still owed", amount=owed, source=Source.BOOK))
    return tuple(lines)


def propose_pay_day(campaign: Campaign, prize: Prize) -> list[Proposal[Campaign]]:
    """Propose what follows the pay. Together with the capture, it moves Morale by one at most."""
    division, movements = _count_out(campaign, prize)
    morale = partial(propose_morale, campaign, 1, event=prize.id, origin=prize.origin(Step.SHARES))
    spent = sum(each.amount for each in movements if (each.payee, each.memo) == (OUTSIDE, _STORES))
    stores = propose_from_reserve(campaign, prize, spent)
    if any(person.id in prize.withheld for person in campaign.crew):
        quartermaster, origin = campaign.holder_of(QUARTERMASTER), prize.origin(Step.SHARES)
        breach = propose_breach(campaign, "shares", quartermaster, event=prize.id, origin=origin)
        return breach + stores
    pay = [payout.each for payout in division.payouts if payout.shares]
    proposals = [morale("Full shares paid")] if pay and all(pay) else []
    if any(movement.claim for movement in movements):
        proposals.append(morale("Injury pay honoured", ticked=not division.still_owed))
    return proposals + stores


def preview_pay(campaign: Campaign, terms: Terms, reales: int) -> dict[str, int]:
    """What the standing claims, and one holder of each rank aboard, would draw from a pot."""
    drawn: dict[str, int] = {}
    for dues in (_parts_off_the_top(campaign, terms, reales), _off_the_top(campaign, terms)):
        paid = pro_rata(reales, [due for _, _, due in dues])
        drawn |= {label: each for (label, _, _), each in zip(dues, paid, strict=True)}
        reales -= sum(paid)
    ranks = dict.fromkeys(terms.rank_of(p) for p in campaign.crew if p.shares is None)
    ranks |= dict.fromkeys(
        k for k in (SAILOR, LANDSMAN) if any(same_rank(k, r) for r in terms.shares)
    )
    weights = {rank: terms.shares_for(rank) for rank in ranks}
    holders = dict.fromkeys(weights.values(), 0) | terms.holders(campaign.crew)
    pay = pay_by_weight(reales, holders, campaign.rules.company.rounding)
    return drawn | {rank: pay[weights[rank]] for rank in sorted(ranks, key=lambda r: -weights[r])}


def _count_out(campaign: Campaign, prize: Prize) -> tuple[Division, list[Movement]]:
    pot, terms, debts = _Pot(campaign, prize), campaign.company.articles.in_force, owing(campaign)
    if sale := prize.sale:
        pot.left = sale.price - sale.fee
        pot.lines.append(Line(label=sale.label, amount=pieces(sale.price)))
        pot.show("The court’s fee", sale.fee, sale.fee, Source.BOOK)
    if prize.coin:
        pot.move(OUTSIDE, -prize.coin, "Coin and plate")
        pot.lines.append(
            _line(label="Coin and plate", amount=pieces(prize.coin), source=Source.BOOK)
        )
    claims = _parts_off_the_top(campaign, terms, pot.left) + [
        (claim.name, OUTSIDE, claim.reales + int(pot.left * (claim.rate or 0) // 100))
        for claim in prize.outside_claims
    ]
    dead = [d for d in debts if campaign.person(d[0].person).standing is Standing.DEAD]
    by_share = [d for d in debts if d[0].by_share and may_have_a_share(campaign, d[0])]
    ahead, fresh = [d for d in debts if d not in dead + by_share], prize.origin(Step.BOARDING)
    # Hurts taken since her capture are no older than her own, and do not go before them.
    older = next((n for n, debt in enumerate(ahead) if debt[0].origin == fresh), len(ahead))
    stores = [(_STORES, OUTSIDE, prize.reserve)]
    deductions = {
        Deduction.OUTSIDE_CLAIMS: partial(pot.deduct, claims, Source.YOURS),
        Deduction.STORES: partial(pot.deduct, stores, Source.BOOK),
        Deduction.OFF_THE_TOP: partial(pot.deduct, _off_the_top(campaign, terms), Source.YOURS),
        Deduction.ARREARS: partial(pot.pay_claims, "Arrears of injury pay", ahead[:older]),
        Deduction.INJURY_PAY: partial(pot.pay_claims, "Injury pay", ahead[older:]),
    }
    for deduction in (rules := campaign.rules.company).deductions.order:
        deductions[deduction]()
    heirs = [d for d in dead if prize.pays_the_dead or not has_died_since(campaign, d[0])]
    pot.pay_claims("To the heirs of the dead", heirs)
    if rules.is_own("deductions") and sum(line.source is not None for line in pot.lines) > 1:
        pot.lines.append(_line(label="Deducted in this order", source=Source.YOURS))
    a_share, payouts = _share_out(pot, terms, by_share)
    to_chest = pot.left
    pot.move(CHEST, to_chest, "Left over from the shares" if to_chest > 0 else "Rounding up")
    paid = Counter({m.claim: m.amount for m in pot.movements if m.claim})
    unpaid = {claim.id: owed - paid[claim.id] for claim, owed in ahead + by_share + heirs}
    division = Division(
        lines=tuple(pot.lines),
        a_share=a_share,
        payouts=payouts,
        to_chest=to_chest,
        still_owed=sum(unpaid.values()),
        left_unpaid=tuple(key for key, reales in unpaid.items() if reales),
        rounded_by=campaign.rules.company.source("rounding"),
    )
    return division, pot.movements


def _share_out(
    pot: _Pot, terms: Terms, by_share: Sequence[tuple[Claim, int]]
) -> tuple[int, tuple[Payout, ...]]:
    campaign = pot.campaign
    holders = terms.holders(campaign.crew) + Counter({ONE_SHARE: len(by_share)})
    total = sum((weight * count for weight, count in holders.items()), Fraction(0))
    a_share = int(pot.left / total) if total else 0
    label = f"To {counted(total, 'share')}"
    pot.lines.append(Line(label=label, amount=pieces(pot.left), total=True))
    pay = pay_by_weight(pot.left, holders, campaign.rules.company.rounding)
    payouts = []
    for shares, people in terms.by_shares(campaign.crew):
        each, memo = pay[shares], f"Shares: {figure(shares)}"
        for person in people:
            if person.id in pot.prize.withheld:
                pot.withhold(person, each * person.count)
            else:
                payout = Payout(person=person.id, heads=person.count, shares=shares, each=each)
                rank = terms.rank_of(person)
                payouts.append(payout if person.holds(rank) else payout.changed(rank=rank))
                note = f"{memo} each" if person.count > 1 else memo
                pot.move(person.id, each * person.count, note)
    for claim, owed in by_share:
        pot.pay_claim(claim, paid := min(owed, pay[ONE_SHARE]))
        label = f"Of which a share toward {campaign.person(claim.person).title}’s injury pay"
        pot.lines.append(_line(label=label, amount=pieces(paid), source=Source.BOOK))
    return a_share, tuple(payouts)


def _parts_off_the_top(campaign: Campaign, terms: Terms, whole: int) -> list[tuple[str, str, int]]:
    parts = terms.parts_off_the_top
    return _dues(campaign, {name: int(whole * part) for name, part in parts.items()})


def _off_the_top(campaign: Campaign, terms: Terms) -> list[tuple[str, str, int]]:
    return _dues(campaign, terms.off_the_top)


def _dues(campaign: Campaign, sums: Mapping[str, int]) -> list[tuple[str, str, int]]:
    """Finds who is paid each standing claim. One for an office lapses if nobody holds it."""
    dues = []
    for name, reales in sums.items():
        if holder := campaign.holder_of(name):
            dues.append((f"{name}, off the top", holder.id, reales))
        elif not any(same(name, office) for office in tables().offices):
            dues.append((name, OUTSIDE, reales))
    return dues
