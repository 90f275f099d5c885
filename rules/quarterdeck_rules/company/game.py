"""A pirate company, as shared code sees it."""

from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import news, scenes
from quarterdeck_rules.company.books import BOOKS
from quarterdeck_rules.company.calendar.coming import coming
from quarterdeck_rules.company.casualties import (
    cut_in_a_duel,
    die,
    lost_in_a_duel,
    pay_for_a_lost_hand,
)
from quarterdeck_rules.company.characters import blank_sheet, character_scene
from quarterdeck_rules.company.infamy import infamies
from quarterdeck_rules.company.law.evidence import has_a_price
from quarterdeck_rules.company.pages import PAGES
from quarterdeck_rules.company.politics.command import depose, install
from quarterdeck_rules.player_view import Scene
from quarterdeck_rules.shared.days.passage import Days
from quarterdeck_rules.shared.game import Fates, Handout, MainGame, SceneChoice, fleet_sheets
from quarterdeck_rules.shared.scene_builder import about


def _prices(campaign: Campaign) -> Scene | None:
    from quarterdeck_rules.company.voyage.prices import prices_scene

    return prices_scene(campaign)


def _events(campaign: Campaign) -> Iterator[SceneChoice]:
    prizes = campaign.company.prizes
    for prize in prizes:
        if prize.is_open or prize is prizes[-1]:
            title = f"The {prize.name}’s division" if prize.division else f"The {prize.name}"
            yield SceneChoice(title, about(scenes.prize_scene, prize.id))
    yield SceneChoice("The last vote", news.motion_scene)
    yield SceneChoice("The last verdict", news.trial_scene)
    yield SceneChoice("Debts", news.debts_scene)
    yield SceneChoice("The port’s prices", _prices, is_news=False)


def _posters(campaign: Campaign) -> Iterator[SceneChoice]:
    known = infamies(campaign)
    for person in campaign.named_crew:
        if (person.player or known[person.id]) and has_a_price(campaign, person):
            yield SceneChoice(f"Wanted: {person.name}", about(news.wanted_scene, person.id))


def _handouts(campaign: Campaign) -> Iterator[Handout]:
    if campaign.company.articles.editions:
        yield Handout("The articles", [scenes.articles_scene])
    for prize in reversed(campaign.company.prizes):
        if prize.division:
            yield Handout(f"Pay list: the {prize.name}", [about(scenes.prize_scene, prize.id)])
    yield from (Handout(poster.title, [poster.build]) for poster in _posters(campaign))


def _days() -> Days:
    from quarterdeck_rules.company.calendar.passing import DAYS

    return DAYS


COMPANY = MainGame(
    key="company",
    masthead=scenes.masthead,
    character_scene=character_scene,
    blank_sheet=blank_sheet,
    ship_sheets=fleet_sheets(scenes.company_ship_scene),
    documents=lambda _: [SceneChoice("The articles", scenes.articles_scene)],
    events=_events,
    posters=_posters,
    handouts=_handouts,
    books=BOOKS,
    pages=PAGES,
    days=_days,
    coming=coming,
    office_draws=lambda campaign, office: campaign.company.articles.in_force.shares_for(office),
    fates=Fates(
        die=die,
        depose=depose,
        install=install,
        lasting_injury=lost_in_a_duel,
        for_cuts=cut_in_a_duel,
        for_a_lost_hand=pay_for_a_lost_hand,
    ),
)
