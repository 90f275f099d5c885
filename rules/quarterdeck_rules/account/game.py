"""On the Account, as shared code sees it."""

from collections.abc import Iterator

from quarterdeck_rules.account import scenes
from quarterdeck_rules.account.body import injury_called
from quarterdeck_rules.account.books import BOOKS
from quarterdeck_rules.account.characters import blank_sheet, character_scene
from quarterdeck_rules.account.pages import PAGES
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.shared.days.healing import mending
from quarterdeck_rules.shared.days.passage import Days
from quarterdeck_rules.shared.game import Fates, Handout, MainGame, SceneChoice, fleet_sheets
from quarterdeck_rules.shared.scene_builder import about
from quarterdeck_rules.shared.strikes import propose_cuts


def _events(campaign: Campaign) -> Iterator[SceneChoice]:
    for prize in campaign.account.prizes:
        if prize.next_step:
            yield SceneChoice(f"The {prize.name}", about(scenes.prize_scene, prize.id))
    yield SceneChoice("The last payout", scenes.payout_scene)


def _handouts(campaign: Campaign) -> Iterator[Handout]:
    if campaign.account.last_payout:
        yield Handout("Pay list", [scenes.payout_scene])


def _cut_in_a_duel(campaign: Campaign, person: Person, cuts: int) -> Iterator[Proposal[Campaign]]:
    rules = campaign.rules.account
    each, source = rules.wounds.in_a_duel, rules.source("wounds", "in_a_duel")
    return propose_cuts(person, cuts * each, source, Topic.WOUNDS)


def _days() -> Days:
    from quarterdeck_rules.account.voyage import DAYS

    return DAYS


ACCOUNT = MainGame(
    key="account",
    masthead=scenes.masthead,
    character_scene=character_scene,
    blank_sheet=blank_sheet,
    ship_sheets=fleet_sheets(scenes.account_ship_scene),
    events=_events,
    handouts=_handouts,
    books=BOOKS,
    coming=lambda campaign: mending(campaign, Topic.WOUNDS),
    fates=Fates(
        lasting_injury=lambda campaign, name, _: injury_called(campaign, name, scars=True),
        for_cuts=_cut_in_a_duel,
    ),
    days=_days,
    pages=PAGES,
)
