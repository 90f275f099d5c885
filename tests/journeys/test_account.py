"""On the Account by clicks and keys: the Fortune's Folly, from upkeep to Booty in pockets."""

from quarterdeck_rules.core.ledger import CHEST
from tests.support.account_builders import CHARACTERS, type_dice


def pockets(gm):
    return [gm.campaign.balance(person.id) for person in gm.campaign.named_crew]


def set_sail(gm):
    gm.click("Go on the account")
    gm.type("Ship’s name", "Fortune’s Folly")
    gm.type("Notoriety", 6)
    for post, name in CHARACTERS.items():
        gm.type(post, name)
    gm.click("Set sail")


def take_the_galleon(gm):
    gm.go("Table")
    gm.click("New prize")
    type_dice(gm, 3, 8)
    assert "Black 3: Cacao\nRed 8: Portuguese galleon, Scale 2" in gm.reads()
    gm.click("Edit her")
    gm.type("Ship’s name", "Boa Viagem")
    gm.click("Keep these")
    gm.click("Give chase")
    for side, d10, damage in (("her", 2, 5), ("us", 7, 3)):
        gm.menu("By hand", f"A hit on {side}")
        gm.type("Hit location, d10", d10)
        gm.type("Damage", damage, then="Return")
    assert "15 / 20" in gm.reads()
    gm.menu("By hand", "Call it: she strikes")
    gm.click("Take the prize")
    gm.choose("Who searches", "Mensah")
    gm.choose("Charm skill", "Sensitivity")
    type_dice(gm, 7, 4, index=0, then="Return")
    type_dice(gm, 6, 6, index=1)
    lines = "Cacao: 3\nA cautious merchant: 3 slots × Scale 2: +6\nAwareness: success: +1\n"
    assert lines + "Sensitivity: critical success: +2" in gm.reads()
    gm.click("Count 12 Plunder")


def test_the_fortunes_folly_from_upkeep_to_pockets(gm):
    set_sail(gm)
    assert "The Fortune’s Folly has 8 skills at −1 until drilled or paid for." in gm.reads()
    gm.click("See to upkeep")
    for skill, black, red in (("Awareness", 4, 6), ("Gunnery", 3, 6)):
        gm.click(f"Drill {skill}")
        assert "67% to succeed" in gm.reads()
        type_dice(gm, black, red, then="Return")
    assert gm.can_click("Thirst 1 of 5")
    assert not gm.can_click("Drill Gunnery")
    gm.click("Pay all: 7 Booty")
    gm.click("Pay 7 Booty")
    assert (gm.reads().count("✓ kept up"), gm.campaign.balance(CHEST)) == (8, 3)

    take_the_galleon(gm)
    assert "12 Plunder, and the ship" in gm.reads()
    assert "5 Plunder, and a Booty roll" in gm.reads()
    gm.click("Show players")
    assert {"Send a prize crew", "12", "Tranship her cargo", "5"} <= set(gm.players_see)

    type_dice(gm, 6, 3)
    gm.click("Take 5 Plunder")
    assert (gm.campaign.account.plunder, gm.campaign.balance(CHEST)) == (5, 3 + 9)
    assert [lot.name for lot in gm.campaign.flagship.hold] == ["Cacao", "Cacao"]
    gm.click("Undo: Tranship her cargo")
    assert (gm.campaign.account.plunder, gm.campaign.balance(CHEST)) == (0, 3)

    gm.click("Send them across")
    gm.restart()
    assert "The Boa Viagem is at the Passage step." in gm.reads()
    gm.click("Carry on")
    for index in (0, 1):
        gm.type("Black", 9, index=index)
        gm.type("Red", 2, index=index)
    gm.click("Land 12 Plunder")
    gm.click("On to Port")
    gm.click("Repair the hull")
    gm.click("Slake the crew’s Thirst")
    gm.click("Sell the Boa Viagem")
    gm.click("Sell her")
    assert gm.can_click("Thirst 0 of 5")
    assert gm.campaign.account.plunder == 12 - 2 + (1 + 51 // 5)

    gm.click("Turn it into Booty")
    gm.click("Baptista found buyers")
    assert "64% for each to be clean" in gm.reads()
    gm.type("Plunder to cash out", 3, then="Return")
    for face in "834952":
        gm.press(face)
        gm.press("Return")
    assert "Notoriety 7 → 6: 1 Plunder sold dirty" in gm.reads()
    gm.click("Take 37 Booty")
    gm.click("Show players")
    assert {"9", "Booty each", "Crane", "1 dirty"} <= set(gm.players_see)
    assert (pockets(gm), gm.campaign.balance(CHEST)) == ([9] * 4, 3 + 1)
    assert (gm.campaign.account.plunder, gm.campaign.account.notoriety) == (18, 6)

    paid = gm.campaign
    gm.click("Undo: Cash out")
    assert (pockets(gm), gm.campaign.account.notoriety) == ([0] * 4, 7)
    gm.click("Redo: Cash out")
    gm.restart()
    assert gm.campaign == paid

    gm.click("Start a game session")
    before = gm.clicks
    gm.click("Pay upkeep")
    gm.click("Pay 8 Booty")
    assert (gm.clicks - before, pockets(gm), gm.campaign.balance(CHEST)) == (2, [8] * 4, 0)
