"""The parts of the fight's screen: forecasts, overrides, optional rolls, the TV and the board."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollBar

from quarterdeck_desktop.widgets.ship_drawing import ShipDrawing
from quarterdeck_rules.company.body.sick_bay import lay_up_hurt
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.ship.fight.terms import Ending, Mark
from quarterdeck_rules.ship.fleet import add_ship
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import Location
from tests.support.boards import drag, token
from tests.support.builders import prize_of, who
from tests.support.routines import a_warship_attacks

ACROSS = Qt.Orientation.Horizontal


@pytest.fixture
def fighting(sample):
    """The sample's brig, in sight of a guardacosta, with Follow on."""
    sample.click("Follow")
    a_warship_attacks(sample, "San Telmo", "A guardacosta", hunting=False)
    return sample


def tv(gm):
    return "\n".join(gm.players_see)


def foretold(gm, pattern):
    """Lets the forecasts be worked out, until one of them reads so."""
    for _ in range(2000):
        if found := re.search(pattern, gm.reads()):
            return found
        gm.settle()
    raise AssertionError(gm.reads())


def fight_of(gm):
    return prize_of(gm.campaign).fight


def test_each_order_has_a_forecast_that_the_players_never_see(fighting):
    gm, dice = fighting, fighting.dice.getstate()
    assert int(foretold(gm, r"Get away (\d+)%, \d+ hurt")[1]) > 80
    assert 35 < int(foretold(gm, r"No roll\nTake her (\d+)%")[1]) < 65, "60 against 60, alike"
    assert "±5" in gm.reads()
    assert "We lose our ship" in gm.reads()
    assert "%" not in tv(gm)
    assert gm.dice.getstate() == dice, "a forecast has dice of its own"


def test_the_attack_is_forecast_before_the_vote(sample):
    gm = sample
    gm.click("New prize")
    gm.result(3)
    gm.menu("Prizes", "Put the attack to the vote", index=1)
    assert foretold(gm, r"Guns first: Take her \d+% ±5, \d+ hurt")
    gm.click("Show players")
    assert "Take her" not in tv(gm)


def test_a_routine_prize_is_paid_by_enter_alone(sample):
    gm = sample
    gm.dice.randint = lambda low, high: min(high, 4 if high == 12 else 3 if high == 6 else 2)
    gm.click("New prize")
    for _ in range(14):
        if not prize_of(gm.campaign).sale:
            gm.press("Return")
    gm.type("Reserve for stores and powder", 10, "Return")
    assert not prize_of(gm.campaign).division, "that Enter only settled the reserve"
    gm.press("Return")
    assert prize_of(gm.campaign).division.a_share > 0
    assert fight_of(gm).ending is Ending.STRUCK


def test_the_tv_keeps_a_rounds_dice_until_the_next_order_is_chosen(fighting):
    gm = fighting
    gm.click("Make sail")
    gm.click("Broadside")
    gm.click("Rigging")
    assert {"Okoro rolls Gunnery", "The next order: broadside"} <= {*gm.players_see}
    gm.result(1)
    shown = {"Round 2", "The Captain orders a broadside", "Cannon shot", "1 Success"}
    assert shown | {"Rigging cut up"} <= {*gm.players_see}
    assert "1 hit: her sails." in tv(gm)
    assert "She fires." in tv(gm)
    assert "/ 10" not in tv(gm), "her state is told in words"

    gm.menu("By hand", "Gap 0")
    for ours, hers in ((2, 0), (0, 1)):
        gm.click("Board her")
        gm.result(ours)
        gm.result(hers)
    assert {"Boarding 1", "2 against 0", "Ours", "Hers", "Our boarders"} <= {*gm.players_see}


def test_the_optional_rolls_are_one_click_and_take_no_round(fighting):
    gm = fighting

    def succeed(order):
        gm.click(f"{order}: roll it now")
        while "Success" not in fight_of(gm).rounds[-1].roll.outcome:
            gm.press("Ctrl+Z")
            gm.click(f"{order}: roll it now")

    succeed("Look her over")
    assert "She is a warship, more lightly armed" in tv(gm)
    gm.menu("By hand", "Gap 0")
    succeed("Lead the boarders")
    assert fight_of(gm).round == 0
    assert "The boarders are well led: 1 Boon" in gm.reads()
    gm.result(0)
    gm.result(1)
    succeed("Rally")
    assert "We have rallied: 1 Boon" in gm.reads()
    assert "well led" not in gm.reads()


