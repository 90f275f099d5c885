"""What the samples promise. Their figures are left free, so that House figures can be tuned."""

from functools import cache

import pytest
from PySide6.QtWidgets import QScrollArea

from quarterdeck_desktop.registry import MAIN_GAMES
from quarterdeck_desktop.storage import load_campaign
from quarterdeck_desktop.storage.library import Library
from quarterdeck_resources import FOLDER
from quarterdeck_rules.account.prize import Step as AccountStep
from quarterdeck_rules.company.law.navy import HUNT
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.games import main_game
from quarterdeck_rules.samples import account, company
from quarterdeck_rules.shared import recap
from quarterdeck_rules.ship.fight.terms import Ending, Order

GAMES = {game.key: game for game in MAIN_GAMES}
every_game = pytest.mark.parametrize("key", GAMES)


@cache
def sample_of(key):
    return GAMES[key].sample("sample")


@every_game
def test_it_is_the_same_every_time_and_saves_whole(key, tmp_path):
    again = GAMES[key].sample("sample")
    assert again == sample_of(key)
    assert load_campaign(Library(tmp_path).add(again)) == again


@every_game
def test_its_notebook_has_every_kind_of_page_and_no_broken_link(key):
    campaign = sample_of(key)
    pages = campaign.notebook
    assert {page.kind for page in pages} == set(PageKind)
    assert any(page.clock and page.clock.filled and page.pinned for page in pages)
    written = "".join(path.read_text("utf-8") for path in (FOLDER / "samples" / key).rglob("*.md"))
    assert sum(text.count("[[") for page in pages for text in page.texts) == written.count("[[")
    for page in pages:
        if page.kind is PageKind.ENCOUNTER:
            assert main_game(campaign).pages.kept_for(campaign, page.id), page.name


@every_game
def test_it_opens_on_a_new_game_session_with_the_last_ones_recap_written(key):
    campaign = sample_of(key)
    assert recap.latest_session(campaign) == campaign.session - 1
    told = recap.highlights(campaign, campaign.session - 1)
    assert len(told) >= 2
    assert all(entry.may_be_rewritten for entry in told)


def test_the_company_is_paused_at_the_providences_fence():
    campaign = sample_of("company")
    *paid, providence = campaign.company.prizes
    assert (providence.name, providence.next_step) == ("Providence", Step.FENCE)
    assert (campaign.place, campaign.at_sea) == ("Nassau", False)
    assert [bool(prize.division) and not prize.is_open for prize in paid] == [True, True]


def test_the_companys_prizes_were_won_in_three_ways():
    prizes = sample_of("company").company.prizes
    last_orders = [prize.fight.rounds[-1].order for prize in prizes]
    assert last_orders == [Order.SUMMON, Order.SUMMON, Order.BOARD]
    assert [prize.fight.ending for prize in prizes] == [*[Ending.STRUCK] * 2, Ending.CARRIED]
    broadsides = [sum(r.order is Order.BROADSIDE for r in prize.fight.rounds) for prize in prizes]
    assert broadsides == [0, 3, 1]


def test_the_company_has_a_season_behind_it():
    campaign = sample_of("company")
    events = {fix.event: fix.date for fix in campaign.chart.track}
    assert {"A gale", "Tortuga", "Took the San Cayetano", "Took the Providence"} <= set(events)
    assert (campaign.date - campaign.chart.track[0].date).days > 90
    assert {vote.carried for vote in campaign.company.politics.votes} == {True, False}
    assert {"Provisions", "Repairs to the Dagger"} <= {each.memo for each in campaign.ledger}
    assert len(campaign.company.law.deeds) == 4
    assert len(campaign.company.bases) == 1
    assert {each.name for each in campaign.duels.known} == {"Salazar", "Gaspard Roux"}


