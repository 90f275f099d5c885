"""How many clicks the commonest things take, from the Table. Longer ones are in their journeys."""

from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.ship.tables import Location
from tests.support.builders import prize_of
from tests.support.routines import begin


def clicks(gm, *buttons):
    gm.clicks = 0
    for button in buttons:
        gm.click(button, index=0)
    return gm.clicks


def test_one_for_morale_undo_and_the_curtain(sample):
    gm = sample
    assert (clicks(gm, "Raise Morale"), morale(gm.campaign)) == (1, 5)
    assert (clicks(gm, "Undo: Raise Morale"), morale(gm.campaign)) == (1, 4)
    assert (clicks(gm, "Curtain"), "Morale 4" in gm.players_see) == (1, True)


def test_one_for_a_round_of_a_duel(sample):
    sample.click("Duel")
    begin(sample)
    assert (clicks(sample, "Roll the round"), len(sample.campaign.duels.current.rounds)) == (1, 1)


def test_two_to_damage_the_ship(sample):
    hull = sample.campaign.flagship.left(Location.HULL)
    assert clicks(sample, "Ship", "Lower Hull") == 2
    assert sample.campaign.flagship.left(Location.HULL) == hull - 1


def test_two_to_override_a_result(sample):
    sample.click("Carry on")
    sample.clicks = 0
    sample.menu("Override", "Call it a success")
    assert (sample.clicks, sample.can_click("Sell for 1,400")) == (2, True)


def test_two_for_upkeep(gm):
    gm.open_small("On the Account")
    before = len(gm.campaign.account.upkeep)
    clicks(gm, "Pay upkeep")
    gm.click(gm.front.main.accessibleName())
    assert gm.clicks == 2
    assert len(gm.campaign.account.upkeep) > before


def test_three_to_divide(sample):
    gm = sample
    gm.click("Carry on")
    gm.result(2)
    gm.go("Table")
    assert clicks(gm, "Carry on", "Pay the shares") <= 3
    assert sum(each.heads for each in prize_of(gm.campaign).division.payouts) == gm.campaign.size