def test_the_gm_chooses_the_ship_who_is_aboard_and_her_order(sample):
    gm = sample
    tender = Ship.launch("new", "Tender", "Sloop").changed(prize_crew=24)
    gm.window.frame.store.apply("A consort", add_ship, tender)
    a_warship_attacks(gm, "San Telmo", "A guardacosta", hunting=False)
    gm.menu("By hand", "Our ship and who is aboard")
    gm.choose("Which ship fights", "The Tender")
    gm.click("Cuffee")
    gm.click("Keep these")
    assert "24 hands" in gm.reads()
    assert "Salazar rolls" not in gm.reads()

    gm.choose("Her order", "Lie still")
    gm.menu("More", "Strike our colours")
    gm.click("Give the order")
    gm.click("End the fight")
    assert [ship.name for ship in gm.campaign.fleet] == ["Dagger"]
    held = [gm.campaign.person(each.person) for each in fight_of(gm).prisoners]
    assert (held[0], sum(each.count for each in held)) == (who(gm.campaign, "Cuffee"), 24)


def test_a_fight_is_recorded_by_hand_and_a_slip_struck_out(fighting):
    gm, hull = fighting, fighting.campaign.flagship.left(Location.HULL)
    for whom, damage in (("us", 3), ("her", 10)):
        gm.menu("By hand", f"A hit on {whom}")
        gm.type("Hit location, d10", 1)
        gm.type("Damage", damage)
        gm.click("Apply the hit")
    assert gm.campaign.flagship.left(Location.HULL) == hull - 3
    assert fight_of(gm).ending is Ending.SUNK

    gm.menu("By hand", "The fight so far")
    gm.click("Strike out hit 2")
    gm.press("Esc")
    gm.click("Fight on")
    assert prize_of(gm.campaign).battered.left(Location.HULL) == 10
    gm.menu("By hand", "Call it: night parts us")
    gm.click("End the fight")
    assert prize_of(gm.campaign).outcome(Step.CHASE).summary == "Night parts us"


def test_it_fits_a_laptop_at_every_order(fighting):
    gm = fighting
    gm.menu("By hand", "Gap 1")
    for order in ("Run", "Broadside", "Deck"):
        gm.click(order)
        assert not [bar for bar in gm.visible(QScrollBar) if bar.orientation() is ACROSS]


def test_an_empty_d10_is_rolled_by_enter(fighting):
    gm = fighting
    gm.menu("By hand", "Our ship and who is aboard")
    gm.click("Ask for her gunnery and each hit’s d10, to roll them at the table")
    gm.click("Keep these")
    gm.click("Make sail")
    gm.click("Broadside")
    gm.result(2)
    assert "A hit on her" in gm.reads()
    gm.press("Return")
    assert len([hit for hit in prize_of(gm.campaign).hits if hit.on_her]) == 2


def test_the_board_is_offered_in_a_boarding_and_is_saved(fighting):
    gm = fighting
    assert not gm.can_click("The board")
    gm.menu("By hand", "Gap 0")
    gm.click("Board her")
    gm.result(1)
    gm.result(0)
    gm.click("The board")
    drag(gm, "Cuffee", (2, 2))
    assert {"The boarding", "Her captain"} <= {*gm.players_see}
    gm.press("Esc")
    assert "Boarders away" in gm.players_see

    gm.restart()
    gm.go("Prizes")
    gm.click("The board")
    assert token(gm, "Cuffee").at == (2, 2)
    gm.menu("Arrange", "Put the board away")
    assert (fight_of(gm).board, Mark.GRAPPLED in fight_of(gm).marks) == (None, True)


def test_the_hurt_are_not_counted_as_fit_to_fight(sample):
    gm = sample
    gm.window.frame.store.apply("Hurt", lay_up_hurt, 7)
    gm.go("Ship")
    assert "Can sail, but 7 hands short of fighting, with 7 laid up" in gm.reads()
    a_warship_attacks(gm, "San Telmo", "A guardacosta")
    assert {"53 hands", "16 guns manned"} <= {*gm.reads().split("\n")}


def test_her_colours_come_down_when_she_strikes(fighting):
    gm = fighting
    flying = gm.window.projector.scene.figure
    gm.menu("By hand", "Call it: she strikes")
    struck = gm.window.projector.scene.figure
    assert (flying.struck, struck.struck) == (False, True)
    drawing = ShipDrawing()
    drawing.resize(200, 200)
    pictures = []
    for figure in (flying, struck):
        drawing.display(figure)
        pictures.append(drawing.grab().toImage())
    assert pictures[0] != pictures[1]
