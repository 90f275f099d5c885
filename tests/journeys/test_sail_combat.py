"""Sea fights in the real window, from a sloop taken by a ruse to the gallows."""

from quarterdeck_rules.company.fouling import set_foul
from quarterdeck_rules.company.infamy import set_infamy
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.shared.voyage.position import put_ship
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.ship.fight.terms import Ending
from quarterdeck_rules.ship.tables import TRACKS, Location
from tests.support.account_builders import type_dice
from tests.support.builders import prize_of, who
from tests.support.hunting import with_search
from tests.support.routines import a_warship_attacks, found_the_dagger, prepare
from tests.support.voyages import WINDWARD_PASSAGE


def state_of(ship):
    return [ship.left(track) for track in TRACKS]


def take_a_sloop_under_false_colours(gm):
    prepare(gm, "Betsy", hands=14, kind="Sloop")
    gm.click("Skip this step")
    gm.click("False colours")
    assert "rolls Deception" in gm.reads()
    gm.result(1)
    assert "She takes us for a friend" in gm.reads()
    assert "She was deceived: 1 Boon" in gm.reads(), "on the summons, which is the next order"
    gm.result(0)
    assert prize_of(gm.campaign).fight.ending is None
    gm.press("Ctrl+Z")
    gm.result(1)
    gm.click("Take the prize")
    assert prize_of(gm.campaign).is_taken
    assert [lot.name for lot in gm.campaign.flagship.hold] == ["Rum", "Linen", "Sugar"]


def beat_a_guardacosta_with_the_guns(gm):
    a_warship_attacks(gm, "San Telmo", "A guardacosta", hunting=False)
    gm.menu("By hand", "Our ship and who is aboard")
    gm.click("Ask for her gunnery and each hit’s d10, to roll them at the table")
    gm.click("Keep these")
    gm.click("Make sail")

    # 60 hands man all 20 guns, so a hit is 4 points. Her 8 guns do 2.
    gm.click("Broadside")
    gm.click("Rigging")
    gm.result(2)
    gm.type("d10", 1, "Return")
    gm.result(1)
    gm.type("d10", 2, "Return")
    assert state_of(prize_of(gm.campaign).battered) == [6, 6, 8]
    assert state_of(gm.campaign.flagship) == [20, 18, 20]

    before = gm.campaign
    gm.restart()
    assert gm.campaign == before
    gm.go("Prizes")
    assert "2 hits: her sails and hull" in gm.reads()
    gm.click("Hull")
    gm.result(1)
    gm.result(0)
    assert "Seasoned · beaten" in gm.reads()

    assert "Her gunnery" in gm.reads(), "we close with no roll, under her fire"
    gm.result(0)
    gm.result(1)
    assert prize_of(gm.campaign).fight.ending is Ending.STRUCK
    gm.click("Take the prize")
    assert gm.campaign.flagship.left(Location.SAILS) == 18, "damage stays until it is repaired"


def be_hunted_down(gm):
    """A sixth rate sails from Port Royal for a deed in the Windward Passage, and finds us there."""
    store = gm.window.frame.store
    store.apply("Months at sea", set_foul, gm.campaign.flagship.id, 2)
    store.apply("Months at sea", put_ship, WINDWARD_PASSAGE)
    store.apply("A name", set_infamy, who(gm.campaign, "Salazar").id, 3)
    store.apply("Sharp eyes", with_search, one_day_in=1)
    gm.go("Law")
    gm.click("Record a deed")
    gm.click("Spend a Peril Point: send the Diamond, 24 guns, from Port Royal")
    gm.click("Accept")
    sent = gm.campaign.date
    gm.go("Chart")
    gm.click("Stop for me if a sail is sighted")
    for gale in [line for line in gm.reads().splitlines() if line.endswith(": a gale")][:1]:
        gm.click(gale)
    assert "the Diamond sights us" in gm.reads()
    gm.click("Cruise")
    assert prize_of(gm.campaign).name == "Diamond"
    assert (gm.campaign.date - sent).days > 3, "she had to beat up from Jamaica"


def fail_to_run(gm):
    assert "Speed 2 against 4" in gm.reads()
    while not gm.can_click("Fight the round"):
        gm.click("Run")
        # Her two points of Speed take a Success away.
        gm.result(1) if "Inês rolls Seamanship" in gm.reads() else gm.click("Run for it")
        if gm.can_click("Board her"):
            gm.click("Board her")
    for _ in range(2):
        gm.result(0)
        gm.result(1)
    assert prize_of(gm.campaign).fight.ending is Ending.CAPTURED