def test_the_company_has_trouble_ahead():
    campaign = sample_of("company")
    (hurt,) = [person for person in campaign.crew if person.player and person.wounds]
    assert hurt.injuries[0].is_healing(campaign.date)
    (hunter,) = HUNT.hunters(campaign)
    assert hunter.way
    assert campaign.page(hunter.commander).name == "Captain Hume"


@pytest.mark.parametrize("key", ["company", "account"])
def test_every_player_character_has_a_full_sheet(key):
    players = [person for person in sample_of(key).crew if person.player]
    assert len(players) == 4
    assert all(each.story and each.gear and each.talents and each.skills for each in players)


def test_on_the_account_is_paused_between_broadsides():
    campaign = sample_of("account")
    *taken, galleon = campaign.account.prizes
    assert [prize.is_taken and not prize.is_open for prize in taken] == [True, True]
    assert (galleon.next_step, galleon.fight.ending) == (AccountStep.FIGHT, None)
    assert galleon.fight.rounds[-1].order is Order.BROADSIDE
    assert campaign.account.plunder and campaign.account.last_payout and campaign.navy.hunters


def test_the_squad_is_in_a_sea_battle_in_its_second_adventure():
    campaign = sample_of("squad")
    assert (campaign.squad.adventure, len(campaign.squad.sea.contests)) == (2, 1)
    assert all(campaign.balance(who.id) for who in campaign.squad.characters)
    assert any(foe.hidden for foe in campaign.squad.foes)


def test_the_miniatures_have_a_mine_and_a_raft_on_the_board():
    fight = sample_of("miniatures").miniatures.under_way
    assert (fight.turn, [each.name for each in fight.in_the_water]) == (
        2,
        ["Mine 1", "Fire raft 1"],
    )
    assert {each.id for each in fight.hazards} <= {token.id for token in fight.board.tokens}


def tuned(rules, change):
    """Changes every whole figure of the House's tables that will take it, a table at a time."""
    for table, figures in rules:
        for name, figure in figures if isinstance(figures, Model) else ():
            if type(figure) is int:
                try:
                    now = getattr(rules, table).changed(**{name: change(figure)})
                    rules = rules.changed(**{table: now})
                except ValueError:
                    continue
    return rules


@pytest.mark.parametrize(
    "change",
    [lambda n: n + 1, lambda n: n * 3 // 2, lambda n: (n * 2 + 2) // 3],
    ids=["+1", "up", "down"],
)
@pytest.mark.parametrize(
    ("key", "script", "founding"),
    [("company", company, "found_company"), ("account", account, "go_on_the_account")],
    ids=["company", "account"],
)
def test_the_story_holds_when_house_figures_are_tuned(key, script, founding, change, monkeypatch):
    usual, found = sample_of(key), getattr(script, founding)

    def with_tuned_rules(*arguments):
        campaign = found(*arguments)
        return campaign.with_rules(tuned(campaign.rules.of(key), change))

    monkeypatch.setattr(script, founding, with_tuned_rules)
    campaign = GAMES[key].sample("sample")
    assert campaign.rules != usual.rules
    assert [(p.name, p.is_open) for p in campaign.game.prizes] == [
        (p.name, p.is_open) for p in usual.game.prizes
    ]


@every_game
def test_every_screen_of_it_fits_a_laptop(gm, key):
    gm.click(f"Open the sample of {GAMES[key].title}")
    for place in gm.window.frame.places:
        gm.go(place)
        assert not any(area.horizontalScrollBar().maximum() for area in gm.visible(QScrollArea)), (
            place
        )


def test_the_gm_can_sell_to_calloway_and_pay_the_company(gm):
    gm.click("Open the sample of A pirate company")
    gm.click("Carry on")
    gm.result(1)
    gm.go("Table")
    gm.click("Carry on")
    gm.click("Pay the shares")
    assert any("sold to Calloway" in entry.text for entry in gm.campaign.log)
    assert gm.campaign.company.prizes[-1].division.a_share > 0
