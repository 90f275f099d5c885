"""Character sheets in every game: the page, blows, points, the TV and paper."""

import datetime
from dataclasses import replace

import pytest
from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtPrintSupport import QPrintPreviewDialog

from quarterdeck_desktop.players.stage import RenderState
from quarterdeck_desktop.registry import all_painters
from quarterdeck_desktop.storage import load_campaign
from quarterdeck_rules.account import cash_out, upkeep
from quarterdeck_rules.account.crew import checks_for
from quarterdeck_rules.account.sea_fight.arena import ARENA
from quarterdeck_rules.company.points import points
from quarterdeck_rules.company.state import Point
from quarterdeck_rules.core.diary import Living
from quarterdeck_rules.core.ledger import OUTSIDE
from quarterdeck_rules.core.notebook import Page
from quarterdeck_rules.core.people import Rating, Standing
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.games import main_game
from quarterdeck_rules.player_view import PartyScene
from quarterdeck_rules.scenes.choices import player_view
from quarterdeck_rules.scenes.handouts import handouts
from quarterdeck_rules.shared.harm import wound
from quarterdeck_rules.ship.fight.terms import ALONGSIDE
from tests.saves import FORMAT_1
from tests.support.account_builders import type_dice
from tests.support.builders import who
from tests.support.characters import TWENTY_SKILLS, crowded_sheet
from tests.support.company_play import passing
from tests.support.pdf import printed
from tests.support.routines import a_warship_attacks

SCREENS = {"A pirate company": "Company", "On the Account": "Crew", "Freeport Squad": "Party"}


def open_sheets(gm, game="A pirate company"):
    gm.open_small(game)
    gm.go(SCREENS[game])
    return gm


def apply(gm, rule, *arguments):
    gm.window.frame.store.apply("Set the scene", rule, *arguments)
    gm.settle()


def held(gm):
    return [points(gm.campaign, kind) for kind in Point]


def pages_of(campaign, scene, aspect=16 / 9):
    state = RenderState(player_view(campaign, lambda _: scene), 0, aspect, painters=all_painters())
    return [replace(state, page=n).rehearse().words for n in range(state.rehearse().pages)]


@pytest.mark.parametrize("game", SCREENS)
def test_every_games_sheet_takes_a_portrait_and_prints(gm, game):
    face = QImage(50, 50, QImage.Format.Format_RGB32)
    face.fill(QColor("red"))
    QGuiApplication.clipboard().setImage(face)
    open_sheets(gm, game).menu("Picture", "Paste a picture")
    (person,) = [each for each in gm.campaign.people if each.portrait]
    assert main_game(gm.campaign).character_scene(gm.campaign, person.id).portrait
    assert person.portrait.file in [each.file for each in gm.campaign.all_pictures]
    gm.click("Print the sheet")
    assert isinstance(gm.front, QPrintPreviewDialog)
    gm.front.reject()


def test_the_page_keeps_what_was_typed_through_a_refusal_and_is_one_undo_step(gm):
    open_sheets(gm).click("Edit the sheet")
    before = gm.campaign
    gm.type("Other rating 1", "Dancing")
    gm.choose("Other rating 1: kind", "A skill of Charisma")
    gm.type("Other rating 2", "Luck")
    gm.choose("Other rating 2: kind", "A characteristic")
    gm.type("Brawn", 11, "Return")
    assert "Brawn" in gm.front.fault.text()
    gm.type("Brawn", 4, "Return")
    written = who(gm.campaign, "Salazar")
    assert Rating(name="Dancing", rank=1, rests_on="Charisma") in written.skills
    assert {"Brawn", "Luck"} <= {each.name for each in written.characteristics}
    gm.click("Edit the sheet")
    gm.click("Keep it")
    assert who(gm.campaign, "Salazar") == written, "nothing is lost by opening it again"
    gm.click("Undo: Edit a sheet")
    assert gm.campaign == before


@pytest.mark.parametrize("game", ["A pirate company", "On the Account"])
def test_a_blow_between_a_page_and_a_sheet_takes_three_clicks(gm, game):
    open_sheets(gm, game)
    page, name = (
        Page(id="page-99", kind="person", name="Hume", pinned=True),
        gm.campaign.people[0].name,
    )
    apply(gm, lambda campaign: campaign.changed(notebook=[page]))
    for struck, striker in (("Hume", name), (name, "Hume")):
        gm.clicks, logged = 0, len(gm.campaign.log)
        gm.menu("Strike", struck)
        gm.click("Roll and strike")
        entry = gm.campaign.log[logged]
        assert (gm.clicks, entry.secret) == (3, True)
        assert entry.text.startswith((f"{striker} hits {struck}", f"{striker} misses {struck}"))
        if gm.front is not gm.window:
            gm.click("Cancel")
        gm.window.frame.desk.go(Ref(RefKind.PAGE, page.id))
        gm.settle()