def test_from_a_sloop_under_false_colours_to_the_dock(gm):
    found_the_dagger(gm)
    take_a_sloop_under_false_colours(gm)
    beat_a_guardacosta_with_the_guns(gm)
    be_hunted_down(gm)
    fail_to_run(gm)

    assert "All aboard go to Port Royal for trial" in gm.reads()
    gm.click("End the fight")
    assert [ship.name for ship in gm.campaign.fleet] == ["Longboat"]
    assert (gm.campaign.place, gm.campaign.balance(CHEST)) == ("Port Royal", 0)
    assert gm.campaign.chart.at == waters(gm.campaign).port_named("Port Royal").at
    assert not [prize for prize in gm.campaign.company.prizes if prize.is_open], "nothing to sell"

    gm.click("Escape: Cuffee")
    gm.result(1)
    gm.click("Escape: Salazar")
    gm.result(0)
    assert not gm.can_click("Escape: Salazar"), "there is one chance"
    assert not gm.can_click("Trial: Cuffee")
    gm.click("Trial: Salazar")
    gm.result(0)
    assert who(gm.campaign, "Salazar").standing is Standing.GONE, "nobody hangs without a tick"
    gm.click("Trial: Inês")
    gm.result(3)
    assert [each.sentence for each in gm.campaign.company.law.verdicts][1] == "Acquitted"

    gm.restart()
    gm.go("Table")
    assert "wait for trial at Port Royal" in gm.reads()
    assert "Cannot sail: 3 sailors short" in gm.reads(), "of the 5 she needs, 2 are free"
    assert "Overcrowded" not in gm.reads()
    gm.go("Law")
    assert "In prison at Port Royal" in gm.reads()
    gm.go("Company")
    gm.click("Former crew")
    assert "Sentenced" in gm.reads(), "Salazar has not been hanged"
    gm.go("Ship")
    gm.menu("Ships", "Add a ship")
    gm.type("Ship’s name", "Revenge")
    gm.click("Add her")
    assert gm.campaign.flagship.name == "Revenge"


def test_a_fight_on_the_account(gm):
    gm.open_small("On the Account")
    a_warship_attacks(gm, "San Telmo", "A guardacosta", hunting=False)
    size = gm.campaign.size
    gm.click("Make sail")
    gm.click("Broadside")
    gm.click("Hull")
    type_dice(gm, 2, 2, then="Return")
    prize = gm.campaign.account.prizes[-1]
    assert len([hit for hit in prize.hits if hit.on_her]) == 3, "a critical is three Successes"

    gm.menu("By hand", "Gap 0")
    for _ in range(2):
        gm.click("Board her")
        type_dice(gm, 10, 1, then="Return")
        type_dice(gm, 1, 10, then="Return")
    assert "Carried by boarding" in gm.reads()
    gm.click("Take the prize")
    prize = gm.campaign.account.prizes[-1]
    assert prize.is_taken
    assert prize.our_hurt > 0
    assert gm.campaign.size == size - prize.our_dead


def test_enter_alone_fights_on_the_account(gm):
    gm.open_small("On the Account")
    a_warship_attacks(gm, "San Telmo", "A guardacosta", hunting=False)
    for _ in range(20):
        if not gm.campaign.account.prizes[-1].fight.ending:
            gm.press("Return")
    assert gm.campaign.account.prizes[-1].fight.ending


def test_captured_on_the_account(gm):
    gm.open_small("On the Account")
    first, second = gm.campaign.named_crew[:2]
    a_warship_attacks(gm, "Scarborough", "A sixth rate")
    gm.menu("More", "Strike our colours")
    gm.click("Give the order")
    gm.click("End the fight")
    assert (gm.campaign.flagship.name, gm.campaign.account.plunder) == ("Longboat", 0)
    gm.click(f"Escape: {first.name}")
    type_dice(gm, 10, 1, then="Return")
    gm.click(f"Trial: {second.name}")
    type_dice(gm, 1, 10, then="Return")
    standings = [gm.campaign.person(each.id).standing for each in (first, second)]
    assert standings == [Standing.CREW, Standing.GONE]
