"""On the Account at sea: it has weather and sails, and keeps no provisions."""

from quarterdeck_rules.account.black_red import Check
from quarterdeck_rules.account.crew import checks_for
from quarterdeck_rules.account.notoriety import HUNT
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.steps.flow import FLOW
from quarterdeck_rules.account.steps.sighting import let_her_go, sight_a_sail
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.shared.days.healing import heal, healed_between
from quarterdeck_rules.shared.days.passage import Days, Passage
from quarterdeck_rules.shared.voyage.lookout import Lookout
from quarterdeck_rules.shared.voyage.weather import weather


def gale_check(campaign: Campaign) -> Check:
    return checks_for(campaign, campaign.flagship.id)["Seamanship"]


def _heal(passage: Passage) -> None:
    rules = passage.campaign.rules.account
    heal(passage, rules.healing, rules.source("healing"), Topic.WOUNDS)


_LOOKOUT = Lookout(
    prizes=lambda campaign: campaign.account.prizes,
    captures=FLOW.captures,
    make_prize=lambda campaign, ground, dice: sight_a_sail(campaign, dice),
    is_unchased=lambda prize: prize.next_step is Step.SIGHTING,
    let_go=let_her_go,
)

DAYS = Days(
    at_first=(_LOOKOUT.sail_on,),
    differences=healed_between,
    each_day=(_heal, weather, _LOOKOUT.watch),
    lookout=_LOOKOUT,
    hunt=HUNT,
    speed=lambda campaign: max(1, campaign.flagship.speed),
)