def test_the_dying_are_due_on_the_table_and_die_only_by_the_tick(gm):
    open_sheets(gm)
    for d10 in (1, 10):
        gm.menu("More for Wounds and injuries", "Roll a Critical Injury")
        gm.type("d10", d10, "Return")
    gm.click("Cancel")
    gm.go("Table")
    gm.click("See to Salazar")
    gm.result(0, then="")
    gm.click("Salazar dies")
    gm.click("Accept")
    assert who(gm.campaign, "Salazar").standing is Standing.DEAD


def test_an_injury_is_written_in_changed_and_taken_off(gm):
    open_sheets(gm).menu("More for Wounds and injuries", "Write in an injury")
    gm.type("Injury", "Cracked rib", "Return")
    gm.click("Cracked rib")
    gm.type("Penalty", 2)
    gm.type("Mends on", "1 April 1718", "Return")
    assert "Cracked rib: 2 Bane Dice, mends 1 April" in gm.reads()
    gm.click("Take “Cracked rib” off the sheet")
    assert "Everyone is well" in gm.reads()


def test_on_the_account_a_leader_who_fails_is_shot_at(gm):
    gm.open_small("On the Account")
    a_warship_attacks(gm, "Rose", "A sixth rate")
    apply(gm, lambda c: ARENA.amend(c, c.account.prizes[-1].id, gap=ALONGSIDE))
    gm.menu("More", "Lead the boarders")
    type_dice(gm, 1, 9, then="Return")
    gm.click("Cancel")
    gm.go("Table")
    gm.click("See to Judith Crane")
    type_dice(gm, 5, 6, then="Return")
    judith = who(gm.campaign, "Judith Crane")
    assert (judith.wounds, judith.under_fire) == (6 + 1, False)


def test_a_point_on_a_vote_stays_spent_unless_it_is_taken_back_or_never_rolled(sample):
    gm = sample
    gm.click("Vote")
    gm.click("Spend a Peril Point")
    assert (held(gm), "1 Challenge" in gm.reads()) == ([3, 1], True)
    gm.click("Take back the Peril Point")
    assert (held(gm), "1 Challenge" in gm.reads()) == ([2, 2], False)
    gm.click("Spend a Fortune Point")
    gm.click("Cancel")
    assert held(gm) == [2, 2]
    gm.click("Vote")
    gm.click("Spend a Fortune Point")
    gm.type("The motion", "Sail north")
    gm.result(1)
    assert (held(gm), gm.campaign.company.politics.votes[-1].motion) == ([1, 3], "Sail north")
    gm.menu("Peril 3", "Spend one")
    assert held(gm) == [2, 2]


@pytest.mark.parametrize(
    "leave",
    [lambda gm: gm.go("Log"), lambda gm: gm.click("Skip this step"), lambda gm: gm.restart()],
    ids=["another screen", "another step", "quitting"],
)
def test_a_point_on_a_step_comes_back_if_the_gm_leaves_without_rolling(sample, leave):
    gm = sample
    gm.click("Carry on")
    gm.click("Spend a Fortune Point")
    assert held(gm) == [1, 3]
    leave(gm)
    assert held(gm) == [2, 2]


def test_a_point_on_a_step_that_is_rolled_stays_spent(sample):
    gm = sample
    gm.click("Carry on")
    gm.click("Spend a Fortune Point")
    gm.result(1)
    gm.go("Log")
    assert held(gm) == [1, 3]


def test_columns_of_ratings_are_imported_and_leave_the_rest_of_a_sheet(sample):
    gm, before = sample, who(sample.campaign, "Salazar")
    rows = "Name\tBRAWN\tclose quarters\tLore (Law)\nSalazar\t4\t\t1\nAnne\t3\t2\t{}\n"
    gm.menu_bar("Campaign", "Import a roster")
    QGuiApplication.clipboard().setText(rows.format("2.5"))
    gm.click("Paste")
    assert "Row 3, column 4 (Lore (Law)): “2.5” is no rank from 0 to 10." in gm.reads()
    QGuiApplication.clipboard().setText(rows.format(0))
    gm.click("Paste")
    gm.click("Bring them aboard")
    salazar, anne = who(gm.campaign, "Salazar"), who(gm.campaign, "Anne")
    assert salazar.skills == (*before.skills, Rating(name="Lore (Law)", rank=1))
    assert {*before.characteristics, Rating(name="Brawn", rank=4)} == set(salazar.characteristics)
    assert anne.skills == (Rating(name="Close Quarters", rank=2),)


