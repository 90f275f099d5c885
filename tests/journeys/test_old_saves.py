"""Campaigns saved in format 1, played on by clicks and keys to the end of what they were in."""

import datetime
import shutil

import pytest

from quarterdeck_rules.company.body.illness import the_sick
from quarterdeck_rules.company.books import arrears
from tests.saves import FORMAT_1
from tests.support.account_builders import type_dice
from tests.support.builders import prize_of, purse
from tests.support.sea_fights import unit


@pytest.fixture
def resume(gm, tmp_path):
    """Opens a copy of a save. Afterwards, what was played must come back from the disk."""

    def open_copy(name):
        shutil.copy(FORMAT_1 / f"{name}.json", path := tmp_path / "old.json")
        gm.restart(path)
        return gm

    yield open_copy
    played = gm.campaign
    gm.restart()
    assert gm.campaign == played


def throw(gm, faces):
    for die, face in faces.items():
        gm.type(die, face, then="")


def sell_and_pay(gm):
    gm.result(1)
    gm.result(2)
    gm.click("Pay the shares")


def test_a_chase_ends_in_a_prize_and_pay(resume):
    gm = resume("mid-chase")
    gm.click("Carry on")
    gm.result(3)
    gm.result(1)
    gm.click("Take the prize")
    sell_and_pay(gm)
    assert purse(gm.campaign, "Salazar") == 53


def test_a_boarding_is_won_in_its_third_round(resume):
    gm = resume("mid-boarding")
    gm.click("Carry on")
    gm.result(2)
    gm.result(0)
    assert "Carried by boarding" in gm.reads()
    gm.click("Take the prize")
    assert (prize_of(gm.campaign).fight.won, prize_of(gm.campaign).fight.lost) == (2, 1)
    assert [lot.name for lot in gm.campaign.flagship.hold] == ["Rum", "Linen", "Sugar"]


def test_an_illness_runs_its_course(resume):
    gm = resume("mid-illness")
    gm.go("Company")
    assert "8 of 12 Strain left" in gm.reads()
    for _ in range(2):
        gm.go("Table")
        gm.click("Pass time")
        gm.type("Days", 1, then="")
        gm.click("Pass 1 day")
        gm.click("Roll for Cuffee")
        gm.result(1)
    assert "Cuffee" not in [person.name for person, _ in the_sick(gm.campaign)]
    gm.go("Table")
    gm.click("Pass time")
    gm.type("Days", 7, then="")
    gm.click("Pass 7 days")
    assert the_sick(gm.campaign) == []


def test_a_duel_goes_on_from_its_question(resume):
    gm = resume("mid-duel")
    gm.go("Duels")
    assert "Has Polly room to give 2″?" in gm.reads()
    gm.click("No room: −15")
    assert "Round 3: Polly rolls d100 + 65." in gm.reads()
    for d100 in (11, 88):
        gm.type("d100", d100, then="Return")
    gm.click("Kill")
    gm.click("Settle the duel")
    assert gm.campaign.duels.current is None
    gm.go("Log")
    assert "Polly against Nancy, after 3 rounds. Nancy wins" in gm.reads()


def test_a_squads_sea_battle_ends_with_the_ships_grappled(resume):
    gm = resume("mid-squad-sea-battle")
    gm.click("Carry on")
    assert [ship.hp for ship in gm.campaign.squad.ships] == [11, 10]
    throw(gm, {"The Gull": 8, "The Shark": 3})
    gm.click("Fire")
    gm.type("Guns", 5, then="Return")
    assert [ship.hp for ship in gm.campaign.squad.ships] == [11, 5]
    assert "The ships are grappled" in gm.reads()
    assert gm.can_click("Board her")


def test_a_squads_fight_is_won(resume):
    gm = resume("mid-squad-fight")
    gm.click("Carry on")
    assert gm.campaign.squad.fight.round == 2
    for victim in ("Pirate chief", "Soldier 1", "Soldier 2"):
        for _ in range(3):
            if "Abu Singh’s turn" not in gm.reads():
                gm.click("Next turn")
        gm.click(f"Target {victim}")
        throw(gm, {"To hit": 12, "Damage": 6})
        gm.click("Accept")
    gm.click("Take the spoils")
    assert not gm.can_click("Next turn")
    assert gm.campaign.squad.characters[0].hp == 9


def test_a_fight_on_the_account_ends_in_plunder(resume):
    gm = resume("mid-account-fight")
    gm.click("Carry on")
    assert "15 / 20" in gm.reads()
    gm.menu("By hand", "Call it: she strikes")
    gm.click("Take the prize")
    gm.choose("Who searches", "Mensah")
    gm.choose("Charm skill", "Sensitivity")
    type_dice(gm, 7, 4, index=0, then="Return")
    type_dice(gm, 6, 6, index=1)
    gm.click("Count 12 Plunder")
    type_dice(gm, 6, 3)
    gm.click("Take 5 Plunder")
    assert gm.campaign.account.plunder == 5


def test_a_miniatures_fight_ends_in_a_capture(resume):
    gm = resume("mid-miniatures-fight")
    gm.go("Miniatures")
    assert "Falcon fights at: 6" in gm.reads()
    gm.click("Fight a round")
    gm.type("Lost by Falcon", 1)
    gm.type("Lost by White Heron", 5, then="Return")
    gm.menu("Outcome", "White Heron is captured")
    gm.type("Prize crew, in Fighting Points", 2)
    gm.click("Make the capture")
    hull = unit(gm, "Falcon").hull
    gm.click("End turn")
    gm.type("Mine 1: freeing", 4)
    gm.type("Mine 1: fuse", 2)
    gm.type("Mine 1: damage", 4)
    gm.type("Fire raft 1: burning out", 6)
    gm.click("End turn 2")
    assert unit(gm, "Falcon").hull == hull - 4
    gm.menu("Fight", "End the fight")
    gm.click("End the fight")
    assert "Taken by the corsairs: White Heron." in gm.campaign.log[-1].text


def test_a_sale_goes_by_the_house_rules(resume):
    gm = resume("house-ruled")
    gm.click("New prize")
    gm.click("Fence")
    gm.result(1)
    gm.click("Show players")
    assert "Sold at 40 in 100" in gm.players_see, "the usual opening rate would give 35"


def test_a_rich_company_keeps_its_debts_and_its_reminder(resume):
    gm = resume("rich-company")
    assert "Injury pay of 800 pieces is owed." in gm.reads()
    assert purse(gm.campaign, "Cuffee") == -7
    gm.click("New prize")
    gm.click("Fence")
    gm.click("Set the price myself")
    gm.type("Price", "2000", then="Return")
    gm.click("Sell for 2,000")
    gm.click("Pay the shares")
    assert arrears(gm.campaign) == 0
    assert purse(gm.campaign, "Cuffee") > 0
    gm.go("Table")
    gm.click("Pass time")
    gm.type("Days", 8, then="")
    gm.click("Pass 8 days")
    assert gm.campaign.date == datetime.date(1717, 11, 16)
    assert "The powder merchant wants an answer" in gm.reads()
