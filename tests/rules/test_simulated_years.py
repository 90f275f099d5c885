"""The simulated captain plays by the real rules. `run.py simulate` holds him to the bands."""

import random

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.shared.references import check_references
from tools.simulate import years
from tools.simulate.captain import Captain
from tools.simulate.table import Table


def played(days):
    dice = random.Random(3)
    captain = Captain(Table(years.default_company(dice), dice))
    captain.play(days)
    return captain.campaign


def test_he_takes_prizes_and_pays_the_crew_in_a_campaign_that_can_be_saved():
    campaign = played(120)
    assert any(prize.division for prize in campaign.company.prizes)
    check_references(campaign)
    assert Campaign.model_validate_json(campaign.model_dump_json()) == campaign


def test_the_same_dice_play_the_same_days():
    assert played(40) == played(40)
