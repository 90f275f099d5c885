"""What the notebook's pages are in On the Account."""

from quarterdeck_rules.account.prize import Prize
from quarterdeck_rules.account.steps.flow import store
from quarterdeck_rules.account.steps.sighting import fitted_for_cargo, give_chase
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.shared.notebook.directory import ships_and_prizes
from quarterdeck_rules.shared.notebook.play import PageRules
from quarterdeck_rules.shared.notebook.prepared import Prepared
from quarterdeck_rules.ship.encounter import Encounter

PREPARED = Prepared(Encounter[Prize], lambda campaign: campaign.account.encounters)


def _start(campaign: Campaign, page_id: str) -> Campaign:
    if not (prize := PREPARED.of(campaign, page_id).her_as_a_prize(campaign.account.prizes)):
        return campaign
    return give_chase(store(campaign, fitted_for_cargo(prize)), prize.id)


PAGES = PageRules(
    subjects=lambda campaign: ships_and_prizes(campaign, campaign.account.prizes),
    kept_for=PREPARED.kept_for,
    keep=PREPARED.keep,
    start=_start,
)