def test_on_the_account_a_critical_hit_hinders_every_check_until_it_mends(gm):
    open_sheets(gm, "On the Account").menu("Is struck by", "An enemy")
    gm.type("Black", 8)
    gm.type("Red", 8, "")
    gm.click("Accept")
    judith = who(gm.campaign, "Judith Crane")
    assert (judith.wounds, checks_for(gm.campaign, judith.id)["Leadership"].bonus) == (4 + 3, 3 - 1)
    healed = passing(gm.campaign, 14, Living.IN_PORT).campaign.person(judith.id)
    assert (healed.wounds, healed.injuries) == (0, ())


def test_on_the_account_a_character_has_one_prep_action_a_session(gm):
    key = who(open_sheets(gm, "On the Account").campaign, "Judith Crane").id
    gm.choose("Prep action", "Find buyers")
    assert cash_out.bonus(gm.campaign) == 2
    apply(gm, wound, key, 8)
    gm.choose("Prep action", "Rest")
    assert (gm.campaign.person(key).wounds, cash_out.bonus(gm.campaign)) == (2, 0)
    slack = upkeep.slack(gm.campaign, gm.campaign.flagship.id)
    gm.choose("Prep action", "See to the ship")
    assert "has spent this session’s Prep action" in gm.reads()
    gm.click("Undo: A Prep action")
    gm.choose("Prep action", "See to the ship")
    assert len(upkeep.slack(gm.campaign, gm.campaign.flagship.id)) == len(slack) - 1


def test_on_the_account_booty_is_spent_or_saved_to_retire_on(gm):
    key = who(open_sheets(gm, "On the Account").campaign, "Judith Crane").id
    apply(gm, lambda c: c.paid(OUTSIDE, key, 50 - c.balance(key), "A windfall"))
    gm.click("50 Booty")
    gm.type("On what", "Silver pistol")
    gm.click("It goes on the sheet as gear")
    gm.type("Booty", 51, "Return")
    assert "has only 50 Booty" in gm.reads()
    gm.type("Booty", 10, "Return")
    assert (gm.campaign.balance(key), gm.campaign.person(key).gear[-1].weapon) == (40, "Pistol")
    assert not gm.can_click("Retire")
    gm.type("To retire on", 40)
    gm.click("Retire")
    gm.click("They retire")
    assert gm.campaign.person(key).standing is Standing.GONE


@pytest.mark.parametrize("aspect", [16 / 9, 9 / 16])
def test_twenty_skills_are_on_the_first_page_and_nothing_is_left_off(qapp, campaign, aspect):
    campaign = crowded_sheet(campaign)
    scene = main_game(campaign).character_scene(campaign, "person-1")
    pages = pages_of(campaign, scene, aspect)
    assert {*TWENTY_SKILLS, "Wounds", "Strain", scene.hurts[0].name} <= set(pages[0])
    written = {word for page in pages for word in page}
    assert {each.name for each in (*scene.gear, *scene.talents)} <= written


def test_a_party_of_eight_is_one_page(qapp, campaign):
    scene = main_game(campaign).character_scene(crowded_sheet(campaign), "person-1")
    (page,) = pages_of(campaign, PartyScene((scene,) * 8))
    assert page.count("Wounds 5") == page.count("Cutlass: damage 6") == 8
    assert len(pages_of(campaign, PartyScene((scene,) * 9))) == 2


def test_a_crowded_sheet_prints_whole(qapp, campaign):
    campaign = crowded_sheet(campaign)
    sheets = next(each for each in handouts(campaign) if each.title == "Character sheets")
    text = " ".join(printed(campaign, sheets))
    assert [
        words for words in (*TWENTY_SKILLS, "Wounds: 5 of 12", "Damage 6") if words not in text
    ] == []


def test_an_old_campaign_keeps_its_injuries_and_points_and_its_light_hurts_heal():
    campaign = load_campaign(FORMAT_1 / "rich-company.json")
    injuries = {each.name: each for person in campaign.people for each in person.injuries}
    assert injuries["A hurt that heals"].heals == datetime.date(1717, 11, 15)
    assert (injuries["Limb"].heals, injuries["Limb"].banes) == (None, 0)
    assert [points(campaign, kind) for kind in Point] == [2, 1]
