"""For the self-test: each plays a little of a game, and yields scenes to show the players."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk, ScreenId
from quarterdeck_desktop.games.account.prizes.screen import sight_a_sail
from quarterdeck_desktop.games.company.table import start_a_prize
from quarterdeck_desktop.games.squad import places
from quarterdeck_rules.account import scenes as account
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.account.steps import flow as account_flow
from quarterdeck_rules.company import scenes as company
from quarterdeck_rules.company.steps import flow as company_flow
from quarterdeck_rules.duel import bout, running
from quarterdeck_rules.duel.known import stranger
from quarterdeck_rules.duel.scenes import duel_scene
from quarterdeck_rules.duel.state import Duel
from quarterdeck_rules.miniatures import books
from quarterdeck_rules.miniatures.hazards import launch_mine
from quarterdeck_rules.miniatures.sample import sample_fight
from quarterdeck_rules.miniatures.scenes import fight_scene
from quarterdeck_rules.scenes.choices import SceneBuilder
from quarterdeck_rules.squad import scenes as squad
from quarterdeck_rules.squad.fighters import party
from quarterdeck_rules.squad.rolls import play
from quarterdeck_rules.squad.turns import roll_initiative


def _company(desk: Desk) -> Iterator[SceneBuilder]:
    campaign = desk.campaign
    yield partial(company.company_ship_scene, ship_id=campaign.flagship.id)
    yield partial(company.character_scene, person_id=campaign.people[0].id)
    yield company.articles_scene
    yield partial(company.prize_scene, prize_id=campaign.company.prizes[0].id)
    start_a_prize(desk)
    while step := (prize := desk.campaign.company.prizes[-1]).next_step:
        desk.store.apply("Skip", company_flow.skip, prize.id, step)


def _account(desk: Desk) -> Iterator[SceneBuilder]:
    yield partial(account.account_ship_scene, ship_id=desk.campaign.flagship.id)
    yield partial(account.character_scene, person_id=desk.campaign.people[0].id)
    yield account.payout_scene
    sight_a_sail(desk)
    key = desk.campaign.account.prizes[-1].id
    for step in (Step.SIGHTING, Step.FIGHT, Step.SEARCH, Step.HAUL):
        desk.store.apply("Skip", account_flow.skip, key, step)
        yield partial(account.prize_scene, prize_id=key)


def _squad(desk: Desk) -> Iterator[SceneBuilder]:
    yield squad.party_scene
    yield partial(squad.sheet_scene, key=party(desk.campaign)[0].id)
    yield squad.sea_scene
    desk.store.apply("Initiative", play(desk.campaign, roll_initiative, {}, desk.dice).accept)
    desk.go(places.FIGHT, "")
    yield squad.battle_scene


def _duels(desk: Desk) -> Iterator[SceneBuilder]:
    nancy, polly = (stranger(desk.campaign, name) for name in ("Nancy", "Polly"))
    desk.store.apply("Start a duel", running.begin, Duel(duellists=(nancy.changed(rank=5), polly)))
    desk.go(ScreenId.DUELS, "")
    yield duel_scene
    desk.store.apply("A killing blow", running.play, bout.play_row, desk.dice, 165)
    while not running.under_way(desk.campaign).finished:
        yield duel_scene
        desk.store.apply("Mercy", running.play, bout.answer, desk.dice, True)
    yield duel_scene


def _miniatures(desk: Desk) -> Iterator[SceneBuilder]:
    desk.store.apply("Set out a sea fight", books.begin, sample_fight())
    junk = next(unit for unit in desk.campaign.miniatures.under_way.units if unit.mines)
    launched = books.reckon(desk.campaign, partial(launch_mine, key=junk.id), {}).settle()
    desk.store.apply("Launch a mine", books.in_the_fight, lambda _: launched)
    desk.go(ScreenId.SEA_FIGHT, "")
    yield fight_scene


TRIALS = {
    "company": _company,
    "account": _account,
    "squad": _squad,
    "duels": _duels,
    "miniatures": _miniatures,
}
