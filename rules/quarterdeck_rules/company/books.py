"""The Company's books: its accounts, and what it owes."""

from collections import Counter

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.law.records import BOND
from quarterdeck_rules.company.money import in_pieces, pieces, read_pieces
from quarterdeck_rules.company.prize import DEAD
from quarterdeck_rules.company.state import Claim
from quarterdeck_rules.core.cache import cache_by_identity
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE, Movement
from quarterdeck_rules.core.model import RuleError, find, put
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.shared.bookkeeping import Books


def account_names(campaign: Campaign) -> dict[str, str]:
    return {
        CHEST: "The chest",
        OUTSIDE: "Outside the Company",
        BOND: "Our bond, with the court",
        **{person.id: person.title for person in campaign.people},
        **{prize.id: f"The {prize.name}" for prize in campaign.company.prizes},
    }


BOOKS = Books("Pieces", pieces, in_pieces, read_pieces, account_names)


@cache_by_identity
def _paid_toward_claims(ledger: tuple[Movement, ...]) -> Counter[str]:
    paid: Counter[str] = Counter()
    for movement in ledger:
        if movement.claim:
            paid[movement.claim] += movement.amount
    return paid


def owing(campaign: Campaign) -> list[tuple[Claim, int]]:
    """Each claim not yet paid in full, oldest first, with what is left of it."""
    paid = _paid_toward_claims(campaign.ledger)
    left = ((claim, claim.reales - paid[claim.id]) for claim in campaign.company.claims)
    return [(claim, reales) for claim, reales in left if reales > 0]


def arrears(campaign: Campaign) -> int:
    return sum(reales for _, reales in owing(campaign))


def is_left_unpaid(campaign: Campaign, claim: Claim) -> bool:
    """Whether a division has fallen short of it. Only then can it be paid by a share."""
    divisions = (prize.division for prize in campaign.company.prizes if prize.division)
    # An older save has no list of them, and only its part payments show the shortfall.
    return any(claim.id in division.left_unpaid for division in divisions) or any(
        movement.claim == claim.id and movement.payer != CHEST for movement in campaign.ledger
    )


def has_died_since(campaign: Campaign, claim: Claim) -> bool:
    return campaign.person(claim.person).standing is Standing.DEAD and claim.injury != DEAD


def may_have_a_share(campaign: Campaign, claim: Claim) -> bool:
    alive = campaign.person(claim.person).standing is not Standing.DEAD
    return alive and is_left_unpaid(campaign, claim)


def write_off(campaign: Campaign, claim_id: str) -> Campaign:
    """Cuts a claim down to what has been paid of it."""
    claims = campaign.company.claims
    claim = find(claims, claim_id).changed(reales=_paid_toward_claims(campaign.ledger)[claim_id])
    name = campaign.person(claim.person).title
    return campaign.with_game(claims=put(claims, claim)).logged(
        f"The injury pay still owed to {name} is written off."
    )


def claim_payment(
    campaign: Campaign, payer: str, claim: Claim, reales: int, origin: str = ""
) -> Movement:
    return Movement(
        date=campaign.date,
        payer=payer,
        payee=claim.person,
        amount=reales,
        memo=f"Injury pay: {claim.injury.lower()}",
        origin=origin,
        claim=claim.id,
    )


def pay_from_chest(campaign: Campaign, claim_id: str) -> Campaign:
    """Pays as much of the claim as the chest will bear."""
    claim = find(campaign.company.claims, claim_id)
    left = sum(reales for owed, reales in owing(campaign) if owed is claim)
    if (reales := min(left, campaign.balance(CHEST))) <= 0:
        raise RuleError("The chest is empty." if left else "That has been paid in full.")
    name = campaign.person(claim.person).title
    campaign = campaign.posted([claim_payment(campaign, CHEST, claim, reales)])
    return campaign.logged(f"The chest pays {name} {in_pieces(reales)} of injury pay.")


def vote_debt_share(campaign: Campaign, claim_id: str, by_share: bool) -> Campaign:
    claims = campaign.company.claims
    claim = find(claims, claim_id).changed(by_share=by_share)
    name = campaign.person(claim.person).title
    if by_share and not may_have_a_share(campaign, claim):
        raise RuleError("A share is voted only to the living, for what a division has left unpaid.")
    way = "by an extra share at each division" if by_share else "ahead of the shares"
    return campaign.with_game(claims=put(claims, claim)).logged(f"{name} is to be paid {way}.")
