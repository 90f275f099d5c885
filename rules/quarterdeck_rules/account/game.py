"""On the Account, as shared code sees it."""

from collections.abc import Iterator

from quarterdeck_rules.account import scenes
from quarterdeck_rules.account.books import BOOKS
from quarterdeck_rules.account.pages import PAGES
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.shared.days.passage import Days
from quarterdeck_rules.shared.game import Handout, MainGame, SceneChoice, fleet_sheets
from quarterdeck_rules.shared.scene_builder import about


def _events(campaign: Campaign) -> Iterator[SceneChoice]:
    for prize in campaign.account.prizes:
        if prize.next_step:
            yield SceneChoice(f"The {prize.name}", about(scenes.prize_scene, prize.id))
    yield SceneChoice("The last payout", scenes.payout_scene)


def _handouts(campaign: Campaign) -> Iterator[Handout]:
    if campaign.account.last_payout:
        yield Handout("Pay list", [scenes.payout_scene])


def _days() -> Days:
    from quarterdeck_rules.account.voyage import DAYS

    return DAYS


ACCOUNT = MainGame(
    key="account",
    masthead=scenes.masthead,
    character_scene=scenes.character_scene,
    ship_sheets=fleet_sheets(scenes.account_ship_scene),
    events=_events,
    handouts=_handouts,
    books=BOOKS,
    days=_days,
    pages=PAGES,
)
