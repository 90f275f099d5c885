"""Paying a port's bill: out of the chest, and what that lacks out of the crew's purses."""

from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.money import in_pieces, pieces
from quarterdeck_rules.company.shares import pro_rata
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.voyage.position import is_in_port


def require_port(campaign: Campaign) -> None:
    if not is_in_port(campaign):
        raise RuleError("That is done in port. Sail to one on the Chart.")


def payers(campaign: Campaign, reales: int) -> dict[str, int]:
    """Says what each account pays. Purses give in proportion to what they hold."""
    chest = min(reales, max(0, campaign.balance(CHEST)))
    purses = {person.id: max(0, campaign.balance(person.id)) for person in campaign.crew}
    if (held := chest + sum(purses.values())) < reales:
        raise RuleError(
            f"That costs {in_pieces(reales)}, and the chest and every purse together hold "
            f"{pieces(held)}."
        )
    levy = pro_rata(reales - chest, list(purses.values()))
    return {CHEST: chest, **dict(zip(purses, levy, strict=True))}


def explain_payers(campaign: Campaign, reales: int) -> Iterator[Line]:
    chest = payers(campaign, reales)[CHEST]
    yield Line(label="To pay", amount=in_pieces(reales), total=True)
    if chest:
        yield Line(label="From the chest", amount=pieces(chest))
    if levy := reales - chest:
        yield Line(
            label="From the crew’s purses, most from the fullest",
            amount=pieces(levy),
            source=Source.HOUSE,
            topic=Topic.PORTS,
        )


def pay(campaign: Campaign, reales: int, memo: str) -> Campaign:
    for payer, part in payers(campaign, reales).items():
        campaign = campaign.paid(payer, OUTSIDE, part, memo)
    return campaign
