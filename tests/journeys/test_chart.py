"""A voyage by clicks and keys: out from Nassau, a cruise and a prize, and home to a haven."""

from quarterdeck_rules.company.voyage.provisions import days_left
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from tests.support.builders import prize_of
from tests.support.routines import found_the_dagger
from tests.support.voyaging import keep_on, open_the_chart, sail_to

STOP_FOR_SAILS = "Stop for me if a sail is sighted"


def test_from_nassau_to_the_windward_passage_and_home_with_a_prize(gm):
    found_the_dagger(gm)
    gm.click("Provisions 80 days")
    gm.type("Days left", 30, then="Return")
    open_the_chart(gm)
    gm.click("Show players")
    assert "Nassau" in gm.players_see

    sail_to(gm, "Windward Passage")
    assert "Nassau to Windward Passage" in gm.reads()
    gm.click("Vote")
    gm.result(1)
    assert gm.campaign.company.politics.votes[-1].motion == "Sail for Windward Passage"
    assert gm.campaign.company.politics.votes[-1].carried
    gm.click(STOP_FOR_SAILS)
    keep_on(gm, lambda: not gm.campaign.chart.course.points)
    assert gm.can_click("Windward Passage · at sea")

    gm.click(STOP_FOR_SAILS)
    keep_on(gm, lambda: gm.can_click("Give chase"))
    gm.click("Give chase")
    gm.click("Edit her")
    gm.type("Ship’s name", "Providence")
    gm.type("Her hands", 20)
    gm.choose("Her crew’s Quality", "Green")
    gm.choose("Prize class", "Fair")
    gm.type("Coin and plate", 0)
    gm.type("People held aboard", 0)
    gm.click("Keep these")
    while not gm.can_click("Take the prize"):
        gm.result(3)
    gm.click(next(line for line in gm.reads().split("\n") if line.startswith("Take her prov")))
    gm.click("Take the prize")
    gm.result(1)
    assert "The ship is at sea, and a fence is found in port." in gm.reads()
    gm.go("Ship")
    gm.click("Take a hit")
    gm.type("Hit location, d10", 5)
    gm.type("Damage", 4, then="Return")

    gm.go("Chart")
    gm.click(STOP_FOR_SAILS)
    keep_on(gm, lambda: "Water is low: 7 days left." in gm.reads().split("\n"))
    assert gm.can_click("Provisions 7 days")

    at_sea = gm.campaign
    gm.restart()
    assert gm.campaign == at_sea
    open_the_chart(gm)
    gm.click("Show players")
    assert any(words.endswith(": Took the Providence") for words in gm.players_see)
    sail_to(gm, "Nassau")
    gm.click(STOP_FOR_SAILS)
    keep_on(gm, lambda: not gm.campaign.at_sea)
    assert gm.can_click("Nassau · in port")
    assert any(words.endswith("leagues run since 9 March") for words in gm.players_see)

    gm.go("Prizes")
    assert "Pirate port: Average" in gm.reads()
    gm.result(2)
    assert prize_of(gm.campaign).sale.price == 4000 * 45 // 100 * 8
    gm.type("Reserve for stores and powder", 120)
    thirsty = days_left(gm.campaign)
    gm.click("Pay the shares")
    assert days_left(gm.campaign) == thirsty + 28

    gm.go("Chart")
    ship, books = gm.campaign.flagship, len(gm.campaign.ledger)
    gm.click("Repair")
    gm.click("Order them")
    paid = [each for each in gm.campaign.ledger[books:] if each.payee == OUTSIDE]
    assert sum(each.amount for each in paid) == 5 * 8 * (ship.hull_damage + ship.sails_damage) > 0
    assert gm.campaign.balance(CHEST) == 0
    gm.click("Wait for them")
    gm.press("Return")
    assert (gm.campaign.flagship.hull_damage, gm.campaign.flagship.sails_damage) == (0, 0)

    gm.click("Recruit")
    gm.result(2)
    assert gm.campaign.size == 60 + 2 * 5 + 1 * 5, "two Successes, and Infamy 1 in a haven"

    home = gm.campaign
    gm.restart()
    assert gm.campaign == home
