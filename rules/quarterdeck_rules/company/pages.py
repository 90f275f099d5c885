"""What the notebook's pages are in A pirate company."""

from collections.abc import Iterator

from pydantic import JsonValue

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import attitude
from quarterdeck_rules.company.law.records import Audience
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.steps.flow import FLOW, with_prize
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.player_view import Row
from quarterdeck_rules.shared.notebook.directory import ships_and_prizes
from quarterdeck_rules.shared.notebook.play import PageRules
from quarterdeck_rules.shared.notebook.prepared import Prepared
from quarterdeck_rules.ship.encounter import Encounter

PREPARED = Prepared(Encounter[Prize], lambda campaign: campaign.company.encounters)


def _attitudes(campaign: Campaign, page_id: str) -> Iterator[Row]:
    audience = attitude.audience_of(campaign, page_id)
    return (Row(each.name, attitude.in_words(each)) for each in audience.markers if audience.read)


def _kept_for(campaign: Campaign, page_id: str) -> JsonValue:
    if campaign.page(page_id).kind is PageKind.ENCOUNTER:
        return PREPARED.kept_for(campaign, page_id)
    audience = attitude.audience_of(campaign, page_id)
    return audience.model_dump(mode="json", exclude={"id"}, exclude_defaults=True)


def _keep(campaign: Campaign, page_id: str, data: JsonValue) -> Campaign:
    if campaign.page(page_id).kind is PageKind.ENCOUNTER:
        return PREPARED.keep(campaign, page_id, data)
    if not isinstance(data, dict):
        return attitude.forget_audience(campaign, page_id)
    return attitude.keep_audience(campaign, Audience.model_validate(data | {"id": page_id}))


def _start(campaign: Campaign, page_id: str) -> Campaign:
    """Sights the encounter's ship, with no word of her beforehand."""
    if not (prize := PREPARED.of(campaign, page_id).her_as_a_prize(campaign.company.prizes)):
        return campaign
    campaign = FLOW.skip(
        with_prize(campaign, prize.changed(revealed=True)), prize.id, Step.INTELLIGENCE
    )
    return campaign.logged(f"The {prize.name} is sighted.")


PAGES = PageRules(
    subjects=lambda campaign: ships_and_prizes(campaign, campaign.company.prizes),
    public_rows=_attitudes,
    kept_for=_kept_for,
    keep=_keep,
    start=_start,
)
