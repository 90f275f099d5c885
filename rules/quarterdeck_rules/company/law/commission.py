"""A letter of marque, and the bond that stands behind it."""

from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.law.evidence import with_law
from quarterdeck_rules.company.law.records import BOND, Commission, Forfeit
from quarterdeck_rules.company.money import PIECE, in_pieces
from quarterdeck_rules.company.prize import Prize
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import same


def commission_held(campaign: Campaign) -> Commission | None:
    law = campaign.company.law
    forfeited = any(forfeit.commission == law.commission for forfeit in law.forfeits)
    return None if forfeited else law.commission


def take_commission(campaign: Campaign, enemy: str) -> Campaign:
    bond = tables().bond_pieces * PIECE
    if commission_held(campaign):
        raise RuleError("The Company holds a commission already. Let it lapse first.")
    if (chest := campaign.balance(CHEST)) < bond:
        raise RuleError(f"The bond is {in_pieces(bond)}, and the chest holds {in_pieces(chest)}.")
    campaign = with_law(
        campaign, commission=Commission(enemy=enemy, date=campaign.date), forfeits=()
    )
    campaign = campaign.paid(CHEST, BOND, bond, "The bond for a commission")
    return campaign.logged(f"The Company takes a commission against the {enemy}.")


def let_it_lapse(campaign: Campaign) -> Campaign:
    campaign = campaign.paid(BOND, CHEST, campaign.balance(BOND), "The bond returned")
    return with_law(campaign, commission=None).logged(
        "The commission lapses, and the bond is returned."
    )


def is_fair_game(campaign: Campaign, prize: Prize) -> bool:
    commission = commission_held(campaign)
    return bool(commission and same(commission.enemy, prize.flag))


def propose_forfeit(campaign: Campaign, prize: Prize, origin: str) -> list[Proposal[Campaign]]:
    if not (commission := commission_held(campaign)) or is_fair_game(campaign, prize):
        return []
    text = f"She is not {commission.enemy}: this is piracy, and the bond and commission are lost"
    return [
        Proposal(
            text,
            Source.BOOK,
            partial(_forfeit, Forfeit(commission=commission, origin=origin)),
            topic=Topic.TRIALS,
        )
    ]


def _forfeit(forfeit: Forfeit, campaign: Campaign) -> Campaign:
    campaign = with_law(campaign, forfeits=(*campaign.company.law.forfeits, forfeit))
    campaign = campaign.paid(
        BOND, OUTSIDE, campaign.balance(BOND), "The bond forfeit", forfeit.origin
    )
    return campaign.logged("The bond is forfeit, for taking a friendly flag.")
